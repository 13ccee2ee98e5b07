//! The receiving end of a job.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use super::JobStatus;

/// Receives the updates of one job, and cancels the job when it is dropped or overwritten.
///
/// The default value has no job.
pub struct JobHandle<T> {
    job: Option<(Receiver<T>, Arc<JobStatus>)>,
}

impl<T> Default for JobHandle<T> {
    fn default() -> Self {
        Self { job: None }
    }
}

impl<T> JobHandle<T> {
    pub(super) fn new(receiver: Receiver<T>, status: Arc<JobStatus>) -> Self {
        Self {
            job: Some((receiver, status)),
        }
    }

    /// Returns the next update without blocking. A cancelled job has no further updates.
    pub fn try_recv(&mut self) -> Option<T> {
        let (receiver, status) = self.job.as_ref()?;
        if !status.token.is_cancelled() {
            match receiver.try_recv() {
                Ok(update) => return Some(update),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => status.mark_finished(),
            }
        }
        self.job = None;
        None
    }

    /// Returns true until the job is cancelled or [`Self::try_recv`] has returned all of its updates.
    pub fn is_running(&self) -> bool {
        self.job
            .as_ref()
            .is_some_and(|(_, status)| status.is_running())
    }

    /// Cancels the job and discards its pending updates.
    pub fn cancel(&mut self) {
        if let Some((_, status)) = self.job.take() {
            status.token.cancel();
        }
    }
}

impl<T> Drop for JobHandle<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
