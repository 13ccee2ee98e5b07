//! Backtracking with the minimum-remaining-values heuristic.

use super::constraints::{find_variant_violation, has_conflicting_clues};
use crate::grid::{CellIndex, Digit};
use crate::search::backtrack::{Strategy, Violation};
use crate::sudoku::{PuzzleRef, Rules};

/// Added to the candidate count of a filled cell, so that selection is a plain minimum, which is vectorized.
const FILLED_OFFSET: u8 = 128;

/// Fills the empty cell that has the fewest candidates, and tries only those.
#[derive(Clone)]
pub struct FewestCandidates {
    rules: Rules,
    has_initial_conflict: bool,
    values: Vec<usize>,
    /// For each cell and one-based value, the number of peers with that value, plus 1 if the puzzle disallows it.
    conflict_counts: Vec<[u8; Rules::MAX_SIDE + 1]>,
    /// For each cell, the number of values without conflicts, plus [`FILLED_OFFSET`] if it is filled.
    candidate_counts: Vec<u8>,
}

impl FewestCandidates {
    pub fn new(puzzle: PuzzleRef<'_>) -> Self {
        let cells = puzzle.rules.geometry().cells();
        let allowed_digits = cells.map(|cell| puzzle.allowed_digits(cell));
        let conflict_counts = allowed_digits.clone().map(|digits| {
            std::array::from_fn(|value| {
                let is_allowed =
                    Digit::new(value as u8).is_some_and(|digit| digits.contains(digit));
                u8::from(!is_allowed)
            })
        });
        let mut strategy = Self {
            rules: puzzle.rules.clone(),
            has_initial_conflict: has_conflicting_clues(puzzle),
            values: vec![0; puzzle.rules.cell_count()],
            conflict_counts: conflict_counts.collect(),
            candidate_counts: allowed_digits.map(|digits| digits.len() as u8).collect(),
        };
        for (cell, clue) in puzzle.clues.iter_filled() {
            strategy.place_value(cell.get(), clue.get().into());
        }
        strategy
    }
}

impl Strategy for FewestCandidates {
    fn has_initial_conflict(&self) -> bool {
        self.has_initial_conflict
    }

    #[inline]
    fn select_slot(&self, _depth: usize) -> Option<usize> {
        let counts = self.candidate_counts.iter().copied();
        let min_count = counts.fold(FILLED_OFFSET, u8::min);
        if min_count == FILLED_OFFSET {
            return None;
        }
        memchr::memchr(min_count, &self.candidate_counts)
    }

    #[inline]
    fn find_next_value(&self, slot: usize, previous_value: usize) -> Option<usize> {
        (previous_value + 1..=self.rules.side())
            .find(|&value| self.conflict_counts[slot][value] == 0)
    }

    #[inline]
    fn find_violation(&self, slot: usize, value: usize) -> Option<Violation> {
        if self.rules.is_plain() {
            return None;
        }
        find_variant_violation(&self.rules, &self.values, slot, value)
    }

    #[inline]
    fn place_value(&mut self, slot: usize, value: usize) {
        self.values[slot] = value;
        // Local slices keep the pointers and lengths in registers during the loop.
        let conflict_counts = self.conflict_counts.as_mut_slice();
        let candidate_counts = self.candidate_counts.as_mut_slice();
        candidate_counts[slot] += FILLED_OFFSET;
        for &peer in self.rules.peers(CellIndex::new(slot)) {
            let old_count = conflict_counts[peer][value];
            conflict_counts[peer][value] = old_count + 1;
            candidate_counts[peer] -= u8::from(old_count == 0);
        }
    }

    #[inline]
    fn remove_value(&mut self, slot: usize, value: usize) {
        self.values[slot] = 0;
        let conflict_counts = self.conflict_counts.as_mut_slice();
        let candidate_counts = self.candidate_counts.as_mut_slice();
        candidate_counts[slot] -= FILLED_OFFSET;
        for &peer in self.rules.peers(CellIndex::new(slot)) {
            let new_count = conflict_counts[peer][value] - 1;
            conflict_counts[peer][value] = new_count;
            candidate_counts[peer] += u8::from(new_count == 0);
        }
    }

    fn values(&self) -> &[usize] {
        &self.values
    }
}
