//! Enumerates the repairs of cage sums. None is verified here.

use super::MAX_SMALL_SIDE;
use super::batch_solver::BatchSolver;
use super::repair::{CageChange, Repair, replace_cage_sum};
use crate::search::Interrupted;
use crate::sudoku::PuzzleRef;
use crate::sudoku::solver::Verdict;

/// Returns the changes to one sum that may give `puzzle`, which has `verdict`, exactly one solution.
pub fn list_sum_changes(
    puzzle: PuzzleRef<'_>,
    verdict: Verdict,
    solver: &mut BatchSolver<'_>,
) -> Result<Vec<Repair>, Interrupted> {
    let variant = puzzle.rules.variant();
    let total = variant.compute_cage_total();
    let mut repairs = Vec::new();
    for (cage_index, cage) in variant.cages.iter().enumerate() {
        let (Some(old_sum), Some(sum_range)) = (cage.sum, cage.compute_sum_range(variant.side))
        else {
            continue;
        };
        let new_sums = if let Some(total) = total {
            Vec::from_iter(total.infer_sum(cage, variant.side))
        } else {
            let is_suspect = if verdict == Verdict::None {
                solver.is_solvable(&replace_cage_sum(puzzle, cage_index, None))?
            } else {
                variant.side <= MAX_SMALL_SIDE
            };
            if !is_suspect {
                continue;
            }
            sum_range.collect()
        };
        for new_sum in new_sums.into_iter().filter(|&sum| sum != old_sum) {
            repairs.push(Repair::ChangedCageSum(CageChange {
                cage_index,
                old_sum,
                new_sum,
            }));
        }
    }
    Ok(repairs)
}
