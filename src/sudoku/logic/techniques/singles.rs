//! Singles: a requirement with one candidate.

use crate::grid::Digit;
use crate::sudoku::logic::context::{SearchScope, TechniqueContext};
use crate::sudoku::logic::justification::Requirement;
use crate::sudoku::logic::{Candidate, Step, Technique};

/// Finds the digits that have one cell in a house, full houses included.
pub fn find_hidden_singles(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    let mut min_tenths = u8::MAX;
    for house in 0..position.rules.houses().len() {
        let cell_masks = position.cell_masks(house);
        let Some(first_index) = cell_masks.iter().position(|mask| mask.is_power_of_two()) else {
            continue;
        };
        let missing_digit_count = cell_masks.iter().filter(|&&mask| mask != 0).count();
        let (technique, tenths) = match missing_digit_count {
            1 => (Technique::FullHouse, 10),
            _ if position.is_box_or_region(house) => (Technique::HiddenSingle, 12),
            _ => (Technique::HiddenSingle, 15),
        };
        for (digit_index, &cell_mask) in cell_masks.iter().enumerate().skip(first_index) {
            let is_needed = context.scope == SearchScope::All || tenths < min_tenths;
            if is_needed && cell_mask.is_power_of_two() {
                let digit = Digit::from_index(digit_index);
                let cell =
                    position.rules.houses()[house].cells[cell_mask.trailing_zeros() as usize];
                let requirement = Requirement::House { house, digit };
                let step = Step::from_single(technique, Candidate { cell, digit }, requirement);
                context.steps.push(step.with_rating_tenths(tenths));
                min_tenths = tenths;
            }
        }
    }
}

/// Finds the cells that have one candidate.
pub fn find_naked_singles(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    for (cell, digits) in position.rules.geometry().cells().zip(&position.candidates) {
        if digits.to_single().is_some() {
            context
                .steps
                .extend(Step::from_naked_single(position, cell));
            if context.has_enough_steps() {
                return;
            }
        }
    }
}
