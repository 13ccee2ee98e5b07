//! Queendoku's own JSON format, which holds a session of any puzzle type with its history.
//!
//! Rows, columns and digits are one-based. The `Stored` types are the schema. They are separate from the
//! types in memory, so that renaming one of those cannot change a file: their serialized names must never change.

mod document;
mod header;
mod pieces;
mod queens;
mod region_queens;
mod size_limit;
mod stored;
mod sudoku;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod version_tests;

pub use document::{read_document, write_document, write_hashed_document};
pub(super) use header::contains_format_name;
pub use header::{FORMAT_VERSION, find_newer_feature, is_native_document};
pub use size_limit::{DocumentTooLarge, write_limited_document};
