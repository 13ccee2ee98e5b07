//! Counts solutions in parallel, optionally in partitions whose results add up.

mod borders;
mod buffer;
mod driver;
mod kernel;
mod options;
mod plan;

#[cfg(test)]
pub(super) use driver::count_solutions_with_level;
pub use driver::{count_solutions, count_solutions_by_square};
pub use options::{CountOptions, CountProgress, Partition, SolutionTotals};
