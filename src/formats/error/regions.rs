//! Errors in the text of a Region Queens board.

/// The reason that some rows are not a Region Queens board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegionTextError {
    /// The input has no board.
    NoBoard,
    /// A row has another length than most rows.
    WrongRowLength {
        /// The one-based row.
        row_number: usize,
        /// The length of most rows.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// The number of rows is not their length.
    WrongRowCount {
        /// The length of the rows.
        expected: usize,
        /// The number of rows.
        found: usize,
    },
    /// A square has a character that is not a letter, a digit or an emoji.
    InvalidLabel {
        /// The one-based row.
        row_number: usize,
        /// The text of the square.
        label: String,
    },
}
