//! The two textbook Sudoku searches. A slot is a cell index, and a value is a digit.

mod constraints;
mod fewest_candidates;
mod first_empty;
#[cfg(test)]
mod tests;

use fewest_candidates::FewestCandidates;
use first_empty::FirstEmpty;

use super::PuzzleRef;
use crate::search::backtrack::{Algorithm, Backtracker, SearchOutcome};
use crate::search::trace::{Trace, TracedSearch};
use crate::search::{CancellationToken, Interrupted};

/// Runs `algorithm` until `solution_limit` solutions are found or the search space is exhausted.
pub fn solve_puzzle(
    puzzle: PuzzleRef<'_>,
    algorithm: Algorithm,
    solution_limit: u64,
    token: &CancellationToken,
) -> Result<SearchOutcome, Interrupted> {
    match algorithm {
        Algorithm::Backtracking => {
            Backtracker::new(FirstEmpty::new(puzzle)).solve(solution_limit, token)
        }
        Algorithm::FewestCandidates => {
            Backtracker::new(FewestCandidates::new(puzzle)).solve(solution_limit, token)
        }
    }
}

/// Returns the search of [`solve_puzzle`] as a trace that can be stepped.
pub fn create_trace(puzzle: PuzzleRef<'_>, algorithm: Algorithm) -> Box<dyn TracedSearch> {
    match algorithm {
        Algorithm::Backtracking => Box::new(Trace::new(FirstEmpty::new(puzzle))),
        Algorithm::FewestCandidates => Box::new(Trace::new(FewestCandidates::new(puzzle))),
    }
}
