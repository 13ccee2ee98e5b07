//! The interface of a puzzle type.

use std::fmt::Debug;

use super::Session;
use crate::grid::Geometry;

/// Whether a board shows a solution, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    SolvedByPlayer,
    FilledBySolver,
}

/// A kind of puzzle, implemented by a unit struct and listed in `registry.rs`.
///
/// This trait holds what a session needs. Each later module adds a trait of its own for its job, such as drawing or
/// serialization, and dispatches to it through the registry.
pub trait PuzzleType: Clone + Debug + Eq + Send + Sync + 'static {
    /// The content of one cell: its part of the puzzle and the player's entries.
    type Cell: Copy + Debug + Default + Eq + Send + Sync;
    /// The rules, which include the board size. Changes to them are undoable.
    type Rules: Clone + Debug + Eq + Send + Sync;
    /// Presentation options that are saved with the session and are not undoable.
    type Options: Clone + Debug + Default + Eq + Send + Sync;

    /// Returns the board that `rules` apply to.
    fn geometry(rules: &Self::Rules) -> Geometry;

    /// Returns `cell` without the player's and the solver's entries.
    fn reset_cell(cell: Self::Cell) -> Self::Cell;

    /// Returns whether the board of `session` shows a solution.
    fn compute_outcome(session: &Session<Self>) -> Outcome;
}
