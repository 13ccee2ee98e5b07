//! The two textbook searches. As for N-Queens, a slot is a column, and a value is a one-based row.

use super::conflicts::find_conflict_cause;
use crate::grid::RegionMap;
use crate::queens::ConflictCause;
use crate::queens::textbook::decode_square;
use crate::search::backtrack::{Algorithm, Strategy, Violation};
use crate::search::trace::{Trace, TracedSearch};

/// Returns the search by `algorithm` on `regions`.
pub fn create_trace(regions: &RegionMap, algorithm: Algorithm) -> Box<dyn TracedSearch> {
    Box::new(Trace::new(RegionStrategy::new(regions, algorithm)))
}

#[derive(Clone)]
pub(super) struct RegionStrategy {
    regions: RegionMap,
    algorithm: Algorithm,

    /// The one-based row of each column's queen, or 0.
    row_numbers: Vec<usize>,
}

impl RegionStrategy {
    pub fn new(regions: &RegionMap, algorithm: Algorithm) -> Self {
        Self {
            regions: regions.clone(),
            algorithm,
            row_numbers: vec![0; regions.cell_count().isqrt()],
        }
    }

    /// Returns the first column whose queen conflicts with one in the empty `column`, and the cause.
    fn find_conflict(&self, column: usize, row_number: usize) -> Option<(usize, ConflictCause)> {
        let square = decode_square(column, row_number);
        let queens = self.row_numbers.iter().enumerate();
        queens
            .filter(|&(_, &other_row_number)| other_row_number != 0)
            .find_map(|(other_column, &other_row_number)| {
                let other_square = decode_square(other_column, other_row_number);
                let cause = find_conflict_cause(&self.regions, [square, other_square])?;
                Some((other_column, cause))
            })
    }

    fn iter_safe_rows(&self, column: usize, first_number: usize) -> impl Iterator<Item = usize> {
        (first_number..=self.row_numbers.len())
            .filter(move |&row_number| self.find_conflict(column, row_number).is_none())
    }
}

impl Strategy for RegionStrategy {
    fn has_initial_conflict(&self) -> bool {
        false
    }

    fn select_slot(&self, _depth: usize) -> Option<usize> {
        let mut empty_columns =
            (0..self.row_numbers.len()).filter(|&column| self.row_numbers[column] == 0);
        match self.algorithm {
            Algorithm::Backtracking => empty_columns.next(),
            Algorithm::FewestCandidates => {
                empty_columns.min_by_key(|&column| self.iter_safe_rows(column, 1).count())
            }
        }
    }

    fn find_next_value(&self, column: usize, previous_row_number: usize) -> Option<usize> {
        let row_number = previous_row_number + 1;
        match self.algorithm {
            Algorithm::Backtracking => (row_number <= self.row_numbers.len()).then_some(row_number),
            Algorithm::FewestCandidates => self.iter_safe_rows(column, row_number).next(),
        }
    }

    fn find_violation(&self, column: usize, row_number: usize) -> Option<Violation> {
        Some(match self.find_conflict(column, row_number)?.1 {
            ConflictCause::Row => Violation::Row,
            ConflictCause::Column => Violation::Column,
            ConflictCause::Diagonal => Violation::Diagonal,
            ConflictCause::Region => Violation::Region,
            ConflictCause::Adjacent => Violation::Adjacent,
        })
    }

    fn place_value(&mut self, column: usize, row_number: usize) {
        self.row_numbers[column] = row_number;
    }

    fn remove_value(&mut self, column: usize, _row_number: usize) {
        self.row_numbers[column] = 0;
    }

    fn values(&self) -> &[usize] {
        &self.row_numbers
    }

    fn find_conflicting_slot(
        &self,
        column: usize,
        row_number: usize,
        _violation: Violation,
    ) -> Option<usize> {
        Some(self.find_conflict(column, row_number)?.0)
    }
}
