//! `FromStr` and `Display` for puzzles and grids.

use std::fmt;
use std::str::FromStr;

use super::export::{QueensFormat, format_box_comment, format_line, format_region_rows};
use super::import::{Reader, RegionReader, read_queens_session};
use super::native::write_document;
use super::plausibility::resembles_queens_matrix;
use super::{ReadError, ReadErrorKind};
use crate::game::{RegionSession, SudokuSession};
use crate::grid::{DigitGrid, DigitGridRef};
use crate::queens::Board;
use crate::region_queens::RegionBoard;
use crate::sudoku::{Puzzle, Symbols};

/// Parses text in any readable format that contains exactly one Sudoku.
///
/// The result has the rules, clues and exclusions. Labels, rules that are given only as text, and the player's entries
/// are dropped.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut first_puzzle = None;
        for batch in Reader::new(text.as_bytes()).with_batch_size(2) {
            for record in batch.iter() {
                let puzzle = record.puzzle().map_err(ReadError::clone)?;
                if first_puzzle.is_some() {
                    return Err(ReadError::on_line(
                        record.line(),
                        ReadErrorKind::MultiplePuzzles,
                    ));
                }
                first_puzzle = Some(puzzle.to_puzzle());
            }
        }
        first_puzzle.ok_or(ReadError::without_line(ReadErrorKind::NoPuzzle))
    }
}

/// Writes a plain puzzle as one character per cell if that is unambiguous, and any other as one line of Queendoku's JSON.
///
/// Parsing the text gives an equal puzzle.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = self.rules().is_plain() && !self.as_ref().has_exclusions();
        if is_plain
            && !resembles_queens_matrix(self.clues().as_bytes())
            && format_box_comment(self.rules(), &self.clues().to_grid()).is_none()
        {
            return self.clues().fmt(formatter);
        }
        let session = SudokuSession::from_puzzle(self.as_ref());
        formatter.pad(write_document(&session.into()).trim_end())
    }
}

/// Parses one queens board: rows of `Q`, `x` and `.`, a matrix of 0s and 1s, or Queendoku's JSON.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_queens_session(text.as_bytes())?.to_board())
    }
}

/// Writes one line per row, with `Q` for a queen, `x` for a blocked square and `.` for a free square.
///
/// The text has one byte per square. Parsing it gives an equal board, if the size is at most 1,000.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(QueensFormat::Letters.format_board(self).trim_end())
    }
}

/// Parses one Region Queens board: a line of region labels for each row, or JSON.
impl FromStr for RegionBoard {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = RegionReader::new(text.as_bytes());
        let record = reader
            .next()
            .expect("the reader yields at least one record");
        let session = record.session?;
        if let Some(next) = reader.next() {
            return Err(ReadError::on_line(
                next.line,
                ReadErrorKind::MultiplePuzzles,
            ));
        }
        Self::new(session.rules()).map_err(|error| ReadError::on_line(record.line, error))
    }
}

/// Writes one line per row, with the letter of each square's region. Parsing the text gives an equal board.
impl fmt::Display for RegionBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let session = RegionSession::blank(self.to_region_map());
        formatter.write_str(&format_region_rows(&session, None).join("\n"))
    }
}

/// Writes one character per cell on one line, with `.` for a blank and `A` for 10.
impl fmt::Display for DigitGrid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_ref().fmt(formatter)
    }
}

/// Writes the same text as [`DigitGrid`].
impl fmt::Display for DigitGridRef<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format_line(*self, Symbols::default()))
    }
}
