//! Conversion between text and puzzles.
//!
//! [`import`] reads every supported format, [`export`] writes other programs' formats, and [`native`] is Queendoku's
//! own JSON, which holds a whole session. [`output`] guards the files that are written.

mod batch;
mod diagnostic;
mod error;
mod escape;
pub mod export;
pub mod import;
mod labels;
mod limits;
mod list_batch;
pub mod native;
pub mod output;
mod plausibility;
mod string_conversions;
#[cfg(test)]
mod tests;

pub use batch::{Batch, Record};
pub use diagnostic::{Convention, Diagnostic, DiagnosticKind};
pub use error::{
    Ambiguity, DocumentError, Doubt, FPuzzlesError, GridError, IoError, JsonError, OpenSudokuError,
    QueensTextError, ReadError, ReadErrorKind, RegionTextError, SoloError, SoloField, XmlError,
};
pub use escape::{escape_control_characters, escape_control_characters_in_lines, escape_xml};
pub use labels::sanitize_label;
pub use limits::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, MAX_LINK_PAYLOAD_LENGTH, MAX_NESTING_DEPTH};
pub use list_batch::{ListBatch, ListRecord};
