//! Local search: places a queen in a random empty row, and evicts the queens that it attacks.

use super::subproblem::Subproblem;
use crate::search::{CancellationToken, Interrupted};

const PLACEMENTS_PER_CANCELLATION_CHECK: u64 = 256;

/// The factor on an entry's weight, indexed by the number of queens that a placement there would evict.
const EVICTION_PENALTIES: [f32; 4] = [1.0, 1e-4, 2e-8, 1e-12];

/// Returns an assignment if `budget` placements find one. Entries are sampled in proportion to `weights`.
pub fn run_local_search(
    subproblem: &Subproblem,
    weights: &[f32],
    budget: u64,
    rng: &mut fastrand::Rng,
    token: &CancellationToken,
) -> Result<Option<Vec<usize>>, Interrupted> {
    let order = subproblem.order();
    // Lines are indexed columns first, then diagonals.
    let compute_lines = |row: usize, column: usize| {
        let [rising, falling] = subproblem.compute_diagonal_indices(row, column);
        [column, order + rising, order + falling]
    };
    let mut occupying_rows: Vec<Option<u16>> = vec![None; order + subproblem.diagonal_count()];
    let mut assignment = vec![0; order];
    let mut empty_rows: Vec<usize> = (0..order).collect();
    let mut cumulative_weights = vec![0.0f32; order];
    for placement_index in 0..budget {
        if empty_rows.is_empty() {
            return Ok(Some(assignment));
        }
        if placement_index.is_multiple_of(PLACEMENTS_PER_CANCELLATION_CHECK) {
            token.check()?;
        }
        let row = empty_rows.swap_remove(rng.usize(..empty_rows.len()));
        let mut total_weight = 0.0;
        for (column, cumulative_weight) in cumulative_weights.iter_mut().enumerate() {
            let lines = compute_lines(row, column);
            let eviction_count = lines
                .iter()
                .filter(|&&line| occupying_rows[line].is_some())
                .count();
            total_weight += weights[row * order + column] * EVICTION_PENALTIES[eviction_count];
            *cumulative_weight = total_weight;
        }
        let threshold = total_weight * rng.f32();
        let column = cumulative_weights.partition_point(|&weight| weight <= threshold);
        if column == order || !subproblem.is_safe(row, column) {
            empty_rows.push(row);
            continue;
        }
        for line in compute_lines(row, column) {
            if let Some(evicted_row) = occupying_rows[line].map(usize::from) {
                for &evicted_line in &compute_lines(evicted_row, assignment[evicted_row]) {
                    occupying_rows[evicted_line] = None;
                }
                empty_rows.push(evicted_row);
            }
            occupying_rows[line] = Some(row as u16);
        }
        assignment[row] = column;
    }
    Ok(None)
}
