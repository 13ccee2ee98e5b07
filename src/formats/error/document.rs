//! Errors in Queendoku's own format.

/// The reason that well-formed JSON is not a valid Queendoku document. Rows and columns are one-based.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// A newer program wrote the document.
    NewerVersion {
        /// The document's format version.
        version: u64,
    },
    /// The document requires an extension that a newer program added.
    UnknownExtension {
        /// The extension's name.
        name: String,
    },
    /// The `format` or the `version` key is missing or wrong.
    InvalidHeader,
    /// The document does not hold exactly one puzzle.
    WrongPuzzleCount {
        /// The number of keys that name a puzzle type.
        count: usize,
    },
    /// A cell is outside the board.
    CellOutOfRange {
        /// The cell's row.
        row_number: usize,
        /// The cell's column.
        column_number: usize,
        /// The number of rows and columns of the board.
        side: usize,
    },
    /// A list of cells contains a cell twice.
    DuplicateCell {
        /// The cell's row.
        row_number: usize,
        /// The cell's column.
        column_number: usize,
    },
    /// The `givens` array does not have one element per cell.
    WrongGivenCount {
        /// The length of the array.
        count: usize,
        /// The number of rows and columns of the grid.
        side: usize,
    },
    /// A digit is greater than the side.
    DigitOutOfRange {
        /// The digit.
        digit: u8,
        /// The number of rows and columns of the grid.
        side: usize,
    },
    /// A cell's colour number is undefined.
    UnknownColour {
        /// The number.
        colour: u8,
    },
    /// The document has rules, or a move that changes them, for a puzzle type that has no editable rules.
    UnexpectedRules,
    /// A Region Queens board has a given queen or a blocked square.
    UnexpectedClue,
    /// The `regions` of a Region Queens board are not one number from 0 to the side for each square.
    InvalidRegions {
        /// The number of rows and columns of the board.
        side: usize,
    },
}
