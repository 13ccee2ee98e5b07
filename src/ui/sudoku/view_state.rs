//! The state that only the Sudoku widgets need.

use super::cell_labels::CellLabelCache;
use crate::grid::CellIndex;
use crate::sudoku::diagnosis::Repair;

/// The part of a puzzle that the Edit tab shows the controls for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EditSection {
    #[default]
    Clues,
    Rules,
    Details,
}

#[derive(Default)]
pub struct SudokuViewState {
    pub(super) cell_labels: CellLabelCache,
    pub(super) edit_section: EditSection,
    pub(super) cage_sum_text: String,
    /// The cell at which the small pad is open.
    pub(super) pad_cell: Option<CellIndex>,
    /// The cells of the last two presses, which must be equal for a double click.
    pub(super) pressed_cells: [Option<CellIndex>; 2],
    /// The cells that the current drag has entered.
    pub(super) dragged_cells: Vec<CellIndex>,
    /// The repair that the panel points at. The board takes it in each frame.
    pub(super) previewed_repair: Option<Repair>,
    /// The repair that the board painted in this frame.
    pub(super) painted_repair: Option<Repair>,
    pub(super) lists_all_repairs: bool,
}
