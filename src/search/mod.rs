//! Infrastructure for long computations: cancellation, threads, SIMD levels, SAT and backtracking.

pub mod backtrack;
pub mod bits;
mod cancellation;
mod estimate;
pub mod parallel;
pub mod random;
pub mod sat;
pub mod simd;
#[cfg(test)]
mod tests;
pub mod trace;

pub use cancellation::{CancellationToken, Interrupted};
pub use estimate::estimate_remaining_time;
