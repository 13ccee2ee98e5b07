//! The state that a job shares with its handle and with the status line.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::search::CancellationToken;

/// How a job appears in the status line.
#[derive(Clone, Debug, Default)]
pub struct JobOptions {
    text: Option<String>,
    is_pausable: bool,
    is_service: bool,
}

impl JobOptions {
    /// The status line shows the job as `text`, and Cancel stops it.
    pub fn visible(text: String) -> Self {
        Self {
            text: Some(text),
            ..Self::default()
        }
    }

    /// The status line does not show the job unless it reports progress.
    pub fn hidden() -> Self {
        Self::default()
    }

    /// The job is hidden, runs until its handle is dropped, and does not make the runner busy.
    pub fn service() -> Self {
        Self {
            is_service: true,
            ..Self::default()
        }
    }

    /// The status line also offers Pause.
    pub fn pausable(self) -> Self {
        Self {
            is_pausable: true,
            ..self
        }
    }
}

/// The last progress that a job reported.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The text for the status line.
    pub text: String,
    /// The completed fraction from 0 to 1, if known.
    pub fraction: Option<f32>,
}

/// The observable state of one job.
#[derive(Debug)]
pub struct JobStatus {
    /// Cancels or pauses the job.
    pub token: CancellationToken,
    /// True if the status line offers Pause.
    pub is_pausable: bool,
    pub(super) is_service: bool,
    start_time: Instant,
    progress: Mutex<Option<Progress>>,
    is_finished: AtomicBool,
}

impl JobStatus {
    pub(super) fn new(options: JobOptions) -> Self {
        Self {
            token: CancellationToken::default(),
            is_pausable: options.is_pausable,
            is_service: options.is_service,
            start_time: Instant::now(),
            progress: Mutex::new(options.text.map(|text| Progress {
                text,
                fraction: None,
            })),
            is_finished: AtomicBool::new(false),
        }
    }

    /// Returns the time since the job started.
    pub fn elapsed(&self) -> Duration {
        self.start_time.elapsed()
    }

    /// Returns the progress, or `None` while the job is hidden.
    pub fn progress(&self) -> Option<Progress> {
        self.progress
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(super) fn set_progress(&self, progress: Option<Progress>) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
    }

    /// Returns true until the job is cancelled or its handle has received all of its updates.
    pub(super) fn is_running(&self) -> bool {
        !self.is_finished.load(Ordering::Relaxed) && !self.token.is_cancelled()
    }

    pub(super) fn mark_finished(&self) {
        self.is_finished.store(true, Ordering::Relaxed);
    }
}
