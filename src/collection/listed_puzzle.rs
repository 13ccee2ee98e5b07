//! The puzzle of one record.

use super::hash::PuzzleHash;
use crate::formats::{ListRecord, ReadError};
use crate::game::{AnySession, dispatch};
use crate::sudoku::PuzzleRef;

/// A borrowed puzzle. A Sudoku has the form that the batch solver takes, so that no session is built for it.
#[derive(Clone, Copy)]
pub enum ListedPuzzle<'a> {
    Sudoku(PuzzleRef<'a>),
    /// A session of any other type, whose entries are ignored.
    Session(&'a AnySession),
}

impl<'a> ListedPuzzle<'a> {
    #[inline]
    pub fn from_record(record: ListRecord<'a>) -> Result<Self, &'a ReadError> {
        match record {
            ListRecord::Sudoku(record) => record.puzzle().map(Self::Sudoku),
            ListRecord::Session(result) => result.map(Self::Session),
        }
    }

    pub fn compute_hash(self) -> PuzzleHash {
        match self {
            Self::Sudoku(puzzle) => PuzzleHash::from_puzzle(puzzle),
            Self::Session(session) => PuzzleHash::from_session(session),
        }
    }

    /// Returns the number that a row shows first: the clues of a Sudoku, or the size of another board.
    pub fn compute_sort_size(self) -> usize {
        match self {
            Self::Sudoku(puzzle) => puzzle.clue_count(),
            Self::Session(session) => {
                dispatch!(AnySession, session, session => session.geometry().side())
            }
        }
    }
}
