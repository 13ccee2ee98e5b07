//! The open boards, and the autosave protocol that keeps a board's work when another replaces it.

use strum::VariantArray;

use super::board::Board;
use super::recent::RecentItems;
use super::{AppContext, Editable, PuzzleEditor};
use crate::game::{AnySession, Metadata, PuzzleKind, dispatch_kind};
use crate::i18n::message;
use crate::storage::{
    ListOrigin, SavedFile, SessionHeader, SessionId, SessionSnapshot, StorageRequest, StoredList,
    StoredSession, format_file_name,
};

/// The status line stops offering the replaced session after this many edits of the new one.
const RESTORE_OFFER_EDIT_LIMIT: u64 = 10;

/// The record of a list that a session is opened as.
pub struct RecordIdentity {
    pub origin: ListOrigin,
    pub metadata: Metadata,
}

impl RecordIdentity {
    /// Makes `snapshot` a session of this record. It takes the record's labels unless the player edited its own.
    fn apply_to(self, snapshot: &mut SessionSnapshot) {
        let metadata = snapshot.session.metadata_mut();
        let previous_origin = snapshot.header.list_origin.replace(self.origin);
        if previous_origin.is_some_and(|origin| !origin.has_edited_labels(metadata)) {
            *metadata = Metadata {
                rules_text: metadata.rules_text.take().or(self.metadata.rules_text),
                ..self.metadata
            };
        }
    }
}

/// A session that was requested from storage and has not arrived.
struct PendingRestore {
    id: SessionId,
    record: Option<RecordIdentity>,
}

/// One board for each puzzle type, and the sessions that were released.
pub struct SessionManager {
    /// In the order of `PuzzleKind::VARIANTS`.
    boards: Vec<Board>,
    pub recent: RecentItems,
    pending_restore: Option<PendingRestore>,
    /// The session with unsaved work that was last released, which the status line offers to restore.
    pub restore_offer: Option<SessionHeader>,
}

impl SessionManager {
    /// Opens the `restored` sessions, and the initial session of each puzzle type that has none.
    pub fn new(mut restored: Vec<SessionSnapshot>, context: &mut AppContext) -> Self {
        let mut boards = Vec::new();
        for &kind in PuzzleKind::VARIANTS {
            let snapshot = match restored
                .iter()
                .position(|snapshot| snapshot.session.kind() == kind)
            {
                Some(index) => restored.swap_remove(index),
                None => create_snapshot(
                    dispatch_kind!(kind, P => <P as Editable>::Editor::create_initial_session().into()),
                ),
            };
            boards.push(Board::new(snapshot, None, context));
        }
        Self {
            boards,
            recent: RecentItems::default(),
            pending_restore: None,
            restore_offer: None,
        }
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn board(&self, kind: PuzzleKind) -> &Board {
        &self.boards[kind as usize]
    }

    pub fn board_mut(&mut self, kind: PuzzleKind) -> &mut Board {
        &mut self.boards[kind as usize]
    }

    /// Returns true if any work exists only in the state directory.
    pub fn has_unsaved_work(&self) -> bool {
        self.recent.has_unsaved_work()
            || self
                .boards
                .iter()
                .any(|board| board.header.has_unsaved_work)
    }

    pub fn is_restore_pending(&self) -> bool {
        self.pending_restore.is_some()
    }

    fn autosave(&mut self, kind: PuzzleKind, context: &mut AppContext) {
        self.board_mut(kind).mark_autosaved();
        let snapshot = self.board(kind).to_snapshot();
        context.send_storage_request(StorageRequest::Autosave(Box::new(snapshot)));
    }

    /// Autosaves each board that changed since the last call.
    pub fn autosave_changes(&mut self, context: &mut AppContext) {
        for &kind in PuzzleKind::VARIANTS {
            if !self.board_mut(kind).take_change() {
                continue;
            }
            self.autosave(kind, context);
            if self.board(kind).revision() > RESTORE_OFFER_EDIT_LIMIT {
                self.restore_offer.take_if(|offer| offer.id.kind == kind);
            }
        }
    }

    /// Autosaves each board whose session or stats changed since its last autosave.
    ///
    /// A start opens the newest autosave, so writing an unchanged board would displace the work of another window.
    pub fn autosave_on_exit(&mut self, context: &mut AppContext) {
        self.autosave_changes(context);
        for &kind in PuzzleKind::VARIANTS {
            if self.board(kind).have_stats_changed() {
                self.autosave(kind, context);
            }
        }
    }

    /// Shows `snapshot` on the board of its puzzle type. The previous session goes under Recent if it has work.
    pub fn open(&mut self, snapshot: SessionSnapshot, context: &mut AppContext) {
        let kind = snapshot.session.kind();
        self.autosave_changes(context);
        self.release_board(kind, context);
        self.recent.remove_session(snapshot.header.id);
        self.restore_offer
            .take_if(|offer| offer.id == snapshot.header.id || offer.id.kind != kind);
        self.pending_restore = None;
        self.replace_board(snapshot, context);
        context.preferences.active_kind = kind;
        context.alert = None;
        context.clear_status();
    }

    fn release_board(&mut self, kind: PuzzleKind, context: &mut AppContext) {
        let snapshot = self.board(kind).to_snapshot();
        if snapshot.header.must_be_retained() {
            self.recent.add_session(snapshot.header.clone());
        }
        if snapshot.header.has_unsaved_work {
            self.restore_offer = Some(snapshot.header.clone());
        }
        context.send_storage_request(StorageRequest::Release(Box::new(snapshot)));
    }

    fn replace_board(&mut self, snapshot: SessionSnapshot, context: &mut AppContext) {
        let kind = snapshot.session.kind();
        *self.board_mut(kind) = Board::new(snapshot, Some(self.board(kind)), context);
        self.autosave(kind, context);
    }

    /// Makes the open session of `kind` a session of `record`, which has the same puzzle.
    pub fn assign_record(
        &mut self,
        kind: PuzzleKind,
        record: RecordIdentity,
        context: &mut AppContext,
    ) {
        self.autosave_changes(context);
        let mut snapshot = self.board(kind).to_snapshot();
        record.apply_to(&mut snapshot);
        let board = self.board_mut(kind);
        board.set_metadata(snapshot.session.metadata().clone());
        board.header = snapshot.header;
        self.autosave(kind, context);
    }

    /// Requests the stored session `id`, to be opened as `record` if that is given.
    pub fn start_restore(
        &mut self,
        id: SessionId,
        record: Option<RecordIdentity>,
        context: &mut AppContext,
    ) {
        self.pending_restore = Some(PendingRestore { id, record });
        context.send_storage_request(StorageRequest::Acquire(id));
    }

    pub fn cancel_restore(&mut self) {
        self.pending_restore = None;
    }

    /// Opens an acquired session, or releases it if something else was opened since it was requested.
    pub fn finish_restore(&mut self, mut snapshot: SessionSnapshot, context: &mut AppContext) {
        let id = snapshot.header.id;
        let pending_restore = self.pending_restore.take_if(|pending| pending.id == id);
        if self.board(id.kind).header.id == id {
            return;
        }
        let Some(pending_restore) = pending_restore else {
            context.send_storage_request(StorageRequest::Release(Box::new(snapshot)));
            // Releasing rewrites the session, and the next start must still find the board's autosave newest.
            self.autosave(id.kind, context);
            return;
        };
        if let Some(record) = pending_restore.record {
            record.apply_to(&mut snapshot);
        }
        self.open(snapshot, context);
    }

    /// Merges a listing from storage. Returns true if the stored sessions changed.
    pub fn merge_listing(
        &mut self,
        mut sessions: Vec<StoredSession>,
        lists: Vec<StoredList>,
    ) -> bool {
        sessions.retain(|stored| self.board(stored.header.id.kind).header.id != stored.header.id);
        self.recent.merge_listing(sessions, lists)
    }

    /// Records that the file of the session with `header`, which is open or was just released, no longer holds it.
    pub fn mark_unsaved(&mut self, header: SessionHeader, context: &mut AppContext) {
        let id = header.id;
        let board = self.board_mut(id.kind);
        if board.header.id != id {
            self.recent.remove_session(id);
            self.recent.add_session(header.clone());
            self.restore_offer = Some(header);
        } else if let Some(file) = header.file
            && board.header.file.as_ref() == Some(&file)
        {
            board.header.has_unsaved_work = true;
            context.set_status(message!(
                "app-document-lost",
                name = format_file_name(&file.path)
            ));
            self.autosave(id.kind, context);
        }
    }

    /// Records that `revision` of the session `id` was written to `file`.
    pub fn mark_saved(
        &mut self,
        id: SessionId,
        revision: u64,
        file: SavedFile,
        context: &mut AppContext,
    ) {
        let board = self.board_mut(id.kind);
        if board.header.id != id {
            return;
        }
        board.header.file = Some(file);
        board.header.has_unsaved_work = board.revision() != revision;
        self.autosave(id.kind, context);
    }
}

/// Returns `session` with a new identity.
pub fn create_snapshot(session: AnySession) -> SessionSnapshot {
    SessionSnapshot {
        header: SessionHeader::new(session.kind()),
        session,
    }
}
