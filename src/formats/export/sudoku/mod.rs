//! The text formats of a Sudoku.

mod comments;
mod format;
mod framed_grid;
mod layouts;
mod line;
mod pencil_marks;

pub use comments::format_box_comment;
pub use format::SudokuFormat;
pub use line::{format_line, select_unambiguous_symbols};
