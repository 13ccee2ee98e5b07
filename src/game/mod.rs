//! A puzzle with the work done on it, independent of any file format or window.
//!
//! [`Session`] is generic over a [`PuzzleType`]. `registry.rs` lists the puzzle types.

mod generation;
mod history;
mod metadata;
mod puzzle_type;
pub mod queens;
mod registry;
mod session;
mod stats;
pub mod sudoku;
#[cfg(test)]
mod tests;

pub use generation::{AnyConfig, GeneratePuzzle};
pub use history::{History, Move};
pub use metadata::{Labels, Metadata};
pub use puzzle_type::{Outcome, PuzzleType};
pub use queens::{Queens, QueensSession, RegionQueens, RegionSession};
pub use registry::{AnySession, KindMismatch, PuzzleKind};
pub(crate) use registry::{
    dispatch, dispatch_arms, dispatch_kind, dispatch_kind_arms, with_puzzle_types,
};
pub use session::{BoardDifference, Session};
pub use stats::PlayStats;
pub use sudoku::{Sudoku, SudokuSession};
