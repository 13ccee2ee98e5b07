//! The two textbook queens searches. A slot is a column, and a value is a one-based row.

mod encoding;
mod fewest_candidates;
mod left_to_right;

pub use encoding::decode_square;
use fewest_candidates::FewestCandidates;
use left_to_right::LeftToRight;

use super::board::Board;
use crate::search::backtrack::{Algorithm, Backtracker, SearchOutcome};
use crate::search::trace::{Trace, TracedSearch};
use crate::search::{CancellationToken, Interrupted};

/// Runs `algorithm` to the first solution, which it returns as the zero-based column of each row's queen.
pub fn solve_board(
    board: &Board,
    algorithm: Algorithm,
    token: &CancellationToken,
) -> Result<SearchOutcome, Interrupted> {
    let mut outcome = match algorithm {
        Algorithm::Backtracking => Backtracker::new(LeftToRight::new(board)).solve(1, token),
        Algorithm::FewestCandidates => {
            Backtracker::new(FewestCandidates::new(board)).solve(1, token)
        }
    }?;
    outcome.first_solution = outcome
        .first_solution
        .as_deref()
        .map(encoding::decode_solution);
    Ok(outcome)
}

/// Returns the same search as a trace. The size of `board` must not exceed [`crate::search::trace::MAX_VALUES`].
pub fn create_trace(board: &Board, algorithm: Algorithm) -> Box<dyn TracedSearch> {
    match algorithm {
        Algorithm::Backtracking => Box::new(Trace::new(LeftToRight::new(board))),
        Algorithm::FewestCandidates => Box::new(Trace::new(FewestCandidates::new(board))),
    }
}
