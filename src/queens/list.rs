//! Enumeration of all solutions.

use std::ops::ControlFlow;

use super::board::Board;
use super::complete::{CompletionOptions, ExactSearch, SearchStatus, Subproblem, complete_board};
use super::limits::MAX_COUNT_SIZE;
use super::masks::RowMasks;
use crate::search::{CancellationToken, Interrupted};

/// With more empty rows than this, the lexicographically first solution can take minutes to find.
const MAX_LEXICOGRAPHIC_EMPTY_ROWS: usize = 20;

/// Implements [`Board::list_solutions`]. The size of `board` must not exceed `MAX_SIZE`.
pub fn list_solutions(
    board: &Board,
    token: &CancellationToken,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), Interrupted> {
    let Some(first_solution) = complete_board(board, CompletionOptions::default(), token)? else {
        return Ok(());
    };
    if board.size() <= MAX_COUNT_SIZE
        && board.size() - board.queens().len() <= MAX_LEXICOGRAPHIC_EMPTY_ROWS
        && let Some(masks) = RowMasks::from_board(board)
    {
        return masks.visit_solutions(token, &mut visit);
    }
    let subproblem = Subproblem::new(board);
    let mut search = ExactSearch::new(&subproblem, 0);
    search.set_weights(subproblem.compute_indicator_weights(&first_solution));
    while let SearchStatus::Solved(assignment) = search.run(u64::MAX, token)? {
        if visit(&subproblem.expand_solution(&assignment)).is_break() {
            break;
        }
    }
    Ok(())
}
