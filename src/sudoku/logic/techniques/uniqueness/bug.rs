//! BUG+1. In a bivalue universal grave, every empty cell has two candidates and every digit has two cells in each house,
//! so its solutions come in pairs. A single additional candidate must therefore be true.

use crate::grid::{Digit, DigitSet};
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::Justification;
use crate::sudoku::logic::{Candidate, Position, Step, Technique};

pub fn find_bug(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    if position.unique_clues.is_none() {
        return;
    }
    let cells = position.rules.geometry().cells();
    let mut non_bivalue_cells =
        cells.filter(|&cell| !matches!(position.candidates[cell].len(), 0 | 2));
    let Some(cell) = non_bivalue_cells.next() else {
        return;
    };
    let digits = position.candidates[cell];
    if digits.len() != 3 || non_bivalue_cells.next().is_some() {
        return;
    }
    for digit in digits.iter() {
        let candidate = Candidate { cell, digit };
        if is_grave_without(position, candidate) {
            let eliminations =
                position.list_candidates([cell], digits - DigitSet::from_digit(digit));
            context.steps.extend(Step::from_eliminations(
                Technique::Bug,
                eliminations,
                || Justification::Bug(candidate),
            ));
        }
    }
}

/// Returns true if, ignoring `candidate`, every digit has two cells or none in every house.
fn is_grave_without(position: &Position, candidate: Candidate) -> bool {
    let rules = &position.rules;
    let is_paired = |house: usize, digit: Digit| {
        let includes_candidate =
            digit == candidate.digit && rules.house_indices(candidate.cell).contains(&house);
        let cell_count =
            position.cell_mask(house, digit).count_ones() - u32::from(includes_candidate);
        matches!(cell_count, 0 | 2)
    };
    (0..rules.houses().len())
        .all(|house| rules.digits().iter().all(|digit| is_paired(house, digit)))
}
