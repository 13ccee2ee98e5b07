//! Schedules the three completion methods.

use super::construction::construct_solution;
use super::exact_search::{ExactSearch, SearchStatus};
use super::local_search::run_local_search;
use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use crate::queens::board::Board;
use crate::search::{CancellationToken, Interrupted};

/// The first round that runs the heuristics. A search that ends earlier does not repay their cost.
const FIRST_HEURISTIC_ROUND: u32 = 2;
/// The first round after which the exact search does not restart, because a proof needs the whole tree.
const FIRST_ROUND_WITHOUT_RESTART: u32 = 8;
/// Once restarts end, the heuristics get the exact search's budget divided by this.
const HEURISTIC_BUDGET_DIVISOR: u64 = 4;

/// Options for [`Board::find_solution`].
#[derive(Clone, Copy, Default)]
pub struct CompletionOptions<'a> {
    /// Selects a pseudorandom solution, though not uniformly. The result is deterministic with or without a seed.
    pub seed: Option<u64>,
    /// Receives the number of placements tried so far.
    pub on_progress: Option<&'a dyn Fn(u64)>,
}

/// Returns true if [`complete_board`] needs no search, and therefore accepts any size.
pub fn is_solved_by_construction(board: &Board, options: CompletionOptions<'_>) -> bool {
    board.is_empty() && options.seed.is_none()
}

/// Implements [`Board::find_solution`]. If a search is needed, the size of `board` must not exceed `MAX_SIZE`.
pub fn complete_board(
    board: &Board,
    options: CompletionOptions<'_>,
    token: &CancellationToken,
) -> Result<Option<Vec<usize>>, Interrupted> {
    if is_solved_by_construction(board, options) {
        return Ok(construct_solution(board.size()));
    }
    if board.has_conflict() {
        return Ok(None);
    }
    let subproblem = Subproblem::new(board);
    let assignment = solve_subproblem(&subproblem, options, token)?;
    Ok(assignment.map(|assignment| subproblem.expand_solution(&assignment)))
}

fn solve_subproblem(
    subproblem: &Subproblem,
    options: CompletionOptions<'_>,
    token: &CancellationToken,
) -> Result<Option<Vec<usize>>, Interrupted> {
    let seed = options.seed.unwrap_or(0);
    let row_count = subproblem.order() as u64;
    let mut search = ExactSearch::new(subproblem, seed);
    let mut relaxation = None;
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut budget = 2 * row_count + 64;
    let mut placement_count = 0;
    for round in 1.. {
        let is_restarting = round < FIRST_ROUND_WITHOUT_RESTART;
        match search.run(budget, token)? {
            SearchStatus::Solved(assignment) => return Ok(Some(assignment)),
            SearchStatus::Exhausted => break,
            SearchStatus::OutOfBudget if is_restarting => search.restart(),
            SearchStatus::OutOfBudget => {}
        }
        placement_count += budget;
        if let Some(on_progress) = options.on_progress {
            on_progress(placement_count);
        }
        if round >= FIRST_HEURISTIC_ROUND {
            let relaxation = relaxation.get_or_insert_with(|| Relaxation::new(subproblem));
            let heuristic_budget = if is_restarting {
                budget
            } else {
                budget / HEURISTIC_BUDGET_DIVISOR
            };
            let is_refuted = relaxation.try_refute(heuristic_budget / row_count, token)?;
            if is_refuted {
                break;
            }
            let weights = relaxation.weights();
            if let Some(assignment) =
                run_local_search(subproblem, weights, heuristic_budget, &mut rng, token)?
            {
                return Ok(Some(assignment));
            }
            search.set_weights(weights.to_vec());
        }
        budget = budget.saturating_mul(2);
    }
    Ok(None)
}
