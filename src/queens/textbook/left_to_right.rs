//! Plain backtracking.

use super::encoding::decode_square;
use crate::grid::Coordinates;
use crate::queens::attacks::{compute_line_indices, count_line_indices};
use crate::queens::board::Board;
use crate::search::backtrack::{Strategy, Violation};

/// Fills the columns from the left, and checks each square from the top against its row and both diagonals.
#[derive(Clone)]
pub struct LeftToRight {
    size: usize,
    has_initial_conflict: bool,
    /// The one-based row of each column's queen, or 0.
    row_numbers: Vec<usize>,
    initially_empty_columns: Vec<usize>,
    /// In row-major order.
    is_blocked: Vec<bool>,
    /// Indexed by the results of [`compute_line_indices`].
    is_line_occupied: Vec<bool>,
}

impl LeftToRight {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let mut strategy = Self {
            size,
            has_initial_conflict: board.has_conflict(),
            row_numbers: vec![0; size],
            initially_empty_columns: Vec::new(),
            is_blocked: vec![false; size * size],
            is_line_occupied: vec![false; count_line_indices(size)],
        };
        for square in board.blocked_squares() {
            strategy.is_blocked[square.row * size + square.column] = true;
        }
        for queen in board.queens() {
            strategy.place_value(queen.column, queen.row_number());
        }
        strategy.initially_empty_columns = (0..size)
            .filter(|&column| strategy.row_numbers[column] == 0)
            .collect();
        strategy
    }

    fn set_lines_occupied(&mut self, square: Coordinates, is_occupied: bool) {
        for &line in &compute_line_indices(square, self.size) {
            self.is_line_occupied[line] = is_occupied;
        }
    }
}

impl Strategy for LeftToRight {
    fn has_initial_conflict(&self) -> bool {
        self.has_initial_conflict
    }

    fn select_slot(&self, depth: usize) -> Option<usize> {
        self.initially_empty_columns.get(depth).copied()
    }

    fn find_next_value(&self, _column: usize, previous_row_number: usize) -> Option<usize> {
        (previous_row_number < self.size).then_some(previous_row_number + 1)
    }

    #[inline(always)]
    fn find_violation(&self, column: usize, row_number: usize) -> Option<Violation> {
        let square = decode_square(column, row_number);
        let [is_row_occupied, _, is_rising_occupied, is_falling_occupied] =
            compute_line_indices(square, self.size).map(|line| self.is_line_occupied[line]);
        if self.is_blocked[square.row * self.size + column] {
            Some(Violation::Forbidden)
        } else if is_row_occupied {
            Some(Violation::Row)
        } else if is_rising_occupied | is_falling_occupied {
            Some(Violation::Diagonal)
        } else {
            None
        }
    }

    fn place_value(&mut self, column: usize, row_number: usize) {
        self.row_numbers[column] = row_number;
        self.set_lines_occupied(decode_square(column, row_number), true);
    }

    fn remove_value(&mut self, column: usize, row_number: usize) {
        self.row_numbers[column] = 0;
        self.set_lines_occupied(decode_square(column, row_number), false);
    }

    fn values(&self) -> &[usize] {
        &self.row_numbers
    }

    fn find_conflicting_slot(
        &self,
        column: usize,
        row_number: usize,
        violation: Violation,
    ) -> Option<usize> {
        (0..self.size)
            .filter(|&other_column| self.row_numbers[other_column] != 0)
            .find(|&other_column| {
                let row_distance = self.row_numbers[other_column].abs_diff(row_number);
                match violation {
                    Violation::Row => row_distance == 0,
                    Violation::Diagonal => row_distance == other_column.abs_diff(column),
                    _ => false,
                }
            })
    }
}
