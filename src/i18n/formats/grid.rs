//! Messages for errors and diagnostics about Sudoku grids.

use crate::formats::{Ambiguity, Convention, Diagnostic, DiagnosticKind, Doubt, GridError};
use crate::grid::Digit;
use crate::i18n::{Localize, format_file_message, impl_display, message};

impl_display!(GridError, Ambiguity);

impl Localize for GridError {
    fn localize(&self) -> String {
        match self {
            Self::WrongCellCount { found, side } => message!(
                "import-wrong-cell-count",
                found = found,
                side = side,
                expected = side * side
            ),
            Self::WrongRowCount { found, side } => {
                message!("import-wrong-row-count", found = found, side = side)
            }
            Self::WrongRowLength {
                row_number,
                found,
                side,
            } => message!(
                "import-wrong-row-length",
                row = row_number,
                found = found,
                side = side
            ),
            Self::NoBoxes { side } => message!("import-no-boxes", side = side),
            Self::UnexpectedSide { found, expected } => {
                message!("import-unexpected-side", found = found, expected = expected)
            }
            Self::InvalidSymbol {
                text,
                cell,
                symbols,
                side,
            } => message!(
                "import-invalid-symbol",
                text = text.as_str(),
                cell = cell.localize(),
                first = symbols.format_cell(Digit::new(1)),
                last = symbols.format_cell(Digit::new(*side as u8))
            ),
            Self::MissingCandidates {
                list_cell,
                empty_cell,
            } => message!(
                "import-missing-candidates",
                list = list_cell.localize(),
                empty = empty_cell.localize()
            ),
            Self::IncompleteSukaku => message!("import-incomplete-sukaku"),
            Self::Samurai => message!("import-samurai"),
            Self::RoundedToNumber { text } => {
                message!("import-rounded-to-number", text = text.as_str())
            }
            Self::UnknownLayout => message!("import-unknown-layout"),
            Self::CommentedGrid => message!("import-commented-grid"),
            Self::PossibleStub { text } => {
                message!("import-possible-stub", text = text.as_str())
            }
            Self::UncertainEdges => message!("import-uncertain-edges"),
            Self::UncertainColumns => message!("import-uncertain-columns"),
            Self::MissingPuzzleField { text } => {
                message!("import-missing-puzzle-field", text = text.as_str())
            }
            Self::RegionsWithoutClues => message!("import-regions-without-clues"),
            Self::InvalidRegions { side } => message!("import-invalid-regions", side = side),
            Self::UnsupportedAndokuRegions => message!("import-unsupported-andoku-regions"),
            Self::WrongTripleCount { expected, found } => message!(
                "import-wrong-triple-count",
                expected = expected,
                found = found
            ),
            Self::InvalidTriple => message!("import-invalid-triple"),
            Self::TripleOutOfRange { value, side } => {
                message!("import-triple-out-of-range", value = value, side = side)
            }
            Self::DuplicateCell { row, column } => {
                message!("import-duplicate-cell", row = row, column = column)
            }
            Self::UncertainExtent { first, last } => {
                message!("import-uncertain-extent", first = first, last = last)
            }
            Self::InvalidCode { text } => message!("import-invalid-code", text = text.as_str()),
        }
    }
}

impl Localize for Ambiguity {
    fn localize(&self) -> String {
        let side = self.choices[0].1.rules().side();
        match self.doubt {
            Doubt::Convention(Convention::Boxes(shape)) => message!(
                "import-ambiguous-boxes",
                height = shape.height,
                width = shape.width
            ),
            Doubt::Convention(_) => message!("import-ambiguous-cells"),
            Doubt::HeaderRow => message!("import-ambiguous-header", side = side, rows = side - 1),
            Doubt::Fragment => message!(
                "import-ambiguous-fragment",
                side = side,
                cells = side * side
            ),
            Doubt::QueensMatrix => message!("import-ambiguous-queens-matrix", side = side),
            Doubt::Regions(line) => message!("import-ambiguous-regions", line = line),
        }
    }
}

/// A caption for a grid that is read with this convention.
impl Localize for Convention {
    fn localize(&self) -> String {
        match self {
            Self::Boxes(shape) => message!(
                "import-convention-boxes",
                height = shape.height,
                width = shape.width
            ),
            Self::BoxOrder => message!("import-convention-box-order"),
            Self::OneBased => message!("import-convention-one-based"),
            Self::ZeroBased => message!("import-convention-zero-based"),
            Self::HeaderRow => message!("import-convention-header-row"),
            Self::Fragment => message!("import-convention-fragment"),
        }
    }
}

impl Localize for DiagnosticKind {
    fn localize(&self) -> String {
        match self {
            Self::UnreadCells { text } => message!("import-unread-cells", text = text.as_str()),
            Self::UnreadArray { key } => message!("import-unread-array", key = key.as_str()),
            Self::UnreadKey { text } => message!("import-unread-key", text = text.as_str()),
            Self::UndecodableText => message!("import-undecodable-text"),
            Self::Reinterpreted(Convention::Boxes(shape)) => message!(
                "import-reinterpreted-boxes",
                height = shape.height,
                width = shape.width
            ),
            Self::Reinterpreted(Convention::BoxOrder) => message!("import-reinterpreted-box-order"),
            Self::Reinterpreted(_) => message!("import-reinterpreted-zeros"),
        }
    }
}

impl Localize for Diagnostic {
    fn localize(&self) -> String {
        message!(
            "import-location-line",
            line = self.line,
            text = self.kind.localize()
        )
    }
}

impl Diagnostic {
    /// Returns the diagnostic in the form `file:line: remark`.
    pub(crate) fn localize_in_file(&self, file_name: &str) -> String {
        format_file_message(file_name, Some(self.line), &self.kind.localize())
    }
}
