//! The reason why a board has no solution.

use std::time::Duration;

use super::attacks::{AttackingPair, Attacks};
use super::board::Board;
use super::complete::{CompletionOptions, Subproblem, complete_board};
use crate::grid::Coordinates;
use crate::search::CancellationToken;

/// A queen stays in the infeasible subset if the board without it takes longer than this to decide.
const REMOVAL_TRIAL_TIMEOUT: Duration = Duration::from_millis(50);

/// The reason why a board cannot be completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InfeasibilityReason {
    /// No board of this size has a solution.
    Size(usize),
    /// Two queens attack each other.
    Attack(AttackingPair),
    /// This zero-based row has no safe square.
    Row(usize),
    /// This zero-based column has no safe square.
    Column(usize),
    /// These queens and the blocked squares exclude every solution. It is empty if the blocked squares suffice.
    Queens(Vec<Coordinates>),
}

/// Returns the simplest reason for a `board` that is known to have no solution.
///
/// An interruption by `token` only leaves a larger set in [`InfeasibilityReason::Queens`].
pub fn explain_infeasibility(board: &Board, token: &CancellationToken) -> InfeasibilityReason {
    if matches!(board.size(), 2 | 3) {
        return InfeasibilityReason::Size(board.size());
    }
    if let Some(&pair) = Attacks::new(board.size(), board.queens()).pairs().first() {
        return InfeasibilityReason::Attack(pair);
    }
    let subproblem = Subproblem::new(board);
    let indices = || 0..subproblem.order();
    if let Some(row) =
        indices().find(|&row| indices().all(|column| !subproblem.is_safe(row, column)))
    {
        return InfeasibilityReason::Row(subproblem.board_rows[row]);
    }
    if let Some(column) =
        indices().find(|&column| indices().all(|row| !subproblem.is_safe(row, column)))
    {
        return InfeasibilityReason::Column(subproblem.board_columns[column]);
    }
    InfeasibilityReason::Queens(minimize_infeasible_queens(board, token))
}

/// Removes each queen, last first, without which the board is still provably infeasible.
fn minimize_infeasible_queens(board: &Board, token: &CancellationToken) -> Vec<Coordinates> {
    let mut queens = board.queens().to_vec();
    for index in (0..queens.len()).rev() {
        if token.check().is_err() {
            break;
        }
        let queen = queens.remove(index);
        let trial_board = Board::from_parts(
            board.size(),
            queens.clone(),
            board.blocked_squares().to_vec(),
        );
        let trial_token = token.with_timeout(REMOVAL_TRIAL_TIMEOUT);
        if complete_board(&trial_board, CompletionOptions::default(), &trial_token) != Ok(None) {
            queens.insert(index, queen);
        }
    }
    queens
}
