//! Reads puzzles in every supported format.
//!
//! [`detect_content`] determines the puzzle type, and [`Reader`] reads Sudoku as a stream of batches, in stages:
//!
//! 1. `reader` selects JSON or XML (`documents/`) or text. `codes/` has the formats that state a whole puzzle.
//! 2. `text::classify` classifies each line, without state.
//! 3. `text::assemble` combines rows into grids of tokens.
//! 4. `decode` converts tokens to digits, and yields every plausible interpretation.
//! 5. `merge` attaches a solution, candidates or a map of regions to its puzzle.
//! 6. `resolve` selects an interpretation or reports the ambiguity. No other stage calls the solver.
//!
//! Input that no stage consumes becomes an error or a diagnostic (`text::unread`), or a record's unread text.

mod board_documents;
mod byte_set;
mod codes;
mod decode;
mod detect;
mod documents;
mod draft;
mod merge;
mod options;
mod output;
mod pencil_marks;
mod queens;
mod reader;
mod region_queens;
mod regions;
mod resolve;
mod saved_game;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod token;

pub use detect::{DetectedContent, detect_content};
pub use options::{GridLayout, ReadOptions};
pub use queens::{QueensReader, read_queens_session};
pub use reader::Reader;
pub use region_queens::{RegionReader, RegionRecord};
