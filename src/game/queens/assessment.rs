//! The verdict and the level of a queens puzzle, whatever the player has done on it.

use super::queens_type::QueensType;
use crate::game::Session;
use crate::queens::Board;
use crate::queens::logic::{Depth, Layout, Path, Position, compute_path, rate_position};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Rating;
use crate::sudoku::solver::Verdict;

/// The solutions that decide the verdict of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// At most two solutions, each as the column of each row's queen.
    pub solutions: Vec<Vec<usize>>,
}

impl Assessment {
    pub fn verdict(&self) -> Verdict {
        Verdict::from_count(self.solutions.len() as u64)
    }

    /// Returns the solution if it is the only one.
    pub fn unique_solution(&self) -> Option<&[usize]> {
        match self.solutions.as_slice() {
            [solution] => Some(solution),
            _ => None,
        }
    }

    /// Returns the techniques to explain the assessed board with. A search would not end a path with several solutions.
    pub fn select_depth(&self) -> Depth {
        match self.verdict() {
            Verdict::Multiple => Depth::LongChains,
            Verdict::Unique | Verdict::None => Depth::Search,
        }
    }
}

impl<P: QueensType> Session<P> {
    /// Assesses the puzzle.
    pub fn assess_puzzle(&self, token: &CancellationToken) -> Result<Assessment, Interrupted> {
        self.assess_board(&self.to_puzzle_board(), token)
    }

    pub(super) fn assess_board(
        &self,
        board: &Board,
        token: &CancellationToken,
    ) -> Result<Assessment, Interrupted> {
        let solutions = P::find_solutions(self.rules(), board, 2, token)?;
        Ok(Assessment { solutions })
    }

    /// Returns the steps from the start of the puzzle, or `None` if it has no logic steps or its given queens conflict.
    pub fn compute_puzzle_path(
        &self,
        depth: Depth,
        token: &CancellationToken,
    ) -> Result<Option<Path>, Interrupted> {
        let start = self.create_start();
        start
            .map(|(layout, position)| compute_path(&layout, position, depth, token))
            .transpose()
    }

    /// Returns the rating of a puzzle that has exactly one solution, or `None` if it has no logic steps.
    pub fn rate_puzzle(&self, token: &CancellationToken) -> Result<Option<Rating>, Interrupted> {
        let start = self.create_start();
        start
            .map(|(layout, position)| rate_position(&layout, position, token))
            .transpose()
    }

    fn create_start(&self) -> Option<(Layout, Position)> {
        let layout = P::create_layout(self.rules())?;
        let position = Position::from_board(&layout, &self.to_puzzle_board())?;
        Some((layout, position))
    }
}
