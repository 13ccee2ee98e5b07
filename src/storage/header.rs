//! The identity and provenance of a session.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::collection::{LabelsHash, PuzzleHash};
use crate::game::{AnySession, Metadata, PuzzleKind};

/// Identifies a session for as long as it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SessionId {
    /// The puzzle type.
    pub kind: PuzzleKind,
    /// A random number.
    pub number: u64,
}

/// A native document, as it was when last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedFile {
    /// The absolute path.
    pub path: PathBuf,
    /// The modification time, which reveals a later write by another program.
    pub modified: Option<SystemTime>,
}

impl SavedFile {
    /// Returns the current state of the file at `path`.
    pub fn from_path(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            modified: path
                .metadata()
                .and_then(|metadata| metadata.modified())
                .ok(),
        }
    }
}

/// The record of a list that a session was opened from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListOrigin {
    /// The hash of the record's puzzle, which is the key of the session's progress in every list.
    pub puzzle_hash: PuzzleHash,
    /// The hash of the record's labels.
    pub labels_hash: LabelsHash,
    /// The list's file. With `record_index`, it identifies a record that has entries of its own.
    pub list_path: PathBuf,
    /// The record's zero-based index, which also selects among identical puzzles.
    pub record_index: usize,
}

impl ListOrigin {
    /// Returns true if the labels in `metadata` differ from the record's, which means that the player changed them.
    pub fn has_edited_labels(&self, metadata: &Metadata) -> bool {
        LabelsHash::from_labels(metadata.labels()) != self.labels_hash
    }
}

/// The facts about a session that can be listed without reading its document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SessionHeader {
    /// The session's identity.
    pub id: SessionId,
    /// The name to show in menus.
    pub title: Option<String>,
    /// True if the session has changes that only its autosave holds.
    pub has_unsaved_work: bool,
    /// The file that Save writes.
    pub file: Option<SavedFile>,
    /// The record that the session was opened from.
    pub list_origin: Option<ListOrigin>,
}

impl SessionHeader {
    /// Returns the header of a new session, with a random ID.
    pub fn new(kind: PuzzleKind) -> Self {
        Self {
            id: SessionId {
                kind,
                number: fastrand::u64(..),
            },
            title: None,
            has_unsaved_work: false,
            file: None,
            list_origin: None,
        }
    }

    /// Returns true if the autosave must be retained after the session closes.
    ///
    /// Lists read their progress from autosaves, so a session from a list is retained even after it is saved.
    pub fn must_be_retained(&self) -> bool {
        self.has_unsaved_work || (self.list_origin.is_some() && self.file.is_some())
    }
}

/// The content of an autosave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SessionSnapshot {
    /// The identity and provenance.
    pub header: SessionHeader,
    /// The session, with its history.
    pub session: AnySession,
}

/// An autosave that no window has open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSession {
    /// The identity and provenance.
    pub header: SessionHeader,
    /// The time of the last write.
    pub modified: SystemTime,
}
