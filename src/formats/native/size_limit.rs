//! Keeps a document within the size that can be opened.

use serde::Serialize;

use super::document::write_document;
use super::stored::{NativePuzzle, store_moves};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::game::{AnySession, Move, Session, dispatch};

/// A document of at most [`MAX_DOCUMENT_BYTES`].
#[derive(Debug)]
pub struct LimitedDocument {
    pub text: String,
    /// The number of undo and redo moves that were omitted to fit.
    pub omitted_move_count: usize,
}

/// A session exceeds [`MAX_DOCUMENT_BYTES`] even without its history. Only its metadata can be that long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DocumentTooLarge;

/// Like [`write_document`], but omits the oldest undo moves, and then the farthest redo moves, until the text fits.
pub fn write_limited_document(session: &AnySession) -> Result<LimitedDocument, DocumentTooLarge> {
    write_document_within(session, MAX_DOCUMENT_BYTES)
}

fn write_document_within(
    session: &AnySession,
    max_length: usize,
) -> Result<LimitedDocument, DocumentTooLarge> {
    let mut text = write_document(session);
    let mut omitted_move_count = 0;
    if text.len() > max_length {
        let excess_length = text.len() - max_length;
        let mut session = session.clone();
        omitted_move_count = dispatch!(AnySession, &mut session, session => remove_distant_moves(session, excess_length));
        text = write_document(&session);
    }
    if text.len() > max_length {
        return Err(DocumentTooLarge);
    }
    Ok(LimitedDocument {
        text,
        omitted_move_count,
    })
}

/// Removes moves from the bottoms of the stacks until they amount to `excess_length` bytes. Returns their number.
fn remove_distant_moves<P>(session: &mut Session<P>, mut excess_length: usize) -> usize
where
    P: NativePuzzle<StoredCell: Serialize, StoredRules: Serialize>,
{
    let geometry = session.geometry();
    let mut is_removed = |change: &&Move<P::Cell, P::Rules>| {
        if excess_length == 0 {
            return false;
        }
        let stored_move = &store_moves::<P>(std::iter::once(*change), geometry)[0];
        let json = serde_json::to_vec(stored_move).expect("a move has only string keys");
        // The move's comma goes with it.
        excess_length = excess_length.saturating_sub(json.len() + 1);
        true
    };
    let history = &session.history;
    let undo_stack = Vec::from_iter(history.undo_stack().skip_while(&mut is_removed).cloned());
    let redo_stack = Vec::from_iter(history.redo_stack().skip_while(&mut is_removed).cloned());
    let removed_count = (history.undo_stack().len() - undo_stack.len())
        + (history.redo_stack().len() - redo_stack.len());
    session.history = history.clone().with_stacks(undo_stack, redo_stack);
    removed_count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::native::read_document;
    use crate::game::SudokuSession;
    use crate::test_support::collection::{enter_digit, get_entered_digit, parse_session};
    use crate::test_support::sudoku::EASY_PUZZLE;

    /// Returns a session in which the digits 1 to 5 were entered in one cell, and the last two were undone.
    fn create_played_session() -> SudokuSession {
        let mut session = (1..=5).fold(parse_session(EASY_PUZZLE), enter_digit);
        session.history.undo();
        session.history.undo();
        session
    }

    fn measure_document(session: &SudokuSession) -> usize {
        write_document(&session.clone().into()).len()
    }

    /// Returns the played session as it reads back from at most `max_length` bytes.
    fn read_back_within(max_length: usize) -> SudokuSession {
        let document = write_document_within(&create_played_session().into(), max_length).unwrap();
        assert!(document.text.len() <= max_length);
        let Ok(AnySession::Sudoku(session)) = read_document(&document.text) else {
            panic!("the document does not read back");
        };
        let move_count = session.history.undo_stack().len() + session.history.redo_stack().len();
        assert_eq!(document.omitted_move_count, 5 - move_count);
        session
    }

    #[test]
    fn document_at_the_limit_is_complete() {
        let expected = create_played_session();
        assert_eq!(read_back_within(measure_document(&expected)), expected);
    }

    #[test]
    fn oldest_undo_move_is_omitted_first() {
        let mut session = read_back_within(measure_document(&create_played_session()) - 1);
        while session.history.undo() {}
        assert_eq!(get_entered_digit(&session), 1);
        assert_eq!(session.history.redo_stack().len(), 4);
    }

    #[test]
    fn position_is_written_if_no_move_fits() {
        let mut expected = create_played_session();
        expected.history = expected.history.with_stacks(Vec::new(), Vec::new());
        assert_eq!(read_back_within(measure_document(&expected)), expected);
    }

    #[test]
    fn position_that_does_not_fit_is_an_error() {
        let result = write_document_within(&create_played_session().into(), 100);
        assert_eq!(result.unwrap_err(), DocumentTooLarge);
    }
}
