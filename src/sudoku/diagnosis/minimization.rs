//! Reduces a conflict until each of its clues is necessary.

use super::MAX_SMALL_SIDE;
use super::batch_solver::{BatchSolver, erase_clues, list_clue_cells};
use super::conflict::{Conflict, ConflictCause};
use super::quick_conflict::find_quick_conflict;
use crate::grid::CellIndex;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::{Puzzle, PuzzleRef};

/// Returns a minimal conflict of the unsolvable `puzzle`, with no more clues than `quick_conflict`.
///
/// `suspect_cells` are clues that are known to be in every conflict.
pub fn find_minimal_conflict(
    puzzle: PuzzleRef<'_>,
    quick_conflict: Option<&Conflict>,
    suspect_cells: &[CellIndex],
    token: &CancellationToken,
) -> Result<Conflict, Interrupted> {
    let all_cells = list_clue_cells(puzzle);
    let mut removal_orders = vec![
        quick_conflict
            .map_or(&all_cells, |conflict| &conflict.clues)
            .clone(),
    ];
    // Another order ends in another minimal set, which can be smaller.
    let is_direct = quick_conflict.is_some_and(|conflict| conflict.forced_digits.is_empty());
    if !is_direct && puzzle.rules.side() <= MAX_SMALL_SIDE {
        if quick_conflict.is_some() {
            removal_orders.push(all_cells.clone());
        }
        removal_orders.push(all_cells.iter().rev().copied().collect());
    }

    let mut solver = BatchSolver::new(token);
    let mut smallest_puzzle = puzzle.to_puzzle();
    for cells in removal_orders {
        let reduced_puzzle = minimize_clues(puzzle, &cells, suspect_cells, &mut solver)?;
        if reduced_puzzle.as_ref().clue_count() < smallest_puzzle.as_ref().clue_count() {
            smallest_puzzle = reduced_puzzle;
        }
    }
    // The reduced puzzle is minimal, so any conflict in it has all its clues.
    let smallest_puzzle = smallest_puzzle.as_ref();
    let conflict = find_quick_conflict(smallest_puzzle, token)?;
    Ok(conflict
        .unwrap_or_else(|| Conflict::new(ConflictCause::Search, list_clue_cells(smallest_puzzle))))
}

/// Starts with only the unsatisfiable clues in `cells`, removes each in turn, and restores it if a solution appears.
fn minimize_clues(
    puzzle: PuzzleRef<'_>,
    cells: &[CellIndex],
    suspect_cells: &[CellIndex],
    solver: &mut BatchSolver<'_>,
) -> Result<Puzzle, Interrupted> {
    let mut other_cells = list_clue_cells(puzzle);
    other_cells.retain(|cell| !cells.contains(cell));
    let mut reduced_puzzle = erase_clues(puzzle, &other_cells);
    for &cell in cells.iter().filter(|cell| !suspect_cells.contains(cell)) {
        reduced_puzzle.set_clue(cell, None);
        if solver.is_solvable(&reduced_puzzle)? {
            reduced_puzzle.set_clue(cell, puzzle.clues.get(cell));
        }
    }
    Ok(reduced_puzzle)
}
