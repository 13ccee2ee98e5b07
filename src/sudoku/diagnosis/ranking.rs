//! Refines the order of the best repairs by two properties of published puzzles that need a solver.

use super::MAX_SMALL_SIDE;
use super::batch_solver::{BatchSolver, erase_clues};
use super::likelihood::{ScoredRepair, sort_by_score};
use super::symmetry::SymmetryTable;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Level, Position, Uniqueness, compute_path};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Puzzle, PuzzleRef};

/// The score of a minimal puzzle: odds of about 30 to 1. Generators remove clues until none can go, and a wrong
/// repair rarely has that property by chance.
const MINIMALITY_SCORE: f64 = 3.4;
/// The score of a puzzle that is no harder than [`MAX_PUBLISHED_LEVEL`]: odds of about 2 to 1.
const PUBLISHED_LEVEL_SCORE: f64 = 0.7;
const MAX_PUBLISHED_LEVEL: Level = Level::Hard;
/// The number of repairs that are tested for minimality.
const MAX_MINIMALITY_TESTS: usize = 64;
/// The number of repairs whose level is computed.
const MAX_LEVEL_TESTS: usize = 8;

/// Adds the scores for minimality and level to the first `repairs`, which are sorted by score, and sorts them again.
pub fn refine_ranking(
    puzzle: PuzzleRef<'_>,
    repairs: &mut [ScoredRepair],
    token: &CancellationToken,
) -> Result<(), Interrupted> {
    if repairs.len() < 2 || puzzle.rules.side() > MAX_SMALL_SIDE {
        return Ok(());
    }
    let repair_puzzle = |scored: &ScoredRepair| scored.repair.apply_to(puzzle);
    let puzzles = Vec::from_iter(repairs.iter().take(MAX_MINIMALITY_TESTS).map(repair_puzzle));
    let symmetries = SymmetryTable::new(puzzle.rules.geometry());
    for index in find_minimal_puzzles(&puzzles, &symmetries, token)? {
        repairs[index].score += MINIMALITY_SCORE;
    }
    sort_by_score(repairs);
    for scored in repairs.iter_mut().take(MAX_LEVEL_TESTS) {
        if has_published_level(&repair_puzzle(scored), token)? {
            scored.score += PUBLISHED_LEVEL_SCORE;
        }
    }
    sort_by_score(repairs);
    Ok(())
}

/// Returns the indices of the unique `puzzles` in which no clue can be removed together with its symmetric images.
fn find_minimal_puzzles(
    puzzles: &[Puzzle],
    symmetries: &SymmetryTable,
    token: &CancellationToken,
) -> Result<Vec<usize>, Interrupted> {
    let list_orbits = |puzzle: &Puzzle| symmetries.list_orbits(puzzle.clues());
    let mut untested_orbits = Vec::from_iter(puzzles.iter().map(list_orbits));
    let mut solver = BatchSolver::new(token);
    let mut minimal_indices = Vec::new();
    let mut pending_indices = Vec::from_iter(0..puzzles.len());
    // Each round tests one orbit of each pending puzzle, and a puzzle drops out at its first redundant orbit.
    while !pending_indices.is_empty() {
        let mut tested_indices = Vec::new();
        let mut reduced_puzzles = Vec::new();
        for index in pending_indices.drain(..) {
            if let Some(orbit) = untested_orbits[index].pop() {
                tested_indices.push(index);
                reduced_puzzles.push(erase_clues(puzzles[index].as_ref(), &orbit));
            } else {
                minimal_indices.push(index);
            }
        }
        let verdicts = solver.compute_verdicts(&reduced_puzzles)?;
        for (index, verdict) in tested_indices.into_iter().zip(verdicts) {
            if verdict != Verdict::Unique {
                pending_indices.push(index);
            }
        }
    }
    Ok(minimal_indices)
}

fn has_published_level(puzzle: &Puzzle, token: &CancellationToken) -> Result<bool, Interrupted> {
    let position = Position::start(puzzle.as_ref(), Uniqueness::Unknown);
    let path = compute_path(position, MAX_PUBLISHED_LEVEL.max_rating(), token, |_| {})?;
    Ok(path.is_solved)
}
