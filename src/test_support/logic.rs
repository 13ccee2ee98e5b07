//! Fixtures for the tests of logic steps.

use super::sudoku::HARDEST_PUZZLE;
use crate::search::CancellationToken;
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Position, Rating, SolutionPath, Uniqueness, compute_path};

/// Returns puzzles whose initial steps and solution paths, taken together, include every technique and every form of
/// explanation. The first is a classic puzzle of the extreme level.
///
/// All but one are from the generator, whose puzzles almost never need a nested forcing net.
pub fn load_technique_examples() -> Vec<Puzzle> {
    let lines = include_str!("technique_examples.txt")
        .lines()
        .chain([HARDEST_PUZZLE]);
    lines.map(|line| line.parse().unwrap()).collect()
}

/// Returns the initial position of `puzzle`, which must have exactly one solution.
pub fn create_start_position(puzzle: &Puzzle) -> Position {
    Position::start(puzzle.as_ref(), Uniqueness::Proven)
}

pub fn compute_full_path(position: Position) -> SolutionPath {
    compute_path(
        position,
        Rating::UNLIMITED,
        &CancellationToken::default(),
        |_| {},
    )
    .unwrap()
}
