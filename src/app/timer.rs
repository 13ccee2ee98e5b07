//! The timer of a board.

use crate::i18n::message;

/// The state of a board's timer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimerState {
    /// The player has not touched the board since it was opened.
    #[default]
    Idle,
    Started,
    /// The board is hidden and accepts no input.
    Paused,
}

/// Formats `elapsed_seconds` as minutes and seconds.
pub fn format_elapsed_time(elapsed_seconds: u64) -> String {
    message!(
        "ui-elapsed-time",
        minutes = (elapsed_seconds / 60).to_string(),
        seconds = format!("{:02}", elapsed_seconds % 60)
    )
}
