//! Subsets: N cells of a house with only N candidate digits, or N digits with only N cells.

use super::direct::creates_hidden_single;
use crate::grid::DigitSet;
use crate::sudoku::logic::combinations::visit_combinations;
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::{Justification, Subset, SubsetKind};
use crate::sudoku::logic::{Position, Step, Technique};

/// Finds naked subsets of `size` cells, from 2 to 4.
pub fn find_naked_subsets(context: &mut TechniqueContext<'_>, size: usize) {
    let position = context.position;
    let technique = [
        Technique::NakedPair,
        Technique::NakedTriple,
        Technique::NakedQuad,
    ][size - 2];
    let mut digit_masks = Vec::new();
    for house in 0..position.rules.houses().len() {
        let empty_cell_mask = compute_empty_cell_mask(position, house);
        if empty_cell_mask.count_ones() as usize <= size {
            continue;
        }
        let house_cells = position.rules.houses()[house].cells.iter();
        digit_masks.clear();
        digit_masks.extend(house_cells.map(|&cell| position.candidates[cell].to_bits()));
        visit_combinations(&digit_masks, size, size, &mut |combination| {
            let digits = DigitSet::from_bits(combination.union);
            if digits.len() != size {
                return;
            }
            let other_cells =
                position.iter_masked_cells(house, empty_cell_mask & !combination.selection);
            let eliminations = position.list_candidates(other_cells, digits);
            context
                .steps
                .extend(Step::from_eliminations(technique, eliminations, || {
                    let cells = position
                        .iter_masked_cells(house, combination.selection)
                        .collect();
                    Justification::Subset(Subset {
                        kind: SubsetKind::Naked,
                        house,
                        cells,
                        digits,
                    })
                }));
        });
    }
}

/// Finds hidden subsets of `size` digits, from 2 to 4.
pub fn find_hidden_subsets(context: &mut TechniqueContext<'_>, size: usize) {
    let position = context.position;
    let (technique, direct_tenths) = match size {
        2 => (Technique::HiddenPair, Some(20)),
        3 => (Technique::HiddenTriple, Some(25)),
        _ => (Technique::HiddenQuad, None),
    };
    for house in 0..position.rules.houses().len() {
        if compute_empty_cell_mask(position, house).count_ones() as usize <= size {
            continue;
        }
        visit_combinations(position.cell_masks(house), size, size, &mut |combination| {
            if combination.union.count_ones() as usize != size {
                return;
            }
            let digits = DigitSet::from_bits(combination.selection);
            let cells = position.iter_masked_cells(house, combination.union);
            let eliminations =
                position.list_candidates(cells.clone(), position.rules.digits() - digits);
            let Some(mut step) = Step::from_eliminations(technique, eliminations, || {
                Justification::Subset(Subset {
                    kind: SubsetKind::Hidden,
                    house,
                    cells: cells.collect(),
                    digits,
                })
            }) else {
                return;
            };
            if let Some(tenths) = direct_tenths
                && creates_hidden_single(position, &step, |other_house| other_house == house)
            {
                step = step.with_rating_tenths(tenths);
            }
            context.steps.push(step);
        });
    }
}

#[inline]
fn compute_empty_cell_mask(position: &Position, house: usize) -> u32 {
    position
        .cell_masks(house)
        .iter()
        .fold(0, |union, mask| union | mask)
}
