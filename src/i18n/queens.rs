//! Wording for the `queens` module.

use super::{Localize, impl_display, message};
use crate::queens::{
    BoardConfig, BoardError, Conflict, ConflictCause, InfeasibilityReason, SearchError,
};
use crate::search::Interrupted;

impl Localize for BoardError {
    fn localize(&self) -> String {
        match *self {
            Self::SizeOutOfRange { size, max_size } => {
                message!(
                    "queens-size-out-of-range",
                    size = size.to_string(),
                    max_size = max_size
                )
            }
            Self::SquareOutOfBounds { square, size } => {
                message!(
                    "queens-square-out-of-bounds",
                    square = square.localize(),
                    size = size
                )
            }
            Self::DuplicateSquare { square } => {
                message!("queens-duplicate-square", square = square.localize())
            }
        }
    }
}

impl Localize for SearchError {
    fn localize(&self) -> String {
        match *self {
            Self::BoardTooLarge { size, max_size } => {
                message!("queens-board-too-large", size = size, max_size = max_size)
            }
            Self::Interrupted => Interrupted.localize(),
        }
    }
}

impl_display!(BoardError, SearchError);

/// A reason is worded as a complete sentence.
impl Localize for InfeasibilityReason {
    fn localize(&self) -> String {
        match self {
            Self::Size(size) => message!("queens-infeasible-size", size = size),
            Self::Attack(pair) => {
                message!(
                    "queens-infeasible-attack",
                    first = pair.first.localize(),
                    second = pair.second.localize()
                )
            }
            Self::Row(row) => message!("queens-infeasible-row", row = row + 1),
            Self::Column(column) => message!("queens-infeasible-column", column = column + 1),
            Self::Queens(queens) => match queens.as_slice() {
                [] => message!("queens-infeasible-blocked-squares"),
                [queen] => message!("queens-infeasible-queen", square = queen.localize()),
                _ => message!("queens-infeasible-queens", count = queens.len()),
            },
        }
    }
}

/// A conflict is worded as a complete sentence.
impl Localize for Conflict {
    fn localize(&self) -> String {
        let cause = match self.cause {
            ConflictCause::Row => "row",
            ConflictCause::Column => "column",
            ConflictCause::Diagonal => "diagonal",
            ConflictCause::Region => "region",
            ConflictCause::Adjacent => "adjacent",
        };
        let [first, second] = self.queens.map(|queen| queen.localize());
        message!(
            "queens-conflict",
            first = first,
            second = second,
            cause = cause
        )
    }
}

/// A configuration is worded as the title of its puzzles, such as `Medium 8×8`.
impl Localize for BoardConfig {
    fn localize(&self) -> String {
        let level = self.level.localize();
        message!("queens-generated-title", level = level, size = self.size)
    }
}
