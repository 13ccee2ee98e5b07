//! The subcommands of `queens`.

use clap::Subcommand;
use serde_json::json;

use super::count::CountArguments;
use super::list::ListArguments;
use super::solve::SolveArguments;
use crate::cli::error::{CliError, QueensOperation};
use crate::cli::exit_status::ExitStatus;
use crate::cli::help::help_message;
use crate::cli::options::{GlobalOptions, OutputFormat};
use crate::cli::output::{Output, get_timeout_line};
use crate::queens::Board;
use crate::search::Interrupted;

#[derive(Subcommand)]
pub enum QueensCommand {
    #[command(about = help_message!("cli-help-queens-solve"))]
    Solve(SolveArguments),
    #[command(about = help_message!("cli-help-queens-count"))]
    Count(CountArguments),
    #[command(about = help_message!("cli-help-queens-list"))]
    List(ListArguments),
}

impl QueensCommand {
    /// Writes one result for each board of the input. An error in the only board ends the command instead.
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        let (input, operation) = match self {
            Self::Solve(arguments) => (&arguments.input, arguments.get_operation()),
            Self::Count(arguments) => (&arguments.input, QueensOperation::Count),
            Self::List(arguments) => (&arguments.input, QueensOperation::List),
        };
        let mut boards = input.read_boards(operation)?.peekable();
        let first_board = boards.next().expect("an input yields at least one item");
        if boards.peek().is_none() {
            return Ok(self.run_board(&first_board.board?, None, options, output));
        }
        let format = options.output_format();
        let mut exit_status = ExitStatus::Success;
        for (board_number, board) in (1..).zip(std::iter::once(first_board).chain(boards)) {
            exit_status = exit_status.max(match input.locate_error(board) {
                Ok(board) => self.run_board(&board, Some(board_number), options, output),
                Err(message) => reject_board(&message, format, output),
            });
            if format == OutputFormat::Text && self.has_multiline_results() {
                output.write_results(b"\n");
            }
        }
        Ok(exit_status)
    }

    /// Writes the result for `board`. `board_number` is `None` if the input has no other board.
    fn run_board(
        &self,
        board: &Board,
        board_number: Option<u64>,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> ExitStatus {
        let result = match self {
            Self::Solve(arguments) => arguments.run(board, options, output),
            Self::Count(arguments) => arguments.run(board, options, output),
            Self::List(arguments) => arguments.run(board, board_number, options, output),
        };
        result.unwrap_or_else(|Interrupted| {
            output.write_results(get_timeout_line(options.output_format()));
            ExitStatus::Timeout
        })
    }

    fn has_multiline_results(&self) -> bool {
        match self {
            Self::Solve(arguments) => arguments.drawing.is_enabled(),
            Self::Count(_) => false,
            Self::List(_) => true,
        }
    }
}

/// Writes `message` to standard error, and an `error` result so that each board has one result.
fn reject_board(message: &str, format: OutputFormat, output: &mut Output) -> ExitStatus {
    output.write_message(message);
    let result = match format {
        OutputFormat::Text => "error".to_owned(),
        OutputFormat::JsonLines => json!({ "status": "error", "error": message }).to_string(),
    };
    output.write_results(format!("{result}\n").as_bytes());
    ExitStatus::InvalidInput
}
