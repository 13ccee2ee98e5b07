//! The drawing interface of a puzzle type.

use super::scene::Scene;
use crate::game::{AnySession, PuzzleType, Session, dispatch};

/// A puzzle type that can be drawn.
pub trait DrawPuzzle: PuzzleType {
    /// Returns the board of `session` with the player's and the solver's entries.
    fn draw_board(session: &Session<Self>) -> Scene;
}

/// Returns the board of `session` with the player's and the solver's entries.
pub fn draw_session(session: &AnySession) -> Scene {
    dispatch!(AnySession, session, session => DrawPuzzle::draw_board(session))
}
