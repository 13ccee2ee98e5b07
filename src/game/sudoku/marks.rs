//! The pencil marks that the board displays. A mark that a placed digit rules out is hidden, not deleted.

use super::{Cell, Sudoku};
use crate::game::Session;
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::sudoku::Rules;

/// What a cell without centre marks of the player's displays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MarkSource {
    /// Nothing, unless the puzzle excludes digits from the cell.
    #[default]
    Manual,
    /// All of its candidates.
    Automatic,
}

/// The displayed marks of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub centre: DigitSet,
    pub corner: DigitSet,
}

impl Marks {
    /// Returns true if either kind of mark has `digit`.
    pub fn contains(self, digit: Digit) -> bool {
        (self.centre | self.corner).contains(digit)
    }
}

impl Cell {
    /// Returns the player's centre marks, else those that `source` implies. Hidden marks are included.
    pub(super) fn resolve_centre_marks(self, rules: &Rules, source: MarkSource) -> DigitSet {
        let has_implied_marks = source == MarkSource::Automatic || !self.excluded.is_empty();
        if self.centre_marks.is_empty() && has_implied_marks {
            rules.digits() - self.excluded
        } else {
            self.centre_marks
        }
    }

    /// Returns the marks to display in a cell with `candidates`.
    pub fn compute_marks(self, candidates: DigitSet, rules: &Rules, source: MarkSource) -> Marks {
        Marks {
            centre: self.resolve_centre_marks(rules, source) & candidates,
            corner: self.corner_marks & candidates,
        }
    }
}

impl Session<Sudoku> {
    /// Returns the digits of each cell that neither the puzzle nor a displayed peer rules out. A filled cell has none.
    pub fn compute_candidates(&self) -> Vec<DigitSet> {
        let grid = self.to_grid(Cell::displayed_digit);
        let compute_cell = |cell: CellIndex| match grid.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => {
                self.rules().compute_candidates(grid.as_ref(), cell) - self.cells()[cell].excluded
            }
        };
        self.geometry().cells().map(compute_cell).collect()
    }

    /// Returns a copy without history, in which the player's marks are exactly those that are displayed.
    pub fn resolve_marks(&self, source: MarkSource) -> Self {
        let mut cells = self.cells().to_vec();
        for (cell, candidates) in cells.iter_mut().zip(self.compute_candidates()) {
            if source == MarkSource::Automatic {
                cell.centre_marks = cell.resolve_centre_marks(self.rules(), source);
            }
            cell.centre_marks &= candidates;
            cell.corner_marks &= candidates;
        }
        self.with_cells(cells)
    }

    /// Returns true if the player's corner marks put `digit` elsewhere in the box of `cell`, and not in `cell`.
    pub(super) fn is_excluded_by_corner_marks(&self, cell: CellIndex, digit: Digit) -> bool {
        let regions = &self.rules().variant().regions;
        let region = regions.get(cell);
        let has_mark = |cell: CellIndex| self.cells()[cell].corner_marks.contains(digit);
        let mut peers = self.rules().peers(cell).iter();
        region.is_some()
            && !has_mark(cell)
            && peers.any(|&peer| regions.get(peer) == region && has_mark(peer))
    }
}
