//! A 9×9 as a framed grid of candidates.

use super::framed_grid::{format_framed_cells, format_framed_digits};
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::{CellIndex, DigitGridRef, DigitSet};
use crate::sudoku::Symbols;

/// Returns `digits`, each at most 9, in ascending order without separators.
pub fn format_digit_set(digits: DigitSet) -> String {
    digits
        .iter()
        .map(|digit| char::from(b'0' + digit.get()))
        .collect()
}

/// Returns the clues, the entered digits and the candidates as separate grids, as Simple Sudoku does, because a grid of
/// candidates does not distinguish a clue from a last candidate. A puzzle with exclusions is only its candidates.
pub fn format_pencil_marks(session: &SudokuSession) -> String {
    let geometry = session.geometry();
    let format_marks = |marks: &[DigitSet]| {
        format_framed_cells(
            &Vec::from_iter(marks.iter().copied().map(format_digit_set)),
            geometry,
        )
    };
    if session.has_exclusions() {
        return format_marks(&compute_puzzle_marks(session));
    }
    let clues = session.to_grid(|cell| cell.clue);
    let entered_digits = session.to_grid(Cell::entered_digit);
    let compute_marks = |cell| compute_player_marks(session, entered_digits.as_ref(), cell);
    let marks = Vec::from_iter(geometry.cells().map(compute_marks));
    let mut grids = vec![format_framed_digits(
        clues.as_ref(),
        geometry,
        Symbols::default(),
    )];
    if marks.iter().any(|digits| digits.len() > 1) {
        if entered_digits != clues {
            grids.push(format_framed_digits(
                entered_digits.as_ref(),
                geometry,
                Symbols::default(),
            ));
        }
        grids.push(format_marks(&marks));
    }
    grids.join("\n")
}

/// Returns the first non-empty set among the entered digit of `cell`, its displayed marks, its candidates, and all digits.
fn compute_player_marks(
    session: &SudokuSession,
    entered_digits: DigitGridRef<'_>,
    cell: CellIndex,
) -> DigitSet {
    if let Some(digit) = entered_digits.get(cell) {
        return DigitSet::from_digit(digit);
    }
    let candidates = session.rules().compute_candidates(entered_digits, cell);
    let displayed_marks = session.cells()[cell].centre_marks & candidates;
    if !displayed_marks.is_empty() {
        return displayed_marks;
    }
    if candidates.is_empty() {
        session.rules().digits()
    } else {
        candidates
    }
}

/// Returns the digits that the clues and exclusions allow in each cell, ignoring its peers if they leave none.
pub fn compute_puzzle_marks(session: &SudokuSession) -> Vec<DigitSet> {
    let puzzle = session.to_puzzle();
    let compute_marks = |cell| {
        let allowed = puzzle.as_ref().allowed_digits(cell);
        let candidates = allowed & puzzle.rules().compute_candidates(puzzle.clues(), cell);
        if candidates.is_empty() {
            allowed
        } else {
            candidates
        }
    };
    session.geometry().cells().map(compute_marks).collect()
}
