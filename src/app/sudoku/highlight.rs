//! The cells that the player asked to have highlighted.

use crate::game::sudoku::Marks;
use crate::grid::{Digit, DigitSet};

/// A filter on the candidates of the empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum CandidateFilter {
    /// The cells in which the highlighted digit can go.
    Digit,
    /// The cells with exactly two candidates.
    Pairs,
}

impl CandidateFilter {
    /// Returns true if a cell with `marks` passes. A cell without centre marks is judged by its `candidates`.
    pub fn matches(self, marks: Marks, candidates: DigitSet, digit: Option<Digit>) -> bool {
        let digits = if marks.centre.is_empty() {
            candidates
        } else {
            marks.centre
        };
        match self {
            Self::Digit => digit.is_some_and(|digit| digits.contains(digit)),
            Self::Pairs => digits.len() == 2,
        }
    }
}
