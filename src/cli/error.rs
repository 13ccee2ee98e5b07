//! The errors of the command line.

use std::io;

use super::exit_status::ExitStatus;
use crate::formats::ReadError;
use crate::formats::output::OutputError;
use crate::grid::Coordinates;
use crate::i18n::{
    Localize, format_file_message, impl_display, join_with_commas, join_with_or, message,
};
use crate::queens::{MAX_COUNT_SIZE, MAX_EMPTY_SIZE, MAX_SIZE};
use crate::render::booklet::{MAX_BOOKLET_PUZZLES, PUZZLES_PER_PAGE_OPTIONS, PrintError};
use crate::search::simd::{LEVEL_CAP_VARIABLE, LEVEL_NAMES};
use crate::sudoku::generator::GenerationError;

/// An error that ends a command.
#[derive(Debug, thiserror::Error)]
pub enum CliError {
    InvalidSimdLevel {
        value: String,
    },
    Read {
        input_name: String,
        error: ReadError,
    },
    WriteStdout(io::Error),
    WriteFile {
        name: String,
        error: OutputError,
    },
    TooManyPuzzlesToPrint,
    Print(#[from] PrintError),
    Generation(#[from] GenerationError),
    /// `size` is the decimal text, which may exceed every integer type.
    QueensSizeOutOfRange {
        size: String,
        operation: QueensOperation,
    },
    QueenOutsideBoard {
        square: Coordinates,
        size: usize,
    },
}

/// A computation on a queens board that has its own size limit.
#[derive(Clone, Copy, Debug)]
pub enum QueensOperation {
    Construct,
    Complete,
    Count,
    List,
}

impl QueensOperation {
    pub fn max_size(self) -> usize {
        match self {
            Self::Construct => MAX_EMPTY_SIZE,
            Self::Complete | Self::List => MAX_SIZE,
            Self::Count => MAX_COUNT_SIZE,
        }
    }

    fn format_size_error(self, size: &str) -> String {
        let limit = self.max_size();
        match self {
            Self::Construct => message!(
                "cli-error-queens-size-construct",
                size = size,
                limit = limit
            ),
            Self::Complete => {
                message!("cli-error-queens-size-complete", size = size, limit = limit)
            }
            Self::Count => message!("cli-error-queens-size-count", size = size, limit = limit),
            Self::List => message!("cli-error-queens-size-list", size = size, limit = limit),
        }
    }
}

impl CliError {
    pub fn exit_status(&self) -> ExitStatus {
        match self {
            Self::Print(PrintError::Interrupted) => ExitStatus::Timeout,
            _ => ExitStatus::InvalidInput,
        }
    }
}

impl Localize for CliError {
    fn localize(&self) -> String {
        match self {
            Self::InvalidSimdLevel { value } => message!(
                "cli-error-simd-level",
                variable = LEVEL_CAP_VARIABLE,
                value = value,
                levels = join_with_commas(LEVEL_NAMES.map(String::from)),
            ),
            Self::Read { input_name, error } => error.localize_in_file(input_name),
            Self::WriteStdout(error) => {
                message!("cli-error-write-stdout", cause = error.localize())
            }
            Self::WriteFile { name, error } => format_file_message(name, None, &error.localize()),
            Self::TooManyPuzzlesToPrint => {
                message!("cli-error-too-many-puzzles", limit = MAX_BOOKLET_PUZZLES)
            }
            Self::Print(PrintError::Interrupted) => message!("cli-error-print-timeout"),
            Self::Print(error) => error.localize(),
            Self::Generation(error) => error.localize(),
            Self::QueensSizeOutOfRange { size, operation } => operation.format_size_error(size),
            Self::QueenOutsideBoard { square, size } => {
                message!(
                    "cli-error-queen-outside-board",
                    square = square.localize(),
                    size = *size
                )
            }
        }
    }
}

/// The kind of value that an option expected and did not get.
#[derive(Debug, thiserror::Error)]
pub enum ValueError {
    TimeLimit,
    PuzzlesPerPage,
    BoxShape,
    Square,
    Part,
}

impl Localize for ValueError {
    fn localize(&self) -> String {
        match self {
            Self::TimeLimit => message!("cli-expected-time-limit"),
            Self::BoxShape => message!("cli-expected-box-shape"),
            Self::PuzzlesPerPage => {
                let values = join_with_or(PUZZLES_PER_PAGE_OPTIONS.map(|count| count.to_string()));
                message!("cli-expected-one-of", values = values)
            }
            Self::Square => message!("cli-expected-square"),
            Self::Part => message!("cli-expected-part"),
        }
    }
}

impl_display!(CliError, ValueError);
