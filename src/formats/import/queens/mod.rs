//! Reads queens boards: `Q`, `x` and `.`, matrices of 0s and 1s, or documents in the native format.
//!
//! `squares` splits a line into squares, `rows` separates rows from rules and comments, `text` groups rows into boards,
//! and `board` validates each.

mod board;
mod reader;
mod rows;
mod squares;
mod text;

pub use reader::{QueensReader, read_queens_session};
