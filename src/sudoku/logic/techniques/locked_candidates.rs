//! Pointing and claiming: in one house, a digit is confined to the intersection with another.

use super::direct::creates_hidden_single;
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::{Justification, LockedCandidates};
use crate::sudoku::logic::{Position, Step, Technique};

pub fn find_locked_candidates(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    for overlap in position.rules.overlaps() {
        let shared_digits = position.merge_candidates(&overlap.shared);
        let remainder_digits = [
            position.merge_candidates(&overlap.remainders[0]),
            position.merge_candidates(&overlap.remainders[1]),
        ];
        for (base, cover) in [(0, 1), (1, 0)] {
            let locked_digits = (shared_digits & remainder_digits[cover]) - remainder_digits[base];
            for digit in locked_digits.iter() {
                context.steps.extend(build_step(
                    position,
                    digit,
                    overlap.houses[base],
                    overlap.houses[cover],
                    &overlap.remainders[cover],
                ));
            }
        }
    }
}

/// Eliminates `digit` from `target_cells`. Returns `None` if `digit` is a hidden single in `base_house`.
fn build_step(
    position: &Position,
    digit: Digit,
    base_house: usize,
    cover_house: usize,
    target_cells: &[CellIndex],
) -> Option<Step> {
    if position.cell_mask(base_house, digit).is_power_of_two() {
        return None;
    }
    let (technique, direct_tenths) = if position.is_box_or_region(base_house) {
        (Technique::Pointing, 17)
    } else {
        (Technique::Claiming, 19)
    };
    let eliminations =
        position.list_candidates(target_cells.iter().copied(), DigitSet::from_digit(digit));
    let step = Step::from_eliminations(technique, eliminations, || {
        let cells = position.iter_digit_cells(base_house, digit).collect();
        Justification::LockedCandidates(LockedCandidates {
            digit,
            cells,
            base_house,
            cover_house,
        })
    })?;
    let houses = position.rules.houses();
    let has_base_kind = |house: usize| houses[house].kind == houses[base_house].kind;
    if creates_hidden_single(position, &step, has_base_kind) {
        Some(step.with_rating_tenths(direct_tenths))
    } else {
        Some(step)
    }
}
