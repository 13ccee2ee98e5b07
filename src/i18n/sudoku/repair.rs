//! Wording for repairs.

use crate::grid::{CellIndex, Coordinates};
use crate::i18n::message;
use crate::i18n::name_cache::{get_long_cell_name, get_short_cell_name};
use crate::sudoku::diagnosis::{CageChange, Placement, Repair, ShiftDirection};
use crate::sudoku::{PuzzleRef, Symbols};

/// Returns one sentence that instructs the reader to apply `repair` to `puzzle`.
pub fn format_repair(repair: &Repair, puzzle: PuzzleRef<'_>, symbols: Symbols) -> String {
    let format_cell = |cell| get_long_cell_name(get_coordinates(puzzle, cell));
    match *repair {
        Repair::ChangedDigit { clue, new_digit } => message!(
            "sudoku-repair-change",
            cell = format_cell(clue.cell),
            old_digit = symbols.format_digit(clue.digit),
            new_digit = symbols.format_digit(new_digit)
        ),
        Repair::MissingClue(clue) => message!(
            "sudoku-repair-add",
            cell = format_cell(clue.cell),
            digit = symbols.format_digit(clue.digit)
        ),
        Repair::ExtraClue(clue) => message!(
            "sudoku-repair-erase",
            cell = format_cell(clue.cell),
            digit = symbols.format_digit(clue.digit)
        ),
        Repair::MovedClue { clue, target } => message!(
            "sudoku-repair-move",
            cell = format_cell(clue.cell),
            digit = symbols.format_digit(clue.digit),
            target = format_cell(target)
        ),
        Repair::SwappedClues { first, second } => message!(
            "sudoku-repair-swap",
            first_cell = format_cell(first.cell),
            first_digit = symbols.format_digit(first.digit),
            second_cell = format_cell(second.cell),
            second_digit = symbols.format_digit(second.digit)
        ),
        Repair::ShiftedClues {
            ref clues,
            direction,
        } => {
            let [first, last] = get_end_cells(clues).map(|cell| get_coordinates(puzzle, cell));
            message!(
                "sudoku-repair-shift",
                direction = get_selector(direction),
                row = first.row_number(),
                first_column = first.column_number(),
                last_column = last.column_number()
            )
        }
        Repair::ChangedCageSum(change) => message!(
            "sudoku-repair-sum",
            cell = format_cell(get_first_cage_cell(puzzle, change)),
            old_sum = change.old_sum,
            new_sum = change.new_sum
        ),
    }
}

/// Returns a short button label for `repair`.
pub fn format_repair_label(repair: &Repair, puzzle: PuzzleRef<'_>, symbols: Symbols) -> String {
    let format_cell = |cell| get_short_cell_name(get_coordinates(puzzle, cell));
    match *repair {
        Repair::ChangedDigit { clue, new_digit } => message!(
            "sudoku-repair-label-change",
            cell = format_cell(clue.cell),
            digit = symbols.format_digit(new_digit)
        ),
        Repair::MissingClue(clue) => message!(
            "sudoku-repair-label-add",
            cell = format_cell(clue.cell),
            digit = symbols.format_digit(clue.digit)
        ),
        Repair::ExtraClue(clue) => {
            message!("sudoku-repair-label-erase", cell = format_cell(clue.cell))
        }
        Repair::MovedClue { clue, target } => message!(
            "sudoku-repair-label-move",
            cell = format_cell(clue.cell),
            target = format_cell(target)
        ),
        Repair::SwappedClues { first, second } => message!(
            "sudoku-repair-label-swap",
            first_cell = format_cell(first.cell),
            second_cell = format_cell(second.cell)
        ),
        Repair::ShiftedClues {
            ref clues,
            direction,
        } => {
            let [first_cell, last_cell] = get_end_cells(clues).map(format_cell);
            message!(
                "sudoku-repair-label-shift",
                direction = get_selector(direction),
                first_cell = first_cell,
                last_cell = last_cell
            )
        }
        Repair::ChangedCageSum(change) => message!(
            "sudoku-repair-label-sum",
            cell = format_cell(get_first_cage_cell(puzzle, change)),
            sum = change.new_sum
        ),
    }
}

fn get_coordinates(puzzle: PuzzleRef<'_>, cell: CellIndex) -> Coordinates {
    puzzle.rules.geometry().coordinates(cell)
}

fn get_first_cage_cell(puzzle: PuzzleRef<'_>, change: CageChange) -> CellIndex {
    puzzle.rules.variant().cages[change.cage_index].cells[0]
}

fn get_end_cells(clues: &[Placement]) -> [CellIndex; 2] {
    [clues[0].cell, clues[clues.len() - 1].cell]
}

/// Returns the Fluent selector of `direction`.
fn get_selector(direction: ShiftDirection) -> &'static str {
    match direction {
        ShiftDirection::Left => "left",
        ShiftDirection::Right => "right",
    }
}
