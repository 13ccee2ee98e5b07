//! The content of some files of the state directory, in memory.

use super::header::{SessionId, SessionSnapshot};
use super::lists::UnsavedList;
use super::preferences::Preferences;

/// The content of one autosave.
pub(super) struct SnapshotWrite {
    pub snapshot: Box<SessionSnapshot>,
    /// True if the session is closed, so that its lock is not held after the write.
    pub is_released: bool,
}

impl SnapshotWrite {
    pub fn id(&self) -> SessionId {
        self.snapshot.header.id
    }
}

/// The latest content of each file that is to be written, or of each that has been.
#[derive(Default)]
pub(super) struct WriteSet {
    /// Oldest first, with at most one element per session.
    pub snapshots: Vec<SnapshotWrite>,
    pub lists: Vec<UnsavedList>,
    pub preferences: Option<Preferences>,
}

impl WriteSet {
    pub fn find_snapshot(&self, id: SessionId) -> Option<&SnapshotWrite> {
        self.snapshots.iter().find(|write| write.id() == id)
    }

    pub fn remove_snapshot(&mut self, id: SessionId) {
        self.snapshots.retain(|write| write.id() != id);
    }

    /// Replaces any earlier snapshot of the same session.
    pub fn insert_snapshot(&mut self, snapshot: Box<SessionSnapshot>, is_released: bool) {
        self.remove_snapshot(snapshot.header.id);
        self.snapshots.push(SnapshotWrite {
            snapshot,
            is_released,
        });
    }
}
