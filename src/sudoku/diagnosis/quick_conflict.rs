//! The conflicts that can be found without the solver.

use super::conflict::{Conflict, ConflictCause};
use super::propagation::find_propagation_conflict;
use crate::grid::DigitSet;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::{PuzzleRef, SumSource};

/// Returns the simplest conflict that needs no search, or `None` if there is none. It may not be minimal.
pub fn find_quick_conflict(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
) -> Result<Option<Conflict>, Interrupted> {
    let direct_conflict = find_total_conflict(puzzle)
        .or_else(|| find_duplicate_conflict(puzzle))
        .or_else(|| find_cage_conflict(puzzle));
    if direct_conflict.is_some() {
        return Ok(direct_conflict);
    }
    find_propagation_conflict(puzzle, token)
}

fn find_total_conflict(puzzle: PuzzleRef<'_>) -> Option<Conflict> {
    let total = puzzle.rules.variant().compute_cage_total()?;
    let cause = ConflictCause::CageTotal {
        actual: total.actual,
        expected: total.expected,
    };
    (total.actual != total.expected).then(|| Conflict::new(cause, Vec::new()))
}

fn find_duplicate_conflict(puzzle: PuzzleRef<'_>) -> Option<Conflict> {
    puzzle.clues.iter_filled().find_map(|(cell, _)| {
        let peer = puzzle.rules.find_conflicting_peer(puzzle.clues, cell)?;
        Some(Conflict::new(ConflictCause::Duplicate, vec![cell, peer]))
    })
}

fn find_cage_conflict(puzzle: PuzzleRef<'_>) -> Option<Conflict> {
    let cages = &puzzle.rules.variant().cages;
    let cage_indices = (0..cages.len()).filter(|&index| cages[index].sum.is_some());
    let sums = puzzle.rules.sums().iter();
    let cage_sums = sums.filter(|sum| sum.source == SumSource::Cage);
    cage_indices.zip(cage_sums).find_map(|(cage_index, sum)| {
        let cells = sum.cells.iter().copied();
        let digits = DigitSet::from_iter(cells.clone().filter_map(|cell| puzzle.clues.get(cell)));
        let contains_clues = |&combination: &DigitSet| (digits - combination).is_empty();
        if sum.combinations.iter().any(contains_clues) {
            return None;
        }
        let cause = ConflictCause::CageSum {
            cage_index,
            sum: sum.total,
        };
        let clues = cells.filter(|&cell| puzzle.clues.get(cell).is_some());
        Some(Conflict::new(cause, clues.collect()))
    })
}
