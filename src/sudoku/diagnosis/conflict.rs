//! The reason that a puzzle has no solution.

use super::repair::Placement;
use crate::grid::{CellIndex, Digit};
use crate::sudoku::{House, Rules};

/// A set of clues that no solution satisfies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub cause: ConflictCause,
    /// The cells of the clues, in row-major order. It is empty if the rules alone allow no solution.
    pub clues: Vec<CellIndex>,
    /// The singles that lead from the clues to `cause`, in the order of their deduction. Empty for a direct cause.
    pub forced_digits: Vec<Placement>,
}

/// The rule that the clues of a [`Conflict`] violate.
///
/// It converts to the `&'static str` that identifies it in JSON output.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ConflictCause {
    /// Two peers have the same clue.
    Duplicate,
    /// Every digit is eliminated from `cell`.
    NoCandidates { cell: CellIndex },
    /// `digit` is eliminated from every cell of `house`.
    NoCell { digit: Digit, house: House },
    /// No set of digits with the `sum` of the cage at `cage_index` contains the clues in that cage.
    CageSum { cage_index: usize, sum: u32 },
    /// The cages partition the grid, and their sums add up to `actual`, while the digits add up to `expected`.
    CageTotal { actual: u64, expected: u64 },
    /// Only the solver shows the contradiction.
    Search,
}

impl Conflict {
    /// Returns a conflict without forced digits.
    pub(super) fn new(cause: ConflictCause, clues: Vec<CellIndex>) -> Self {
        Self {
            cause,
            clues,
            forced_digits: Vec::new(),
        }
    }

    /// Returns the cells of the duplicate, cell, house or cage in which the contradiction occurs, if there is one.
    pub fn list_violated_cells(&self, rules: &Rules) -> Vec<CellIndex> {
        match &self.cause {
            ConflictCause::Duplicate => self.clues.clone(),
            ConflictCause::NoCandidates { cell } => vec![*cell],
            ConflictCause::NoCell { house, .. } => house.cells.clone(),
            ConflictCause::CageSum { cage_index, .. } => {
                rules.variant().cages[*cage_index].cells.clone()
            }
            ConflictCause::CageTotal { .. } | ConflictCause::Search => Vec::new(),
        }
    }
}
