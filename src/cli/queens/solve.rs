//! The `queens solve` subcommand.

use std::cell::RefCell;

use clap::Args;

use super::drawing::DrawingOptions;
use super::input::BoardInput;
use super::solution::{ExtraField, push_solution};
use crate::cli::algorithm::AlgorithmOption;
use crate::cli::error::QueensOperation;
use crate::cli::exit_status::ExitStatus;
use crate::cli::options::GlobalOptions;
use crate::cli::output::Output;

use crate::i18n::message;
use crate::queens::{Board, CompletionOptions, complete_board, textbook};
use crate::search::{CancellationToken, Interrupted};

#[derive(Args)]
pub struct SolveArguments {
    #[command(flatten)]
    pub input: BoardInput,
    #[command(flatten)]
    pub drawing: DrawingOptions,
    #[command(flatten)]
    algorithm: AlgorithmOption,
}

impl SolveArguments {
    pub fn get_operation(&self) -> QueensOperation {
        let needs_full_board = self.input.has_extra_queens()
            || self.drawing.is_enabled()
            || self.algorithm.textbook_algorithm().is_some();
        if needs_full_board {
            QueensOperation::Complete
        } else {
            QueensOperation::Construct
        }
    }

    pub fn run(
        &self,
        board: &Board,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, Interrupted> {
        let token = options.create_token();
        let (columns, placement_count) = match self.algorithm.textbook_algorithm() {
            Some(algorithm) => {
                let outcome = textbook::solve_board(board, algorithm, &token)?;
                (outcome.first_solution, Some(outcome.placement_count))
            }
            None => (complete_with_progress(board, &token, output)?, None),
        };
        let format = options.output_format();
        if let Some(columns) = &columns
            && let Some(text) = self.drawing.draw_solution(board, columns, format)
        {
            output.write_results(text.as_bytes());
        } else {
            let mut buffer = Vec::new();
            let extra_field = placement_count.map(ExtraField::PlacementCount);
            push_solution(&mut buffer, columns.as_deref(), extra_field, format);
            output.write_results(&buffer);
        }
        Ok(if columns.is_some() {
            ExitStatus::Success
        } else {
            ExitStatus::NoSolution
        })
    }
}

fn complete_with_progress(
    board: &Board,
    token: &CancellationToken,
    output: &mut Output,
) -> Result<Option<Vec<usize>>, Interrupted> {
    let output = RefCell::new(output);
    let on_progress = |placement_count: u64| {
        output
            .borrow_mut()
            .report_progress(|| message!("cli-progress-queens-tried", count = placement_count));
    };
    let completion_options = CompletionOptions {
        on_progress: Some(&on_progress),
        ..CompletionOptions::default()
    };
    complete_board(board, completion_options, token)
}
