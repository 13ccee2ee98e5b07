//! Conversions between a Sudoku session and the solvers' types.

use super::{Cell, MarkSource, Sudoku};
use crate::game::Session;
use crate::grid::{Digit, DigitGrid, DigitSet};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Position;
use crate::sudoku::solver::{Solver, Verdict};
use crate::sudoku::{Puzzle, PuzzleRef, Symbols};

impl Session<Sudoku> {
    /// Returns a session that starts from `puzzle`.
    pub fn from_puzzle(puzzle: PuzzleRef<'_>) -> Self {
        let create_cell = |clue| Cell {
            clue,
            ..Cell::default()
        };
        let mut cells: Vec<Cell> = puzzle.clues.iter().map(create_cell).collect();
        for (cell, &excluded) in cells.iter_mut().zip(puzzle.excluded) {
            cell.excluded = excluded;
        }
        Self::from_cells(puzzle.rules.clone(), cells)
    }

    /// Returns the symbols that digits are displayed as.
    pub fn symbols(&self) -> Symbols {
        self.options
    }

    /// Returns the grid of the digit that `select_digit`, such as [`Cell::displayed_digit`], gives for each cell.
    pub fn to_grid(&self, select_digit: impl Fn(Cell) -> Option<Digit>) -> DigitGrid {
        self.cells().iter().copied().map(select_digit).collect()
    }

    /// Returns true if the puzzle excludes a candidate from any cell.
    pub fn has_exclusions(&self) -> bool {
        self.cells().iter().any(|cell| !cell.excluded.is_empty())
    }

    /// Returns the puzzle without the player's entries.
    pub fn to_puzzle(&self) -> Puzzle {
        self.create_puzzle(|cell| cell.clue, |cell| cell.excluded)
    }

    /// Returns the puzzle with the player's digits as additional clues.
    pub fn to_puzzle_with_digits(&self) -> Puzzle {
        self.create_puzzle(Cell::entered_digit, |cell| cell.excluded)
    }

    /// Like [`Self::to_puzzle_with_digits`], and limits each cell that displays centre marks to those.
    fn to_puzzle_with_marks(&self) -> Puzzle {
        let all_digits = self.rules().digits();
        let position = self.resolve_entered_marks();
        position.create_puzzle(Cell::entered_digit, |cell| {
            if cell.centre_marks.is_empty() {
                cell.excluded
            } else {
                cell.excluded | (all_digits - cell.centre_marks)
            }
        })
    }

    /// Returns the session as it was displayed before Solve.
    fn resolve_entered_marks(&self) -> Self {
        self.map_cells(Cell::without_solver_digit)
            .resolve_marks(MarkSource::Manual)
    }

    fn create_puzzle(
        &self,
        select_clue: impl Fn(Cell) -> Option<Digit>,
        select_excluded: impl Fn(Cell) -> DigitSet,
    ) -> Puzzle {
        let excluded = self.cells().iter().copied().map(select_excluded).collect();
        Puzzle::from_parts(self.rules().clone(), self.to_grid(select_clue), excluded)
    }

    /// Returns true if every empty cell displays centre marks, and some solution agrees with all of them.
    ///
    /// The digits that such marks omit are the player's own eliminations, rather than marks that are yet to be made.
    pub(super) fn has_complete_marks(
        &self,
        token: &CancellationToken,
    ) -> Result<bool, Interrupted> {
        let is_unmarked = |cell: &Cell| {
            cell.entered_digit().is_none()
                && cell.centre_marks.is_empty()
                && cell.excluded.is_empty()
        };
        if self.resolve_entered_marks().cells().iter().any(is_unmarked) {
            return Ok(false);
        }
        let solution = Solver::new(token).solve(self.to_puzzle_with_marks().as_ref())?;
        Ok(solution.verdict != Verdict::None)
    }

    /// Returns the puzzle of [`Self::to_logic_position`].
    pub fn to_logic_puzzle(&self, token: &CancellationToken) -> Result<Puzzle, Interrupted> {
        Ok(if self.has_complete_marks(token)? {
            self.to_puzzle_with_marks()
        } else {
            self.to_puzzle_with_digits()
        })
    }

    /// Returns the position from which logic continues: that of the player's digits, and of complete centre marks.
    pub fn to_logic_position(&self, token: &CancellationToken) -> Result<Position, Interrupted> {
        if self.has_complete_marks(token)? {
            self.to_marked_position(token)
        } else {
            self.to_unmarked_position(token)
        }
    }

    /// Returns the position of the player's digits, in which a cell that displays centre marks has only those.
    pub(super) fn to_marked_position(
        &self,
        token: &CancellationToken,
    ) -> Result<Position, Interrupted> {
        let position = self.resolve_entered_marks();
        let marks = Vec::from_iter(position.cells().iter().map(|cell| cell.centre_marks));
        self.resume_position(&marks, token)
    }

    /// Returns the position of the player's digits, with all of their candidates.
    pub(super) fn to_unmarked_position(
        &self,
        token: &CancellationToken,
    ) -> Result<Position, Interrupted> {
        self.resume_position(&[], token)
    }

    fn resume_position(
        &self,
        marks: &[DigitSet],
        token: &CancellationToken,
    ) -> Result<Position, Interrupted> {
        let digits = self.to_grid(Cell::entered_digit);
        Position::resume(self.to_puzzle().as_ref(), digits.as_ref(), marks, token)
    }

    /// Returns true if the displayed digits are a solution.
    pub fn is_solved(&self) -> bool {
        let grid = self.to_grid(Cell::displayed_digit);
        self.to_puzzle().as_ref().is_solved_by(grid.as_ref())
    }
}
