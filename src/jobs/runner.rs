//! Starts jobs and tracks those that are running.

use std::any::Any;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};

use super::context::WakeCallback;
use super::{JobContext, JobHandle, JobOptions, JobStatus};
use crate::i18n::{Localize, impl_display, message};
use crate::search::Interrupted;

/// The number of updates that a job can send before it blocks.
const CHANNEL_CAPACITY: usize = 64;

/// A failure of a job itself, as opposed to an error that the job reports as an update.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    /// The thread could not be created.
    Spawn(#[source] io::Error),
    /// The job panicked with this message.
    Panic(Option<String>),
}

impl Localize for JobError {
    fn localize(&self) -> String {
        match self {
            Self::Spawn(error) => message!("app-job-spawn-failed", cause = error.localize()),
            Self::Panic(Some(cause)) => message!("app-job-panicked", cause = cause),
            Self::Panic(None) => message!("app-job-panicked-without-message"),
        }
    }
}

impl_display!(JobError);

type Task = Box<dyn FnOnce() + Send>;

/// Starts each job on its own thread.
pub struct JobRunner {
    wake: WakeCallback,
    statuses: Vec<Arc<JobStatus>>,
    error_sender: Sender<JobError>,
    error_receiver: Receiver<JobError>,
    /// If present, jobs wait here for `run_deferred_jobs` and get no thread.
    deferred_tasks: Option<Vec<Task>>,
}

impl JobRunner {
    /// Returns a runner whose jobs call `wake` after each update and when they end.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (error_sender, error_receiver) = channel();
        Self {
            wake: Arc::new(wake),
            statuses: Vec::new(),
            error_sender,
            error_receiver,
            deferred_tasks: None,
        }
    }

    /// Starts `job`. Store the handle in the state that the updates fill, and poll it there.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        options: JobOptions,
        job: impl FnOnce(&JobContext<T>) -> Result<(), Interrupted> + Send + 'static,
    ) -> JobHandle<T> {
        // A deferred job sends all of its updates before any is received.
        let capacity = if self.deferred_tasks.is_some() {
            64 * CHANNEL_CAPACITY
        } else {
            CHANNEL_CAPACITY
        };
        let (sender, receiver) = sync_channel(capacity);
        let status = Arc::new(JobStatus::new(options));
        let context = JobContext::new(sender, status.clone(), self.wake.clone());
        // An interrupted job has nothing more to report.
        self.start_task(status.clone(), Box::new(move || _ = job(&context)));
        JobHandle::new(receiver, status)
    }

    fn start_task(&mut self, status: Arc<JobStatus>, task: Task) {
        self.statuses.retain(|status| status.is_running());
        self.statuses.push(status.clone());
        let wake = self.wake.clone();
        let error_sender = self.error_sender.clone();
        let guarded_task = move || {
            if let Err(payload) = catch_unwind(AssertUnwindSafe(task))
                && !status.token.is_cancelled()
            {
                let _ = error_sender.send(JobError::Panic(extract_panic_message(&*payload)));
            }
            wake();
        };
        if let Some(deferred_tasks) = &mut self.deferred_tasks {
            deferred_tasks.push(Box::new(guarded_task));
        } else if let Err(error) = std::thread::Builder::new().spawn(guarded_task) {
            let _ = self.error_sender.send(JobError::Spawn(error));
        }
    }

    /// Returns the next failure of any job without blocking.
    pub fn try_recv_error(&self) -> Option<JobError> {
        self.error_receiver.try_recv().ok()
    }

    /// Iterates over the running jobs that the status line shows, oldest first.
    pub fn iter_visible_jobs(&self) -> impl Iterator<Item = &JobStatus> {
        let statuses = self.statuses.iter().map(Arc::as_ref);
        statuses.filter(|status| status.is_running() && status.progress().is_some())
    }

    /// Returns true if any job other than a service is running.
    pub fn is_busy(&self) -> bool {
        self.statuses
            .iter()
            .any(|status| status.is_running() && !status.is_service)
    }
}

fn extract_panic_message(payload: &(dyn Any + Send)) -> Option<String> {
    let literal = payload.downcast_ref::<&str>().map(|&text| text.to_owned());
    literal.or_else(|| payload.downcast_ref::<String>().cloned())
}

#[cfg(test)]
impl JobRunner {
    /// Returns a runner that starts no threads. Its jobs run in [`Self::run_deferred_jobs`].
    pub fn deferred() -> Self {
        Self {
            deferred_tasks: Some(Vec::new()),
            ..Self::new(|| {})
        }
    }

    /// Runs the waiting jobs to completion on this thread. Returns false if there were none.
    pub fn run_deferred_jobs(&mut self) -> bool {
        let tasks = self
            .deferred_tasks
            .replace(Vec::new())
            .expect("the runner is deferred");
        let has_tasks = !tasks.is_empty();
        for task in tasks {
            task();
        }
        has_tasks
    }
}
