//! Wording for read errors that are not specific to one program's format.

use crate::formats::{
    IoError, JsonError, MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, MAX_NESTING_DEPTH, ReadError,
    ReadErrorKind, XmlError,
};
use crate::i18n::{Localize, impl_display, message};
use crate::queens::MAX_SIZE;

impl_display!(ReadError, ReadErrorKind, IoError, JsonError, XmlError);

/// Returns `file:line: text`, or `file: text` if there is no `line`.
pub fn format_file_message(file_name: &str, line: Option<u64>, text: &str) -> String {
    match line {
        Some(line) => message!(
            "import-location-file-line",
            file = file_name,
            line = line,
            text = text
        ),
        None => message!("import-location-file", file = file_name, text = text),
    }
}

impl ReadError {
    /// Returns the error in the form `file:line: cause`.
    pub(crate) fn localize_in_file(&self, file_name: &str) -> String {
        format_file_message(file_name, self.line, &self.kind.localize())
    }
}

impl Localize for ReadError {
    fn localize(&self) -> String {
        match self.line {
            Some(line) => message!(
                "import-location-line",
                line = line,
                text = self.kind.localize()
            ),
            None => self.kind.localize(),
        }
    }
}

impl Localize for ReadErrorKind {
    fn localize(&self) -> String {
        match self {
            Self::Io(error) => error.localize(),
            Self::LineTooLong => message!("import-line-too-long", mebibytes = MAX_LINE_BYTES >> 20),
            Self::DocumentTooLarge => message!(
                "import-document-too-large",
                mebibytes = MAX_DOCUMENT_BYTES >> 20
            ),
            Self::BinaryInput => message!("import-binary-input"),
            Self::NoPuzzle => message!("import-no-puzzle"),
            Self::NoPuzzleInJson => message!("import-no-puzzle-in-json"),
            Self::MultiplePuzzles => message!("import-multiple-puzzles"),
            Self::WrongPuzzleType { expected, found } => message!(
                "import-wrong-puzzle-type",
                expected = expected.localize(),
                found = found.localize()
            ),
            // A number argument is an f64, which cannot represent every rejected size exactly.
            Self::QueensSizeOutOfRange { size } => {
                message!(
                    "import-queens-size-out-of-range",
                    size = size.to_string(),
                    max = MAX_SIZE
                )
            }
            Self::Rules(error) => error.localize(),
            Self::Json(error) => error.localize(),
            Self::Xml(error) => error.localize(),
            Self::Document(error) => error.localize(),
            Self::FPuzzles(error) => error.localize(),
            Self::Solo(error) => error.localize(),
            Self::OpenSudoku(error) => error.localize(),
            Self::QueensText(error) => error.localize(),
            Self::RegionText(error) => error.localize(),
            Self::Regions(error) => error.localize(),
            Self::Grid(error) => error.localize(),
            Self::Ambiguous(error) => error.localize(),
        }
    }
}

impl Localize for IoError {
    fn localize(&self) -> String {
        self.as_ref().localize()
    }
}

impl Localize for JsonError {
    fn localize(&self) -> String {
        match self {
            Self::Truncated => message!("import-json-truncated"),
            Self::TooDeep => message!("import-json-too-deep", max = MAX_NESTING_DEPTH),
            Self::Invalid { column, detail } => {
                message!(
                    "import-json-invalid",
                    column = column,
                    detail = detail.as_str()
                )
            }
        }
    }
}

impl Localize for XmlError {
    fn localize(&self) -> String {
        match self {
            Self::Truncated => message!("import-xml-truncated"),
            Self::TooDeep => message!("import-xml-too-deep", max = MAX_NESTING_DEPTH),
            Self::Invalid { detail } => message!("import-xml-invalid", detail = detail.as_str()),
        }
    }
}
