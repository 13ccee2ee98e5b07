//! Plain backtracking.

use super::constraints::{find_variant_violation, has_conflicting_clues};
use crate::grid::{CellIndex, DigitSet};
use crate::search::backtrack::{Strategy, Violation};
use crate::sudoku::{PuzzleRef, Rules};

/// The violation for each element of [`FirstEmpty::house_indices`].
const HOUSE_VIOLATIONS: [Violation; 3] = [Violation::Row, Violation::Column, Violation::Box];

/// Fills the empty cells in row-major order, and checks each digit against its row, column and box.
#[derive(Clone)]
pub struct FirstEmpty {
    rules: Rules,
    has_initial_conflict: bool,
    values: Vec<usize>,
    empty_slots: Vec<usize>,
    allowed_digits: Vec<DigitSet>,
    /// The row, column and box of each cell, as indices into `used_digits`.
    house_indices: Vec<[usize; 3]>,
    used_digits: Vec<DigitSet>,
}

/// Returns the set that contains only the one-based `value`.
#[inline(always)]
fn to_digit_set(value: usize) -> DigitSet {
    DigitSet::from_bits((1 << value) >> 1)
}

impl FirstEmpty {
    pub fn new(puzzle: PuzzleRef<'_>) -> Self {
        let geometry = puzzle.rules.geometry();
        let side = geometry.side();
        let compute_house_indices = |cell: CellIndex| {
            let coordinates = geometry.coordinates(cell);
            // A cell outside every region gets a region of its own.
            let region = puzzle.rules.variant().regions.get(cell);
            let region = region.map_or(side + cell.get(), usize::from);
            [
                coordinates.row,
                side + coordinates.column,
                2 * side + region,
            ]
        };
        let empty_cells = geometry
            .cells()
            .filter(|&cell| puzzle.clues.get(cell).is_none());
        let mut strategy = Self {
            rules: puzzle.rules.clone(),
            has_initial_conflict: has_conflicting_clues(puzzle),
            values: vec![0; geometry.cell_count()],
            empty_slots: empty_cells.map(CellIndex::get).collect(),
            allowed_digits: geometry
                .cells()
                .map(|cell| puzzle.allowed_digits(cell))
                .collect(),
            house_indices: geometry.cells().map(compute_house_indices).collect(),
            used_digits: vec![DigitSet::EMPTY; 3 * side + geometry.cell_count()],
        };
        for (cell, clue) in puzzle.clues.iter_filled() {
            strategy.place_value(cell.get(), clue.get().into());
        }
        strategy
    }
}

impl Strategy for FirstEmpty {
    fn has_initial_conflict(&self) -> bool {
        self.has_initial_conflict
    }

    #[inline]
    fn select_slot(&self, depth: usize) -> Option<usize> {
        self.empty_slots.get(depth).copied()
    }

    #[inline]
    fn find_next_value(&self, _slot: usize, previous_value: usize) -> Option<usize> {
        (previous_value < self.rules.side()).then_some(previous_value + 1)
    }

    #[inline(always)]
    fn find_violation(&self, slot: usize, value: usize) -> Option<Violation> {
        let contains_value = |digits: DigitSet| !(digits & to_digit_set(value)).is_empty();
        let used = self.house_indices[slot].map(|house| self.used_digits[house]);
        if !contains_value(self.allowed_digits[slot] - used[0] - used[1] - used[2]) {
            let house = used.into_iter().position(contains_value);
            return Some(house.map_or(Violation::Forbidden, |index| HOUSE_VIOLATIONS[index]));
        }
        if self.rules.is_plain() {
            return None;
        }
        find_variant_violation(&self.rules, &self.values, slot, value)
    }

    #[inline(always)]
    fn place_value(&mut self, slot: usize, value: usize) {
        self.values[slot] = value;
        for house in self.house_indices[slot] {
            self.used_digits[house] |= to_digit_set(value);
        }
    }

    #[inline(always)]
    fn remove_value(&mut self, slot: usize, value: usize) {
        self.values[slot] = 0;
        for house in self.house_indices[slot] {
            self.used_digits[house] -= to_digit_set(value);
        }
    }

    fn values(&self) -> &[usize] {
        &self.values
    }

    fn find_conflicting_slot(
        &self,
        slot: usize,
        value: usize,
        violation: Violation,
    ) -> Option<usize> {
        let house_kind = HOUSE_VIOLATIONS
            .iter()
            .position(|&other| other == violation);
        let is_in_violated_house = |peer: usize| {
            house_kind
                .is_none_or(|kind| self.house_indices[peer][kind] == self.house_indices[slot][kind])
        };
        let peers = self.rules.peers(CellIndex::new(slot)).iter();
        peers
            .map(|peer| peer.get())
            .find(|&peer| self.values[peer] == value && is_in_violated_house(peer))
    }
}
