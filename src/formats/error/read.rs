//! The error that every reader returns.

use std::io;

use super::{
    Ambiguity, DocumentError, FPuzzlesError, GridError, IoError, JsonError, OpenSudokuError,
    QueensTextError, RegionTextError, SoloError, XmlError,
};
use crate::game::{KindMismatch, PuzzleKind};
use crate::region_queens::RegionError;
use crate::sudoku::RulesError;

/// The reason that some input could not be read, with its location.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// The one-based line number, or `None` if the error concerns the whole input.
    pub line: Option<u64>,
    /// The cause.
    pub kind: ReadErrorKind,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be opened or read.
    Io(#[from] IoError),
    /// A line is longer than 1 MiB.
    LineTooLong,
    /// A JSON or XML document is larger than 64 MiB.
    DocumentTooLarge,
    /// The input contains a NUL byte.
    BinaryInput,
    /// The text contains no Sudoku.
    NoPuzzle,
    /// The JSON is well formed and contains no Sudoku.
    NoPuzzleInJson,
    /// The input contains several puzzles where exactly one is required.
    MultiplePuzzles,
    /// The document holds a puzzle of another type.
    WrongPuzzleType {
        /// The type that the caller requires.
        expected: PuzzleKind,
        /// The type in the document.
        found: PuzzleKind,
    },
    /// The size of a queens board is out of range.
    QueensSizeOutOfRange {
        /// The number of rows.
        size: usize,
    },
    /// The side of a Sudoku is out of range, or its regions or cages are malformed.
    Rules(#[from] RulesError),
    /// The JSON is malformed, or does not match the schema.
    Json(#[from] JsonError),
    /// The XML is malformed.
    Xml(#[from] XmlError),
    /// A document in Queendoku's own format is invalid.
    Document(#[from] DocumentError),
    /// An f-puzzles document or link is invalid or unsupported.
    FPuzzles(#[from] FPuzzlesError),
    /// A Solo game ID is invalid.
    Solo(#[from] SoloError),
    /// An `OpenSudoku` game is invalid.
    OpenSudoku(#[from] OpenSudokuError),
    /// The text of a queens board is invalid.
    QueensText(#[from] QueensTextError),
    /// The text of a Region Queens board is invalid.
    RegionText(#[from] RegionTextError),
    /// The size or the regions of a Region Queens board are invalid.
    Regions(#[from] RegionError),
    /// Cells, rows or triples do not form a Sudoku.
    Grid(#[from] GridError),
    /// The input has several interpretations.
    Ambiguous(#[from] Ambiguity),
}

impl ReadError {
    /// Returns an error on the one-based `line`.
    pub(crate) fn on_line(line: u64, kind: impl Into<ReadErrorKind>) -> Self {
        Self {
            line: Some(line),
            kind: kind.into(),
        }
    }

    /// Returns an error that concerns the whole input.
    pub(crate) fn without_line(kind: impl Into<ReadErrorKind>) -> Self {
        Self {
            line: None,
            kind: kind.into(),
        }
    }

    /// Converts an error in a document that starts on `first_line` to one in the whole input.
    pub(in crate::formats) fn offset_by_first_line(self, first_line: u64) -> Self {
        Self::on_line(first_line + self.line.map_or(0, |line| line - 1), self.kind)
    }

    /// Converts an `error` in a JSON document that starts on `first_line`.
    pub(in crate::formats) fn from_json(error: &serde_json::Error, first_line: u64) -> Self {
        let line_offset = (error.line() as u64).saturating_sub(1);
        Self::on_line(first_line + line_offset, JsonError::from_serde(error))
    }
}

impl From<KindMismatch> for ReadError {
    fn from(KindMismatch { expected, found }: KindMismatch) -> Self {
        Self::without_line(ReadErrorKind::WrongPuzzleType { expected, found })
    }
}

impl From<io::Error> for ReadError {
    /// Recovers a `ReadError` that passed through the `Read` trait, and wraps any other error.
    fn from(error: io::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|error| Self::without_line(IoError::new(error)))
    }
}
