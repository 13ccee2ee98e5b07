//! N-Queens: the board, and completing, counting and listing its solutions.
//!
//! Rows and columns are zero-based. A solution holds the column of each row's queen.
//!
//! The free functions require a board within their size limit. The methods in `api.rs` check that limit, and are the
//! public interface.

mod api;
mod attacks;
mod board;
mod complete;
mod count;
mod generator;
mod infeasibility;
mod limits;
mod list;
pub mod logic;
mod masks;
mod symmetry;
#[cfg(test)]
mod tests;
pub mod textbook;

pub use api::SearchError;
pub use attacks::{Attacks, Conflict, ConflictCause};
pub use board::{Board, BoardError};
pub use complete::CompletionOptions;
pub(crate) use complete::complete_board;
pub use count::{CountOptions, CountProgress, Partition, SolutionTotals};
pub(crate) use count::{count_solutions, count_solutions_by_square};
pub use generator::BoardConfig;
pub(crate) use generator::generate_board;
pub use infeasibility::{InfeasibilityReason, explain_infeasibility};
pub use limits::{MAX_COUNT_SIZE, MAX_EMPTY_SIZE, MAX_SIZE};
pub(crate) use list::list_solutions;
pub use symmetry::{is_canonical, iter_symmetric_images};
