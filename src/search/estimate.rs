//! Estimation of a job's remaining time.

use std::time::Duration;

/// Extrapolates linearly from `completed_fraction` of the work having taken `elapsed`.
///
/// Returns `None` until some work is complete. The result saturates at [`Duration::MAX`].
pub fn estimate_remaining_time(elapsed: Duration, completed_fraction: f64) -> Option<Duration> {
    (completed_fraction > 0.0).then(|| {
        let remaining_fraction = (1.0 - completed_fraction).max(0.0);
        let seconds = elapsed.as_secs_f64() * remaining_fraction / completed_fraction;
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    })
}
