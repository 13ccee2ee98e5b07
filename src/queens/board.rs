//! A queens board and its validation.

use super::attacks::Attacks;
use super::limits::{MAX_EMPTY_SIZE, MAX_SIZE};
use crate::grid::Coordinates;

/// An N-Queens problem: queens that a solution must include, and blocked squares that it must avoid.
///
/// Queens may attack each other. Such a board is valid and has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    queens: Vec<Coordinates>,
    blocked_squares: Vec<Coordinates>,
}

/// The reason why a [`Board`] cannot be constructed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is 0 or above the limit.
    SizeOutOfRange {
        /// The requested size.
        size: usize,
        /// The limit: [`MAX_EMPTY_SIZE`] for an empty board, otherwise [`MAX_SIZE`].
        max_size: usize,
    },
    /// A queen or a blocked square is outside the board.
    SquareOutOfBounds {
        /// The invalid square.
        square: Coordinates,
        /// The size of the board.
        size: usize,
    },
    /// A square occurs more than once among the queens and the blocked squares together.
    DuplicateSquare {
        /// The repeated square.
        square: Coordinates,
    },
}

impl Board {
    /// Returns a board of `size` rows and columns with no queens and no blocked squares.
    ///
    /// # Errors
    ///
    /// Returns [`BoardError::SizeOutOfRange`] unless `size` is from 1 to [`MAX_EMPTY_SIZE`].
    pub fn new(size: usize) -> Result<Self, BoardError> {
        Self::with_squares(size, [], [])
    }

    /// Returns a board with `queens` and `blocked_squares`, each sorted into row-major order.
    ///
    /// # Errors
    ///
    /// Returns an error if a square is outside the board or is given twice, or if `size` is not from 1 to
    /// [`MAX_SIZE`]. Without any squares the limit is [`MAX_EMPTY_SIZE`].
    pub fn with_squares(
        size: usize,
        queens: impl IntoIterator<Item = Coordinates>,
        blocked_squares: impl IntoIterator<Item = Coordinates>,
    ) -> Result<Self, BoardError> {
        let mut board = Self::from_parts(
            size,
            queens.into_iter().collect(),
            blocked_squares.into_iter().collect(),
        );
        board.queens.sort_unstable();
        board.blocked_squares.sort_unstable();
        board.validate()?;
        Ok(board)
    }

    /// Like [`Self::new`], without validation.
    pub(crate) fn empty(size: usize) -> Self {
        Self::from_parts(size, Vec::new(), Vec::new())
    }

    /// Returns a board without validation. Every square must be on the board, and the `queens` must be distinct.
    ///
    /// A queen on a blocked square is allowed, and leaves the board without a solution.
    pub(crate) fn from_parts(
        size: usize,
        queens: Vec<Coordinates>,
        blocked_squares: Vec<Coordinates>,
    ) -> Self {
        Self {
            size,
            queens,
            blocked_squares,
        }
    }

    /// Returns the number of rows, which equals the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Returns the queens that a solution must include.
    pub fn queens(&self) -> &[Coordinates] {
        &self.queens
    }

    /// Returns the squares that a solution must avoid.
    pub fn blocked_squares(&self) -> &[Coordinates] {
        &self.blocked_squares
    }

    /// Returns true if the board has no queens and no blocked squares.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked_squares.is_empty()
    }

    /// Returns a copy with `queen` added, without validation.
    pub(crate) fn with_queen(&self, queen: Coordinates) -> Self {
        let mut board = self.clone();
        board.queens.push(queen);
        board
    }

    /// Returns true if `columns` includes the queens and avoids the blocked squares.
    pub(super) fn is_consistent_with(&self, columns: &[usize]) -> bool {
        let is_occupied = |square: &Coordinates| columns[square.row] == square.column;
        self.queens.iter().all(is_occupied) && !self.blocked_squares.iter().any(is_occupied)
    }

    /// Returns true if two queens attack each other or a queen is on a blocked square.
    pub(super) fn has_conflict(&self) -> bool {
        let attacks = Attacks::new(self.size, &self.queens);
        let is_occupied =
            |&square: &Coordinates| attacks.find_queen_in_row(square.row) == Some(square);
        !attacks.pairs().is_empty() || self.blocked_squares.iter().any(is_occupied)
    }

    fn validate(&self) -> Result<(), BoardError> {
        let size = self.size;
        let max_size = if self.is_empty() {
            MAX_EMPTY_SIZE
        } else {
            MAX_SIZE
        };
        if !(1..=max_size).contains(&size) {
            return Err(BoardError::SizeOutOfRange { size, max_size });
        }
        let mut squares = [self.queens(), self.blocked_squares()].concat();
        if let Some(&square) = squares
            .iter()
            .find(|square| square.row >= size || square.column >= size)
        {
            return Err(BoardError::SquareOutOfBounds { square, size });
        }
        squares.sort();
        if let Some(&[square, _]) = squares
            .array_windows()
            .find(|[first, second]| first == second)
        {
            return Err(BoardError::DuplicateSquare { square });
        }
        Ok(())
    }
}
