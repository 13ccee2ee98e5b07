//! The constraint checks that both textbook strategies use.

use crate::grid::CellIndex;
use crate::search::backtrack::Violation;
use crate::sudoku::{Cage, PuzzleRef, Rules};

/// Returns true if the clues conflict with each other or with the exclusions.
pub fn has_conflicting_clues(puzzle: PuzzleRef<'_>) -> bool {
    let mut clues = puzzle.clues.iter_filled();
    !puzzle.rules.find_conflicts(puzzle.clues).is_empty()
        || clues.any(|(cell, _)| puzzle.allowed_digits(cell).is_empty())
}

/// Checks `value` in the empty `slot` against every peer and cage. In `values`, 0 is a blank.
pub fn find_variant_violation(
    rules: &Rules,
    values: &[usize],
    slot: usize,
    value: usize,
) -> Option<Violation> {
    let cell = CellIndex::new(slot);
    if rules.peers(cell).iter().any(|&peer| values[peer] == value) {
        return Some(Violation::Peer);
    }
    let is_sum_unreachable = |cage: &Cage| {
        let other_values = cage
            .cells
            .iter()
            .filter(|&&other| other != cell)
            .map(|&other| values[other]);
        let total = value + other_values.clone().sum::<usize>();
        let blank_count = other_values.filter(|&value| value == 0).count();
        let reachable_sums = total + blank_count..=total + blank_count * rules.side();
        cage.sum
            .is_some_and(|sum| !reachable_sums.contains(&(sum as usize)))
    };
    let mut cages = rules.variant().cages.iter();
    cages
        .any(|cage| cage.cells.contains(&cell) && is_sum_unreachable(cage))
        .then_some(Violation::Sum)
}
