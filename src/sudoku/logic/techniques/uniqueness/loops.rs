//! Unique loops: deadly patterns of more than four cells. Each house that a loop enters contains one of its cells with
//! an even index and one with an odd index.

use super::extra_candidates::find_extra_candidate_steps;
use crate::grid::{CellIndex, DigitSet};
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::{Position, Step, Technique};

const MAX_LOOP_LENGTH: usize = 10;
const MAX_ROOF_CELLS: usize = 2;

pub fn find_unique_loops(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    if position.unique_clues.is_none() {
        return;
    }
    for (cell, &digits) in position.rules.geometry().cells().zip(&position.candidates) {
        if digits.len() == 2 {
            let mut search = LoopSearch {
                position,
                digits,
                path: vec![cell],
                steps: &mut context.steps,
            };
            search.extend_path(0);
        }
    }
}

/// A depth-first search from one bivalue cell.
struct LoopSearch<'a> {
    position: &'a Position,
    digits: DigitSet,
    path: Vec<CellIndex>,
    steps: &'a mut Vec<Step>,
}

impl LoopSearch<'_> {
    /// `roof_count` is the number of cells in the path that have extra candidates.
    fn extend_path(&mut self, roof_count: usize) {
        let position = self.position;
        let Some(house) = self.find_unbalanced_house() else {
            self.add_steps();
            return;
        };
        let last_cell = self.path[self.path.len() - 1];
        if self.path.len() >= MAX_LOOP_LENGTH
            || !position.rules.house_indices(last_cell).contains(&house)
        {
            return;
        }
        let cell_mask = self
            .digits
            .iter()
            .fold(!0, |mask, digit| mask & position.cell_mask(house, digit));
        let parity = self.path.len() % 2;
        for cell in position.iter_masked_cells(house, cell_mask) {
            let is_roof = position.candidates[cell] != self.digits;
            let roof_count = roof_count + usize::from(is_roof);
            // Each loop is searched only from its first bivalue cell.
            let is_canonical = is_roof || cell > self.path[0];
            if roof_count <= MAX_ROOF_CELLS
                && is_canonical
                && !position
                    .rules
                    .house_indices(cell)
                    .iter()
                    .any(|&house| self.has_parity(house, parity))
                && !self.path.contains(&cell)
            {
                self.path.push(cell);
                self.extend_path(roof_count);
                self.path.pop();
            }
        }
    }

    /// Returns true if `house` contains a cell whose index in the path has this `parity`.
    fn has_parity(&self, house: usize, parity: usize) -> bool {
        let mut cells = self.path.iter().skip(parity).step_by(2);
        cells.any(|&cell| self.position.rules.house_indices(cell).contains(&house))
    }

    /// Returns the most recently entered house that contains only one parity.
    fn find_unbalanced_house(&self) -> Option<usize> {
        let houses = self
            .path
            .iter()
            .rev()
            .flat_map(|&cell| self.position.rules.house_indices(cell));
        houses
            .copied()
            .find(|&house| self.has_parity(house, 0) != self.has_parity(house, 1))
    }

    fn add_steps(&mut self) {
        let length = self.path.len();
        // A loop of four cells is a rectangle.
        if length > 4 {
            let steps = find_extra_candidate_steps(
                self.position,
                &self.path,
                self.digits,
                Technique::UniqueLoop,
            );
            self.steps.extend(
                steps
                    .into_iter()
                    .map(|step| step.with_length_penalty(length - 2)),
            );
        }
    }
}
