//! Writes sessions as text, for files and the clipboard.
//!
//! A format refuses a session that would read back as a different puzzle, and reports anything else that it omits as
//! [`Losses`].

mod csv;
mod losses;
mod puzzle_format;
mod queens;
mod region_queens;
mod sudoku;
#[cfg(test)]
mod tests;
mod text_format;
mod unsupported_feature;
mod writer;

pub use csv::{escape_spreadsheet_text, format_csv_record};
pub use losses::{Loss, Losses};
pub use puzzle_format::Exportable;
pub use queens::{QueensFormat, format_columns};
pub use region_queens::{RegionFormat, format_region_rows};
pub(super) use sudoku::format_box_comment;
pub use sudoku::{SudokuFormat, format_line, select_unambiguous_symbols};
pub use text_format::TextFormat;
pub use unsupported_feature::UnsupportedFeature;
pub use writer::{ExportError, SessionWriter, export_clipboard_text, export_session};
