//! Wording for errors in the native format.

use strum::VariantArray;

use crate::formats::DocumentError;
use crate::formats::native::FORMAT_VERSION;
use crate::game::PuzzleKind;
use crate::game::sudoku::CellColour;
use crate::i18n::{Localize, impl_display, join_with_or, message};

impl_display!(DocumentError);

impl Localize for DocumentError {
    // Unvalidated numbers are passed as strings, because a number argument is an f64.
    fn localize(&self) -> String {
        match *self {
            Self::NewerVersion { version } => {
                message!(
                    "import-document-newer-version",
                    version = version.to_string(),
                    max = FORMAT_VERSION
                )
            }
            Self::UnknownExtension { ref name } => {
                message!("import-document-unknown-extension", name = name.as_str())
            }
            Self::InvalidHeader => message!("import-document-invalid-header"),
            Self::WrongPuzzleCount { count } => {
                let format_key = |kind| message!("import-json-key", key = <&str>::from(kind));
                let keys = join_with_or(PuzzleKind::VARIANTS.iter().map(format_key));
                message!(
                    "import-document-wrong-puzzle-count",
                    keys = keys,
                    count = count
                )
            }
            Self::CellOutOfRange {
                row_number,
                column_number,
                side,
            } => message!(
                "import-document-cell-out-of-range",
                row = row_number.to_string(),
                column = column_number.to_string(),
                side = side
            ),
            Self::DuplicateCell {
                row_number,
                column_number,
            } => {
                message!(
                    "import-document-duplicate-cell",
                    row = row_number,
                    column = column_number
                )
            }
            Self::WrongGivenCount { count, side } => message!(
                "import-document-wrong-given-count",
                expected = side * side,
                found = count,
                side = side
            ),
            Self::DigitOutOfRange { digit, side } => {
                message!(
                    "import-document-digit-out-of-range",
                    digit = digit,
                    side = side
                )
            }
            Self::UnknownColour { colour } => {
                message!(
                    "import-document-unknown-colour",
                    colour = colour,
                    max = CellColour::VARIANTS.len()
                )
            }
            Self::UnexpectedClue => message!("import-document-unexpected-clue"),
            Self::InvalidRegions { side } => message!(
                "import-document-invalid-regions",
                count = side * side,
                side = side
            ),
            Self::UnexpectedRules => message!("import-document-unexpected-rules"),
        }
    }
}
