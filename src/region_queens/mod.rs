//! Region Queens: one queen in each row, column and region, and no two adjacent, even at a corner.
//!
//! The exact search and the techniques are those of [`crate::queens::logic`].

mod board;
mod conflicts;
mod count;
mod generator;
#[cfg(test)]
mod tests;
pub mod textbook;

pub use board::{MAX_REGION_SIZE, MIN_REGION_SIZE, RegionBoard, RegionError, format_region_name};
pub use conflicts::{find_conflict_cause, find_conflicts};
