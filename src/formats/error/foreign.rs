//! Errors in other programs' formats.

use crate::grid::Coordinates;

/// The reason that an f-puzzles document or link could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FPuzzlesError {
    /// The link refers to a puzzle on a server, or is in `SudokuPad`'s own format.
    UnsupportedLink,
    /// The link's payload is not a complete lz-string stream.
    CorruptPayload,
    /// The link's payload decompresses to more than 4 MiB.
    PayloadTooLarge,
    /// The link's payload is not JSON.
    PayloadNotJson,
    /// The puzzle has constraints that the solver does not implement.
    UnsupportedRules {
        /// The JSON keys of the constraints.
        keys: Vec<String>,
    },
    /// The `grid` array is not square with the declared side.
    WrongGridShape {
        /// The declared side.
        side: usize,
    },
    /// A cell's value or pencil mark is not a digit of the grid.
    DigitOutOfRange {
        /// The cell.
        cell: Coordinates,
        /// The number of rows and columns of the grid.
        side: usize,
    },
    /// The sum of a killer cage is not a number.
    InvalidCageSum {
        /// The value, as JSON.
        value: String,
    },
    /// A constraint refers to a cell that is not in the grid.
    InvalidCellName {
        /// The name, as JSON.
        name: String,
    },
}

/// A comma-separated field of a Solo game ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SoloField {
    /// The clues.
    Givens,
    /// The boundaries of the jigsaw regions.
    Regions,
    /// The boundaries of the killer cages.
    Cages,
    /// The sums of the killer cages.
    Sums,
}

/// The reason that a game ID of Solo could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SoloError {
    /// The ID is a seed for Solo's generator.
    RandomSeed,
    /// A field that the ID's parameters require is missing.
    MissingField(SoloField),
    /// A clue is greater than the side.
    ClueOutOfRange {
        /// The clue.
        clue: usize,
        /// The number of rows and columns of the grid.
        side: usize,
    },
    /// A clue or a sum is 1,000 or more.
    NumberTooLarge,
    /// The clues or the sums describe more cells than the grid has.
    TooManyCells {
        /// The number of cells of the grid.
        expected: usize,
    },
    /// The clues or the sums describe fewer cells than the grid has.
    TooFewCells {
        /// The number of cells of the grid.
        expected: usize,
        /// The number of cells described.
        found: usize,
    },
    /// The number of regions differs from the side.
    WrongRegionCount {
        /// The side.
        expected: usize,
        /// The number of regions.
        found: usize,
    },
    /// The boundaries of the regions or the cages do not cover each edge between two cells once.
    WrongEdgeCount {
        /// The number of edges between two cells.
        expected: usize,
    },
}

/// The reason that a `game` element of `OpenSudoku` could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenSudokuError {
    /// A saved game is not 81 cells in the form `value|notes|editable|`.
    InvalidSavedGame,
    /// The game is a grid of another size.
    NotClassic,
}

/// The reason that text is not a queens board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueensTextError {
    /// The text contains no row of squares.
    NoBoard,
    /// A character does not represent a square.
    InvalidCharacter {
        /// The character.
        character: char,
        /// Its position.
        square: Coordinates,
    },
    /// A row's length differs from the first row's.
    WrongRowLength {
        /// The one-based row.
        row_number: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// The board has more rows than columns.
    TooManyRows {
        /// The number of columns.
        expected: usize,
    },
    /// The board has fewer rows than columns.
    TooFewRows {
        /// The number of columns.
        expected: usize,
        /// The number of rows.
        found: usize,
    },
    /// Rows without a separator are not a whole number of boards.
    UnevenRows {
        /// The number of rows.
        found: usize,
        /// The number of columns.
        size: usize,
    },
    /// `X` could be a blocked square or a queen.
    AmbiguousQueens,
    /// `X` could be a blocked square or a free square.
    AmbiguousFreeSquares,
    /// `#` or `*` could be a queen or a blocked square, because the board has another character for free squares.
    AmbiguousCharacter {
        /// The `#` or `*`.
        character: char,
        /// The other character.
        free_character: char,
    },
}
