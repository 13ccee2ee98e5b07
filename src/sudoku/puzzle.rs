//! A puzzle: rules, clues and excluded candidates.

use super::rules::Rules;
use crate::grid::{CellIndex, Coordinates, Digit, DigitGrid, DigitGridRef, DigitSet};

/// The reason why clues or exclusions do not fit the rules of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The clues or exclusions do not have one element per cell.
    CellCountMismatch {
        /// The number of cells in the grid.
        expected: usize,
        /// The number of elements.
        actual: usize,
    },
    /// A clue is greater than the side.
    ClueOutOfRange {
        /// The cell of the clue.
        location: Coordinates,
        /// The clue.
        digit: Digit,
        /// The side of the grid.
        side: usize,
    },
}

/// A Sudoku puzzle. Its clues are in range, but may contradict each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    clues: DigitGrid,
    /// One element per cell.
    excluded: Vec<DigitSet>,
}

/// A borrowed [`Puzzle`], so that the puzzles of a collection are solved without copying.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleRef<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) clues: DigitGridRef<'a>,
    /// One element per cell, or empty if the puzzle has no exclusions.
    pub(crate) excluded: &'a [DigitSet],
}

impl Puzzle {
    /// Returns a puzzle without exclusions.
    ///
    /// # Errors
    /// Returns an error if `clues` does not have one element per cell, or has a digit greater than the side.
    pub fn new(rules: Rules, clues: DigitGrid) -> Result<Self, PuzzleError> {
        validate_cell_count(&rules, clues.as_ref().cell_count())?;
        for (cell, digit) in clues.as_ref().iter_filled() {
            if !rules.digits().contains(digit) {
                return Err(PuzzleError::ClueOutOfRange {
                    location: rules.geometry().coordinates(cell),
                    digit,
                    side: rules.side(),
                });
            }
        }
        Ok(Self::from_parts(rules, clues, Vec::new()))
    }

    /// Returns a puzzle without clues or exclusions.
    pub fn blank(rules: Rules) -> Self {
        let clues = DigitGrid::blank(rules.cell_count());
        Self::from_parts(rules, clues, Vec::new())
    }

    /// Like [`Self::new`], without validation. `excluded` has one element per cell, or is empty.
    pub(crate) fn from_parts(rules: Rules, clues: DigitGrid, mut excluded: Vec<DigitSet>) -> Self {
        debug_assert_eq!(clues.as_ref().cell_count(), rules.cell_count());
        excluded.resize(rules.cell_count(), DigitSet::EMPTY);
        Self {
            rules,
            clues,
            excluded,
        }
    }

    /// Replaces the digits that each cell must not have, regardless of the clues.
    ///
    /// # Errors
    /// Returns an error if `excluded` does not have one element per cell.
    pub fn with_exclusions(self, excluded: Vec<DigitSet>) -> Result<Self, PuzzleError> {
        validate_cell_count(&self.rules, excluded.len())?;
        Ok(Self { excluded, ..self })
    }

    /// Returns the rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the clues.
    #[inline]
    pub fn clues(&self) -> DigitGridRef<'_> {
        self.clues.as_ref()
    }

    /// Returns, for each cell, the digits that it must not have regardless of the clues.
    #[inline]
    pub fn excluded(&self) -> &[DigitSet] {
        &self.excluded
    }

    /// Sets or clears the clue in `cell`. The cell and the digit must be in range.
    #[inline]
    pub(crate) fn set_clue(&mut self, cell: CellIndex, clue: Option<Digit>) {
        self.clues.set(cell, clue);
    }

    /// Borrows the puzzle.
    #[inline]
    pub fn as_ref(&self) -> PuzzleRef<'_> {
        PuzzleRef {
            rules: &self.rules,
            clues: self.clues.as_ref(),
            excluded: &self.excluded,
        }
    }
}

fn validate_cell_count(rules: &Rules, actual: usize) -> Result<(), PuzzleError> {
    let expected = rules.cell_count();
    (actual == expected).ok_or(PuzzleError::CellCountMismatch { expected, actual })
}

impl PuzzleRef<'_> {
    /// Copies the puzzle.
    pub fn to_puzzle(self) -> Puzzle {
        Puzzle::from_parts(
            self.rules.clone(),
            self.clues.to_grid(),
            self.excluded.to_vec(),
        )
    }

    /// Returns the digits that the clue and the exclusions of `cell` allow, ignoring all other cells.
    #[inline]
    pub(crate) fn allowed_digits(self, cell: CellIndex) -> DigitSet {
        let digits = match self.clues.get(cell) {
            Some(clue) => DigitSet::from_digit(clue),
            None => self.rules.digits(),
        };
        digits - self.excluded.get(cell.get()).copied().unwrap_or_default()
    }

    /// Returns the number of clues.
    #[inline]
    pub fn clue_count(self) -> usize {
        self.clues.count_filled()
    }

    /// Returns true if a digit is excluded from any cell.
    #[inline]
    pub fn has_exclusions(self) -> bool {
        self.excluded.iter().any(|digits| !digits.is_empty())
    }

    /// Returns true if `grid` is full and satisfies the clues, the exclusions and the rules.
    pub fn is_solved_by(self, grid: DigitGridRef<'_>) -> bool {
        let has_allowed_digit = |cell| {
            grid.get(cell)
                .is_some_and(|digit| self.allowed_digits(cell).contains(digit))
        };
        grid.cell_count() == self.rules.cell_count()
            && self.rules.geometry().cells().all(has_allowed_digit)
            && self.rules.find_conflicts(grid).is_empty()
    }
}
