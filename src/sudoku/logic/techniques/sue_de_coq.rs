//! Sue de Coq: N cells in two intersecting houses with N digits, none of which can occur twice among them.
//!
//! The cells are a core in the intersection and a wing in each house.

use crate::grid::{CellIndex, DigitSet};
use crate::search::bits::iter_set_bits;
use crate::sudoku::logic::combinations::visit_combinations;
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::{Justification, SueDeCoq};
use crate::sudoku::logic::{Position, Step, Technique};

/// A core is chosen from at most this many empty cells of the intersection.
const MAX_CORE_CELLS: usize = 5;
const MAX_WING_CELLS: usize = 4;

/// At least two cells of the intersection, with at least two more digits than cells.
struct Core {
    houses: [usize; 2],
    cells: Vec<CellIndex>,
    digits: DigitSet,
    /// For each house, its empty cells outside the core.
    outer_cells: [Vec<CellIndex>; 2],
}

struct Wing {
    /// A mask over the outer cells of the wing's house.
    cell_mask: u32,
    digits: DigitSet,
    /// The number of cells minus the number of digits that the core lacks. It is positive.
    surplus: usize,
}

pub fn find_sue_de_coq(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    for overlap in position.rules.overlaps() {
        let mut shared_cells = overlap.shared.clone();
        shared_cells.retain(|&cell| position.is_blank(cell));
        for cell_mask in 3u32..1 << shared_cells.len().min(MAX_CORE_CELLS) {
            if cell_mask.is_power_of_two() {
                continue;
            }
            let cells = select_cells(&shared_cells, cell_mask);
            let digits = position.merge_candidates(&cells);
            if digits.len() < cells.len() + 2 {
                continue;
            }
            let outer_cells = overlap.houses.map(|house| {
                let house_cells = position.rules.houses()[house].cells.iter().copied();
                house_cells
                    .filter(|&cell| position.is_blank(cell) && !cells.contains(&cell))
                    .collect()
            });
            let core = Core {
                houses: overlap.houses,
                cells,
                digits,
                outer_cells,
            };
            core.find_steps(position, &mut context.steps);
        }
    }
}

impl Core {
    fn find_steps(&self, position: &Position, steps: &mut Vec<Step>) {
        let [first_wings, second_wings] = self
            .outer_cells
            .each_ref()
            .map(|cells| self.find_wings(position, cells));
        for first in &first_wings {
            for second in &second_wings {
                if (first.digits & second.digits & self.digits).is_empty()
                    && first.surplus + second.surplus + self.cells.len() == self.digits.len()
                {
                    steps.extend(self.build_step(position, [first, second]));
                }
            }
        }
    }

    fn find_wings(&self, position: &Position, outer_cells: &[CellIndex]) -> Vec<Wing> {
        let digit_masks = Vec::from_iter(
            outer_cells
                .iter()
                .map(|&cell| position.candidates[cell].to_bits()),
        );
        let mut wings = Vec::new();
        for size in 1..=MAX_WING_CELLS {
            visit_combinations(&digit_masks, size, size + 2, &mut |combination| {
                let digits = DigitSet::from_bits(combination.union);
                let surplus = size.saturating_sub((digits - self.digits).len());
                if surplus > 0 {
                    wings.push(Wing {
                        cell_mask: combination.selection,
                        digits,
                        surplus,
                    });
                }
            });
        }
        wings
    }

    fn build_step(&self, position: &Position, wings: [&Wing; 2]) -> Option<Step> {
        let [first_cells, second_cells] =
            [0, 1].map(|index| select_cells(&self.outer_cells[index], wings[index].cell_mask));
        if first_cells.iter().any(|cell| second_cells.contains(cell)) {
            return None;
        }
        let cells = [&self.cells[..], &first_cells, &second_cells].concat();
        let mut eliminations = Vec::new();
        for (own, other) in [(0, 1), (1, 0)] {
            let target_cells = self.outer_cells[own]
                .iter()
                .copied()
                .filter(|cell| !cells.contains(cell));
            let locked_digits = wings[own].digits | (self.digits - wings[other].digits);
            eliminations.extend(position.list_candidates(target_cells, locked_digits));
        }
        let digits = self.digits | wings[0].digits | wings[1].digits;
        Step::from_eliminations(Technique::SueDeCoq, eliminations, || {
            Justification::SueDeCoq(SueDeCoq {
                cells,
                digits,
                houses: self.houses,
            })
        })
    }
}

fn select_cells(cells: &[CellIndex], mask: u32) -> Vec<CellIndex> {
    iter_set_bits(mask).map(|index| cells[index]).collect()
}
