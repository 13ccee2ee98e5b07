//! The arguments that specify a queens board.

use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;

use crate::cli::error::{CliError, QueensOperation, ValueError};
use crate::cli::help::help_message;
use crate::cli::input::{STDIN_PATH, format_input_name, open_input};
use crate::cli::redirection::check_redirections;
use crate::formats::import::QueensReader;
use crate::grid::Coordinates;
use crate::i18n::{Localize, format_file_message};
use crate::queens::Board;

#[derive(Args)]
pub struct BoardInput {
    #[arg(value_name = "BOARD", default_value = STDIN_PATH, help = help_message!("cli-help-queens-source"))]
    source: PathBuf,
    #[arg(long = "queen", value_name = "R,C", value_parser = parse_square)]
    #[arg(help = help_message!("cli-help-queens-queen"))]
    queens: Vec<Coordinates>,
}

/// A board of the input, or the reason that it cannot be used.
pub struct InputBoard {
    pub board: Result<Board, CliError>,
    /// The one-based line on which a board that was read from a file starts.
    line: Option<u64>,
}

impl BoardInput {
    /// Returns true if any `--queen` option was given.
    pub fn has_extra_queens(&self) -> bool {
        !self.queens.is_empty()
    }

    /// Iterates over the boards, each with the queens of the `--queen` options and within the limit of `operation`.
    pub fn read_boards(
        &self,
        operation: QueensOperation,
    ) -> Result<Box<dyn Iterator<Item = InputBoard> + '_>, CliError> {
        if let Some(text) = self.source.to_str()
            && !text.is_empty()
            && text.bytes().all(|byte| byte.is_ascii_digit())
        {
            let board = self.add_queens(&Board::empty(parse_size(text, operation)?));
            return Ok(Box::new(std::iter::once(InputBoard { board, line: None })));
        }
        check_redirections([self.source.as_path()])?;
        let create_read_error = |error| CliError::Read {
            input_name: format_input_name(&self.source),
            error,
        };
        let input = open_input(&self.source).map_err(create_read_error)?;
        Ok(Box::new(QueensReader::new(input).map(move |record| {
            let line = record.as_ref().ok().map(|record| record.line);
            let board = record.map_err(create_read_error).and_then(|record| {
                parse_size(&record.session.size().to_string(), operation)?;
                self.add_queens(&record.session.to_board())
            });
            InputBoard { board, line }
        })))
    }

    /// Returns the board of `input_board`, or the message for its error with the file name and line.
    pub fn locate_error(&self, input_board: InputBoard) -> Result<Board, String> {
        input_board.board.map_err(|error| match input_board.line {
            None => error.localize(),
            line => format_file_message(&format_input_name(&self.source), line, &error.localize()),
        })
    }

    fn add_queens(&self, board: &Board) -> Result<Board, CliError> {
        let size = board.size();
        if let Some(&square) = self
            .queens
            .iter()
            .find(|queen| queen.row.max(queen.column) >= size)
        {
            return Err(CliError::QueenOutsideBoard { square, size });
        }
        let mut queens = [board.queens(), &self.queens].concat();
        queens.sort_unstable();
        queens.dedup();
        Ok(Board::from_parts(
            size,
            queens,
            board.blocked_squares().to_vec(),
        ))
    }
}

/// Parses the decimal `text`, which must be within the size limit of `operation`.
fn parse_size(text: &str, operation: QueensOperation) -> Result<usize, CliError> {
    match text.parse() {
        Ok(size) if (1..=operation.max_size()).contains(&size) => Ok(size),
        _ => Err(CliError::QueensSizeOutOfRange {
            size: text.to_owned(),
            operation,
        }),
    }
}

/// Parses two numbers on either side of `separator`.
pub fn parse_number_pair<T: FromStr>(text: &str, separator: char) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

fn parse_square(text: &str) -> Result<Coordinates, ValueError> {
    match parse_number_pair::<usize>(text, ',') {
        Some([row_number @ (1..), column_number @ (1..)]) => Ok(Coordinates {
            row: row_number - 1,
            column: column_number - 1,
        }),
        _ => Err(ValueError::Square),
    }
}
