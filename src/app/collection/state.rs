//! Coordinates the loading, analysis, rows and progress of the open list, and holds its selection.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::analyzer::Analyzer;
use super::command::{CollectionCommand, ListScope};
use super::progress::ProgressTracker;
use super::restore::RestoreState;
use super::rows::{Rows, ScrollRequest};
use crate::app::AppContext;
use crate::collection::{
    AnalysisDepth, Collection, CollectionQuery, LabelsHash, ListedPuzzle, PuzzleHash,
    RecordAnalysis,
};
use crate::formats::{ListBatch, ReadError};
use crate::game::{AnySession, PuzzleKind};
use crate::i18n::{Localize, message};
use crate::jobs::open::OpenUpdate;
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::storage::{ListOrigin, SessionId, SessionSnapshot, StoredSession};

/// The minimum interval between queries while a full analysis delivers results.
const QUERY_REFRESH_INTERVAL: Duration = Duration::from_millis(500);

pub(super) enum LoadState {
    /// The file is being read, or reading was cancelled if the job is no longer running.
    Unfinished(JobHandle<OpenUpdate>),
    Complete,
}

/// The open list.
pub struct CollectionState {
    path: PathBuf,
    collection: Collection,
    pub(super) load_state: LoadState,
    pub(super) analyzer: Analyzer,
    pub(super) rows: Rows,
    pub(super) progress: ProgressTracker,
    pub(super) restore: RestoreState,
    /// The depth of a Solve all or Rate all that waits for the cached results.
    requested_depth: Option<AnalysisDepth>,
    /// The highlighted record.
    selected_index: Option<usize>,
    /// The record on the board. It is the selected one, unless that is unreadable or its session is being acquired.
    active_index: Option<usize>,
    visible_indices: Vec<usize>,
    pub(super) scroll_request: ScrollRequest,
    /// True if the selection must be scrolled into view once the restored query has its rows.
    pub(super) is_scroll_due: bool,
}

impl CollectionState {
    /// Returns the list in the file at `path`. The records after `first_batch` arrive through `loader`.
    pub fn new(
        path: PathBuf,
        first_batch: ListBatch,
        loader: Option<JobHandle<OpenUpdate>>,
    ) -> Self {
        let mut state = Self {
            progress: ProgressTracker::new(path.clone()),
            path,
            collection: Collection::default(),
            load_state: loader.map_or(LoadState::Complete, LoadState::Unfinished),
            analyzer: Analyzer::default(),
            rows: Rows::default(),
            restore: RestoreState::default(),
            requested_depth: None,
            selected_index: None,
            active_index: None,
            visible_indices: Vec::new(),
            scroll_request: ScrollRequest::new(0),
            is_scroll_due: false,
        };
        state.push_batch(first_batch);
        state
    }

    /// Returns the puzzle type of the records.
    pub fn kind(&self) -> PuzzleKind {
        self.collection.kind()
    }

    /// Returns the list's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the records with their progress.
    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// Returns the search text, the filter and the order.
    pub fn query(&self) -> &CollectionQuery {
        self.rows.query()
    }

    /// Returns the index of the highlighted record.
    pub fn selected_index(&self) -> Option<usize> {
        self.selected_index
    }

    /// Returns the record indices that the panel last reported as visible.
    pub fn visible_indices(&self) -> &[usize] {
        &self.visible_indices
    }

    /// Returns the latest request to scroll.
    pub fn scroll_request(&self) -> ScrollRequest {
        self.scroll_request
    }

    /// Returns the index of the record in `row`, which must be below `count_rows(ListScope::All)`.
    pub fn get_record_index(&self, row: usize) -> usize {
        self.rows.get_record_index(row)
    }

    /// Returns the results known for the record at `index`.
    pub fn get_analysis(&self, index: usize) -> RecordAnalysis {
        self.analyzer.analyses()[index]
    }

    /// Returns true while the file is being read.
    pub fn is_loading(&self) -> bool {
        matches!(&self.load_state, LoadState::Unfinished(loader) if loader.is_running())
    }

    /// Returns true while every record is being analyzed.
    pub fn is_analyzing(&self) -> bool {
        self.analyzer.get_running_depth().is_some()
    }

    /// Returns true if work is waiting for [`Self::poll_jobs`] or [`Self::take_read_request`] to start it.
    pub fn is_busy(&self) -> bool {
        self.analyzer.is_preview_due()
            || self.rows.is_query_due()
            || self.progress.is_match_due()
            || self.progress.is_read_due()
    }

    /// Executes a command from the panel.
    pub fn handle_command(&mut self, command: CollectionCommand, context: &mut AppContext) {
        match command {
            CollectionCommand::SetQuery(query) => {
                self.rows.set_query(query);
                self.scroll_request = ScrollRequest::new(0);
                self.is_scroll_due = false;
            }
            CollectionCommand::AnalyzeAll(_) if self.is_loading() => {}
            CollectionCommand::AnalyzeAll(depth) => self.requested_depth = Some(depth),
            CollectionCommand::SetVisibleRecords(mut indices) => {
                // The panel may have queued the command for a list that this one has replaced since.
                indices.retain(|&index| index < self.collection.len());
                self.visible_indices = indices;
                self.analyzer.request_preview();
            }
        }
        self.start_due_jobs(&mut context.jobs);
    }

    /// Applies the pending updates of every job, and starts the jobs that are due.
    pub fn poll_jobs(&mut self, context: &mut AppContext) {
        self.poll_loader(context);
        if let Some(lookup) = self.restore.poll_lookup() {
            self.analyzer.merge_cached_results(lookup);
        }
        self.analyzer.poll_preview();
        self.rows.poll_query();
        let has_analysis_finished = self.analyzer.poll_full_analysis(context);
        if has_analysis_finished {
            self.rows.request_query();
        }
        let has_matching_finished = self.progress.poll_matching(&mut self.collection);
        if has_matching_finished && self.active_index.is_none() {
            self.locate_active_record();
        }
        self.start_due_jobs(&mut context.jobs);
        if self.is_scroll_due && self.rows.is_query_applied() && self.progress.is_complete() {
            self.is_scroll_due = false;
            self.scroll_to_selection();
        }
    }

    fn push_batch(&mut self, batch: ListBatch) {
        self.collection.push_batch(batch);
        self.analyzer.set_record_count(self.collection.len());
        let moved_hashes = self.progress.update_local_keys(&mut self.collection);
        if !moved_hashes.is_empty() {
            self.invalidate_analyses(&moved_hashes);
        }
        if self.active_index.is_none() {
            self.locate_active_record();
        }
    }

    fn poll_loader(&mut self, context: &mut AppContext) {
        while let LoadState::Unfinished(loader) = &mut self.load_state
            && let Some(update) = loader.try_recv()
        {
            match update {
                OpenUpdate::ListBatch(batch) => self.push_batch(batch),
                OpenUpdate::Diagnostics { first, count } => {
                    context.report_diagnostics(&first, count);
                }
                OpenUpdate::ListComplete => self.load_state = LoadState::Complete,
                OpenUpdate::Failed(error) => context.set_alert(error.localize_sentence()),
                // These can only be the job's first update, which the workspace has consumed.
                OpenUpdate::Session { .. }
                | OpenUpdate::Ambiguous { .. }
                | OpenUpdate::ListStarted { .. }
                | OpenUpdate::ListUnavailable(_) => {}
            }
        }
    }

    fn start_due_jobs(&mut self, jobs: &mut JobRunner) {
        if self.is_loading() {
            // The cache is searched only after the last record, and the visible rows do not wait for that.
            self.start_due_preview(jobs);
            return;
        }
        if self.progress.is_match_due() {
            self.progress.start_matching(&self.collection, jobs);
        }
        self.restore.start_due_lookup(&self.collection, jobs);
        if !self.restore.is_done() {
            return;
        }
        self.start_due_preview(jobs);
        if let Some(depth) = self.requested_depth.take() {
            self.analyzer
                .start_full_analysis(&self.collection, depth, jobs);
        }
        if self.rows.is_query_due() {
            if let Some(depth) = self.query().required_depth()
                && !self.analyzer.covers_depth(depth)
            {
                self.analyzer
                    .start_full_analysis(&self.collection, depth, jobs);
            }
            self.start_query(JobOptions::visible(message!("list-query-started")), jobs);
        } else if self.is_refresh_due() {
            self.start_query(JobOptions::hidden(), jobs);
        }
    }

    fn start_due_preview(&mut self, jobs: &mut JobRunner) {
        if self.analyzer.is_preview_due() {
            let indices = self
                .active_index
                .iter()
                .chain(&self.visible_indices)
                .copied();
            self.analyzer.start_preview(&self.collection, indices, jobs);
        }
    }

    /// Returns true if the query must run again because results or progress that it depends on have changed.
    fn is_refresh_due(&self) -> bool {
        let has_stale_results = self.query().required_depth().is_some()
            && self.analyzer.first_change_time.is_some_and(|change_time| {
                !self.is_analyzing() || change_time.elapsed() >= QUERY_REFRESH_INTERVAL
            });
        !self.rows.is_query_running() && (has_stale_results || self.rows.has_stale_progress())
    }

    fn start_query(&mut self, options: JobOptions, jobs: &mut JobRunner) {
        self.analyzer.first_change_time = None;
        self.rows
            .start_query(&self.collection, self.analyzer.analyses(), options, jobs);
    }

    /// Returns the index of the first readable record, or 0 if none has been loaded.
    pub fn find_first_readable(&self) -> usize {
        (0..self.collection.len())
            .find(|&index| self.collection.get_original(index).error().is_none())
            .unwrap_or(0)
    }

    /// Returns the record at `index` as its file has it, without progress.
    pub fn open_record(&self, index: usize) -> Result<(AnySession, ListOrigin), ReadError> {
        let record = self.collection.get_original(index);
        let origin = ListOrigin {
            puzzle_hash: ListedPuzzle::from_record(record)
                .map_err(ReadError::clone)?
                .compute_hash(),
            labels_hash: LabelsHash::from_labels(record.labels()),
            list_path: self.path.clone(),
            record_index: index,
        };
        Ok((
            record.to_opened_session().map_err(ReadError::clone)?,
            origin,
        ))
    }

    /// Highlights the record at `index`, and scrolls to it.
    pub fn select_record(&mut self, index: usize) {
        self.selected_index = Some(index);
        self.scroll_to_selection();
    }

    /// Highlights the record on the board again.
    pub fn reset_selection(&mut self) {
        self.selected_index = self.active_index;
    }

    /// Records the progress of the session on the board, and selects its record once that is loaded.
    ///
    /// Call it whenever the board of the list's puzzle type is replaced or edited, with `None` if its session is from no list.
    pub fn set_active_session(&mut self, active: Option<(&ListOrigin, AnySession)>) {
        let origin = active.as_ref().map(|&(origin, _)| origin);
        if origin != self.progress.active_origin() {
            self.progress.set_active_origin(origin.cloned());
            self.active_index = None;
            self.locate_active_record();
            self.reset_selection();
            if origin.is_some() && self.active_index.is_none() {
                self.progress.request_match();
            }
        }
        if let Some((origin, session)) = active {
            self.record_active_progress(origin, session);
        }
    }

    fn record_active_progress(&mut self, origin: &ListOrigin, session: AnySession) {
        let did_match = self.match_active_record();
        let is_puzzle_changed =
            self.progress
                .record_active_session(origin, session, &mut self.collection);
        if is_puzzle_changed {
            self.invalidate_analyses(&BTreeSet::from([origin.puzzle_hash]));
        }
        match (did_match, self.match_active_record()) {
            (true, false) => self.rows.exempt_from_play_filter(origin.puzzle_hash),
            (false, true) => self.rows.mark_progress_stale(),
            _ => {}
        }
    }

    /// Returns true if the record on the board meets the play filter.
    fn match_active_record(&self) -> bool {
        let filter = self.query().play_filter;
        self.active_index
            .is_some_and(|index| filter.matches_record(&self.collection, index))
    }

    /// Selects and scrolls to a record with the active session's puzzle, preferring the index in its origin.
    fn locate_active_record(&mut self) {
        self.active_index = self.progress.match_origin_index(&self.collection);
        if self.active_index.is_none() && !self.is_loading() {
            self.active_index = self.progress.find_first_active_index(&self.collection);
        }
        if self.active_index.is_some() && self.active_index != self.selected_index {
            self.reset_selection();
            self.scroll_to_selection();
        }
    }

    fn invalidate_analyses(&mut self, hashes: &BTreeSet<PuzzleHash>) {
        self.analyzer
            .invalidate_records(self.collection.iter_indices_with_hashes(hashes));
    }

    /// Returns true if a record has been found for `origin`, that of a stored or formerly active session.
    pub fn contains(&self, origin: &ListOrigin) -> bool {
        let key = self.progress.compute_key(origin, &self.collection);
        self.progress.has_matched(key)
    }

    /// Returns true if sessions from `first` and `second` apply to the same records of this list.
    pub fn shares_progress(&self, first: &ListOrigin, second: &ListOrigin) -> bool {
        let compute_key = |origin| self.progress.compute_key(origin, &self.collection);
        first.puzzle_hash == second.puzzle_hash && compute_key(first) == compute_key(second)
    }

    /// Schedules a search for the records that `sessions`, newest first, were opened from.
    pub fn set_stored_sessions(&mut self, sessions: &[StoredSession]) {
        self.progress.set_stored_sessions(sessions);
    }

    /// Returns, once, the stored sessions to read and pass to [`Self::apply_stored_progress`].
    pub fn take_read_request(&mut self) -> Option<Vec<SessionId>> {
        self.progress.take_read_request()
    }

    /// Records the progress in `snapshots`.
    pub fn apply_stored_progress(&mut self, snapshots: Vec<SessionSnapshot>) {
        let changed_hashes = self
            .progress
            .record_snapshots(snapshots, &mut self.collection);
        self.rows.mark_progress_stale();
        if !changed_hashes.is_empty() {
            self.invalidate_analyses(&changed_hashes);
        }
    }

    /// Returns the number of rows in `scope`.
    pub fn count_rows(&self, scope: ListScope) -> usize {
        let row_count = self.rows.count_rows(&self.collection);
        match scope {
            ListScope::All => row_count,
            ListScope::FromCurrent => self.find_selected_row().map_or(0, |row| row_count - row),
        }
    }
}
