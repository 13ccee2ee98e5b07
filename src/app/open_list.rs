//! Connects the open collection to the board that shows its records.
//!
//! Progress is keyed by puzzle hash: selecting a record opens the newest session that started from the same puzzle,
//! whichever list that was in. A record with entries in its file opens only a session that started from that record.

use std::path::Path;

use super::board::Board;
use super::collection::CollectionState;
use super::sessions::{RecordIdentity, SessionManager, create_snapshot};
use super::{AppContext, ChoiceOrigin, ChoicePrompt, Dialog};
use crate::formats::{ReadError, ReadErrorKind};
use crate::game::{AnySession, BoardDifference, PuzzleKind};
use crate::i18n::{Localize, message};
use crate::storage::{ListOrigin, SessionHeader, StorageRequest};

/// The open collection.
pub struct OpenList {
    pub state: CollectionState,
    /// The board's header and revision when the collection was last told about it.
    synchronized_board: Option<(SessionHeader, u64)>,
}

impl OpenList {
    pub fn new(state: CollectionState, sessions: &SessionManager) -> Self {
        let mut list = Self {
            state,
            synchronized_board: None,
        };
        if sessions.recent.is_loaded() {
            list.state.set_stored_sessions(sessions.recent.sessions());
        }
        list
    }

    /// Shows the record at `index`, with any progress on its puzzle.
    pub fn select_record(
        &mut self,
        index: usize,
        sessions: &mut SessionManager,
        context: &mut AppContext,
    ) {
        // A list that was just opened has yet to record the progress of the board that is about to be replaced.
        self.synchronize(sessions);
        sessions.cancel_restore();
        match self.state.open_record(index) {
            Ok((session, origin)) => {
                let is_open =
                    self.is_record_open(sessions.board(self.state.kind()), &origin, &session);
                let stored_id = sessions
                    .recent
                    .find_progress(|stored| self.state.shares_progress(stored, &origin));
                let record = RecordIdentity {
                    origin,
                    metadata: session.metadata().clone(),
                };
                if is_open {
                    sessions.assign_record(self.state.kind(), record, context);
                } else if let Some(id) = stored_id {
                    sessions.start_restore(id, Some(record), context);
                } else {
                    let mut snapshot = create_snapshot(session);
                    snapshot.header.list_origin = Some(record.origin);
                    sessions.open(snapshot, context);
                }
            }
            Err(ReadError {
                kind: ReadErrorKind::Ambiguous(ambiguity),
                ..
            }) => {
                let list_path = self.state.path().to_owned();
                let origin = ChoiceOrigin::Record { list_path, index };
                context.show_dialog(Dialog::Choice(ChoicePrompt::from_ambiguity(
                    &ambiguity, origin,
                )));
            }
            Err(error) => {
                context.set_alert(message!(
                    "app-record-unreadable",
                    number = index + 1,
                    cause = error.localize()
                ));
            }
        }
        self.synchronize(sessions);
        self.state.select_record(index);
    }

    /// Highlights the record at `index` without opening it, unless this is no longer the list at `list_path`.
    pub fn highlight_record(
        &mut self,
        list_path: &Path,
        index: usize,
        sessions: &mut SessionManager,
    ) {
        self.synchronize(sessions);
        if self.state.path() == list_path && index < self.state.collection().len() {
            self.state.select_record(index);
        }
    }

    /// Returns true if `board` has work on the record at `origin`, or shows it as its file has it in `original`.
    fn is_record_open(&self, board: &Board, origin: &ListOrigin, original: &AnySession) -> bool {
        let Some(open_origin) = &board.header.list_origin else {
            return false;
        };
        if board.is_untouched() {
            open_origin == origin
                && board.to_session().compare_boards(original) <= BoardDifference::History
        } else {
            self.state.shares_progress(open_origin, origin)
        }
    }

    /// Passes any change of the board to the collection.
    pub fn synchronize(&mut self, sessions: &mut SessionManager) {
        let board = sessions.board(self.state.kind());
        let is_unchanged = |(header, revision): &(SessionHeader, u64)| {
            *header == board.header && *revision == board.revision()
        };
        if !self.synchronized_board.as_ref().is_some_and(is_unchanged) {
            let origin = board.header.list_origin.as_ref();
            self.state
                .set_active_session(origin.map(|origin| (origin, board.to_session())));
            self.synchronized_board = Some((board.header.clone(), board.revision()));
        }
        // Within the list, its rows are the way back to a replaced session.
        if self.contains_session(&board.header) {
            sessions
                .restore_offer
                .take_if(|offer| self.contains_session(offer));
        }
    }

    /// Gives the board the number and labels of the record in which the collection found its puzzle.
    pub fn assign_located_record(
        &mut self,
        sessions: &mut SessionManager,
        context: &mut AppContext,
    ) {
        if let Some(origin) = &sessions.board(self.state.kind()).header.list_origin
            && let Some(index) = self.state.selected_index()
            && let Ok((session, located_origin)) = self.state.open_record(index)
            && located_origin != *origin
            && self.state.shares_progress(&located_origin, origin)
        {
            let record = RecordIdentity {
                origin: located_origin,
                metadata: session.metadata().clone(),
            };
            sessions.assign_record(self.state.kind(), record, context);
            self.synchronize(sessions);
        }
    }

    /// Asks storage for what the collection needs, and sends it what the collection has found.
    pub fn send_storage_requests(&mut self, context: &mut AppContext) {
        if let Some(ids) = self.state.take_read_request() {
            context.send_storage_request(StorageRequest::Read(ids));
        }
        for request in self.state.take_storage_requests() {
            context.send_storage_request(request);
        }
    }

    fn contains_session(&self, header: &SessionHeader) -> bool {
        header
            .list_origin
            .as_ref()
            .is_some_and(|origin| self.state.contains(origin))
    }
}

/// Restores the newest stored work on the record that the board of `kind` shows, if the board is untouched.
///
/// The record may have been opened before its stored progress was known, or while another window had locked it.
pub fn restore_board_progress(
    kind: PuzzleKind,
    list: Option<&OpenList>,
    sessions: &mut SessionManager,
    context: &mut AppContext,
) {
    let board = sessions.board(kind);
    let Some(origin) = &board.header.list_origin else {
        return;
    };
    if !board.is_untouched() || sessions.is_restore_pending() {
        return;
    }
    // An untouched session equals its record, which may be in no open list or not loaded yet.
    let has_file_entries = board.to_session().has_entries();
    let is_match = |stored: &ListOrigin| {
        if stored.puzzle_hash != origin.puzzle_hash {
            false
        } else if has_file_entries {
            stored.list_path == origin.list_path && stored.record_index == origin.record_index
        } else {
            list.is_none_or(|list| list.state.shares_progress(stored, origin))
        }
    };
    if let Some(id) = sessions.recent.find_progress(is_match) {
        let record = RecordIdentity {
            origin: origin.clone(),
            metadata: board.metadata().clone(),
        };
        sessions.start_restore(id, Some(record), context);
    }
}
