//! The rows, columns and diagonals that queens attack.

use crate::grid::Coordinates;

/// Returns an exclusive upper bound on the results of [`compute_line_indices`].
pub(super) const fn count_line_indices(size: usize) -> usize {
    6 * size
}

/// Returns the indices of the row, column, rising diagonal and falling diagonal through `square`.
///
/// No two lines of a board have the same index.
#[inline]
pub(super) fn compute_line_indices(square: Coordinates, size: usize) -> [usize; 4] {
    let Coordinates { row, column } = square;
    [
        row,
        size + column,
        2 * size + row + column,
        5 * size + row - column,
    ]
}

/// Two queens on one line with no queen between them. `first` precedes `second` in row-major order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackingPair {
    pub first: Coordinates,
    pub second: Coordinates,
}

/// The lines that a set of queens occupies.
#[derive(Clone, Debug, Default)]
pub struct Attacks {
    size: usize,
    /// The last queen in row-major order on each line.
    last_queens: Vec<Option<Coordinates>>,
    pairs: Vec<AttackingPair>,
}

impl Attacks {
    /// Computes the attacks of `queens`, which must be on a board of `size`.
    pub fn new(size: usize, queens: &[Coordinates]) -> Self {
        let mut queens = queens.to_vec();
        queens.sort_unstable();
        let mut last_queens = vec![None; count_line_indices(size)];
        let mut pairs = Vec::new();
        for queen in queens {
            for line in compute_line_indices(queen, size) {
                if let Some(first) = last_queens[line].replace(queen) {
                    pairs.push(AttackingPair {
                        first,
                        second: queen,
                    });
                }
            }
        }
        Self {
            size,
            last_queens,
            pairs,
        }
    }

    /// Returns the pairs of queens that attack each other.
    pub fn pairs(&self) -> &[AttackingPair] {
        &self.pairs
    }

    /// Returns true if a queen attacks or occupies `square`.
    pub fn is_attacked(&self, square: Coordinates) -> bool {
        compute_line_indices(square, self.size)
            .iter()
            .any(|&line| self.last_queens[line].is_some())
    }

    /// Returns the rightmost queen in `row`.
    pub(super) fn find_queen_in_row(&self, row: usize) -> Option<Coordinates> {
        self.last_queens[row]
    }

    /// Returns the bottommost queen in `column`.
    pub(super) fn find_queen_in_column(&self, column: usize) -> Option<Coordinates> {
        self.last_queens[self.size + column]
    }
}

/// The rule that two queens break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictCause {
    Row,
    Column,
    Diagonal,
    Region,
    /// The queens touch at a corner.
    Adjacent,
}

/// Two queens that break a rule of either queens puzzle. The first precedes the second in row-major order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub queens: [Coordinates; 2],
    pub cause: ConflictCause,
}

impl From<AttackingPair> for Conflict {
    fn from(AttackingPair { first, second }: AttackingPair) -> Self {
        let cause = if first.row == second.row {
            ConflictCause::Row
        } else if first.column == second.column {
            ConflictCause::Column
        } else {
            ConflictCause::Diagonal
        };
        Self {
            queens: [first, second],
            cause,
        }
    }
}
