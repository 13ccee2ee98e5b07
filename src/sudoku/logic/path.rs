//! The entry points: one step, all available steps, a whole solution path, and a rating.

use super::finder::StepFinder;
use super::{Position, Rating, Step, Technique, Uniqueness};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::PuzzleRef;

/// A sequence of steps, each the easiest in its position.
#[derive(Clone, Debug, Default)]
pub struct SolutionPath {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// False if no technique applied, or a contradiction arose, before the grid was full.
    pub is_solved: bool,
}

impl SolutionPath {
    /// Returns the rating of the hardest step, or `None` if the path does not solve the puzzle.
    pub fn rating(&self) -> Option<Rating> {
        let max_rating = self.steps.iter().map(|step| step.rating).max();
        self.is_solved.then_some(max_rating.unwrap_or_default())
    }
}

/// Returns each technique that `steps` use, easiest first, with its number of steps.
pub fn count_techniques(steps: &[Step]) -> Vec<(Technique, usize)> {
    let mut techniques = Vec::from_iter(steps.iter().map(|step| step.technique));
    techniques.sort_unstable();
    techniques
        .chunk_by(PartialEq::eq)
        .map(|run| (run[0], run.len()))
        .collect()
}

/// Returns the easiest step in `position`, or `None` if no technique applies.
///
/// # Errors
/// Returns [`Interrupted`] if `token` is cancelled or times out.
pub fn find_easiest_step(
    position: &Position,
    token: &CancellationToken,
) -> Result<Option<Step>, Interrupted> {
    StepFinder::default().find_easiest(position, Rating::UNLIMITED, token)
}

/// Returns every step in `position`, easiest first. Forcing steps are included only if there are no others.
///
/// # Errors
/// Returns [`Interrupted`] if `token` is cancelled or times out.
pub fn find_all_steps(
    position: &Position,
    token: &CancellationToken,
) -> Result<Vec<Step>, Interrupted> {
    StepFinder::default().find_all(position, token)
}

/// Returns the rating of `puzzle`, which must have exactly one solution.
///
/// # Errors
/// Returns [`Interrupted`] if `token` is cancelled or times out.
pub fn rate_puzzle(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
) -> Result<Rating, Interrupted> {
    // With excluded digits, the clues alone may have several solutions.
    let uniqueness = if puzzle.has_exclusions() {
        Uniqueness::Unknown
    } else {
        Uniqueness::Proven
    };
    let position = Position::start(puzzle, uniqueness);
    let path = compute_path(position, Rating::UNLIMITED, token, |_| {})?;
    Ok(path.rating().unwrap_or(Rating::BEYOND_LOGIC))
}

/// Applies the easiest step until none is rated `max_rating` or less. After each step, `on_step` receives the number
/// of empty cells.
///
/// # Errors
/// Returns [`Interrupted`] if `token` is cancelled or times out.
pub fn compute_path(
    mut position: Position,
    max_rating: Rating,
    token: &CancellationToken,
    mut on_step: impl FnMut(usize),
) -> Result<SolutionPath, Interrupted> {
    let mut finder = StepFinder::default();
    let mut steps = Vec::new();
    while let Some(step) = finder.find_easiest(&position, max_rating, token)? {
        position.apply(&step);
        steps.push(step);
        on_step(position.empty_cell_count());
    }
    Ok(SolutionPath {
        steps,
        is_solved: position.is_solved(),
    })
}
