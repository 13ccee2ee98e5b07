//! The commands of the Region Queens editor.

use crate::app::queens_game::{GameCommand, Stroke};
use crate::app::{Command, EditorCommand};

/// A command of the Region Queens editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RegionCommand {
    Game(GameCommand),
    /// Assigns the squares of `stroke` to the zero-based `region`, or to none.
    Paint {
        stroke: Stroke,
        region: Option<u8>,
    },
    /// Assigns every square without a region to this one.
    PaintRemainder(u8),
    /// Opens a board of this size with the regions that fit in it.
    Resize(usize),
}

impl From<RegionCommand> for Command {
    fn from(command: RegionCommand) -> Self {
        Self::Editor(EditorCommand::RegionQueens(command))
    }
}
