//! Two linked sets: ALS-XZ, and the XYZ-wing and WXYZ-wing as its special cases.

use std::collections::HashSet;

use super::cell_set::{CellSet, LARGE_WORD_COUNT, SMALL_WORD_COUNT};
use super::table::{MAX_SET_SIZE, SetTable};
use crate::grid::DigitSet;
use crate::sudoku::logic::context::{TechniqueContext, insert_all};
use crate::sudoku::logic::{Candidate, Step, Technique};

#[derive(Clone, Copy)]
enum PairKind {
    /// The smaller set is one cell.
    Wing,
    General,
}

struct SetPair {
    smaller_set: usize,
    larger_set: usize,
    link_digits: DigitSet,
}

/// Finds a bivalue cell that is linked to a set of up to `max_set_size` cells.
pub fn find_wings(context: &mut TechniqueContext<'_>, max_set_size: usize) {
    find_pair_steps(context, PairKind::Wing, max_set_size);
}

pub fn find_als_xz(context: &mut TechniqueContext<'_>) {
    find_pair_steps(context, PairKind::General, MAX_SET_SIZE);
}

fn find_pair_steps(context: &mut TechniqueContext<'_>, kind: PairKind, max_set_size: usize) {
    let position = context.position;
    if position.rules.cell_count() <= CellSet::<SMALL_WORD_COUNT>::CAPACITY {
        SetTable::<SMALL_WORD_COUNT>::new(position, max_set_size).add_pair_steps(context, kind);
    } else {
        SetTable::<LARGE_WORD_COUNT>::new(position, max_set_size).add_pair_steps(context, kind);
    }
}

impl<const WORD_COUNT: usize> SetTable<WORD_COUNT> {
    fn add_pair_steps(&self, context: &mut TechniqueContext<'_>, kind: PairKind) {
        let mut known_eliminations = HashSet::new();
        for pair in self.find_pairs(context, kind) {
            let eliminations = self.list_pair_eliminations(&pair);
            if !insert_all(&mut known_eliminations, &eliminations) {
                continue;
            }
            let (technique, tenths) = match (kind, self.sets[pair.larger_set].digits.len() as u8) {
                (PairKind::General, _) => (Technique::AlsXz, 80),
                (PairKind::Wing, 3) => (Technique::XyzWing, 44),
                (PairKind::Wing, 4) => (Technique::WxyzWing, 55),
                (PairKind::Wing, digit_count) => (Technique::AlsXz, 62 + 4 * (digit_count - 5)),
            };
            let step = Step::from_eliminations(technique, eliminations, || {
                self.build_justification(
                    &[pair.smaller_set, pair.larger_set],
                    pair.link_digits.iter().collect(),
                )
            });
            context
                .steps
                .extend(step.map(|step| step.with_rating_tenths(tenths)));
            if context.has_enough_steps() {
                return;
            }
        }
    }

    /// Returns the linked pairs that include a changed set and share at least two digits, smallest first.
    fn find_pairs(&self, context: &TechniqueContext<'_>, kind: PairKind) -> Vec<SetPair> {
        let bivalue_cell_count = self.sets.partition_point(|entry| entry.digits.len() == 2);
        let is_changed = self.mark_changed_sets(context);
        let is_source = |set: usize| match kind {
            PairKind::Wing => set < bivalue_cell_count,
            PairKind::General => is_changed[set],
        };
        let mut neighbours = Vec::new();
        let mut pairs = Vec::new();
        for set in (0..self.sets.len()).filter(|&set| is_source(set)) {
            self.find_neighbours(set, &mut neighbours);
            for neighbour in &neighbours {
                let is_duplicate = neighbour.set >= set && is_source(neighbour.set);
                if !is_duplicate && (is_changed[set] || is_changed[neighbour.set]) {
                    pairs.push(SetPair {
                        smaller_set: set.min(neighbour.set),
                        larger_set: set.max(neighbour.set),
                        link_digits: neighbour.link_digits,
                    });
                }
            }
        }
        pairs.retain(|pair| {
            pair.larger_set >= bivalue_cell_count && self.intersect_digits(pair).len() > 1
        });
        pairs.sort_unstable_by_key(|pair| (pair.larger_set, pair.smaller_set));
        pairs
    }

    #[inline]
    fn intersect_digits(&self, pair: &SetPair) -> DigitSet {
        self.sets[pair.smaller_set].digits & self.sets[pair.larger_set].digits
    }

    #[inline]
    fn list_pair_eliminations(&self, pair: &SetPair) -> Vec<Candidate> {
        let sets = [pair.smaller_set, pair.larger_set];
        if pair.link_digits.is_single() {
            return self.list_eliminations(sets, self.intersect_digits(pair) - pair.link_digits);
        }
        // Each set lacks one of the two link digits, so both sets are locked.
        let mut eliminations = self.list_eliminations(sets, pair.link_digits);
        for set in sets {
            eliminations.extend(
                self.list_eliminations([set, set], self.sets[set].digits - pair.link_digits),
            );
        }
        eliminations
    }
}
