//! Compares the player's entries with a solution.

use super::{MarkSource, Sudoku};
use crate::game::Session;
use crate::grid::{CellIndex, DigitGridRef};

impl Session<Sudoku> {
    /// Returns the cells in which the player's digit differs from `solution`.
    pub fn find_wrong_digits(&self, solution: DigitGridRef<'_>) -> Vec<CellIndex> {
        solution
            .iter_filled()
            .filter(|&(cell, digit)| self.cells()[cell].has_wrong_digit(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Returns the empty cells whose digit in `solution` the displayed marks rule out, of those that they could include.
    ///
    /// Centre marks do so by omitting it, and corner marks by having it only in other cells of the box.
    pub fn find_wrong_marks(&self, solution: DigitGridRef<'_>) -> Vec<CellIndex> {
        let displayed = self.resolve_marks(MarkSource::Manual);
        let candidates = self.compute_candidates();
        let mut cells = Vec::new();
        for (cell, digit) in solution.iter_filled() {
            let centre_marks = displayed.cells()[cell].centre_marks;
            let is_ruled_out = if centre_marks.is_empty() {
                displayed.is_excluded_by_corner_marks(cell, digit)
            } else {
                !centre_marks.contains(digit)
            };
            if is_ruled_out && candidates[cell].contains(digit) {
                cells.push(cell);
            }
        }
        cells
    }
}
