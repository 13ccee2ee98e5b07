//! The steps from opening a list to having the results that earlier runs found for it.

use crate::collection::{CachedAnalysis, Collection};
use crate::jobs::collection::{LookupResult, look_up_analyses};
use crate::jobs::{JobHandle, JobOptions, JobRunner};

#[derive(Default)]
pub(super) enum RestoreState {
    /// The workspace has yet to request the stored state.
    #[default]
    ReadDue,
    Reading,
    /// The job starts with these entries once the list is loaded.
    LookupDue(Vec<CachedAnalysis>),
    LookingUp(JobHandle<LookupResult>),
    Done,
}

impl RestoreState {
    /// Returns true, once, if the stored state must be requested.
    pub fn take_read_request(&mut self) -> bool {
        let is_due = matches!(self, Self::ReadDue);
        if is_due {
            *self = Self::Reading;
        }
        is_due
    }

    /// Returns true until the stored state has arrived.
    pub fn is_awaiting_storage(&self) -> bool {
        matches!(self, Self::ReadDue | Self::Reading)
    }

    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done)
    }

    /// Starts the job if it is due. `collection` must have all of its records.
    pub fn start_due_lookup(&mut self, collection: &Collection, jobs: &mut JobRunner) {
        let Self::LookupDue(entries) = self else {
            return;
        };
        if entries.is_empty() {
            *self = Self::Done;
            return;
        }
        let entries = std::mem::take(entries);
        let collection = collection.clone();
        *self = Self::LookingUp(jobs.spawn(JobOptions::hidden(), move |context| {
            look_up_analyses(&collection, &entries, context)
        }));
    }

    /// Returns the result of the job, once.
    pub fn poll_lookup(&mut self) -> Option<LookupResult> {
        let Self::LookingUp(job) = self else {
            return None;
        };
        let result = job.try_recv();
        // A job that failed has no result, and the list continues without the cache.
        if result.is_some() || !job.is_running() {
            *self = Self::Done;
        }
        result
    }
}
