//! The sessions and lists under File > Recent.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::i18n::format_record_title;
use crate::storage::{ListOrigin, SessionHeader, SessionId, StoredList, StoredSession};

/// The workspace's index of the state directory.
#[derive(Default)]
pub struct RecentItems {
    sessions: Vec<StoredSession>,
    lists: Vec<StoredList>,
    is_loaded: bool,
    /// The number of pasted or generated lists that storage has yet to write.
    pending_list_count: usize,
}

impl RecentItems {
    /// Returns the sessions that have work and are open in no window, newest first.
    pub fn sessions(&self) -> &[StoredSession] {
        &self.sessions
    }

    /// Returns the pasted and generated lists, newest first.
    pub fn lists(&self) -> &[StoredList] {
        &self.lists
    }

    /// Returns true once the first listing has arrived from storage.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn has_pending_lists(&self) -> bool {
        self.pending_list_count > 0
    }

    /// Returns true if any listed work exists only in the state directory or has yet to reach it.
    pub fn has_unsaved_work(&self) -> bool {
        self.has_pending_lists()
            || self
                .sessions
                .iter()
                .any(|stored| stored.header.has_unsaved_work)
    }

    pub fn contains_list(&self, path: &Path) -> bool {
        self.lists.iter().any(|list| list.path == path)
    }

    /// Returns the newest session whose list origin satisfies `is_match`.
    pub fn find_progress(&self, is_match: impl Fn(&ListOrigin) -> bool) -> Option<SessionId> {
        let mut headers = self.sessions.iter().map(|stored| &stored.header);
        let header = headers.find(|header| header.list_origin.as_ref().is_some_and(&is_match))?;
        Some(header.id)
    }

    pub fn add_session(&mut self, header: SessionHeader) {
        self.sessions.insert(
            0,
            StoredSession {
                header,
                modified: SystemTime::now(),
            },
        );
    }

    pub fn remove_session(&mut self, id: SessionId) {
        self.sessions.retain(|stored| stored.header.id != id);
    }

    /// Merges a listing from storage. Returns true if it is the first, or has a session that is new or newer.
    pub fn merge_listing(
        &mut self,
        mut sessions: Vec<StoredSession>,
        lists: Vec<StoredList>,
    ) -> bool {
        let known_times: HashMap<SessionId, SystemTime> = self
            .sessions
            .iter()
            .map(|stored| (stored.header.id, stored.modified))
            .collect();
        sessions.retain(|stored| {
            known_times
                .get(&stored.header.id)
                .is_none_or(|&time| time < stored.modified)
        });
        let changed_ids: HashSet<SessionId> =
            sessions.iter().map(|stored| stored.header.id).collect();
        self.sessions
            .retain(|stored| !changed_ids.contains(&stored.header.id));
        self.sessions.extend(sessions);
        self.sessions.sort_by_key(|stored| Reverse(stored.modified));
        self.lists = lists;
        let was_loaded = std::mem::replace(&mut self.is_loaded, true);
        !was_loaded || !changed_ids.is_empty()
    }

    /// Records that a list was sent to storage.
    pub fn add_pending_list(&mut self) {
        self.pending_list_count += 1;
    }

    /// Records that storage wrote a pending list to `path`.
    pub fn complete_pending_list(&mut self, path: PathBuf) {
        self.pending_list_count = self.pending_list_count.saturating_sub(1);
        self.lists.retain(|list| list.path != path);
        self.lists.insert(
            0,
            StoredList {
                path,
                modified: SystemTime::now(),
            },
        );
    }
}

/// Returns the name of a stored session: its title, else its record's number.
pub fn format_stored_title(header: &SessionHeader) -> String {
    match (&header.title, &header.list_origin) {
        (Some(title), _) => title.clone(),
        (None, Some(origin)) => format_record_title(origin.record_index),
        (None, None) => crate::i18n::message!("common-title-untitled"),
    }
}
