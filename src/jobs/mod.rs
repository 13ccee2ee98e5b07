//! Background jobs.
//!
//! [`JobRunner::spawn`] runs a function on its own thread, so a quick job never waits for a long one. The function
//! sends typed updates through its [`JobContext`], and the state that needs them polls the [`JobHandle`]. Dropping the
//! handle cancels the job and discards its pending updates, so a stale result is never delivered.
//!
//! Each other file holds the job functions and update types of one feature.

pub mod collection;
mod context;
pub mod explain;
pub mod export;
pub mod generate;
mod handle;
pub mod open;
pub mod queens;
pub mod queens_game;
mod runner;
mod status;
pub mod sudoku;
#[cfg(test)]
mod tests;
pub mod watch;

pub use context::JobContext;
pub use handle::JobHandle;
pub use runner::JobRunner;
pub use status::{JobOptions, JobStatus};
