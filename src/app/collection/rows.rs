//! The rows of the open list: the records that its query selects, in order.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::collection::{Collection, CollectionQuery, PlayFilter, PuzzleHash, RecordAnalysis};
use crate::jobs::{JobHandle, JobOptions, JobRunner};

/// Asks the panel to scroll a row into view, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrollRequest {
    /// Distinguishes this request from every earlier one, including those of other lists.
    id: u64,
    /// The row, counted after filtering and sorting.
    pub row: usize,
}

impl ScrollRequest {
    pub(super) fn new(row: usize) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            row,
        }
    }
}

/// Whether the rows reflect the query.
#[derive(Default)]
enum QueryState {
    #[default]
    Applied,
    Due,
    /// The query is running, or was cancelled if the job is no longer running.
    Unfinished(JobHandle<Vec<u32>>),
}

/// Where the query came from.
#[derive(Default, PartialEq, Eq)]
enum QuerySource {
    /// It is the default, which the stored query replaces.
    #[default]
    Initial,
    /// The player set it, and it has yet to be sent to storage.
    Unsaved,
    Stored,
}

#[derive(Default)]
pub(super) struct Rows {
    query: CollectionQuery,
    query_source: QuerySource,
    /// The puzzles that the player's moves have taken out of the play filter. They keep their rows until the query
    /// changes, so that finishing a puzzle moves no row.
    exempt_hashes: BTreeSet<PuzzleHash>,
    /// True if progress that the play filter depends on has changed since the query last started.
    has_stale_progress: bool,
    state: QueryState,
    /// The record index of each row. `None` stands for every record in file order.
    record_indices: Option<Vec<u32>>,
}

impl Rows {
    pub fn query(&self) -> &CollectionQuery {
        &self.query
    }

    pub fn set_query(&mut self, query: CollectionQuery) {
        self.query = query;
        self.query_source = QuerySource::Unsaved;
        self.exempt_hashes.clear();
        self.request_query();
    }

    /// Applies the stored `query`, unless the player has set one. Returns true if that changes the query.
    pub fn restore_query(&mut self, query: CollectionQuery) -> bool {
        if self.query_source != QuerySource::Initial || query == self.query {
            return false;
        }
        self.set_query(query);
        self.query_source = QuerySource::Stored;
        true
    }

    pub fn take_unsaved_query(&mut self) -> Option<CollectionQuery> {
        if self.query_source != QuerySource::Unsaved {
            return None;
        }
        self.query_source = QuerySource::Stored;
        Some(self.query.clone())
    }

    pub fn exempt_from_play_filter(&mut self, hash: PuzzleHash) {
        self.exempt_hashes.insert(hash);
    }

    pub fn mark_progress_stale(&mut self) {
        self.has_stale_progress = self.query.play_filter != PlayFilter::All;
    }

    pub fn has_stale_progress(&self) -> bool {
        self.has_stale_progress
    }

    /// Cancels the running query and schedules another.
    pub fn request_query(&mut self) {
        self.state = QueryState::Due;
    }

    pub fn is_query_due(&self) -> bool {
        matches!(self.state, QueryState::Due)
    }

    pub fn is_query_running(&self) -> bool {
        matches!(&self.state, QueryState::Unfinished(job) if job.is_running())
    }

    pub fn is_query_applied(&self) -> bool {
        matches!(self.state, QueryState::Applied)
    }

    pub fn start_query(
        &mut self,
        collection: &Collection,
        analyses: &[RecordAnalysis],
        options: JobOptions,
        jobs: &mut JobRunner,
    ) {
        self.has_stale_progress = false;
        if self.query == CollectionQuery::default() {
            self.record_indices = None;
            self.state = QueryState::Applied;
            return;
        }
        let query = self.query.clone();
        let collection = collection.clone();
        let analyses = analyses.to_vec();
        let exempt_hashes = self.exempt_hashes.clone();
        self.state = QueryState::Unfinished(jobs.spawn(options, move |context| {
            context.send(query.find_records(
                &collection,
                &analyses,
                &exempt_hashes,
                context.token(),
            )?);
            Ok(())
        }));
    }

    pub fn poll_query(&mut self) {
        if let QueryState::Unfinished(job) = &mut self.state
            && let Some(record_indices) = job.try_recv()
        {
            self.record_indices = Some(record_indices);
            self.state = QueryState::Applied;
        }
    }

    pub fn count_rows(&self, collection: &Collection) -> usize {
        self.record_indices
            .as_ref()
            .map_or(collection.len(), Vec::len)
    }

    pub fn get_record_index(&self, row: usize) -> usize {
        self.record_indices
            .as_ref()
            .map_or(row, |indices| indices[row] as usize)
    }

    /// Returns the row of the record at `record_index`, or `None` if the query excludes it.
    pub fn find_row(&self, record_index: usize) -> Option<usize> {
        match &self.record_indices {
            Some(indices) => indices
                .iter()
                .position(|&index| index as usize == record_index),
            None => Some(record_index),
        }
    }
}
