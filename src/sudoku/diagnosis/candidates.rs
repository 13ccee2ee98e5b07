//! Enumerates the repairs of clues that a typing error could call for. None is verified here.

use super::MAX_SMALL_SIDE;
use super::repair::{Placement, Repair, ShiftDirection, list_clues};
use crate::grid::{CellIndex, DigitSet, Geometry};
use crate::sudoku::PuzzleRef;

/// Returns a repair for each candidate of each blank cell.
pub fn list_additions(puzzle: PuzzleRef<'_>) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for cell in puzzle.rules.geometry().cells() {
        if puzzle.clues.get(cell).is_none() {
            let digits = puzzle.rules.compute_candidates(puzzle.clues, cell).iter();
            repairs.extend(digits.map(|digit| Repair::MissingClue(Placement { cell, digit })));
        }
    }
    repairs
}

/// Returns the repairs that change the digit of `clue`, or move it.
pub fn list_replacements(puzzle: PuzzleRef<'_>, clue: Placement) -> Vec<Repair> {
    let candidates = puzzle.rules.compute_candidates(puzzle.clues, clue.cell);
    let new_digits = (candidates - DigitSet::from_digit(clue.digit)).iter();
    let mut repairs =
        Vec::from_iter(new_digits.map(|new_digit| Repair::ChangedDigit { clue, new_digit }));
    let geometry = puzzle.rules.geometry();
    for target in geometry.cells() {
        if puzzle.clues.get(target).is_none() && are_adjacent(geometry, clue.cell, target) {
            repairs.push(Repair::MovedClue { clue, target });
        }
    }
    repairs
}

/// Returns the swaps and shifts that edit at least one of `cells`, which are in row-major order.
pub fn list_rearrangements(puzzle: PuzzleRef<'_>, cells: &[CellIndex]) -> Vec<Repair> {
    let clues = list_clues(puzzle);
    let is_included = |clue: &Placement| cells.binary_search(&clue.cell).is_ok();
    let is_small_grid = puzzle.rules.side() <= MAX_SMALL_SIDE;
    let mut repairs = Vec::new();
    for (first_index, &first) in clues.iter().enumerate() {
        for (second_index, &second) in clues.iter().enumerate().skip(first_index + 1) {
            if first.digit != second.digit
                && (is_included(&first) || is_included(&second))
                && (is_small_grid || are_consecutive_clues(puzzle, first.cell, second.cell))
            {
                repairs.push(Repair::SwappedClues { first, second });
            }
            let run = &clues[first_index..=second_index];
            for direction in [ShiftDirection::Left, ShiftDirection::Right] {
                if can_shift(puzzle, run, direction) && run.iter().any(is_included) {
                    let clues = run.to_vec();
                    repairs.push(Repair::ShiftedClues { clues, direction });
                }
            }
        }
    }
    repairs
}

/// Returns true if the clues of `run` are in one row, which has a blank cell next to them in `direction`.
fn can_shift(puzzle: PuzzleRef<'_>, run: &[Placement], direction: ShiftDirection) -> bool {
    let geometry = puzzle.rules.geometry();
    let first_cell = run[0].cell;
    let last_cell = run[run.len() - 1].cell;
    let (leading_cell, edge_column) = match direction {
        ShiftDirection::Left => (first_cell, 0),
        ShiftDirection::Right => (last_cell, geometry.side() - 1),
    };
    geometry.coordinates(first_cell).row == geometry.coordinates(last_cell).row
        && geometry.coordinates(leading_cell).column != edge_column
        && puzzle
            .clues
            .get(direction.shift_cell(leading_cell))
            .is_none()
}

/// Returns true if two different cells share an edge or a corner, or are consecutive in row-major order.
fn are_adjacent(geometry: Geometry, first: CellIndex, second: CellIndex) -> bool {
    let origin = geometry.coordinates(first);
    let target = geometry.coordinates(second);
    let is_touching =
        origin.row.abs_diff(target.row) <= 1 && origin.column.abs_diff(target.column) <= 1;
    is_touching || first.get().abs_diff(second.get()) == 1
}

/// Returns true if `first` and the later `second` are adjacent, or only blanks separate them in row-major order or
/// in a column.
pub fn are_consecutive_clues(puzzle: PuzzleRef<'_>, first: CellIndex, second: CellIndex) -> bool {
    let geometry = puzzle.rules.geometry();
    let are_consecutive = |stride: usize| {
        let mut indices = (first.get() + stride..second.get()).step_by(stride);
        (second.get() - first.get()).is_multiple_of(stride)
            && indices.all(|index| puzzle.clues.get(CellIndex::new(index)).is_none())
    };
    are_adjacent(geometry, first, second) || are_consecutive(1) || are_consecutive(geometry.side())
}
