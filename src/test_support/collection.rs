//! Lists and sessions for the tests of collections and storage.

use crate::formats::import::Reader;
use crate::formats::{Batch, ListBatch};
use crate::game::sudoku::InputMode;
use crate::game::{AnySession, SudokuSession};
use crate::grid::{CellIndex, Digit};

/// `EASY_PUZZLE` with a wrong clue in [`TYPO_CELL`], where 3 is correct. It has no solution.
pub const UNSOLVABLE: &str =
    "51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// `EASY_PUZZLE` without its 3s and 5s. It has 24 clues and several solutions.
pub const AMBIGUOUS: &str =
    "....7....6..19.....98....6.8...6....4..8....17...2...6.6....28....419.......8..79";
/// A line that is one cell short of a puzzle.
pub const UNREADABLE: &str =
    "3..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Row 1, column 2.
pub const TYPO_CELL: CellIndex = CellIndex::new(1);
/// Row 1, column 3, which is blank in `EASY_PUZZLE` and the puzzles above.
pub const BLANK_CELL: CellIndex = CellIndex::new(2);

/// Reads `text`, which must fit in one batch.
pub fn parse_batch(text: &str) -> Batch {
    // The reader would put an unterminated last line in a batch of its own.
    let text = format!("{}\n", text.trim_end());
    let mut reader = Reader::new(text.as_bytes());
    let batch = reader.next().unwrap();
    assert!(reader.next().is_none(), "the text has several batches");
    batch
}

/// Like [`parse_batch`], for a collection.
pub fn parse_list(text: &str) -> ListBatch {
    ListBatch::Sudoku(parse_batch(text))
}

/// Returns the Sudoku in `session`.
pub fn to_sudoku(session: AnySession) -> SudokuSession {
    session.try_into().unwrap()
}

/// Returns the session of the first record in `text`.
pub fn parse_session(text: &str) -> SudokuSession {
    parse_batch(text).get(0).to_session().unwrap()
}

/// Returns `session` after the player enters `digit` in [`BLANK_CELL`].
pub fn enter_digit(mut session: SudokuSession, digit: u8) -> SudokuSession {
    assert!(session.enter_digit(InputMode::Digits, &[BLANK_CELL], Digit::new(digit)));
    session
}

/// Returns a session of [`UNSOLVABLE`] after the player corrects it to `EASY_PUZZLE`.
pub fn correct_typo(mut session: SudokuSession) -> SudokuSession {
    assert!(session.enter_digit(InputMode::Clues, &[TYPO_CELL], Digit::new(3)));
    session
}

/// Returns the player's digit in [`BLANK_CELL`], or 0 if there is none.
pub fn get_entered_digit(session: &SudokuSession) -> u8 {
    Digit::encode(session.cells()[BLANK_CELL].player_digit)
}

/// Returns `session` after the player enters every digit of its solution.
pub fn enter_solution(mut session: SudokuSession) -> SudokuSession {
    let solution = session.to_puzzle().solve().grid.unwrap();
    session.history.edit(|cells| {
        for (cell, digit) in cells.iter_mut().zip(solution.as_ref().iter()) {
            cell.player_digit = digit.filter(|_| cell.clue.is_none());
        }
    });
    session
}

/// Returns `session` after Solve.
pub fn show_solution(mut session: SudokuSession) -> SudokuSession {
    session.show_solution(session.to_puzzle().solve().grid.unwrap().as_ref());
    session
}
