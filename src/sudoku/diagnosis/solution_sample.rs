//! The first solutions of a puzzle, which give the verdict of many added clues without a further search.

use super::repair::Placement;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::PuzzleRef;
use crate::sudoku::solver::{Solver, Verdict};

const SOLUTION_LIMIT: u64 = 128;

pub struct SolutionSample {
    /// For each cell and digit index, the number of sampled solutions with that digit in that cell.
    counts: Vec<Vec<u64>>,
    solution_count: u64,
}

impl SolutionSample {
    pub fn collect(puzzle: PuzzleRef<'_>, token: &CancellationToken) -> Result<Self, Interrupted> {
        let mut counts = vec![vec![0; puzzle.rules.side()]; puzzle.rules.cell_count()];
        let results = Solver::new(token).search(&[puzzle], SOLUTION_LIMIT, &mut |found| {
            for (cell, digit) in found.grid.iter_filled() {
                counts[cell][digit.index()] += 1;
            }
        });
        Ok(Self {
            counts,
            solution_count: results[0].to_result()?,
        })
    }

    /// Returns the verdict of the puzzle with the additional `clue`, or `None` if the sample does not determine it.
    pub fn infer_verdict(&self, clue: Placement) -> Option<Verdict> {
        let verdict = Verdict::from_count(self.counts[clue.cell][clue.digit.index()]);
        let is_exhaustive = self.solution_count < SOLUTION_LIMIT;
        (is_exhaustive || verdict == Verdict::Multiple).then_some(verdict)
    }
}
