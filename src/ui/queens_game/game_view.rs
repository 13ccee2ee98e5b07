//! The interface between the shared widgets and the editor of a queens type.

use crate::app::queens_game::{GameCommand, QueensGame};
use crate::app::{Command, PuzzleEditor};
use crate::game::queens::QueensType;

/// An editor that contains a [`QueensGame`].
pub trait GameView: PuzzleEditor<Puzzle: QueensType> {
    fn get_game(&self) -> &QueensGame<Self::Puzzle>;

    /// Returns the command that passes `command` to this editor's game.
    fn wrap_command(command: GameCommand) -> Command;
}
