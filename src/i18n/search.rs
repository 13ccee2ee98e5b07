//! Wording for the `search` module.

use std::time::Duration;

use super::{Localize, impl_display, message};
use crate::search::Interrupted;

const SECONDS_PER_MINUTE: f64 = 60.0;
const SECONDS_PER_HOUR: f64 = 3_600.0;
const SECONDS_PER_DAY: f64 = 86_400.0;
const SECONDS_PER_YEAR: f64 = 365.25 * SECONDS_PER_DAY;

impl Localize for Interrupted {
    fn localize(&self) -> String {
        message!("search-interrupted")
    }
}

impl_display!(Interrupted);

/// Words a result of `estimate_remaining_time`, in the largest unit of which at least two remain.
pub fn format_remaining_time(remaining_time: Option<Duration>) -> String {
    let Some(remaining_time) = remaining_time else {
        return message!("search-remaining-unknown");
    };
    let seconds = remaining_time.as_secs_f64();
    let count_units = |unit_seconds: f64| (seconds / unit_seconds).max(1.0).round_ties_even();
    if seconds >= 2.0 * SECONDS_PER_YEAR {
        message!(
            "search-remaining-years",
            count = count_units(SECONDS_PER_YEAR)
        )
    } else if seconds >= 2.0 * SECONDS_PER_DAY {
        message!(
            "search-remaining-days",
            count = count_units(SECONDS_PER_DAY)
        )
    } else if seconds >= 2.0 * SECONDS_PER_HOUR {
        message!(
            "search-remaining-hours",
            count = count_units(SECONDS_PER_HOUR)
        )
    } else if seconds >= 2.0 * SECONDS_PER_MINUTE {
        message!(
            "search-remaining-minutes",
            count = count_units(SECONDS_PER_MINUTE)
        )
    } else {
        message!("search-remaining-seconds", count = count_units(1.0))
    }
}
