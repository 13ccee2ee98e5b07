//! The results of a search.

use crate::grid::{DigitGrid, DigitGridRef};
use crate::search::Interrupted;
use crate::sudoku::PuzzleRef;

/// Whether a puzzle has zero, one or several solutions.
///
/// It converts to the `&'static str` that identifies it on the command line and in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The puzzle has no solution.
    None,
    /// The puzzle has exactly one solution.
    Unique,
    /// The puzzle has at least two solutions.
    Multiple,
}

impl Verdict {
    /// Returns the verdict for a `solution_count` from a search with a limit of at least 2.
    #[inline]
    pub fn from_count(solution_count: u64) -> Self {
        match solution_count {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

/// The result of solving one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Whether the puzzle has zero, one or several solutions.
    pub verdict: Verdict,
    /// The first solution found, or `None` if the verdict is [`Verdict::None`].
    pub grid: Option<DigitGrid>,
}

/// The number of solutions that a search found for one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolutionCount {
    /// The number of solutions found, which is at most the limit of the search.
    pub count: u64,
    /// True if the search was cancelled or timed out, in which case `count` is a lower bound.
    pub is_interrupted: bool,
}

impl SolutionCount {
    /// Returns the count of a search that was exhaustive or reached its limit.
    ///
    /// # Errors
    /// Returns [`Interrupted`] if the search was cancelled or timed out.
    #[inline]
    pub fn to_result(self) -> Result<u64, Interrupted> {
        if self.is_interrupted {
            Err(Interrupted)
        } else {
            Ok(self.count)
        }
    }
}

/// One solution, as [`Solver::search`](super::Solver::search) reports it.
#[derive(Clone, Copy, Debug)]
pub struct FoundSolution<'a> {
    /// The index of the puzzle in the batch.
    pub puzzle_index: usize,
    /// The number of solutions of the same puzzle that were reported earlier.
    pub solution_index: u64,
    /// The solution.
    pub grid: DigitGridRef<'a>,
}

/// The solution count and the first solution of each puzzle in a batch.
#[derive(Clone, Debug, Default)]
pub struct BatchSolutions {
    pub(super) counts: Vec<SolutionCount>,
    /// The start of each puzzle's grid in `grids`, then the length of `grids`.
    offsets: Vec<usize>,
    /// The concatenated grids, which avoids one allocation per puzzle.
    pub(super) grids: Vec<u8>,
}

impl BatchSolutions {
    /// Allocates a blank grid for each of `puzzles`.
    pub(super) fn allocate(puzzles: &[PuzzleRef<'_>]) -> Self {
        let mut offsets = vec![0; puzzles.len() + 1];
        for (index, puzzle) in puzzles.iter().enumerate() {
            offsets[index + 1] = offsets[index] + puzzle.clues.cell_count();
        }
        Self {
            counts: Vec::new(),
            grids: vec![0; offsets[puzzles.len()]],
            offsets,
        }
    }

    #[inline]
    pub(super) fn store_grid(&mut self, puzzle_index: usize, grid: DigitGridRef<'_>) {
        let range = self.offsets[puzzle_index]..self.offsets[puzzle_index + 1];
        self.grids[range].copy_from_slice(grid.as_bytes());
    }

    /// Iterates over the count and the first solution of each puzzle, in the order of the batch.
    pub fn iter(&self) -> impl Iterator<Item = (SolutionCount, Option<DigitGridRef<'_>>)> {
        let ranges = self.offsets.array_windows();
        self.counts
            .iter()
            .zip(ranges)
            .map(|(&count, &[start, end])| {
                let grid = DigitGridRef::from_bytes(&self.grids[start..end]);
                (count, (count.count > 0).then_some(grid))
            })
    }
}
