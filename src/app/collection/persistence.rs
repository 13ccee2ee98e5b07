//! Exchanges the query and the results of the open list with storage.

use super::restore::RestoreState;
use super::state::CollectionState;
use crate::storage::{StorageRequest, StoredListState};

impl CollectionState {
    /// Returns, once, the requests that read the stored state and that store what has changed since the last call.
    pub fn take_storage_requests(&mut self) -> Vec<StorageRequest> {
        let mut requests = Vec::new();
        if self.restore.take_read_request() {
            requests.push(StorageRequest::ReadListState(self.path().to_owned()));
        }
        if let Some(query) = self.rows.take_unsaved_query() {
            let list_path = self.path().to_owned();
            requests.push(StorageRequest::SaveQuery { list_path, query });
        }
        let results = self.analyzer.take_uncached_results();
        if !results.is_empty() {
            requests.push(StorageRequest::CacheAnalyses(results));
        }
        requests
    }

    /// Applies the first response to `ReadListState` for this list's path, and ignores later ones.
    pub fn apply_stored_state(&mut self, stored: StoredListState) {
        if self.restore.is_awaiting_storage() {
            self.restore = RestoreState::LookupDue(stored.analyses);
            self.is_scroll_due = self.rows.restore_query(stored.query);
        }
    }
}
