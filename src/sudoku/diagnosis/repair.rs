//! The edits that undo one typing error.

use std::collections::BTreeMap;

use crate::grid::{CellIndex, Digit};
use crate::sudoku::{Puzzle, PuzzleRef, Rules};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub cell: CellIndex,
    pub digit: Digit,
}

/// The addition, replacement or removal of one clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClueChange {
    pub cell: CellIndex,
    /// The new clue, or `None` to erase the clue.
    pub digit: Option<Digit>,
}

/// The replacement of one cage's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CageChange {
    /// The index in [`Variant::cages`](crate::sudoku::Variant::cages).
    pub cage_index: usize,
    pub old_sum: u32,
    pub new_sum: u32,
}

/// The direction in which [`Repair::ShiftedClues`] moves its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShiftDirection {
    Left,
    Right,
}

impl ShiftDirection {
    /// Returns the cell beside `cell`, which must not be at that edge of the grid.
    pub(super) fn shift_cell(self, cell: CellIndex) -> CellIndex {
        match self {
            Self::Left => CellIndex::new(cell.get() - 1),
            Self::Right => CellIndex::new(cell.get() + 1),
        }
    }
}

/// An edit that undoes one typing error. Each variant is named after the error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Replaces the digit of `clue` with `new_digit`.
    ChangedDigit { clue: Placement, new_digit: Digit },
    /// Adds the clue.
    MissingClue(Placement),
    /// Erases the clue.
    ExtraClue(Placement),
    /// Moves `clue` to the blank cell `target`, which is adjacent on the grid or in row-major order.
    MovedClue { clue: Placement, target: CellIndex },
    /// Exchanges the digits of two clues, of which `first` is the earlier in row-major order.
    SwappedClues { first: Placement, second: Placement },
    /// Moves two or more consecutive `clues` of one row, listed from left to right, by one cell.
    ShiftedClues {
        clues: Vec<Placement>,
        direction: ShiftDirection,
    },
    /// Replaces the sum of a cage.
    ChangedCageSum(CageChange),
}

impl Repair {
    /// Returns one change for each edited cell, in row-major order. A cage repair has none.
    pub fn list_clue_changes(&self) -> Vec<ClueChange> {
        let mut digits_by_cell = BTreeMap::new();
        let mut set_clue = |cell, digit| _ = digits_by_cell.insert(cell, digit);
        match self {
            Self::ChangedDigit { clue, new_digit } => set_clue(clue.cell, Some(*new_digit)),
            Self::MissingClue(clue) => set_clue(clue.cell, Some(clue.digit)),
            Self::ExtraClue(clue) => set_clue(clue.cell, None),
            Self::MovedClue { clue, target } => {
                set_clue(clue.cell, None);
                set_clue(*target, Some(clue.digit));
            }
            Self::SwappedClues { first, second } => {
                set_clue(first.cell, Some(second.digit));
                set_clue(second.cell, Some(first.digit));
            }
            Self::ShiftedClues { clues, direction } => {
                for clue in clues {
                    set_clue(clue.cell, None);
                }
                for clue in clues {
                    set_clue(direction.shift_cell(clue.cell), Some(clue.digit));
                }
            }
            Self::ChangedCageSum(_) => {}
        }
        let entries = digits_by_cell.into_iter();
        entries
            .map(|(cell, digit)| ClueChange { cell, digit })
            .collect()
    }

    /// Returns the change if the repair edits exactly one cell.
    pub fn to_single_change(&self) -> Option<ClueChange> {
        match self.list_clue_changes()[..] {
            [change] => Some(change),
            _ => None,
        }
    }

    /// Returns the change to a cage, if the repair has one.
    pub fn to_cage_change(&self) -> Option<CageChange> {
        match *self {
            Self::ChangedCageSum(change) => Some(change),
            _ => None,
        }
    }

    /// Returns a repaired copy of `puzzle`, which must be the puzzle that was diagnosed.
    pub fn apply_to(&self, puzzle: PuzzleRef<'_>) -> Puzzle {
        if let Some(change) = self.to_cage_change() {
            return replace_cage_sum(puzzle, change.cage_index, Some(change.new_sum));
        }
        let mut repaired_puzzle = puzzle.to_puzzle();
        for change in self.list_clue_changes() {
            repaired_puzzle.set_clue(change.cell, change.digit);
        }
        repaired_puzzle
    }
}

/// Returns a copy of `puzzle` in which the cage at `cage_index` has `sum`.
pub(super) fn replace_cage_sum(
    puzzle: PuzzleRef<'_>,
    cage_index: usize,
    sum: Option<u32>,
) -> Puzzle {
    let mut variant = puzzle.rules.variant().clone();
    variant.cages[cage_index].sum = sum;
    let rules = Rules::new(variant).expect("validation does not read the sums");
    Puzzle::from_parts(rules, puzzle.clues.to_grid(), puzzle.excluded.to_vec())
}

/// Returns the clues of `puzzle` in row-major order.
pub(super) fn list_clues(puzzle: PuzzleRef<'_>) -> Vec<Placement> {
    let clues = puzzle.clues.iter_filled();
    clues
        .map(|(cell, digit)| Placement { cell, digit })
        .collect()
}
