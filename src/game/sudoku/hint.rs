//! Selects the step that a hint shows.
//!
//! Logic runs on the true candidates of the digits on the board. The player's marks only select among its steps, so
//! partial or wrong marks can neither block a hint nor make it false.

use super::Sudoku;
use crate::game::Session;
use crate::grid::CellIndex;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{self, Candidate, Position, Step};

/// The steps up to and including that of a hint.
pub struct HintPath {
    /// The position before the first step.
    pub start: Position,
    /// The last step is the hint. The player's marks already show the results of the others.
    pub steps: Vec<Step>,
}

// These methods read the stored marks, so `self` must be a result of `Session::resolve_marks`.
impl Session<Sudoku> {
    /// Returns the first step whose result the player does not have, or `None` if logic finds none.
    pub fn find_hint(&self, token: &CancellationToken) -> Result<Option<HintPath>, Interrupted> {
        if self.has_complete_marks(token)? {
            let start = self.to_marked_position(token)?;
            if let Some(step) = self.find_marked_single(&start) {
                let steps = vec![step];
                return Ok(Some(HintPath { start, steps }));
            }
        }
        let start = self.to_unmarked_position(token)?;
        let mut position = start.clone();
        let mut steps = Vec::new();
        loop {
            let next_step = match self.find_marked_single(&position) {
                Some(step) => Some(step),
                None => logic::find_easiest_step(&position, token)?,
            };
            let Some(step) = next_step else {
                return Ok(None);
            };
            position.apply(&step);
            let is_new = !self.has_result(&step);
            steps.push(step);
            if is_new {
                return Ok(Some(HintPath { start, steps }));
            }
        }
    }

    /// Returns true if `step` only eliminates candidates, and the player's marks rule out each of them.
    pub fn has_result(&self, step: &Step) -> bool {
        let is_ruled_out = |&Candidate { cell, digit }: &Candidate| {
            let contents = self.cells()[cell];
            if contents.corner_marks.contains(digit) {
                false
            } else if contents.centre_marks.is_empty() {
                self.is_excluded_by_corner_marks(cell, digit)
            } else {
                !contents.centre_marks.contains(digit)
            }
        };
        step.placements.is_empty() && step.eliminations.iter().all(is_ruled_out)
    }

    /// Returns a naked single of `position` whose digit is also the only centre mark of its cell.
    fn find_marked_single(&self, position: &Position) -> Option<Step> {
        let is_marked = |&cell: &CellIndex| {
            let marks = self.cells()[cell].centre_marks;
            marks == position.candidates()[cell]
        };
        let mut cells = self.geometry().cells().filter(is_marked);
        cells.find_map(|cell| Step::from_naked_single(position, cell))
    }
}
