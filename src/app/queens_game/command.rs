//! The commands of both queens editors.

use crate::game::queens::Piece;
use crate::grid::Coordinates;

/// The squares that a pointer drag has just entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub squares: Vec<Coordinates>,
    /// True if the drag has had earlier squares. A whole drag is one move.
    pub is_continued: bool,
}

impl Stroke {
    /// Returns the stroke of a click on `square`.
    pub fn from_square(square: Coordinates) -> Self {
        Self {
            squares: vec![square],
            is_continued: false,
        }
    }
}

/// A command that both queens editors support. One that names a square also moves the cursor there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCommand {
    /// Puts `piece` on `square`, or removes it if it is there. A clue opens the Edit tab.
    TogglePiece { square: Coordinates, piece: Piece },
    /// Replaces each `old_piece` on the squares of `stroke`.
    ReplacePieces {
        stroke: Stroke,
        old_piece: Piece,
        new_piece: Piece,
    },
    MoveQueen {
        source: Coordinates,
        target: Coordinates,
    },
    /// Moves the cursor, wrapping at the edges. The first move puts it on the top left square.
    MoveCursor {
        row_offset: isize,
        column_offset: isize,
    },
    /// Applies a hint that is fully revealed, and reveals more of any other.
    AdvanceHint,
    /// Removes the queens and the crosses that Check found to be wrong.
    RemoveMistakes,
    /// Lists the steps to the solution.
    Explain,
    /// Shows the step at this index of the list.
    SelectStep(usize),
}
