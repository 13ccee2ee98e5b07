//! The part of a board that has no queens yet.

use crate::grid::Coordinates;
use crate::queens::attacks::Attacks;
use crate::queens::board::Board;

/// The square matrix of a board's empty rows and empty columns.
///
/// The completion methods use matrix rows and columns. Their result is an *assignment*: a matrix column for each
/// matrix row.
pub struct Subproblem {
    pub board_size: usize,
    /// The board row of each matrix row, ascending.
    pub board_rows: Vec<usize>,
    /// The board column of each matrix column, ascending.
    pub board_columns: Vec<usize>,
    /// For each matrix entry in row-major order, true if it is neither attacked nor blocked.
    pub safe_entries: Vec<bool>,
    fixed_queens: Vec<Coordinates>,
}

impl Subproblem {
    /// The queens of `board` must not attack each other.
    pub fn new(board: &Board) -> Self {
        let board_size = board.size();
        let attacks = Attacks::new(board_size, board.queens());
        let board_rows: Vec<usize> = (0..board_size)
            .filter(|&row| attacks.find_queen_in_row(row).is_none())
            .collect();
        let board_columns: Vec<usize> = (0..board_size)
            .filter(|&column| attacks.find_queen_in_column(column).is_none())
            .collect();
        let mut safe_entries = Vec::with_capacity(board_rows.len() * board_columns.len());
        for &row in &board_rows {
            safe_entries.extend(
                board_columns
                    .iter()
                    .map(|&column| !attacks.is_attacked(Coordinates { row, column })),
            );
        }
        for square in board.blocked_squares() {
            if let Ok(row) = board_rows.binary_search(&square.row)
                && let Ok(column) = board_columns.binary_search(&square.column)
            {
                safe_entries[row * board_columns.len() + column] = false;
            }
        }
        Self {
            board_size,
            board_rows,
            board_columns,
            safe_entries,
            fixed_queens: board.queens().to_vec(),
        }
    }

    /// Returns the number of matrix rows, which equals the number of matrix columns.
    #[inline]
    pub fn order(&self) -> usize {
        self.board_rows.len()
    }

    #[inline]
    pub fn is_safe(&self, row: usize, column: usize) -> bool {
        self.safe_entries[row * self.order() + column]
    }

    /// Returns an exclusive upper bound on the results of [`Self::compute_diagonal_indices`].
    pub fn diagonal_count(&self) -> usize {
        4 * self.board_size
    }

    /// Returns the indices of the rising and the falling board diagonal through a matrix entry.
    #[inline]
    pub fn compute_diagonal_indices(&self, row: usize, column: usize) -> [usize; 2] {
        let board_row = self.board_rows[row];
        let board_column = self.board_columns[column];
        [
            board_row + board_column,
            3 * self.board_size + board_column - board_row,
        ]
    }

    /// Combines `assignment` with the fixed queens into a solution of the board.
    pub fn expand_solution(&self, assignment: &[usize]) -> Vec<usize> {
        let mut solution = vec![0; self.board_size];
        for queen in &self.fixed_queens {
            solution[queen.row] = queen.column;
        }
        for (&board_row, &column) in self.board_rows.iter().zip(assignment) {
            solution[board_row] = self.board_columns[column];
        }
        solution
    }

    /// Returns a weight of 1 for each entry in the board's `solution` and 0 for the others. These weights lead a
    /// search to that solution without backtracking.
    pub fn compute_indicator_weights(&self, solution: &[usize]) -> Vec<f32> {
        self.board_rows
            .iter()
            .flat_map(|&row| {
                self.board_columns
                    .iter()
                    .map(move |&column| f32::from(solution[row] == column))
            })
            .collect()
    }
}
