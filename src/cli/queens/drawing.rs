//! The options that print a solution as a board.

use clap::Args;

use crate::cli::help::help_message;
use crate::cli::options::OutputFormat;
use crate::formats::export::QueensFormat;
use crate::grid::Coordinates;
use crate::queens::Board;

#[derive(Args)]
pub struct DrawingOptions {
    #[arg(long = "board", help = help_message!("cli-help-queens-solve-board"))]
    prints_board: bool,
    #[arg(long = "matrix", help = help_message!("cli-help-queens-matrix"))]
    prints_matrix: bool,
}

impl DrawingOptions {
    pub fn is_enabled(&self) -> bool {
        self.prints_board || self.prints_matrix
    }

    /// Returns `board` with the solution `columns`, unless the options or `output_format` ask for only the columns.
    pub fn draw_solution(
        &self,
        board: &Board,
        columns: &[usize],
        output_format: OutputFormat,
    ) -> Option<String> {
        if !self.is_enabled() || output_format != OutputFormat::Text {
            return None;
        }
        let format = if self.prints_matrix {
            QueensFormat::Matrix
        } else {
            QueensFormat::Letters
        };
        let queens = Coordinates::iter_columns(columns).collect();
        let solved_board =
            Board::from_parts(board.size(), queens, board.blocked_squares().to_vec());
        Some(format.format_board(&solved_board))
    }
}
