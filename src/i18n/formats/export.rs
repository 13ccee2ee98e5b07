//! Wording for export formats, their refusals and their losses.

use crate::formats::MAX_DOCUMENT_BYTES;
use crate::formats::export::{
    ExportError, Loss, Losses, QueensFormat, RegionFormat, SudokuFormat, TextFormat,
    UnsupportedFeature,
};
use crate::formats::native::DocumentTooLarge;
use crate::game::dispatch;
use crate::i18n::{Localize, impl_display, join_with_commas, message};

impl_display!(ExportError, DocumentTooLarge);

impl Localize for DocumentTooLarge {
    fn localize(&self) -> String {
        message!(
            "export-document-too-large",
            mebibytes = MAX_DOCUMENT_BYTES >> 20
        )
    }
}

/// A format is worded as its menu label.
impl Localize for TextFormat {
    fn localize(&self) -> String {
        dispatch!(Self, self, format => format.localize())
    }
}

impl Localize for SudokuFormat {
    fn localize(&self) -> String {
        match self {
            Self::Line => message!("export-format-line"),
            Self::Rows => message!("export-format-rows"),
            Self::Triples => message!("export-format-triples"),
            Self::Forum => message!("export-format-forum"),
            Self::PencilMarks => message!("export-format-pencil-marks"),
            Self::Sdk => message!("export-format-sdk"),
            Self::Sdm => message!("export-format-sdm"),
            Self::SimpleSudoku => message!("export-format-simple-sudoku"),
            Self::Csv => message!("export-format-csv"),
            Self::OpenSudoku => message!("export-format-opensudoku"),
            Self::Json => message!("export-format-json"),
        }
    }
}

impl Localize for QueensFormat {
    fn localize(&self) -> String {
        match self {
            Self::Letters => message!("export-format-queens-letters"),
            Self::Matrix => message!("export-format-queens-matrix"),
        }
    }
}

impl Localize for RegionFormat {
    fn localize(&self) -> String {
        match self {
            Self::Letters => message!("export-format-region-letters"),
        }
    }
}

impl Localize for ExportError {
    fn localize(&self) -> String {
        let format = self.format.localize();
        match &self.feature {
            UnsupportedFeature::PuzzleType(kind) => {
                message!(
                    "export-unsupported-puzzle-type",
                    format = format,
                    kind = kind.localize()
                )
            }
            UnsupportedFeature::Rules(rules) => message!(
                "export-unsupported-rules",
                format = format,
                rules = join_with_commas(rules.iter().map(Localize::localize))
            ),
            UnsupportedFeature::Side(side) => {
                message!("export-unsupported-side", format = format, side = side)
            }
            UnsupportedFeature::Exclusions => {
                message!("export-unsupported-exclusions", format = format)
            }
            UnsupportedFeature::IncompleteRegions => {
                message!("export-unsupported-incomplete-regions", format = format)
            }
            UnsupportedFeature::DocumentSize => DocumentTooLarge.localize(),
            UnsupportedFeature::BlockedSquares => {
                message!("export-unsupported-blocked-squares", format = format)
            }
        }
    }
}

impl Localize for Loss {
    fn localize(&self) -> String {
        match self {
            Self::Colours => message!("export-loss-colours"),
            Self::Labels => message!("export-loss-labels"),
            Self::CentreMarks => message!("export-loss-centre-marks"),
            Self::CornerMarks => message!("export-loss-corner-marks"),
            Self::PencilCrosses => message!("export-loss-pencil-crosses"),
            Self::RulesText => message!("export-loss-rules-text"),
            Self::SolverDigits => message!("export-loss-solver-digits"),
            Self::PlayerDigits => message!("export-loss-player-digits"),
            Self::OldestMoves => message!("export-loss-oldest-moves"),
        }
    }
}

/// A set of losses, which must not be empty, is worded as a whole sentence.
impl Localize for Losses {
    fn localize(&self) -> String {
        message!(
            "export-losses",
            losses = join_with_commas(self.iter().map(|loss| loss.localize()))
        )
    }
}
