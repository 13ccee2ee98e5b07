//! The rows that an export takes, and whether they are complete.

use super::command::ListScope;
use super::state::{CollectionState, LoadState};
use crate::collection::{IncompleteReason, SelectedRecord, Selection};

impl CollectionState {
    /// Returns a snapshot of the rows in `scope`.
    pub fn to_selection(&self, scope: ListScope) -> Selection {
        let row_count = self.count_rows(ListScope::All);
        let rows = (row_count - self.count_rows(scope)..row_count)
            .map(|row| self.get_record_index(row))
            .map(|index| SelectedRecord {
                index: index as u32,
                rating: self.get_analysis(index).rating,
            })
            .collect();
        Selection::new(
            self.collection().clone(),
            rows,
            self.find_incomplete_reason(),
        )
    }

    fn find_incomplete_reason(&self) -> Option<IncompleteReason> {
        if matches!(self.load_state, LoadState::Unfinished(_)) {
            Some(IncompleteReason::NotLoaded)
        } else if let Some(depth) = self.query().required_depth()
            && let Some(reason) = self.analyzer.find_incomplete_reason(depth)
        {
            Some(reason)
        } else if !self.rows.is_query_applied() || self.restore.is_awaiting_storage() {
            Some(IncompleteReason::QueryPending)
        } else if !self.progress.is_complete() {
            Some(IncompleteReason::ProgressPending)
        } else {
            None
        }
    }

    /// Returns why the rows are incomplete, unless work that may complete them is in progress.
    pub fn find_stalled_reason(&self) -> Option<IncompleteReason> {
        let is_running = self.is_loading()
            || self.is_analyzing()
            || self.rows.is_query_running()
            || !self.restore.is_done();
        if is_running || !self.progress.is_complete() {
            return None;
        }
        self.find_incomplete_reason()
    }
}
