//! The public solver, which passes each puzzle to the SIMD solver or the general solver.

use std::time::Duration;

use super::outcome::{BatchSolutions, FoundSolution, Solution, SolutionCount, Verdict};
use super::{classic, general};
use crate::grid::DigitGrid;
use crate::search::simd::{SimdLevel, detect_level};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::{Puzzle, PuzzleRef};

/// A solver with reusable buffers. For throughput, use one per thread and pass it many puzzles per call.
pub struct Solver {
    simd_level: SimdLevel,
    token: CancellationToken,
    timeout: Option<Duration>,
    buffers: classic::Buffers,
}

impl Solver {
    /// Returns a solver that `token` can pause or cancel. It uses the widest permitted SIMD level.
    pub fn new(token: &CancellationToken) -> Self {
        Self {
            simd_level: detect_level(),
            token: token.clone(),
            timeout: None,
            buffers: classic::Buffers::default(),
        }
    }

    /// Selects `simd_level`. The results are identical on every level.
    #[cfg(test)]
    pub(crate) fn with_simd_level(self, simd_level: SimdLevel) -> Self {
        Self { simd_level, ..self }
    }

    /// Interrupts the search of each puzzle after `timeout`.
    pub fn with_timeout(self, timeout: impl Into<Option<Duration>>) -> Self {
        Self {
            timeout: timeout.into(),
            ..self
        }
    }

    /// Calls `on_solution` for up to `limit` solutions of each puzzle, and returns one count per puzzle.
    ///
    /// The first solution of a puzzle does not depend on the other puzzles in the batch.
    pub fn search(
        &mut self,
        puzzles: &[PuzzleRef<'_>],
        limit: u64,
        on_solution: &mut dyn FnMut(FoundSolution<'_>),
    ) -> Vec<SolutionCount> {
        let mut counts = vec![SolutionCount::default(); puzzles.len()];
        if limit == 0 {
            return counts;
        }
        let request = classic::Request {
            puzzles,
            limit,
            token: &self.token,
            timeout: self.timeout,
            counts: &mut counts,
            on_solution,
        };
        classic::search_batch(self.simd_level, &mut self.buffers, request);
        for (puzzle_index, &puzzle) in puzzles.iter().enumerate() {
            if classic::is_supported(puzzle) {
                continue;
            }
            let token = self.token.with_timeout(self.timeout);
            counts[puzzle_index] =
                general::enumerate_solutions(puzzle, limit, &token, &mut |solution_index, grid| {
                    on_solution(FoundSolution {
                        puzzle_index,
                        solution_index,
                        grid,
                    });
                });
        }
        counts
    }

    /// Counts up to `limit` solutions of each puzzle, and stores the first.
    pub fn solve_batch(&mut self, puzzles: &[PuzzleRef<'_>], limit: u64) -> BatchSolutions {
        let mut solutions = BatchSolutions::allocate(puzzles);
        solutions.counts = self.search(puzzles, limit, &mut |found| {
            if found.solution_index == 0 {
                solutions.store_grid(found.puzzle_index, found.grid);
            }
        });
        solutions
    }

    /// Returns the verdict and the first solution of `puzzle`.
    ///
    /// # Errors
    /// Returns [`Interrupted`] if the token is cancelled or the timeout expires first.
    pub fn solve(&mut self, puzzle: PuzzleRef<'_>) -> Result<Solution, Interrupted> {
        let solutions = self.solve_batch(&[puzzle], 2);
        let count = solutions.counts[0].to_result()?;
        Ok(Solution {
            verdict: Verdict::from_count(count),
            grid: (count > 0).then(|| DigitGrid::from_bytes(solutions.grids)),
        })
    }
}

impl Puzzle {
    /// Returns the verdict and the first solution. Use a [`Solver`] for cancellation, a timeout or many puzzles.
    #[expect(clippy::missing_panics_doc, reason = "nothing can cancel the token")]
    pub fn solve(&self) -> Solution {
        Solver::new(&CancellationToken::default())
            .solve(self.as_ref())
            .expect("a private token without a timeout is never interrupted")
    }
}
