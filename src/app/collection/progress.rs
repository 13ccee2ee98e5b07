//! Decides which session supplies the progress of each puzzle in the open list.
//!
//! The session on the board does, once the player has modified it. Otherwise the newest stored session does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::collection::{Collection, Progress, ProgressKey, PuzzleHash};
use crate::game::AnySession;
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::storage::{ListOrigin, SessionId, SessionSnapshot, StoredSession};

/// The steps from a listing of stored sessions to their progress in the list.
#[derive(Default)]
enum MatchState {
    /// The job starts once the list is loaded.
    #[default]
    Due,
    /// The job is finding the keys that occur in the list.
    Matching(JobHandle<BTreeSet<ProgressKey>>),
    /// The workspace has yet to request these sessions.
    ReadDue(Vec<SessionId>),
    Reading,
    Done,
}

#[derive(Default)]
pub(super) struct ProgressTracker {
    list_path: PathBuf,
    state: MatchState,
    /// The stored sessions that came from a list, newest first, or `None` until they are listed.
    stored_origins: Option<Vec<(SessionId, ListOrigin)>>,
    /// The origin of the session on the board.
    active_origin: Option<ListOrigin>,
    /// The keys that are known to occur in the list.
    matched_keys: BTreeSet<ProgressKey>,
    /// The origins of the progress that came from the board since the last listing, and is newer than any stored session.
    local_origins: BTreeMap<ProgressKey, ListOrigin>,
}

impl ProgressTracker {
    pub fn new(list_path: PathBuf) -> Self {
        Self {
            list_path,
            ..Self::default()
        }
    }

    /// Returns the key of the records that a session from `origin` applies to.
    ///
    /// Only a session with this list's path and the record's index has the key of a record with entries in its file.
    pub fn compute_key(&self, origin: &ListOrigin, collection: &Collection) -> ProgressKey {
        let (index, hash) = (origin.record_index, origin.puzzle_hash);
        if origin.list_path == self.list_path
            && collection.get_original_with_hash(index, hash).is_some()
        {
            collection.compute_progress_key(index, hash)
        } else {
            ProgressKey::shared(hash)
        }
    }

    /// Moves the progress that was recorded before its record was loaded. Returns the hashes of what it moved.
    pub fn update_local_keys(&mut self, collection: &mut Collection) -> BTreeSet<PuzzleHash> {
        let mut moved_hashes = BTreeSet::new();
        for (old_key, origin) in std::mem::take(&mut self.local_origins) {
            let new_key = self.compute_key(&origin, collection);
            if new_key != old_key {
                collection.move_progress(old_key, new_key);
                moved_hashes.insert(origin.puzzle_hash);
            }
            self.local_origins.insert(new_key, origin);
        }
        moved_hashes
    }

    pub fn active_origin(&self) -> Option<&ListOrigin> {
        self.active_origin.as_ref()
    }

    pub fn has_matched(&self, key: ProgressKey) -> bool {
        self.matched_keys.contains(&key)
    }

    pub fn is_match_due(&self) -> bool {
        matches!(self.state, MatchState::Due)
    }

    pub fn is_read_due(&self) -> bool {
        matches!(self.state, MatchState::ReadDue(_))
    }

    /// Returns true if the list has the progress of every stored session.
    pub fn is_complete(&self) -> bool {
        self.stored_origins
            .as_ref()
            .is_some_and(|origins| origins.is_empty() || matches!(self.state, MatchState::Done))
    }

    pub fn request_match(&mut self) {
        self.state = MatchState::Due;
    }

    pub fn set_active_origin(&mut self, origin: Option<ListOrigin>) {
        self.active_origin = origin;
    }

    /// Returns the index in the active session's origin, if the record there has the session's key.
    pub fn match_origin_index(&mut self, collection: &Collection) -> Option<usize> {
        let origin = self.active_origin.as_ref()?;
        collection.get_original_with_hash(origin.record_index, origin.puzzle_hash)?;
        let key = collection.compute_progress_key(origin.record_index, origin.puzzle_hash);
        if key != self.compute_key(origin, collection) {
            return None;
        }
        self.matched_keys.insert(key);
        Some(origin.record_index)
    }

    /// Returns the first record with the active session's key, if the matching job has found that there is one.
    pub fn find_first_active_index(&self, collection: &Collection) -> Option<usize> {
        let key = self.compute_key(self.active_origin.as_ref()?, collection);
        if !self.has_matched(key) {
            return None;
        }
        collection
            .iter_indices_with_hashes(&BTreeSet::from([key.puzzle_hash]))
            .find(|&index| collection.compute_progress_key(index, key.puzzle_hash) == key)
    }

    /// Records the board's `session` as progress. Returns true if that changes the puzzle of its records.
    pub fn record_active_session(
        &mut self,
        origin: &ListOrigin,
        session: AnySession,
        collection: &mut Collection,
    ) -> bool {
        let key = self.compute_key(origin, collection);
        let progress = create_progress(origin, session, collection);
        // A record can be opened before the stored sessions are known. It must not hide their progress.
        if progress.is_none() && !self.local_origins.contains_key(&key) {
            return false;
        }
        self.local_origins.insert(key, origin.clone());
        collection.set_progress(key, progress)
    }

    pub fn set_stored_sessions(&mut self, sessions: &[StoredSession]) {
        let origins = sessions.iter().filter_map(|StoredSession { header, .. }| {
            Some((header.id, header.list_origin.clone()?))
        });
        self.stored_origins = Some(origins.collect());
        self.local_origins
            .retain(|_, origin| Some(&*origin) == self.active_origin.as_ref());
        self.request_match();
    }

    /// Starts the job. It runs even without candidates, so that an edit does not hash the list on the UI thread.
    pub fn start_matching(&mut self, collection: &Collection, jobs: &mut JobRunner) {
        let stored_origins = self.stored_origins.iter().flatten();
        let candidates: BTreeSet<PuzzleHash> = stored_origins
            .map(|(_, origin)| origin)
            .chain(&self.active_origin)
            .chain(self.local_origins.values())
            .map(|origin| origin.puzzle_hash)
            .collect();
        let collection = collection.clone();
        self.state = MatchState::Matching(jobs.spawn(JobOptions::hidden(), move |context| {
            context.send(collection.find_progress_keys(&candidates, context.token())?);
            Ok(())
        }));
    }

    /// Applies the result of the job. Returns true if there was one.
    pub fn poll_matching(&mut self, collection: &mut Collection) -> bool {
        let MatchState::Matching(job) = &mut self.state else {
            return false;
        };
        let Some(found_keys) = job.try_recv() else {
            return false;
        };
        let mut newest_ids = BTreeMap::new();
        for (id, origin) in self.stored_origins.iter().flatten() {
            let key = self.compute_key(origin, collection);
            if found_keys.contains(&key) && !self.local_origins.contains_key(&key) {
                newest_ids.entry(key).or_insert(*id);
            }
        }
        let ids: Vec<SessionId> = newest_ids.into_values().collect();
        self.state = if ids.is_empty() {
            MatchState::Done
        } else {
            MatchState::ReadDue(ids)
        };
        self.matched_keys.extend(found_keys);
        // The progress of a puzzle that is not in the list would only slow down every lookup.
        collection.retain_progress(&self.matched_keys);
        true
    }

    pub fn take_read_request(&mut self) -> Option<Vec<SessionId>> {
        let MatchState::ReadDue(ids) = &mut self.state else {
            return None;
        };
        let ids = std::mem::take(ids);
        self.state = MatchState::Reading;
        Some(ids)
    }

    /// Records `snapshots` as progress. Returns the hashes of the records whose puzzle that changes.
    pub fn record_snapshots(
        &mut self,
        snapshots: Vec<SessionSnapshot>,
        collection: &mut Collection,
    ) -> BTreeSet<PuzzleHash> {
        let mut changed_hashes = BTreeSet::new();
        for SessionSnapshot { header, session } in snapshots {
            let Some(origin) = header.list_origin else {
                continue;
            };
            let key = self.compute_key(&origin, collection);
            if self.has_matched(key) && !self.local_origins.contains_key(&key) {
                let progress = create_progress(&origin, session, collection);
                let is_puzzle_changed = collection.set_progress(key, progress);
                changed_hashes.extend(is_puzzle_changed.then_some(origin.puzzle_hash));
            }
        }
        if matches!(self.state, MatchState::Reading) {
            self.state = MatchState::Done;
        }
        changed_hashes
    }
}

/// Returns `None` for an unmodified `session`, which must not replace the progress of a stored one.
fn create_progress(
    origin: &ListOrigin,
    session: AnySession,
    collection: &Collection,
) -> Option<Progress> {
    let original = collection.get_original_with_hash(origin.record_index, origin.puzzle_hash);
    let progress = Progress::new(session, origin.labels_hash);
    (!progress.is_unmodified(original)).then_some(progress)
}
