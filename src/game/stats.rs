//! How a puzzle was played.

/// The time and the help that a session has taken. They are saved with it, and are not undoable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayStats {
    /// The time shown by the timer, in whole seconds.
    pub elapsed_seconds: u64,
    /// The number of hints and explanations that the player asked for.
    pub hint_count: u32,
    /// True if finishing must not add a time to the record: the player has seen the solution, or played untimed.
    pub is_unranked: bool,
}
