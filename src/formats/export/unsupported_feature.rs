//! The reasons for which a format refuses a session.

use crate::game::PuzzleKind;
use crate::sudoku::ExtraRule;

/// A part of a puzzle without which it would be a different puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnsupportedFeature {
    /// The puzzle's type, if the format is for another one.
    PuzzleType(PuzzleKind),
    /// The rules of a Sudoku other than rows, columns and the default boxes.
    Rules(Vec<ExtraRule>),
    /// The side of a Sudoku.
    Side(usize),
    /// The candidates that a Sudoku excludes from its cells.
    Exclusions,
    /// The blocked squares of a queens board.
    BlockedSquares,
    /// The regions of a Region Queens board that is still being painted.
    IncompleteRegions,
    /// Metadata that alone exceeds the size limit of a native document.
    DocumentSize,
}
