//! The answers to Hint and Check.

use crate::game::Session;
use crate::game::queens::{Piece, QueensType};
use crate::grid::Coordinates;
use crate::queens::logic::{Justification, Position, Step};

/// A step as the board draws it.
#[derive(Clone, Debug)]
pub struct ShownStep {
    pub step: Step,
    /// The position before the step.
    pub position: Position,
    /// How much is shown. At 0 it is where to look. A chain then has a stage for each forced queen, and the last is the result.
    pub stage: usize,
}

impl ShownStep {
    /// Returns `step` at its last stage.
    pub(super) fn new(step: Step, position: Position) -> Self {
        let stage = count_stages(&step);
        Self {
            step,
            position,
            stage,
        }
    }

    /// Returns true if the result is shown.
    pub fn is_revealed(&self) -> bool {
        self.stage == count_stages(&self.step)
    }
}

fn count_stages(step: &Step) -> usize {
    match &step.justification {
        Justification::Chain(chain) => chain.links.len() + 1,
        _ => 1,
    }
}

/// The entries that contradict the only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistakes {
    pub queens: Vec<Coordinates>,
    pub crosses: Vec<Coordinates>,
}

impl Mistakes {
    /// Compares the entries of `session` with the solution that has one of `columns` for each row.
    pub(super) fn find<P: QueensType>(session: &Session<P>, columns: &[usize]) -> Self {
        let is_in_solution = |square: &Coordinates| columns[square.row] == square.column;
        let mut queens = session.find_squares(|piece| piece == Piece::Queen);
        queens.retain(|square| !is_in_solution(square));
        let mut crosses = session.find_squares(|piece| piece == Piece::Cross);
        crosses.retain(is_in_solution);
        Self { queens, crosses }
    }
}

/// The answer that is displayed until the next move.
#[derive(Clone, Debug)]
pub enum Feedback {
    Step(Box<ShownStep>),
    /// No step applies, and some solution has a queen on this square.
    Suggestion(Coordinates),
    /// Hint found that a queen is wrong, and has not said which.
    WrongQueenWarning,
    Checked(Mistakes),
    /// The puzzle is not known to have exactly one solution, and some solution keeps the player's queens.
    Completable,
    /// The puzzle is not known to have exactly one solution, and none keeps the player's queens.
    DeadEnd,
}
