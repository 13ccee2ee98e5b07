//! A sequence of steps, and the level that it gives a puzzle.

use super::layout::Layout;
use super::matching::{Contradiction, find_contradiction};
use super::position::Position;
use super::step::Step;
use super::techniques::{Depth, find_step};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Level, Rating};

/// The number of hard steps that a generated puzzle needs at most. More are tedious, since each eliminates little.
const MAX_GENERATED_HARD_STEP_COUNT: usize = 3;

/// The reason that no step follows the last one of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    Contradiction(Contradiction),
    /// No technique within the depth applies.
    Stalled,
}

/// The steps from a position until it is solved or no step applies.
#[derive(Clone, Debug)]
pub struct Path {
    pub start: Position,
    pub steps: Vec<Step>,
    pub ending: Ending,
}

impl Path {
    /// Returns the rating of the hardest step, or `None` if the path does not reach a solution.
    pub fn rating(&self) -> Option<Rating> {
        let ratings = self.steps.iter().map(Step::rating);
        (self.ending == Ending::Solved).then(|| ratings.max().unwrap_or_default())
    }

    /// Returns the position before the step at `index`.
    pub fn compute_position(&self, layout: &Layout, index: usize) -> Position {
        let mut position = self.start;
        for step in &self.steps[..index] {
            step.apply_to(&mut position, layout);
        }
        position
    }
}

/// Applies the simplest step within `depth` to `start` until there is none.
pub fn compute_path(
    layout: &Layout,
    start: Position,
    depth: Depth,
    token: &CancellationToken,
) -> Result<Path, Interrupted> {
    let mut position = start;
    let mut steps = Vec::new();
    let ending = loop {
        if position.is_solved() {
            break Ending::Solved;
        }
        if let Some(contradiction) = find_contradiction(layout, &position) {
            break Ending::Contradiction(contradiction);
        }
        let Some(step) = find_step(layout, &position, depth, token)? else {
            break Ending::Stalled;
        };
        step.apply_to(&mut position, layout);
        steps.push(step);
    };
    Ok(Path {
        start,
        steps,
        ending,
    })
}

/// Returns the rating of a `position` that has exactly one solution.
pub fn rate_position(
    layout: &Layout,
    position: Position,
    token: &CancellationToken,
) -> Result<Rating, Interrupted> {
    // Whatever the short chains leave unsolved is hard, so no slower technique can change the level.
    let path = compute_path(layout, position, Depth::ShortChains, token)?;
    Ok(path.rating().unwrap_or(Level::Hard.max_rating()))
}

/// Returns the level of `position` if it is at most `max_level`, with few hard steps and no long chain.
///
/// Any result but `None` proves that the position has exactly one solution.
pub fn rate_within_budget(
    layout: &Layout,
    mut position: Position,
    max_level: Level,
    token: &CancellationToken,
) -> Result<Option<Level>, Interrupted> {
    token.check()?;
    let mut depth = Depth::from_level(max_level);
    let mut level = Level::Easy;
    let mut hard_step_count = 0;
    while let Some(step) = find_step(layout, &position, depth, token)? {
        step.apply_to(&mut position, layout);
        let step_level = step.rating().level();
        level = level.max(step_level);
        hard_step_count += usize::from(step_level == Level::Hard);
        if hard_step_count == MAX_GENERATED_HARD_STEP_COUNT {
            depth = Depth::Medium;
        }
    }
    Ok(position.is_solved().then_some(level))
}
