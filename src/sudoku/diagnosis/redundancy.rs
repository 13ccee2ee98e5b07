//! The clues that a puzzle with one solution does not need.

use super::batch_solver::{BatchSolver, erase_clues, list_clue_cells};
use crate::grid::CellIndex;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::PuzzleRef;
use crate::sudoku::solver::{Solver, Verdict};

/// Returns the clues of a unique `puzzle` that can each be removed individually without losing uniqueness.
pub fn find_redundant_clues(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
) -> Result<Vec<CellIndex>, Interrupted> {
    let cells = list_clue_cells(puzzle);
    let reduced_puzzles = Vec::from_iter(cells.iter().map(|&cell| erase_clues(puzzle, &[cell])));
    let verdicts = BatchSolver::new(token).compute_verdicts(&reduced_puzzles)?;
    let results = cells.into_iter().zip(verdicts);
    Ok(results
        .filter(|&(_, verdict)| verdict == Verdict::Unique)
        .map(|(cell, _)| cell)
        .collect())
}

/// Returns clues of a unique `puzzle` that can all be removed together, leaving a minimal puzzle.
pub fn find_removable_clues(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
) -> Result<Vec<CellIndex>, Interrupted> {
    let mut solver = Solver::new(token);
    let mut reduced_puzzle = puzzle.to_puzzle();
    let mut removed_cells = Vec::new();
    for cell in find_redundant_clues(puzzle, token)? {
        reduced_puzzle.set_clue(cell, None);
        if solver.solve(reduced_puzzle.as_ref())?.verdict == Verdict::Unique {
            removed_cells.push(cell);
        } else {
            reduced_puzzle.set_clue(cell, puzzle.clues.get(cell));
        }
    }
    Ok(removed_cells)
}
