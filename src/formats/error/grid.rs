//! Errors in the layout or the symbols of a Sudoku grid.

use crate::formats::Convention;
use crate::game::SudokuSession;
use crate::grid::Coordinates;
use crate::sudoku::Symbols;

/// The reason that cells, rows or triples do not form a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "the comment of each variant describes its fields"
)]
pub enum GridError {
    /// There are `found` cells, and the nearest grid has `side`² of them.
    WrongCellCount { found: usize, side: usize },
    /// There are `found` rows, which is not a multiple of `side`.
    WrongRowCount { found: usize, side: usize },
    /// The one-based row `row_number` has `found` cells instead of `side`.
    WrongRowLength {
        row_number: usize,
        found: usize,
        side: usize,
    },
    /// The grid's `side` is prime.
    NoBoxes { side: usize },
    /// The side is `found`, and the options require `expected`.
    UnexpectedSide { found: usize, expected: usize },
    /// The `text` at `cell` is neither a blank nor one of the first `side` of `symbols`.
    InvalidSymbol {
        text: String,
        cell: Coordinates,
        symbols: Symbols,
        side: usize,
    },
    /// A grid of candidates has several at `list_cell`, and none at `empty_cell`.
    MissingCandidates {
        list_cell: Coordinates,
        empty_cell: Coordinates,
    },
    /// A sukaku does not have nine characters for each of 81 cells.
    IncompleteSukaku,
    /// The grid is five overlapping 9×9 grids.
    Samurai,
    /// A spreadsheet has converted the puzzle to the floating-point number `text`.
    RoundedToNumber { text: String },
    /// Several lines resemble rows, in a layout that is not supported.
    UnknownLayout,
    /// The only grid is in a comment.
    CommentedGrid,
    /// `text` interrupts a list of puzzles, and may be what is left of one.
    PossibleStub { text: String },
    /// Empty rows or columns may or may not belong to the grid.
    UncertainEdges,
    /// Spaces are the blanks, and the symbols fit no arrangement of columns, or several.
    UncertainColumns,
    /// A record of a table has `text` in the puzzle's column.
    MissingPuzzleField { text: String },
    /// A map of jigsaw regions has no clues.
    RegionsWithoutClues,
    /// A map of jigsaw regions is not `side` connected regions of `side` cells.
    InvalidRegions { side: usize },
    /// An Andoku line has percent or colour regions.
    UnsupportedAndokuRegions,
    /// The count is `expected`, and `found` triples follow it.
    WrongTripleCount { expected: usize, found: usize },
    /// A line among triples is not three numbers.
    InvalidTriple,
    /// A triple's `value` is not from 1 to `side`.
    TripleOutOfRange { value: usize, side: usize },
    /// The coordinates `row` and `column`, as the file has them, occur twice.
    DuplicateCell { row: usize, column: usize },
    /// Coordinates range from `first` to `last`, which is no grid's extent.
    UncertainExtent { first: usize, last: usize },
    /// `text` is not valid in a link or a `HoDoKu` line.
    InvalidCode { text: String },
}

/// Input that has several interpretations, of which the clues do not single out one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Ambiguity {
    /// What is in doubt.
    pub doubt: Doubt,
    /// Each interpretation, the usual one first.
    pub choices: Vec<(Convention, SudokuSession)>,
}

/// The subject of an [`Ambiguity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The usual interpretation has several solutions, and this other one has exactly one.
    Convention(Convention),
    /// The first row counts upward and leaves no solution, so it may number the columns.
    HeaderRow,
    /// A small grid in a list of 9×9 lines may be a truncated line.
    Fragment,
    /// The grid may be a queens board.
    QueensMatrix,
    /// The clues have no solution with the map of regions on this line, which may belong to other clues.
    Regions(u64),
}

impl GridError {
    /// Returns the error for `found` cells, naming the side whose grid has about that many.
    pub(in crate::formats) fn from_cell_count(found: usize) -> Self {
        if found.abs_diff(729) <= 18 {
            return Self::IncompleteSukaku;
        }
        let is_near = |side: &usize| side.pow(2).abs_diff(found) <= side / 4;
        let side = [4, 6, 12, 16, 25].into_iter().find(is_near).unwrap_or(9);
        Self::WrongCellCount { found, side }
    }
}
