//! The next step, and the whole path, from the player's position.
//!
//! The exact search only checks that the position has a solution. The steps never depend on which one that is.

use super::assessment::Assessment;
use super::queens_type::{Piece, QueensType};
use crate::game::Session;
use crate::grid::Coordinates;
use crate::queens::Board;
use crate::queens::logic::{Depth, Layout, Path, Position, Step, compute_path, find_step};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::solver::Verdict;

/// The answer to Hint on a board that is not full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A step, with the position in which it applies.
    Step(Box<(Step, Position)>),
    /// No step applies, and some solution has a queen on this square.
    Suggestion(Coordinates),
    /// No solution has all the queens that are on the board.
    DeadEnd,
}

impl<P: QueensType> Session<P> {
    /// Returns the player's queens and the blocked squares, with the assessment of that board.
    ///
    /// The crosses count as blocked squares unless they exclude every solution, so a wrong one misleads no step.
    fn assess_position(
        &self,
        token: &CancellationToken,
    ) -> Result<(Board, Assessment), Interrupted> {
        let board = self.to_board();
        if self.cells().contains(&Piece::Cross) {
            let excluded =
                self.find_squares(|piece| matches!(piece, Piece::Blocked | Piece::Cross));
            let crossed_board = Board::from_parts(self.size(), board.queens().to_vec(), excluded);
            let assessment = self.assess_board(&crossed_board, token)?;
            if assessment.verdict() != Verdict::None {
                return Ok((crossed_board, assessment));
            }
        }
        let assessment = self.assess_board(&board, token)?;
        Ok((board, assessment))
    }

    /// Returns the simplest step whose result is not on the board yet.
    pub fn find_queens_hint(&self, token: &CancellationToken) -> Result<Hint, Interrupted> {
        let Some(layout) = P::create_layout(self.rules()) else {
            let solutions = P::find_solutions(self.rules(), &self.to_board(), 1, token)?;
            return Ok(self.suggest_square(solutions.first()));
        };
        let (board, assessment) = self.assess_position(token)?;
        let Some(solution) = assessment.solutions.first() else {
            return Ok(Hint::DeadEnd);
        };
        // Where the player may choose, a free choice is more useful than a hard elimination.
        let depth = match assessment.verdict() {
            Verdict::Multiple => Depth::Medium,
            Verdict::Unique | Verdict::None => Depth::Search,
        };
        if let Some(position) = Position::from_board(&layout, &board)
            && let Some(step) = self.find_new_step(&layout, position, depth, token)?
        {
            return Ok(Hint::Step(Box::new(step)));
        }
        Ok(self.suggest_square(Some(solution)))
    }

    /// Suggests the first square of `solution` that has no queen.
    fn suggest_square(&self, solution: Option<&Vec<usize>>) -> Hint {
        let mut squares = solution
            .into_iter()
            .flat_map(|columns| Coordinates::iter_columns(columns));
        let square = squares.find(|&square| !self.piece_at(square).is_queen());
        square.map_or(Hint::DeadEnd, Hint::Suggestion)
    }

    fn find_new_step(
        &self,
        layout: &Layout,
        mut position: Position,
        depth: Depth,
        token: &CancellationToken,
    ) -> Result<Option<(Step, Position)>, Interrupted> {
        while let Some(step) = find_step(layout, &position, depth, token)? {
            let is_unmarked = |square| self.piece_at(square) != Piece::Cross;
            if step.placement().is_some() || step.eliminations.iter().any(is_unmarked) {
                return Ok(Some((step, position)));
            }
            step.apply_to(&mut position, layout);
        }
        Ok(None)
    }

    /// Returns the steps from the player's position or, if that is full or has no solution, from the puzzle.
    ///
    /// Returns `None` as [`Self::compute_puzzle_path`] does.
    pub fn explain_position(&self, token: &CancellationToken) -> Result<Option<Path>, Interrupted> {
        let Some(layout) = P::create_layout(self.rules()) else {
            return Ok(None);
        };
        let (board, assessment) = self.assess_position(token)?;
        if assessment.verdict() != Verdict::None
            && let Some(start) = Position::from_board(&layout, &board)
            && !start.is_solved()
        {
            return compute_path(&layout, start, assessment.select_depth(), token).map(Some);
        }
        self.compute_puzzle_path(self.assess_puzzle(token)?.select_depth(), token)
    }
}
