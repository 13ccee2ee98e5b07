//! The `queens list` subcommand.

use std::ops::ControlFlow;

use clap::{Args, value_parser};

use super::drawing::DrawingOptions;
use super::input::BoardInput;
use super::solution::{ExtraField, push_solution};
use crate::cli::exit_status::ExitStatus;
use crate::cli::help::help_message;
use crate::cli::options::GlobalOptions;
use crate::cli::output::Output;
use crate::queens::{Board, is_canonical, list_solutions};
use crate::search::Interrupted;

const FLUSH_THRESHOLD_BYTES: usize = 1 << 15;

#[derive(Args)]
pub struct ListArguments {
    #[command(flatten)]
    pub input: BoardInput,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(help = help_message!("cli-help-queens-list-limit"))]
    limit: Option<u64>,
    #[arg(long = "distinct", help = help_message!("cli-help-queens-list-distinct"))]
    lists_distinct: bool,
    #[command(flatten)]
    drawing: DrawingOptions,
}

impl ListArguments {
    /// Lists the solutions of `board`. JSON includes `board_number`, if it is given.
    pub fn run(
        &self,
        board: &Board,
        board_number: Option<u64>,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, Interrupted> {
        let format = options.output_format();
        let extra_field = board_number.map(ExtraField::BoardNumber);
        let mut buffer = Vec::new();
        let mut solution_count = 0;
        let result = list_solutions(board, &options.create_token(), |columns| {
            if self.lists_distinct && !is_canonical(board, columns) {
                return ControlFlow::Continue(());
            }
            if let Some(text) = self.drawing.draw_solution(board, columns, format) {
                let separator = if solution_count == 0 { "" } else { "\n" };
                buffer.extend_from_slice([separator, &text].concat().as_bytes());
            } else {
                push_solution(&mut buffer, Some(columns), extra_field, format);
            }
            solution_count += 1;
            // The first solution is printed immediately, since the next may take long to find.
            if solution_count == 1 || buffer.len() >= FLUSH_THRESHOLD_BYTES {
                output.write_results(&buffer);
                buffer.clear();
            }
            if self.limit == Some(solution_count) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if result.is_ok() && solution_count == 0 {
            push_solution(&mut buffer, None, extra_field, format);
        }
        output.write_results(&buffer);
        result?;
        Ok(if solution_count == 0 {
            ExitStatus::NoSolution
        } else {
            ExitStatus::Success
        })
    }
}
