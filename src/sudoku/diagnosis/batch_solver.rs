//! Solves modified copies of a puzzle.

use crate::grid::CellIndex;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::solver::{Solver, Verdict};
use crate::sudoku::{Puzzle, PuzzleRef};

/// A [`Solver`] that also checks its token before each call, since a search that does not branch never checks it.
pub struct BatchSolver<'a> {
    solver: Solver,
    token: &'a CancellationToken,
}

impl<'a> BatchSolver<'a> {
    pub fn new(token: &'a CancellationToken) -> Self {
        let solver = Solver::new(token);
        Self { solver, token }
    }

    /// Returns the verdict of each of `puzzles`. Batching them fills the SIMD lanes.
    pub fn compute_verdicts(&mut self, puzzles: &[Puzzle]) -> Result<Vec<Verdict>, Interrupted> {
        let counts = self.count_solutions(puzzles, 2)?;
        Ok(counts.into_iter().map(Verdict::from_count).collect())
    }

    /// Returns true if `puzzle` has at least one solution.
    pub fn is_solvable(&mut self, puzzle: &Puzzle) -> Result<bool, Interrupted> {
        Ok(self.count_solutions(std::slice::from_ref(puzzle), 1)?[0] > 0)
    }

    fn count_solutions(&mut self, puzzles: &[Puzzle], limit: u64) -> Result<Vec<u64>, Interrupted> {
        self.token.check()?;
        let puzzles = Vec::from_iter(puzzles.iter().map(Puzzle::as_ref));
        let mut counts = Vec::with_capacity(puzzles.len());
        for count in self.solver.search(&puzzles, limit, &mut |_| {}) {
            counts.push(count.to_result()?);
        }
        Ok(counts)
    }
}

/// Returns a copy of `puzzle` without the clues in `cells`.
pub fn erase_clues(puzzle: PuzzleRef<'_>, cells: &[CellIndex]) -> Puzzle {
    let mut reduced_puzzle = puzzle.to_puzzle();
    for &cell in cells {
        reduced_puzzle.set_clue(cell, None);
    }
    reduced_puzzle
}

/// Returns the cells of `puzzle` that have a clue, in row-major order.
pub fn list_clue_cells(puzzle: PuzzleRef<'_>) -> Vec<CellIndex> {
    puzzle.clues.iter_filled().map(|(cell, _)| cell).collect()
}
