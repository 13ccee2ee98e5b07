//! The messages between the workspace and the storage thread.

use std::path::PathBuf;

use super::document::OutputTarget;
use super::error::StorageError;
use super::finished_game::FinishedGame;
use super::header::{SavedFile, SessionHeader, SessionId, SessionSnapshot, StoredSession};
use super::lists::{StoredList, UnsavedList};
use super::preferences::Preferences;
use crate::collection::{CachedAnalysis, CollectionQuery};

/// An operation on stored data. Requests are executed in order.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    /// Queues the autosave of an open session.
    Autosave(Box<SessionSnapshot>),
    /// Closes a session. Its autosave is written and unlocked if it must be retained, and deleted otherwise.
    /// `DocumentLost` follows if it only counted as saved.
    Release(Box<SessionSnapshot>),
    /// Locks and reads a stored session. The response is `Acquired`.
    Acquire(SessionId),
    /// Reads stored sessions without locking them. The response is `Read`.
    Read(Vec<SessionId>),
    /// Lists the state directory, and deletes the closed sessions that have no work. The response is `Listed`, after
    /// `DocumentLost` for each open session that only counts as saved, and after any `GamesFound`.
    ListStored,
    /// Queues the write of a pasted or generated list. `ListStored` follows once it is written.
    StoreList(UnsavedList),
    /// Reads what is kept for the list at this path. The response is `ListState`.
    ReadListState(PathBuf),
    /// Queues the write of the query of the list at `list_path`.
    SaveQuery {
        list_path: PathBuf,
        query: CollectionQuery,
    },
    /// Adds results to the cache.
    CacheAnalyses(Vec<CachedAnalysis>),
    /// Queues the addition of a game to the record of times.
    RecordGame(FinishedGame),
    /// Queues the write of the preferences.
    SavePreferences(Preferences),
    /// Writes a native document. The response is `DocumentSaved`, `DocumentExists` or `SaveFailed`.
    SaveDocument {
        snapshot: Box<SessionSnapshot>,
        revision: u64,
        target: OutputTarget,
    },
}

impl StorageRequest {
    /// Returns true if the request has an immediate response.
    pub(super) fn has_response(&self) -> bool {
        matches!(
            self,
            Self::Acquire(_)
                | Self::Read(_)
                | Self::ListStored
                | Self::ReadListState(_)
                | Self::SaveDocument { .. }
        )
    }
}

/// What earlier runs left for one list.
#[derive(Debug, Default)]
pub struct StoredListState {
    /// The list's last query, or the default.
    pub query: CollectionQuery,
    /// Every cached result, of this list's puzzles and of others.
    pub analyses: Vec<CachedAnalysis>,
}

/// The result of a request or of a queued write.
#[derive(Debug)]
pub enum StorageResponse {
    /// The sessions that no window has open, and the stored lists. Both are newest first.
    Listed {
        sessions: Vec<StoredSession>,
        lists: Vec<StoredList>,
    },
    /// The session that this window now holds. It must be autosaved or released.
    Acquired(Result<Box<SessionSnapshot>, StorageError>),
    /// The requested sessions that could be read, in the requested order.
    Read(Vec<SessionSnapshot>),
    /// What is kept for the list at `list_path`.
    ListState {
        list_path: PathBuf,
        state: StoredListState,
    },
    /// Games from earlier runs and other windows. Each is sent once.
    GamesFound(Vec<FinishedGame>),
    /// `revision` of session `id` is now in `file`, except for `omitted_move_count` moves of its history.
    DocumentSaved {
        id: SessionId,
        revision: u64,
        file: SavedFile,
        omitted_move_count: usize,
    },
    /// The file of this session, which is open or was just released, no longer holds it. Its autosave is retained.
    DocumentLost(SessionHeader),
    /// The file exists, and replacing it needs confirmation.
    DocumentExists(PathBuf),
    /// Save failed. `error` is worded as the cause alone, without the path.
    SaveFailed { path: PathBuf, error: StorageError },
    /// A list was written to this path.
    ListStored(PathBuf),
    /// An autosave could not be used. It was not deleted.
    UnusableAutosave(StorageError),
    /// The autosave of a session has started to omit moves of its history, to stay within the size limit.
    AutosaveOmitsMoves,
    /// Queued writes have started to fail. They are retried until they succeed.
    AutosaveFailed(StorageError),
    /// Queued writes succeed again.
    AutosaveRecovered,
}
