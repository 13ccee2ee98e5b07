//! Cooperative cancellation, pausing and timeouts.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const PAUSE_POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A computation was cancelled or timed out before it had a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Interrupted;

/// Lets one thread cancel or pause a computation on another. Clones share their state.
///
/// The default token has no timeout.
#[derive(Clone, Debug, Default)]
pub struct CancellationToken {
    state: Arc<SharedState>,
    deadline: Option<Instant>,
}

#[derive(Debug, Default)]
struct SharedState {
    is_cancelled: AtomicBool,
    is_paused: AtomicBool,
    pause_timer: Mutex<PauseTimer>,
}

#[derive(Debug, Default)]
struct PauseTimer {
    current_pause_start: Option<Instant>,
    previous_pauses: Duration,
}

impl PauseTimer {
    fn elapsed(&self) -> Duration {
        self.previous_pauses
            + self
                .current_pause_start
                .map_or_default(|start| start.elapsed())
    }
}

impl CancellationToken {
    /// Returns a token that shares this one's state and also expires `timeout` from now.
    ///
    /// An earlier deadline of this token still applies. A `timeout` of `None` adds no deadline.
    pub fn with_timeout(&self, timeout: impl Into<Option<Duration>>) -> Self {
        let deadline = timeout
            .into()
            .and_then(|timeout| Instant::now().checked_add(timeout));
        Self {
            state: Arc::clone(&self.state),
            deadline: deadline.into_iter().chain(self.deadline).min(),
        }
    }

    /// Makes every later call of [`Self::check`] fail.
    pub fn cancel(&self) {
        self.state.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Returns true if [`Self::cancel`] was called. An expired timeout does not count.
    pub fn is_cancelled(&self) -> bool {
        self.state.is_cancelled.load(Ordering::Relaxed)
    }

    /// Pauses or resumes the computation, which blocks in [`Self::check`] while `is_paused` is true.
    pub fn set_paused(&self, is_paused: bool) {
        let mut timer = self.lock_pause_timer();
        timer.previous_pauses = timer.elapsed();
        timer.current_pause_start = is_paused.then(Instant::now);
        self.state.is_paused.store(is_paused, Ordering::Relaxed);
    }

    /// Returns true if the computation is paused.
    pub fn is_paused(&self) -> bool {
        self.state.is_paused.load(Ordering::Relaxed)
    }

    /// Returns the total duration of all pauses, including the current one.
    pub fn paused_duration(&self) -> Duration {
        self.lock_pause_timer().elapsed()
    }

    /// Blocks while the token is paused. A computation calls this every few milliseconds.
    ///
    /// # Errors
    ///
    /// Returns [`Interrupted`] if the token is cancelled or its deadline has passed.
    pub fn check(&self) -> Result<(), Interrupted> {
        while self.is_paused() && !self.is_cancelled() {
            std::thread::sleep(PAUSE_POLL_INTERVAL);
        }
        let is_expired = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        if is_expired || self.is_cancelled() {
            return Err(Interrupted);
        }
        Ok(())
    }

    fn lock_pause_timer(&self) -> MutexGuard<'_, PauseTimer> {
        self.state
            .pause_timer
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
