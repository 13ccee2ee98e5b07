//! The content of one Sudoku cell.

use crate::grid::{Digit, DigitSet};

/// A background colour that the player can give a cell. The discriminant is its key and its number in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
#[repr(u8)]
pub enum CellColour {
    Orange = 1,
    Sky,
    Green,
    Yellow,
    Blue,
    Pink,
}

/// The puzzle's, the player's and the solver's entries in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The puzzle's digit.
    pub clue: Option<Digit>,
    /// The digits that the puzzle excludes from this cell.
    pub excluded: DigitSet,
    /// The player's digit.
    pub player_digit: Option<Digit>,
    /// The solver's digit, which is displayed instead of the player's.
    pub solver_digit: Option<Digit>,
    /// The player's list of the cell's candidates.
    pub centre_marks: DigitSet,
    /// The player's marks that say "this digit is in one of these cells".
    pub corner_marks: DigitSet,
    /// The player's background colour.
    pub colour: Option<CellColour>,
}

impl Cell {
    /// Returns the clue, else the solver's digit, else the player's digit.
    pub fn displayed_digit(self) -> Option<Digit> {
        self.clue.or(self.solver_digit).or(self.player_digit)
    }

    /// Returns the clue, else the player's digit.
    pub fn entered_digit(self) -> Option<Digit> {
        self.clue.or(self.player_digit)
    }

    /// Returns true if the cell has a clue or a digit of the player's other than `solution_digit`.
    pub fn has_wrong_digit(self, solution_digit: Digit) -> bool {
        self.entered_digit()
            .is_some_and(|digit| digit != solution_digit)
    }

    /// Returns the cell as it was before Solve.
    pub fn without_solver_digit(self) -> Self {
        Self {
            solver_digit: None,
            ..self
        }
    }

    /// Returns the cell with the solver's digit, if it has one, as the player's.
    pub fn adopt_solver_digit(self) -> Self {
        Self {
            player_digit: self.solver_digit.or(self.player_digit),
            ..self.without_solver_digit()
        }
    }

    /// Returns true if the solver replaced the player's digit.
    pub fn is_corrected(self) -> bool {
        self.solver_digit.is_some() && self.player_digit.is_some()
    }
}
