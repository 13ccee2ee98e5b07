//! The moves of a Sudoku session.

use super::{Cell, CellColour, MarkSource, Sudoku};
use crate::game::{PuzzleType, Session};
use crate::grid::{CellIndex, Digit, DigitGridRef, DigitSet};
use crate::sudoku::Rules;
use crate::sudoku::diagnosis::ClueChange;
use crate::sudoku::logic::{Position, Step};

/// The layer that a digit key changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum InputMode {
    /// The puzzle's digits.
    Clues,
    /// The player's digits.
    #[default]
    Digits,
    /// Corner marks.
    Corner,
    /// Centre marks.
    Centre,
    /// Cell colours.
    Colour,
}

impl Session<Sudoku> {
    /// Replaces the rules with `rules`, which must have the same side.
    pub fn set_rules(&mut self, rules: Rules) -> bool {
        if rules == *self.rules() {
            return false;
        }
        self.history.edit_with_rules(rules, clear_solver_digits)
    }

    /// Replaces the rules with `rules`, which must have the same side, and makes the clue `changes`, as one move.
    pub fn change_puzzle(&mut self, rules: Rules, changes: &[ClueChange]) -> bool {
        self.history.edit_with_rules(rules, |cells| {
            clear_solver_digits(cells);
            for change in changes {
                set_clues(cells, &[change.cell], change.digit);
            }
        })
    }

    /// Enters `digit` in the `mode` layer of the `selection`, or erases if `digit` is `None`.
    ///
    /// Except for clues, entering a value that every selected cell already has removes it.
    pub fn enter_digit(
        &mut self,
        mode: InputMode,
        selection: &[CellIndex],
        digit: Option<Digit>,
    ) -> bool {
        match (mode, digit) {
            (InputMode::Clues, _) => self
                .history
                .edit(|cells| set_clues(cells, selection, digit)),
            (_, None) => self
                .history
                .edit(|cells| erase_first_layer(cells, selection, mode)),
            (InputMode::Digits, Some(digit)) => self
                .history
                .edit(|cells| toggle_digit(cells, selection, digit)),
            (InputMode::Corner, Some(digit)) => self.toggle_corner_mark(selection, digit),
            (InputMode::Centre, Some(digit)) => {
                self.toggle_centre_mark(selection, digit, MarkSource::Manual)
            }
            (InputMode::Colour, Some(digit)) => match CellColour::from_repr(digit.get()) {
                Some(colour) => self
                    .history
                    .edit(|cells| toggle_colour(cells, selection, colour)),
                None => false,
            },
        }
    }

    /// Toggles `digit` among the centre marks that the `selection` displays with `source`.
    pub fn toggle_centre_mark(
        &mut self,
        selection: &[CellIndex],
        digit: Digit,
        source: MarkSource,
    ) -> bool {
        let rules = self.rules().clone();
        let targets = self.filter_by_candidate(selection, digit);
        self.history.edit(|cells| {
            for &cell in &targets {
                cells[cell].centre_marks = cells[cell].resolve_centre_marks(&rules, source);
            }
            toggle_mark(cells, &targets, digit, |cell| &mut cell.centre_marks);
        })
    }

    fn toggle_corner_mark(&mut self, selection: &[CellIndex], digit: Digit) -> bool {
        let targets = self.filter_by_candidate(selection, digit);
        self.history
            .edit(|cells| toggle_mark(cells, &targets, digit, |cell| &mut cell.corner_marks))
    }

    /// Returns the cells of `selection` that would display a mark of `digit`.
    fn filter_by_candidate(&self, selection: &[CellIndex], digit: Digit) -> Vec<CellIndex> {
        let candidates = self.compute_candidates();
        let cells = selection.iter().copied();
        cells
            .filter(|&cell| candidates[cell].contains(digit))
            .collect()
    }

    /// Applies `step`, which was found in `position`.
    ///
    /// A cell that loses candidates keeps its other centre marks. If it then displays none, it gets its candidates.
    pub fn apply_step(&mut self, step: &Step, position: &Position) -> bool {
        let mut next_position = position.clone();
        next_position.apply(step);
        self.history.edit(|cells| {
            for candidate in &step.eliminations {
                let cell = &mut cells[candidate.cell];
                let remaining_digits = next_position.candidates()[candidate.cell];
                cell.corner_marks.remove(candidate.digit);
                cell.centre_marks.remove(candidate.digit);
                if (cell.centre_marks & remaining_digits).is_empty() {
                    cell.centre_marks = remaining_digits;
                }
            }
            for candidate in &step.placements {
                toggle_digit(cells, &[candidate.cell], candidate.digit);
            }
        })
    }

    /// Fills the board from `solution`. The player's digits are retained, so that a corrected one can be displayed.
    pub fn show_solution(&mut self, solution: DigitGridRef<'_>) -> bool {
        self.history.edit(|cells| {
            for (cell, digit) in cells.iter_mut().zip(solution.iter()) {
                cell.solver_digit = if cell.entered_digit() == digit {
                    None
                } else {
                    digit
                };
            }
        })
    }

    /// Sets the centre marks of each cell to the digits that the puzzle allows. The player's digits only hide some.
    pub fn fill_marks(&mut self) -> bool {
        let candidates = self.map_cells(Sudoku::reset_cell).compute_candidates();
        self.history.edit(|cells| {
            for (cell, digits) in cells.iter_mut().zip(candidates) {
                cell.centre_marks = digits;
            }
        })
    }
}

fn clear_solver_digits(cells: &mut [Cell]) {
    for cell in cells {
        cell.solver_digit = None;
    }
}

fn filter_selection(
    cells: &[Cell],
    selection: &[CellIndex],
    predicate: impl Fn(Cell) -> bool,
) -> Vec<CellIndex> {
    selection
        .iter()
        .copied()
        .filter(|&cell| predicate(cells[cell]))
        .collect()
}

fn set_clues(cells: &mut [Cell], selection: &[CellIndex], clue: Option<Digit>) {
    let is_unchanged =
        |&cell: &CellIndex| cells[cell].clue == clue && cells[cell].excluded.is_empty();
    if selection.iter().all(is_unchanged) {
        return;
    }
    for &cell in selection {
        cells[cell] = Cell {
            clue,
            colour: cells[cell].colour,
            ..Cell::default()
        };
    }
    // The solver's digits are a solution of the previous puzzle.
    clear_solver_digits(cells);
}

fn toggle_digit(cells: &mut [Cell], selection: &[CellIndex], digit: Digit) {
    let targets = filter_selection(cells, selection, |cell| cell.clue.is_none());
    let has_digit = |&cell: &CellIndex| {
        cells[cell].player_digit == Some(digit) && cells[cell].solver_digit.is_none()
    };
    let new_digit = if targets.iter().all(has_digit) {
        None
    } else {
        Some(digit)
    };
    for cell in targets {
        cells[cell].player_digit = new_digit;
        cells[cell].solver_digit = None;
    }
}

fn toggle_mark(
    cells: &mut [Cell],
    targets: &[CellIndex],
    digit: Digit,
    select_marks: fn(&mut Cell) -> &mut DigitSet,
) {
    let mut is_marked_everywhere = true;
    for &cell in targets {
        is_marked_everywhere &= select_marks(&mut cells[cell]).contains(digit);
    }
    for &cell in targets {
        let marks = select_marks(&mut cells[cell]);
        if is_marked_everywhere {
            marks.remove(digit);
        } else {
            marks.insert(digit);
        }
    }
}

fn toggle_colour(cells: &mut [Cell], selection: &[CellIndex], colour: CellColour) {
    let has_colour = |&cell: &CellIndex| cells[cell].colour == Some(colour);
    let is_set_everywhere = selection.iter().all(has_colour);
    for &cell in selection {
        cells[cell].colour = (!is_set_everywhere).then_some(colour);
    }
}

/// Erases the layer of `mode` or, if no selected cell displays that, the top layer that one does display.
fn erase_first_layer(cells: &mut [Cell], selection: &[CellIndex], mode: InputMode) {
    let fallback_layers = [
        InputMode::Digits,
        InputMode::Centre,
        InputMode::Corner,
        InputMode::Colour,
    ];
    for layer in std::iter::once(mode).chain(fallback_layers) {
        let targets = filter_selection(cells, selection, |cell| erase_layer(cell, layer) != cell);
        for &cell in &targets {
            cells[cell] = erase_layer(cells[cell], layer);
        }
        if !targets.is_empty() {
            return;
        }
    }
}

/// Returns `cell` without its `layer`. Marks under a digit are retained.
fn erase_layer(mut cell: Cell, layer: InputMode) -> Cell {
    let is_empty = cell.displayed_digit().is_none();
    match layer {
        InputMode::Digits => {
            cell.player_digit = None;
            cell.solver_digit = None;
        }
        InputMode::Centre if is_empty => cell.centre_marks = DigitSet::EMPTY,
        InputMode::Corner if is_empty => cell.corner_marks = DigitSet::EMPTY,
        InputMode::Colour => cell.colour = None,
        InputMode::Clues | InputMode::Centre | InputMode::Corner => {}
    }
    cell
}
