//! The answers to Hint and Check, which the Play tab shows on a card.

use crate::game::sudoku::HintPath;
use crate::grid::CellIndex;
use crate::jobs::explain::{HintUpdate, StopReason};
use crate::sudoku::logic::{Position, Step};

/// How much of a hint is revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DetailLevel {
    Location,
    Technique,
    Full,
}

/// A step that is revealed in stages.
pub struct Hint {
    /// The step is the last of this path.
    pub(super) path: HintPath,
    /// The position before the step.
    pub position: Position,
    pub detail_level: DetailLevel,
    /// True once the player has edited marks, which the board then displays in place of the step's diagram.
    pub(super) is_diagram_hidden: bool,
}

impl Hint {
    fn new(path: HintPath) -> Self {
        let mut position = path.start.clone();
        for step in &path.steps[..path.steps.len() - 1] {
            position.apply(step);
        }
        Self {
            path,
            position,
            detail_level: DetailLevel::Location,
            is_diagram_hidden: false,
        }
    }

    pub fn step(&self) -> &Step {
        &self.path.steps[self.earlier_step_count()]
    }

    /// Returns the number of steps before this one, whose results the player's marks already show.
    pub fn earlier_step_count(&self) -> usize {
        self.path.steps.len() - 1
    }

    pub(super) fn reveal_more(&mut self) {
        self.is_diagram_hidden = false;
        self.detail_level = match self.detail_level {
            DetailLevel::Location => DetailLevel::Technique,
            DetailLevel::Technique | DetailLevel::Full => DetailLevel::Full,
        };
    }
}

/// The cells in which the player's entries rule out the unique solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    pub digits: Vec<CellIndex>,
    pub marks: Vec<CellIndex>,
}

impl Mistakes {
    /// Returns the cells with a wrong digit, followed by those with wrong marks.
    pub fn list_cells(&self) -> Vec<CellIndex> {
        [self.digits.as_slice(), &self.marks].concat()
    }
}

/// The answer to the last Hint or Check.
pub enum Feedback {
    Hint(Box<Hint>),
    /// A hint found wrong digits in these cells. They are not displayed until the player asks again.
    WrongDigitWarning(Vec<CellIndex>),
    Checked(Mistakes),
    /// There is no hint.
    Stopped(StopReason),
}

impl From<HintUpdate> for Feedback {
    fn from(update: HintUpdate) -> Self {
        match update {
            HintUpdate::Found(path) => Self::Hint(Box::new(Hint::new(*path))),
            HintUpdate::WrongDigits(cells) => Self::WrongDigitWarning(cells),
            HintUpdate::Stopped(reason) => Self::Stopped(reason),
        }
    }
}
