//! The jobs of the Watch tab: a player that steps through textbook searches, and a timed comparison of them.

mod player;
mod queens;
mod region_queens;
mod subject;
mod sudoku;
#[cfg(test)]
mod tests;
mod timing;

pub use player::{PlayerCommand, PlayerUpdate, Speed, run_player};
pub use subject::{AnySubject, Searchable, Subject};
pub use timing::{TimedSolver, TimingResult, time_algorithms};
