//! The commands of the N-Queens editor.

use crate::app::queens_game::GameCommand;
use crate::app::{Command, EditorCommand};
use crate::jobs::queens::SolutionFilter;

/// A command of the N-Queens editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueensCommand {
    Game(GameCommand),
    /// Opens an empty board of this size.
    Resize(usize),
    /// Puts the solution with this index in the listing on the board.
    ShowSolution(u64),
    /// Puts a random solution on the board.
    ShowRandomSolution,
    /// Loads the gallery page that starts at `first_index`.
    LoadPage {
        first_index: u64,
    },
    /// Starts counting all solutions.
    CountSolutions,
    /// Selects which solutions the listing contains.
    SetFilter(SolutionFilter),
    /// Shows or hides the number of solutions through each square.
    SetHeatmapVisible(bool),
}

impl From<QueensCommand> for Command {
    fn from(command: QueensCommand) -> Self {
        Self::Editor(EditorCommand::Queens(command))
    }
}
