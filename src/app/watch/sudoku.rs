//! The wording of a Sudoku search. A slot is a cell, and a value is a digit.

use super::describe::{DescribeSearch, Pseudocode};
use crate::game::{PuzzleType, Sudoku, SudokuSession};
use crate::grid::{CellIndex, Digit};
use crate::i18n::{Localize, message};
use crate::search::backtrack::{Algorithm, Assignment};
use crate::search::trace::Frame;
use crate::sudoku::{Puzzle, Symbols};

impl DescribeSearch for Sudoku {
    fn create_pseudocode(puzzle: &Puzzle, algorithm: Algorithm) -> Pseudocode {
        let has_cages = !puzzle.rules().variant().cages.is_empty();
        match algorithm {
            Algorithm::Backtracking => Pseudocode {
                check_solved: message!("watch-sudoku-check-solved"),
                select_slot: message!("watch-sudoku-plain-select"),
                iterate_values: message!("watch-sudoku-plain-iterate"),
                reject_value: Some(message!("watch-sudoku-plain-reject")),
                place_value: message!("watch-sudoku-plain-place"),
                backtrack: message!("watch-sudoku-plain-backtrack"),
            },
            Algorithm::FewestCandidates => Pseudocode {
                check_solved: message!("watch-sudoku-check-solved"),
                select_slot: message!("watch-sudoku-fewest-select"),
                iterate_values: message!("watch-sudoku-fewest-iterate"),
                reject_value: has_cages.then(|| message!("watch-sudoku-fewest-reject")),
                place_value: message!("watch-sudoku-fewest-place"),
                backtrack: message!("watch-sudoku-fewest-backtrack"),
            },
        }
    }

    fn format_slot(puzzle: &Puzzle, slot: usize) -> String {
        puzzle
            .rules()
            .geometry()
            .coordinates(CellIndex::new(slot))
            .localize()
    }

    fn format_assignment(puzzle: &Puzzle, symbols: &Symbols, assignment: Assignment) -> String {
        let digit = symbols.format_digit(Digit::from_index(assignment.value - 1));
        message!(
            "watch-sudoku-assignment",
            digit = digit,
            cell = Self::format_slot(puzzle, assignment.slot)
        )
    }

    fn create_position(session: &SudokuSession, frame: &Frame) -> SudokuSession {
        let mut cells = Vec::from_iter(session.cells().iter().copied().map(Self::reset_cell));
        for assignment in &frame.path {
            cells[assignment.slot].solver_digit = Some(Digit::from_index(assignment.value - 1));
        }
        session.with_cells(cells)
    }

    fn format_candidate_legend() -> String {
        message!("watch-sudoku-legend")
    }
}
