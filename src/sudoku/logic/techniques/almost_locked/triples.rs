//! ALS-XY-wing: two sets, each linked to a pivot set by a different digit.

use std::collections::HashSet;

use super::cell_set::{CellSet, LARGE_WORD_COUNT, SMALL_WORD_COUNT};
use super::table::{MAX_SET_SIZE, Neighbour, SetTable};
use crate::grid::{Digit, DigitSet};
use crate::sudoku::logic::context::{TechniqueContext, insert_all};
use crate::sudoku::logic::{Candidate, Step, Technique};

/// The number of pivots between checks of the cancellation token.
const CANCELLATION_CHECK_INTERVAL: usize = 64;

pub fn find_als_xy_wings(context: &mut TechniqueContext<'_>) {
    if context.position.rules.cell_count() <= CellSet::<SMALL_WORD_COUNT>::CAPACITY {
        search_pivots::<SMALL_WORD_COUNT>(context);
    } else {
        search_pivots::<LARGE_WORD_COUNT>(context);
    }
}

fn search_pivots<const WORD_COUNT: usize>(context: &mut TechniqueContext<'_>) {
    let table = SetTable::<WORD_COUNT>::new(context.position, MAX_SET_SIZE);
    let mut search = PivotSearch {
        table: &table,
        neighbours: Vec::new(),
        reachable_cells: vec![CellSet::EMPTY; table.side * table.side],
        known_eliminations: HashSet::new(),
    };
    for (pivot, is_affected) in search.mark_affected_pivots(context).into_iter().enumerate() {
        if pivot.is_multiple_of(CANCELLATION_CHECK_INTERVAL) && context.token.check().is_err() {
            return;
        }
        if is_affected {
            search.find_steps(pivot, &mut context.steps);
            if context.has_enough_steps() {
                return;
            }
        }
    }
}

struct PivotSearch<'a, const WORD_COUNT: usize> {
    table: &'a SetTable<WORD_COUNT>,
    /// The sets that are linked to the current pivot.
    neighbours: Vec<Neighbour>,
    /// For each link digit and digit, the union of the digit's common peers over the neighbours with that link. It
    /// rejects most pairs of link digits without enumerating their sets.
    reachable_cells: Vec<CellSet<WORD_COUNT>>,
    known_eliminations: HashSet<Candidate>,
}

impl<const WORD_COUNT: usize> PivotSearch<'_, WORD_COUNT> {
    /// Returns, for each set, whether it or one of its neighbours has changed since the finder last failed.
    fn mark_affected_pivots(&mut self, context: &TechniqueContext<'_>) -> Vec<bool> {
        let is_changed = self.table.mark_changed_sets(context);
        let mut is_affected = is_changed.clone();
        for set in (0..is_changed.len()).filter(|&set| is_changed[set]) {
            self.table.find_neighbours(set, &mut self.neighbours);
            for neighbour in &self.neighbours {
                is_affected[neighbour.set] = true;
            }
        }
        is_affected
    }

    fn find_steps(&mut self, pivot: usize, steps: &mut Vec<Step>) {
        self.table.find_neighbours(pivot, &mut self.neighbours);
        self.update_reachable_cells();
        let pivot_digits = self.table.sets[pivot].digits;
        for second_link in pivot_digits.iter() {
            for first_link in pivot_digits.iter().take_while(|&digit| digit < second_link) {
                let link_digits = [first_link, second_link];
                let target_digits = self.find_target_digits(link_digits);
                if !target_digits.is_empty() {
                    self.add_steps(pivot, link_digits, target_digits, steps);
                }
            }
        }
    }

    fn update_reachable_cells(&mut self) {
        let table = self.table;
        self.reachable_cells.fill(CellSet::EMPTY);
        for neighbour in &self.neighbours {
            for link_digit in neighbour.link_digits.iter() {
                for digit in table.sets[neighbour.set].digits.iter() {
                    let cells =
                        &mut self.reachable_cells[link_digit.index() * table.side + digit.index()];
                    *cells = *cells | table.common_peers(neighbour.set, digit);
                }
            }
        }
    }

    /// Returns the other digits that have a candidate reachable through both `link_digits`.
    fn find_target_digits(&self, link_digits: [Digit; 2]) -> DigitSet {
        let side = self.table.side;
        let [first_offset, second_offset] = link_digits.map(|digit| digit.index() * side);
        let is_reachable = |digit: &Digit| {
            let first_cells = self.reachable_cells[first_offset + digit.index()];
            let second_cells = self.reachable_cells[second_offset + digit.index()];
            !(first_cells & second_cells).is_empty()
        };
        let other_digits = DigitSet::full(side) - DigitSet::from_iter(link_digits);
        other_digits.iter().filter(is_reachable).collect()
    }

    fn add_steps(
        &mut self,
        pivot: usize,
        link_digits: [Digit; 2],
        target_digits: DigitSet,
        steps: &mut Vec<Step>,
    ) {
        let table = self.table;
        let iter_linked_sets = |digit: Digit| {
            let neighbours = self.neighbours.iter();
            neighbours
                .filter(move |neighbour| neighbour.link_digits.contains(digit))
                .map(|neighbour| neighbour.set)
        };
        for first_set in iter_linked_sets(link_digits[0]) {
            for second_set in iter_linked_sets(link_digits[1]).filter(|&set| set != first_set) {
                let digits =
                    target_digits & table.sets[first_set].digits & table.sets[second_set].digits;
                let eliminations = table.list_eliminations([first_set, second_set], digits);
                if insert_all(&mut self.known_eliminations, &eliminations) {
                    steps.extend(Step::from_eliminations(
                        Technique::AlsXyWing,
                        eliminations,
                        || {
                            table.build_justification(
                                &[first_set, pivot, second_set],
                                link_digits.to_vec(),
                            )
                        },
                    ));
                }
            }
        }
    }
}
