//! Limits on the size of the input.

use crate::grid::Geometry;
use crate::sudoku::{RulesError, Variant};

/// The maximum length of a line.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The maximum size of a JSON or XML document.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

/// The maximum length of an f-puzzles document: in UTF-16 code units if it is decompressed from a link, else in bytes.
pub const MAX_LINK_PAYLOAD_LENGTH: usize = 4 << 20;

/// The maximum nesting depth of XML. It equals the fixed limit that `serde_json` applies to JSON.
pub const MAX_NESTING_DEPTH: usize = 128;

/// Checks a `side` from a file. A reader must call this before it allocates anything that grows with `side`.
pub(super) fn validate_sudoku_side(side: usize) -> Result<Geometry, RulesError> {
    if (Variant::MIN_SIDE..=Variant::MAX_SIDE).contains(&side) {
        Ok(Geometry::new(side))
    } else {
        Err(RulesError::SideOutOfRange { side })
    }
}
