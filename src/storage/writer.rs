//! Executes storage requests, and queues the writes that can be batched.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::analysis_cache::AnalysisCache;
use super::document::{SaveOutcome, is_document_lost, save_document};
use super::error::{StorageError, catch_panic};
use super::game_log::GameLog;
use super::header::{SessionHeader, SessionId, SessionSnapshot, StoredSession};
use super::list_queries::QueryStore;
use super::lists::find_stored_lists;
use super::preferences::Preferences;
use super::protocol::{StorageRequest, StorageResponse, StoredListState};
use super::repository::{AutosaveFile, LockFunction, SessionRepository};
use super::write_set::{SnapshotWrite, WriteSet};

/// What the previous run left in the state directory.
#[derive(Debug)]
pub struct RestoredState {
    /// The absolute path of the state directory.
    pub state_directory: PathBuf,
    /// The stored preferences, or the defaults.
    pub preferences: Preferences,
    /// The newest session of each puzzle type that no other window has open. The writer holds their locks.
    pub sessions: Vec<SessionSnapshot>,
    /// The errors of the autosaves that could not be used.
    pub errors: Vec<StorageError>,
}

/// Owns the state directory on behalf of one window.
pub struct AutosaveWriter {
    state_directory: PathBuf,
    repository: SessionRepository,
    analysis_cache: AnalysisCache,
    queries: QueryStore,
    game_log: GameLog,
    pending: WriteSet,
    /// What this window has written or has open, from which a deleted state directory is recreated.
    written: WriteSet,
    /// The autosaves of a newer version that have been reported. They remain, so every listing finds them again.
    reported_newer_ids: HashSet<SessionId>,
    /// The sessions for which `AutosaveOmitsMoves` has been sent.
    reported_oversized_ids: HashSet<SessionId>,
    is_failing: bool,
}

impl AutosaveWriter {
    /// Opens `state_directory`, which need not exist, and restores the previous run's state.
    pub fn open(state_directory: &Path) -> (Self, RestoredState) {
        Self::open_with_lock_function(state_directory, File::try_lock)
    }

    pub(super) fn open_with_lock_function(
        state_directory: &Path,
        try_lock: LockFunction,
    ) -> (Self, RestoredState) {
        let state_directory =
            std::path::absolute(state_directory).unwrap_or_else(|_| state_directory.to_owned());
        let mut writer = Self {
            state_directory: state_directory.clone(),
            repository: SessionRepository::new(&state_directory, try_lock),
            analysis_cache: AnalysisCache::new(&state_directory),
            queries: QueryStore::new(&state_directory),
            game_log: GameLog::new(&state_directory),
            pending: WriteSet::default(),
            written: WriteSet::default(),
            reported_newer_ids: HashSet::new(),
            reported_oversized_ids: HashSet::new(),
            is_failing: false,
        };
        let mut restored = RestoredState {
            preferences: Preferences::read_file(&state_directory),
            state_directory,
            sessions: Vec::new(),
            errors: Vec::new(),
        };
        for AutosaveFile { id, .. } in writer.repository.list_files() {
            if restored
                .sessions
                .iter()
                .any(|snapshot| snapshot.header.id.kind == id.kind)
            {
                continue;
            }
            let Ok(()) = writer.repository.lock_session(id) else {
                continue;
            };
            match writer.read_for_report(id) {
                Ok(mut snapshot) => {
                    snapshot.header.id = writer.repository.claim_session(id);
                    writer
                        .written
                        .insert_snapshot(Box::new(snapshot.clone()), false);
                    restored.sessions.push(snapshot);
                }
                Err(error) => restored.errors.push(error),
            }
        }
        writer.written.preferences = Some(restored.preferences.clone());
        (writer, restored)
    }

    /// Executes `request` and returns its responses. Queued writes wait for [`Self::flush`].
    pub fn handle_request(&mut self, request: StorageRequest) -> Vec<StorageResponse> {
        let mut responses = Vec::new();
        match request {
            StorageRequest::Autosave(snapshot) => self.pending.insert_snapshot(snapshot, false),
            StorageRequest::Release(snapshot) => responses.extend(self.release_session(snapshot)),
            StorageRequest::Acquire(id) => {
                responses.push(StorageResponse::Acquired(catch_panic(|| {
                    self.acquire_session(id)
                })));
            }
            StorageRequest::Read(ids) => responses = self.read_sessions(&ids),
            StorageRequest::ListStored => responses = self.list_stored(),
            StorageRequest::StoreList(list) => self.pending.lists.push(list),
            StorageRequest::ReadListState(list_path) => {
                responses.push(self.read_list_state(list_path));
            }
            StorageRequest::SaveQuery { list_path, query } => {
                self.queries.queue_query(&list_path, &query);
            }
            StorageRequest::CacheAnalyses(entries) => {
                // Results that cannot be written are computed again when they are needed.
                let _ = self.analysis_cache.append_entries(&entries);
            }
            StorageRequest::RecordGame(game) => self.game_log.queue_game(&game),
            StorageRequest::SavePreferences(preferences) => {
                self.pending.preferences = Some(preferences);
            }
            StorageRequest::SaveDocument {
                snapshot,
                revision,
                target,
            } => {
                let id = snapshot.header.id;
                responses.push(match catch_panic(|| save_document(&snapshot, &target)) {
                    Ok(SaveOutcome::Saved {
                        file,
                        omitted_move_count,
                    }) => StorageResponse::DocumentSaved {
                        id,
                        revision,
                        file,
                        omitted_move_count,
                    },
                    Ok(SaveOutcome::ConfirmationRequired) => {
                        StorageResponse::DocumentExists(target.path)
                    }
                    Err(error) => StorageResponse::SaveFailed {
                        path: target.path,
                        error,
                    },
                });
            }
        }
        responses
    }

    /// Performs the queued writes, and repeats those that were deleted. Those that fail stay queued for the next call.
    pub fn flush(&mut self) -> Vec<StorageResponse> {
        self.queue_deleted_files();
        let mut responses = Vec::new();
        let mut last_error = None;
        let state_directory = &self.state_directory;
        for write in std::mem::take(&mut self.pending.snapshots) {
            match try_write(state_directory, || {
                self.repository.write_snapshot(&write.snapshot)
            }) {
                Ok(omits_moves) => {
                    if omits_moves && self.reported_oversized_ids.insert(write.id()) {
                        responses.push(StorageResponse::AutosaveOmitsMoves);
                    }
                    if write.is_released {
                        self.repository.unlock_session(write.id());
                    }
                    self.written
                        .insert_snapshot(write.snapshot, write.is_released);
                }
                Err(error) => {
                    last_error = Some(error);
                    self.pending.snapshots.push(write);
                }
            }
        }
        for list in std::mem::take(&mut self.pending.lists) {
            match try_write(state_directory, || list.write_file(state_directory)) {
                Ok(()) => {
                    responses.push(StorageResponse::ListStored(list.path_in(state_directory)));
                    self.written.lists.retain(|written| *written != list);
                    self.written.lists.push(list);
                }
                Err(error) => {
                    last_error = Some(error);
                    self.pending.lists.push(list);
                }
            }
        }
        if let Some(preferences) = self.pending.preferences.take() {
            match try_write(state_directory, || preferences.write_file(state_directory)) {
                Ok(()) => self.written.preferences = Some(preferences),
                // The preferences hold no work, so a failure is not reported.
                Err(_) => self.pending.preferences = Some(preferences),
            }
        }
        // Like the preferences, the queries hold no work.
        let _ = try_write(state_directory, || self.queries.flush());
        if let Err(error) = try_write(state_directory, || self.game_log.flush()) {
            last_error = Some(error);
        }
        if self.is_failing != last_error.is_some() {
            self.is_failing = last_error.is_some();
            responses.push(last_error.map_or(
                StorageResponse::AutosaveRecovered,
                StorageResponse::AutosaveFailed,
            ));
        }
        responses
    }

    /// Returns true if the last [`Self::flush`] left a session, a list or a finished game unwritten.
    pub(super) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Queues again what this window wrote, if the files of one of its open sessions are gone.
    ///
    /// The absence of a released session alone shows nothing, since another window may have saved and closed it.
    fn queue_deleted_files(&mut self) {
        let repository = &self.repository;
        let is_accounted_for =
            |write: &SnapshotWrite| write.is_released || repository.is_intact(write.id());
        if self.written.snapshots.iter().all(is_accounted_for) {
            return;
        }
        self.game_log.request_check();
        let must_be_rewritten = |write: &mut SnapshotWrite| {
            self.pending.find_snapshot(write.id()).is_none()
                && !(write.is_released && repository.has_autosave(write.id()))
        };
        let mut snapshots =
            Vec::from_iter(self.written.snapshots.extract_if(.., must_be_rewritten));
        // The open sessions are written last, since a start opens the newest.
        snapshots.sort_by_key(|write| !write.is_released);
        self.pending.snapshots.splice(..0, snapshots);
        let deleted_lists = self
            .written
            .lists
            .extract_if(.., |list| !list.path_in(&self.state_directory).exists());
        self.pending.lists.extend(deleted_lists);
        if self.pending.preferences.is_none() {
            self.pending.preferences = self.written.preferences.take();
        }
    }

    fn release_session(&mut self, mut snapshot: Box<SessionSnapshot>) -> Option<StorageResponse> {
        let id = snapshot.header.id;
        let mut response = None;
        if is_document_lost(&snapshot) {
            snapshot.header.has_unsaved_work = true;
            response = Some(StorageResponse::DocumentLost(snapshot.header.clone()));
        }
        if snapshot.header.must_be_retained() {
            self.pending.insert_snapshot(snapshot, true);
        } else {
            // This may be the only open session whose files could show that the directory was deleted.
            self.queue_deleted_files();
            self.pending.remove_snapshot(id);
            self.written.remove_snapshot(id);
            self.repository.delete_session(id);
        }
        response
    }

    fn acquire_session(&mut self, id: SessionId) -> Result<Box<SessionSnapshot>, StorageError> {
        self.queue_deleted_files();
        if let Some(pending) = self
            .pending
            .snapshots
            .iter_mut()
            .find(|write| write.id() == id)
        {
            pending.is_released = false;
            return Ok(pending.snapshot.clone());
        }
        self.repository
            .lock_session(id)
            .map_err(|error| match error.kind() {
                ErrorKind::WouldBlock => StorageError::SessionLocked,
                _ => StorageError::LockFailed(error),
            })?;
        let snapshot = Box::new(self.repository.read_locked_snapshot(id)?);
        self.written.insert_snapshot(snapshot.clone(), false);
        Ok(snapshot)
    }

    fn read_sessions(&self, ids: &[SessionId]) -> Vec<StorageResponse> {
        let mut responses = Vec::new();
        let mut snapshots = Vec::new();
        for &id in ids {
            if let Some(pending) = self.pending.find_snapshot(id) {
                snapshots.push((*pending.snapshot).clone());
                continue;
            }
            match catch_panic(|| Ok(self.repository.read_snapshot(id))) {
                Ok(snapshot) => snapshots.extend(snapshot),
                Err(error) => responses.push(StorageResponse::UnusableAutosave(error)),
            }
        }
        responses.push(StorageResponse::Read(snapshots));
        responses
    }

    fn read_list_state(&self, list_path: PathBuf) -> StorageResponse {
        let read_state = || {
            Ok(StoredListState {
                query: self.queries.read_query(&list_path),
                analyses: self.analysis_cache.read_entries(),
            })
        };
        // The list waits for the response, so there is one even after a panic.
        let state = catch_panic(read_state).unwrap_or_default();
        StorageResponse::ListState { list_path, state }
    }

    /// Reads a locked autosave whose error the caller will report.
    fn read_for_report(&mut self, id: SessionId) -> Result<SessionSnapshot, StorageError> {
        let result = catch_panic(|| self.repository.read_locked_snapshot(id));
        if matches!(result, Err(StorageError::NewerAutosave { .. })) {
            self.reported_newer_ids.insert(id);
        }
        result
    }

    /// Returns `DocumentLost` for each open session that counts as saved although its file no longer holds it.
    fn verify_open_documents(&self) -> Vec<StorageResponse> {
        let is_latest = |write: &&SnapshotWrite| self.pending.find_snapshot(write.id()).is_none();
        let written_snapshots = self.written.snapshots.iter().filter(is_latest);
        written_snapshots
            .chain(&self.pending.snapshots)
            .filter(|write| !write.is_released && is_document_lost(&write.snapshot))
            .map(|write| {
                StorageResponse::DocumentLost(SessionHeader {
                    has_unsaved_work: true,
                    ..write.snapshot.header.clone()
                })
            })
            .collect()
    }

    /// Returns true if the autosave with `header`, which shows no work, is the only copy of a saved session.
    fn is_only_copy(&self, header: &SessionHeader) -> bool {
        header.file.is_some()
            && self
                .repository
                .read_snapshot(header.id)
                .is_none_or(|snapshot| is_document_lost(&snapshot))
    }

    fn list_stored(&mut self) -> Vec<StorageResponse> {
        let mut responses = self.verify_open_documents();
        let mut sessions = Vec::new();
        for AutosaveFile { id, modified } in self.repository.list_files() {
            if self.repository.has_lock(id) || self.reported_newer_ids.contains(&id) {
                continue;
            }
            let Ok(()) = self.repository.lock_session(id) else {
                continue;
            };
            match self.repository.read_header(id) {
                Some(header) if header.must_be_retained() => {
                    sessions.push(StoredSession { header, modified });
                }
                Some(mut header) if self.is_only_copy(&header) => {
                    header.has_unsaved_work = true;
                    sessions.push(StoredSession { header, modified });
                }
                Some(_) => self.repository.delete_session(id),
                None => match self.read_for_report(id) {
                    Ok(SessionSnapshot { header, .. }) => {
                        sessions.push(StoredSession { header, modified });
                    }
                    Err(error) => responses.push(StorageResponse::UnusableAutosave(error)),
                },
            }
            self.repository.unlock_session(id);
        }
        let games = self.game_log.read_new_games();
        if !games.is_empty() {
            responses.push(StorageResponse::GamesFound(games));
        }
        let lists = find_stored_lists(&self.state_directory);
        responses.push(StorageResponse::Listed { sessions, lists });
        responses
    }
}

/// Runs one `write` to `state_directory`. Neither an error nor a panic in it prevents the other writes.
pub(super) fn try_write<T>(
    state_directory: &Path,
    write: impl FnOnce() -> io::Result<T>,
) -> Result<T, StorageError> {
    catch_panic(|| {
        write().map_err(|source| StorageError::WriteFailed {
            state_directory: state_directory.to_owned(),
            source,
        })
    })
}
