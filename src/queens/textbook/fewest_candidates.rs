//! Backtracking with the minimum-remaining-values heuristic.

use super::encoding::decode_square;
use crate::grid::Coordinates;
use crate::queens::board::Board;
use crate::search::backtrack::Strategy;

/// Selects the column with the fewest safe squares, and tries only those squares.
#[derive(Clone)]
pub struct FewestCandidates {
    size: usize,
    has_initial_conflict: bool,
    /// The one-based row of each column's queen, or 0.
    row_numbers: Vec<usize>,
    /// By column and then row, the number of attacking queens in other columns, plus 1 if the square is blocked.
    attacker_counts: Vec<Vec<i16>>,
    /// For each column, the number of squares with an attacker count of 0.
    safe_counts: Vec<usize>,
}

impl FewestCandidates {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let mut strategy = Self {
            size,
            has_initial_conflict: board.has_conflict(),
            row_numbers: vec![0; size],
            attacker_counts: vec![vec![0; size]; size],
            safe_counts: vec![size; size],
        };
        for &square in board.blocked_squares() {
            strategy.adjust_attacker_count(square, 1);
        }
        for queen in board.queens() {
            strategy.place_value(queen.column, queen.row_number());
        }
        strategy
    }

    fn adjust_attacker_count(&mut self, Coordinates { row, column }: Coordinates, delta: i16) {
        let attacker_count = &mut self.attacker_counts[column][row];
        self.safe_counts[column] -= usize::from(*attacker_count == 0);
        *attacker_count += delta;
        self.safe_counts[column] += usize::from(*attacker_count == 0);
    }

    fn adjust_attacked_squares(&mut self, queen: Coordinates, delta: i16) {
        for column in (0..self.size).filter(|&column| column != queen.column) {
            let distance = column.abs_diff(queen.column);
            for row in [
                queen.row.wrapping_sub(distance),
                queen.row,
                queen.row + distance,
            ] {
                if row < self.size {
                    self.adjust_attacker_count(Coordinates { row, column }, delta);
                }
            }
        }
    }
}

impl Strategy for FewestCandidates {
    fn has_initial_conflict(&self) -> bool {
        self.has_initial_conflict
    }

    fn select_slot(&self, _depth: usize) -> Option<usize> {
        (0..self.size)
            .filter(|&column| self.row_numbers[column] == 0)
            .min_by_key(|&column| self.safe_counts[column])
    }

    fn find_next_value(&self, column: usize, previous_row_number: usize) -> Option<usize> {
        (previous_row_number + 1..=self.size)
            .find(|row_number| self.attacker_counts[column][row_number - 1] == 0)
    }

    fn place_value(&mut self, column: usize, row_number: usize) {
        self.row_numbers[column] = row_number;
        self.adjust_attacked_squares(decode_square(column, row_number), 1);
    }

    fn remove_value(&mut self, column: usize, row_number: usize) {
        self.row_numbers[column] = 0;
        self.adjust_attacked_squares(decode_square(column, row_number), -1);
    }

    fn values(&self) -> &[usize] {
        &self.row_numbers
    }
}
