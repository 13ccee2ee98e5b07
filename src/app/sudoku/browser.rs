//! Navigation through the solutions that Solve found.

use crate::game::SudokuSession;
use crate::grid::{CellIndex, DigitGrid};
use crate::jobs::sudoku::{SolutionBatch, SolutionSummary};

/// The solutions received so far, one of which is on the board.
#[derive(Default)]
pub struct SolutionBrowser {
    /// The count so far, which can exceed [`Self::grid_count`].
    pub summary: SolutionSummary,
    /// The index of the displayed solution.
    pub index: usize,
    /// The cells in which the displayed solution differs from the adjacent one.
    pub differing_cells: Vec<CellIndex>,
    grids: Vec<DigitGrid>,
    /// True if displaying the solution recorded a move, which displaying another one replaces.
    has_recorded_move: bool,
}

impl SolutionBrowser {
    /// Returns the number of solutions that can be displayed.
    pub fn grid_count(&self) -> usize {
        self.grids.len()
    }

    pub(super) fn add_batch(&mut self, batch: SolutionBatch) {
        self.grids.extend(batch.grids);
        self.summary = batch.summary;
    }

    /// Displays the solution at `offset` from the current one in `session`. Returns false if there is none.
    pub(super) fn show_solution(&mut self, offset: isize, session: &mut SudokuSession) -> bool {
        let Some(index) = self.index.checked_add_signed(offset) else {
            return false;
        };
        let Some(grid) = self.grids.get(index) else {
            return false;
        };
        let adjacent_index = if offset == 0 { index + 1 } else { self.index };
        self.differing_cells = self.grids.get(adjacent_index).map_or_default(|adjacent| {
            let cells = session.geometry().cells();
            cells
                .filter(|&cell| adjacent.get(cell) != grid.get(cell))
                .collect()
        });
        if self.has_recorded_move {
            session.history.undo();
        }
        self.index = index;
        self.has_recorded_move = session.show_solution(grid.as_ref());
        true
    }
}
