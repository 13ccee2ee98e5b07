//! The N-Queens puzzle type.

use std::ops::ControlFlow;

use super::queens_type::{Piece, QueensType};
use crate::game::{GeneratePuzzle, Outcome, PuzzleType, Session};
use crate::grid::{Coordinates, Geometry};
use crate::queens::logic::{Layout, MAX_LOGIC_SIZE};
use crate::queens::{
    Attacks, Board, BoardConfig, CompletionOptions, Conflict, complete_board, generate_board,
    list_solutions,
};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::generator::GenerationError;

/// The N-Queens puzzle type. Its rules are only the board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queens;

/// An N-Queens board being played.
pub type QueensSession = Session<Queens>;

impl PuzzleType for Queens {
    type Cell = Piece;
    type Rules = Geometry;
    type Options = ();

    fn geometry(rules: &Geometry) -> Geometry {
        *rules
    }

    fn reset_cell(piece: Piece) -> Piece {
        if piece.is_clue() { piece } else { Piece::Free }
    }

    fn compute_outcome(session: &QueensSession) -> Outcome {
        session.compute_queens_outcome()
    }
}

impl QueensType for Queens {
    const HAS_REGIONS: bool = false;

    fn create_layout(geometry: &Geometry) -> Option<Layout> {
        let size = geometry.side();
        (size <= MAX_LOGIC_SIZE).then(|| Layout::without_regions(size))
    }

    fn find_solutions(
        _: &Geometry,
        board: &Board,
        limit: usize,
        token: &CancellationToken,
    ) -> Result<Vec<Vec<usize>>, Interrupted> {
        if limit == 1 {
            let solution = complete_board(board, CompletionOptions::default(), token)?;
            return Ok(Vec::from_iter(solution));
        }
        let mut solutions = Vec::new();
        list_solutions(board, token, |columns| {
            solutions.push(columns.to_vec());
            if solutions.len() < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(solutions)
    }

    fn find_conflicts(geometry: &Geometry, queens: &[Coordinates]) -> Vec<Conflict> {
        let attacks = Attacks::new(geometry.side(), queens);
        attacks.pairs().iter().map(|&pair| pair.into()).collect()
    }
}

impl GeneratePuzzle for Queens {
    type Config = BoardConfig;

    fn create_blank_session(config: BoardConfig) -> Option<QueensSession> {
        Board::new(config.size)
            .ok()
            .as_ref()
            .map(QueensSession::from_board)
    }

    fn generate_session(
        config: BoardConfig,
        seed: u64,
        index: u64,
        token: &CancellationToken,
        _: &dyn Fn(f64),
    ) -> Result<QueensSession, GenerationError> {
        let board = generate_board(config, seed, index, token)?;
        Ok(QueensSession::from_board(&board))
    }
}

impl Session<Queens> {
    /// Returns a session whose puzzle is `board`: its queens are given.
    pub fn from_board(board: &Board) -> Self {
        let geometry = Geometry::new(board.size());
        let mut pieces = vec![Piece::Free; geometry.cell_count()];
        for square in board.blocked_squares() {
            pieces[geometry.cell_at(square.row, square.column)] = Piece::Blocked;
        }
        for square in board.queens() {
            pieces[geometry.cell_at(square.row, square.column)] = Piece::Given;
        }
        Self::from_cells(geometry, pieces)
    }
}
