//! The sending end of a job.

use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::status::{JobStatus, Progress};
use crate::search::CancellationToken;

/// The minimum interval between throttled reports.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

/// Requests that the job handles be polled. It is called from the jobs' threads.
pub(super) type WakeCallback = Arc<dyn Fn() + Send + Sync>;

/// The interface through which a running job sends updates of type `T` and reports progress.
pub struct JobContext<T> {
    sender: SyncSender<T>,
    status: Arc<JobStatus>,
    wake: WakeCallback,
    last_report_time: Mutex<Instant>,
}

impl<T> JobContext<T> {
    pub(super) fn new(sender: SyncSender<T>, status: Arc<JobStatus>, wake: WakeCallback) -> Self {
        Self {
            sender,
            status,
            wake,
            last_report_time: Mutex::new(Instant::now()),
        }
    }

    /// Returns the token that the job must check regularly.
    pub fn token(&self) -> &CancellationToken {
        &self.status.token
    }

    /// Sends `update` to the handle. Blocks while the channel is full.
    pub fn send(&self, update: T) {
        // Sending fails only after the handle was dropped, which also cancelled the token.
        if self.sender.send(update).is_ok() {
            (self.wake)();
        }
    }

    /// Returns true at most once per [`PROGRESS_INTERVAL`], and then starts the next interval.
    pub fn try_start_report(&self) -> bool {
        let mut last_report_time = self
            .last_report_time
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let is_due = last_report_time.elapsed() >= PROGRESS_INTERVAL;
        if is_due {
            *last_report_time = Instant::now();
        }
        is_due
    }

    /// Calls [`Self::set_progress`] at most once per [`PROGRESS_INTERVAL`].
    pub fn report_progress(&self, fraction: Option<f64>, format_text: impl FnOnce() -> String) {
        if self.try_start_report() {
            self.set_progress(fraction, format_text());
        }
    }

    /// Shows `text` in the status line, with a progress bar if `fraction` is known.
    pub fn set_progress(&self, fraction: Option<f64>, text: String) {
        let fraction = fraction.map(|fraction| fraction as f32);
        self.status.set_progress(Some(Progress { text, fraction }));
        (self.wake)();
    }

    /// Removes the job from the status line.
    pub fn hide_progress(&self) {
        self.status.set_progress(None);
        (self.wake)();
    }
}
