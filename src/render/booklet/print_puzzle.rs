//! The printing interface of a puzzle type.

use crate::game::{AnySession, PuzzleType, Session};
use crate::search::{CancellationToken, Interrupted};

/// A puzzle type that can be printed in a booklet.
pub trait PrintPuzzle: PuzzleType {
    /// Solves and grades `session`.
    fn analyze_for_print(
        session: &Session<Self>,
        token: &CancellationToken,
    ) -> Result<PrintAnalysis, Interrupted>;

    /// Returns the heading of `session`, the puzzle at the zero-based `index` in a booklet of `puzzle_count`.
    fn format_heading(session: &Session<Self>, index: usize, puzzle_count: usize) -> String;

    /// Returns true if the solution of `session` is legible at six boards per page.
    fn has_compact_solution(session: &Session<Self>) -> bool;
}

/// The result of [`PrintPuzzle::analyze_for_print`].
pub struct PrintAnalysis {
    /// The session with a solution on its board, if there is one.
    pub solution: Option<AnySession>,
    /// The line under the heading: the level and rules, or the reason that there is no level.
    pub caption: String,
}
