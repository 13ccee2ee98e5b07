//! The Watch tab: a textbook search, or two side by side, played step by step on a copy of the board.

mod describe;
mod pseudocode;
mod queens;
mod settings;
mod state;
mod sudoku;
#[cfg(test)]
mod tests;

pub use describe::{DescribeSearch, describe_step, format_algorithm_name};
pub use pseudocode::{PseudocodeLine, list_pseudocode_lines};
pub use settings::{MAX_SPEED_EXPONENT, WatchMode, compute_speed};
pub use state::{Playback, WatchCommand, WatchState};
