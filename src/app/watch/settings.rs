//! The choices that persist when the watched board changes.

use std::slice;

use strum::VariantArray;

use crate::jobs::watch::Speed;
use crate::search::backtrack::Algorithm;

/// The speed exponent that means [`Speed::Unlimited`].
pub const MAX_SPEED_EXPONENT: f32 = 7.0;

/// Selects the searches to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchMode {
    /// One algorithm, with its pseudocode.
    Single(Algorithm),
    /// Every algorithm side by side, with timings.
    Compare,
}

impl WatchMode {
    /// Returns the algorithms, from left to right.
    pub fn algorithms(&self) -> &[Algorithm] {
        match self {
            Self::Single(algorithm) => slice::from_ref(algorithm),
            Self::Compare => Algorithm::VARIANTS,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub mode: WatchMode,
    /// See [`compute_speed`].
    pub speed_exponent: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: WatchMode::Single(Algorithm::Backtracking),
            speed_exponent: 0.7,
        }
    }
}

/// Returns 10 to the power of `exponent` steps per second, or no limit from [`MAX_SPEED_EXPONENT`].
pub fn compute_speed(exponent: f32) -> Speed {
    if exponent < MAX_SPEED_EXPONENT {
        Speed::StepsPerSecond(10f64.powf(exponent.into()))
    } else {
        Speed::Unlimited
    }
}
