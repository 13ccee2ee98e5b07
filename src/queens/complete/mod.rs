//! Finds one solution, or proves that none exists.
//!
//! Three methods alternate with doubling budgets. The backtracking search is exact. The fractional relaxation refutes
//! boards whose diagonals are overloaded, and otherwise guides the other two. The local search can only find solutions.

mod construction;
mod exact_search;
mod local_search;
mod portfolio;
mod relaxation;
mod subproblem;

pub(super) use exact_search::{ExactSearch, SearchStatus};
pub(super) use portfolio::is_solved_by_construction;
pub use portfolio::{CompletionOptions, complete_board};
pub(super) use subproblem::Subproblem;
