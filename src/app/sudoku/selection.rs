//! The selected cells.

use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::CellIndex;

/// How selecting a cell affects the cells that are already selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionMode {
    Replace,
    Toggle,
    Extend,
}

/// The selected cells in the order of their selection. The last one is the cursor.
#[derive(Debug, Default)]
pub struct Selection(Vec<CellIndex>);

impl Selection {
    pub fn cells(&self) -> &[CellIndex] {
        &self.0
    }

    pub fn cursor(&self) -> Option<CellIndex> {
        self.0.last().copied()
    }

    /// Returns the selected cell, or `None` unless exactly one is selected.
    pub fn single_cell(&self) -> Option<CellIndex> {
        match self.0[..] {
            [cell] => Some(cell),
            _ => None,
        }
    }

    pub fn select(&mut self, cell: CellIndex, mode: SelectionMode) {
        if mode == SelectionMode::Replace {
            self.clear();
        }
        if let Some(index) = self.0.iter().position(|&selected| selected == cell) {
            self.0.remove(index);
            if mode == SelectionMode::Toggle {
                return;
            }
        }
        self.0.push(cell);
    }

    pub fn replace(&mut self, cells: impl IntoIterator<Item = CellIndex>) {
        self.0 = cells.into_iter().collect();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Returns the cells of `session` with the digit of `cell`, or else with its marks or its colour. `cell` is the last.
pub fn list_similar_cells(session: &SudokuSession, cell: CellIndex) -> Vec<CellIndex> {
    let model = session.cells()[cell];
    let is_similar = |other: Cell| {
        if model.displayed_digit().is_some() {
            other.displayed_digit() == model.displayed_digit()
        } else if !model.centre_marks.is_empty() {
            other.centre_marks == model.centre_marks
        } else if !model.corner_marks.is_empty() {
            other.corner_marks & model.corner_marks == model.corner_marks
        } else {
            model.colour.is_some() && other.colour == model.colour
        }
    };
    let other_cells = session.geometry().cells().filter(|&other| other != cell);
    other_cells
        .filter(|&other| is_similar(session.cells()[other]))
        .chain([cell])
        .collect()
}
