//! The deductions from "one of a deadly pattern's extra candidates is true": types 1, 2, 3 and 5.
//!
//! A roof cell is a cell of the pattern that has an extra candidate.

use crate::grid::{CellIndex, DigitSet};
use crate::sudoku::logic::combinations::visit_combinations;
use crate::sudoku::logic::justification::{DeadlyPattern, Justification};
use crate::sudoku::logic::{Candidate, Position, Step, Technique};

/// The maximum number of other cells in a naked subset with the extra candidates.
const MAX_SUBSET_CELLS: usize = 3;

pub fn iter_shared_houses(
    position: &Position,
    first: CellIndex,
    second: CellIndex,
) -> impl Iterator<Item = usize> {
    let houses = position.rules.house_indices(first).iter().copied();
    houses.filter(move |house| position.rules.house_indices(second).contains(house))
}

/// Returns the steps that prevent `cells` from containing only the two `digits`.
pub fn find_extra_candidate_steps(
    position: &Position,
    cells: &[CellIndex],
    digits: DigitSet,
    technique: Technique,
) -> Vec<Step> {
    let extra_candidates =
        position.list_candidates(cells.iter().copied(), position.rules.digits() - digits);
    let extra_digits = extra_candidates
        .iter()
        .map(|candidate| candidate.digit)
        .collect();
    let mut roof_cells = Vec::from_iter(extra_candidates.iter().map(|candidate| candidate.cell));
    roof_cells.dedup();
    let pattern = Pattern {
        position,
        technique,
        cells,
        digits,
        extra_candidates,
        extra_digits,
    };
    let mut steps = Vec::new();
    match (&roof_cells[..], extra_digits.to_single()) {
        (&[roof_cell], _) => {
            let eliminations = position.list_candidates([roof_cell], digits);
            steps.extend(pattern.build_step(eliminations, []));
        }
        (_, Some(digit)) => {
            let eliminations = position.list_common_peer_candidates(&roof_cells, digit);
            steps.extend(pattern.build_step(eliminations, []));
        }
        (&[first, second], None) => {
            for house in iter_shared_houses(position, first, second) {
                pattern.find_subset_steps(house, &mut steps);
            }
        }
        _ => {}
    }
    steps
}

struct Pattern<'a> {
    position: &'a Position,
    technique: Technique,
    cells: &'a [CellIndex],
    digits: DigitSet,
    extra_candidates: Vec<Candidate>,
    extra_digits: DigitSet,
}

impl Pattern<'_> {
    fn build_step(
        &self,
        eliminations: Vec<Candidate>,
        subset_cells: impl IntoIterator<Item = CellIndex>,
    ) -> Option<Step> {
        Step::from_eliminations(self.technique, eliminations, || {
            Justification::DeadlyPattern(DeadlyPattern {
                cells: self.cells.to_vec(),
                digits: self.digits,
                extra_candidates: self.extra_candidates.clone(),
                subset_cells: subset_cells.into_iter().collect(),
            })
        })
    }

    /// Type 3: the two roof cells act as one cell with the extra digits in a naked subset of `house`.
    fn find_subset_steps(&self, house: usize, steps: &mut Vec<Step>) {
        let position = self.position;
        let mut other_cells = position.rules.houses()[house].cells.clone();
        other_cells.retain(|&cell| position.is_blank(cell) && !self.cells.contains(&cell));
        let digit_masks = Vec::from_iter(
            other_cells
                .iter()
                .map(|&cell| (position.candidates[cell] | self.extra_digits).to_bits()),
        );
        let iter_selected_cells = |mask: u32| {
            let indexed_cells = other_cells.iter().enumerate();
            indexed_cells
                .filter(move |(index, _)| mask >> index & 1 == 1)
                .map(|(_, &cell)| cell)
        };
        for size in 1..=MAX_SUBSET_CELLS {
            let tenths = self.technique.base_rating().tenths() + size as u8;
            visit_combinations(&digit_masks, size, size + 1, &mut |combination| {
                let target_cells = iter_selected_cells(!combination.selection);
                let eliminations =
                    position.list_candidates(target_cells, DigitSet::from_bits(combination.union));
                let step =
                    self.build_step(eliminations, iter_selected_cells(combination.selection));
                steps.extend(step.map(|step| step.with_rating_tenths(tenths)));
            });
        }
    }
}
