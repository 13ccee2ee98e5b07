//! The public search methods of a board, which check its size against each algorithm's limit.

use std::ops::ControlFlow;

use super::board::Board;
use super::complete::{CompletionOptions, complete_board, is_solved_by_construction};
use super::count::{CountOptions, SolutionTotals, count_solutions, count_solutions_by_square};
use super::limits::{MAX_COUNT_SIZE, MAX_SIZE};
use super::list::list_solutions;
use crate::search::{CancellationToken, Interrupted};

/// The reason why a search of a [`Board`] has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The board is too large for the operation.
    BoardTooLarge {
        /// The size of the board.
        size: usize,
        /// The operation's limit.
        max_size: usize,
    },
    /// The token was cancelled or timed out.
    Interrupted,
}

impl From<Interrupted> for SearchError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl Board {
    /// Returns one solution as the zero-based column of each row's queen, or `None` if it is proven that none exists.
    ///
    /// # Errors
    ///
    /// Returns an error if `token` interrupts the search, or if `options.seed` is set and the size exceeds
    /// [`MAX_SIZE`].
    pub fn find_solution(
        &self,
        options: CompletionOptions<'_>,
        token: &CancellationToken,
    ) -> Result<Option<Vec<usize>>, SearchError> {
        if !is_solved_by_construction(self, options) {
            self.check_size(MAX_SIZE)?;
        }
        Ok(complete_board(self, options, token)?)
    }

    /// Counts the solutions.
    ///
    /// # Errors
    ///
    /// Returns an error if the size exceeds [`MAX_COUNT_SIZE`] or `token` interrupts the count.
    pub fn count_solutions(
        &self,
        options: CountOptions<'_>,
        token: &CancellationToken,
    ) -> Result<SolutionTotals, SearchError> {
        self.check_size(MAX_COUNT_SIZE)?;
        Ok(count_solutions(self, options, token)?)
    }

    /// Returns, for each square in row-major order, the number of solutions with a queen on it.
    ///
    /// `options.include_distinct` is ignored, and progress reports have a `solution_count` of 0.
    ///
    /// # Errors
    ///
    /// Returns an error if the size exceeds [`MAX_COUNT_SIZE`] or `token` interrupts the count.
    pub fn count_solutions_by_square(
        &self,
        options: CountOptions<'_>,
        token: &CancellationToken,
    ) -> Result<Vec<u128>, SearchError> {
        self.check_size(MAX_COUNT_SIZE)?;
        Ok(count_solutions_by_square(self, options, token)?)
    }

    /// Calls `visit` once with each solution until it returns `Break`. Memory does not grow with their number.
    ///
    /// The order is deterministic. It is lexicographic if the size is at most 32 and at most 20 rows have no queen.
    ///
    /// # Errors
    ///
    /// Returns an error if the size exceeds [`MAX_SIZE`] or `token` interrupts the search.
    pub fn list_solutions(
        &self,
        token: &CancellationToken,
        visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<(), SearchError> {
        self.check_size(MAX_SIZE)?;
        Ok(list_solutions(self, token, visit)?)
    }

    fn check_size(&self, max_size: usize) -> Result<(), SearchError> {
        let size = self.size();
        (size <= max_size).ok_or(SearchError::BoardTooLarge { size, max_size })
    }
}
