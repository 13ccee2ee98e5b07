//! Wording for errors in other programs' formats.

use crate::formats::{
    FPuzzlesError, MAX_LINK_PAYLOAD_LENGTH, OpenSudokuError, QueensTextError, SoloError,
};
use crate::i18n::{Localize, impl_display, join_with_commas, message};

impl_display!(FPuzzlesError, SoloError, OpenSudokuError, QueensTextError);

impl Localize for FPuzzlesError {
    fn localize(&self) -> String {
        match self {
            Self::UnsupportedLink => message!("import-fpuzzles-unsupported-link"),
            Self::CorruptPayload => message!("import-fpuzzles-corrupt-payload"),
            Self::PayloadTooLarge => {
                message!(
                    "import-fpuzzles-payload-too-large",
                    mebibytes = MAX_LINK_PAYLOAD_LENGTH >> 20
                )
            }
            Self::PayloadNotJson => message!("import-fpuzzles-payload-not-json"),
            Self::UnsupportedRules { keys } => {
                let format_rule =
                    |key: &String| message!("import-fpuzzles-rule", key = key.as_str());
                message!(
                    "import-fpuzzles-unsupported-rules",
                    rules = join_with_commas(keys.iter().map(format_rule))
                )
            }
            Self::WrongGridShape { side } => {
                message!("import-fpuzzles-wrong-grid-shape", side = side)
            }
            Self::DigitOutOfRange { cell, side } => message!(
                "import-fpuzzles-digit-out-of-range",
                row = cell.row_number(),
                column = cell.column_number(),
                side = side
            ),
            Self::InvalidCageSum { value } => {
                message!("import-fpuzzles-invalid-cage-sum", value = value.as_str())
            }
            Self::InvalidCellName { name } => {
                message!("import-fpuzzles-invalid-cell-name", name = name.as_str())
            }
        }
    }
}

impl Localize for SoloError {
    fn localize(&self) -> String {
        match *self {
            Self::RandomSeed => message!("import-solo-random-seed"),
            Self::MissingField(field) => {
                message!("import-solo-missing-field", field = <&str>::from(field))
            }
            Self::ClueOutOfRange { clue, side } => {
                message!("import-solo-clue-out-of-range", clue = clue, side = side)
            }
            Self::NumberTooLarge => message!("import-solo-number-too-large"),
            Self::TooManyCells { expected } => {
                message!("import-solo-too-many-cells", expected = expected)
            }
            Self::TooFewCells { expected, found } => {
                message!(
                    "import-solo-too-few-cells",
                    expected = expected,
                    found = found
                )
            }
            Self::WrongRegionCount { expected, found } => {
                message!(
                    "import-solo-wrong-region-count",
                    expected = expected,
                    found = found
                )
            }
            Self::WrongEdgeCount { expected } => {
                message!("import-solo-wrong-edge-count", expected = expected)
            }
        }
    }
}

impl Localize for OpenSudokuError {
    fn localize(&self) -> String {
        match self {
            Self::InvalidSavedGame => message!("import-opensudoku-invalid-saved-game"),
            Self::NotClassic => message!("import-opensudoku-not-classic"),
        }
    }
}

impl Localize for QueensTextError {
    fn localize(&self) -> String {
        match *self {
            Self::NoBoard => message!("import-queens-no-board"),
            Self::InvalidCharacter { character, square } => message!(
                "import-queens-invalid-character",
                character = character.to_string(),
                square = square.localize()
            ),
            Self::WrongRowLength {
                row_number,
                expected,
                found,
            } => {
                message!(
                    "import-queens-wrong-row-length",
                    row = row_number,
                    expected = expected,
                    found = found
                )
            }
            Self::TooManyRows { expected } => {
                message!("import-queens-too-many-rows", expected = expected)
            }
            Self::TooFewRows { expected, found } => {
                message!(
                    "import-queens-too-few-rows",
                    expected = expected,
                    found = found
                )
            }
            Self::UnevenRows { found, size } => {
                message!("import-queens-uneven-rows", found = found, size = size)
            }
            Self::AmbiguousQueens => message!("import-queens-ambiguous-queens"),
            Self::AmbiguousFreeSquares => message!("import-queens-ambiguous-free-squares"),
            Self::AmbiguousCharacter {
                character,
                free_character,
            } => message!(
                "import-queens-ambiguous-character",
                character = character.to_string(),
                free = free_character.to_string()
            ),
        }
    }
}
