//! The fractional relaxation: weights that sum to 1 on each row and column, and to at most 1 on each diagonal.
//!
//! Iterative scaling of the lines converges if the relaxation is feasible, and the weights then estimate where queens
//! are likely. Otherwise the scale factors diverge along an infeasibility certificate, which is verified in integers.

use super::subproblem::Subproblem;
use crate::search::{CancellationToken, Interrupted};

/// Keeps a safe entry's weight from becoming 0 or a slow subnormal number.
const MIN_WEIGHT: f32 = 1e-20;

/// The number of integer units in a certificate for one unit of logarithm.
const FIXED_POINT_SCALE: f64 = 1e6;

/// An index into the result of [`Subproblem::compute_diagonal_indices`].
#[derive(Clone, Copy)]
enum Direction {
    Rising,
    Falling,
}

pub struct Relaxation<'a> {
    subproblem: &'a Subproblem,
    weights: Vec<f32>,
    /// The logarithm of the cumulative multiplier of each column.
    column_log_multipliers: Vec<f64>,
    /// The logarithm of the cumulative divisor of each diagonal. It is never negative.
    diagonal_log_divisors: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(subproblem: &'a Subproblem) -> Self {
        Self {
            subproblem,
            weights: subproblem
                .safe_entries
                .iter()
                .map(|&is_safe| f32::from(is_safe))
                .collect(),
            column_log_multipliers: vec![0.0; subproblem.order()],
            diagonal_log_divisors: vec![0.0; subproblem.diagonal_count()],
        }
    }

    /// Returns the weight of each matrix entry, in row-major order.
    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// Runs `pass_count` more scaling passes. Returns true if they prove that the board has no solution.
    pub fn try_refute(
        &mut self,
        pass_count: u64,
        token: &CancellationToken,
    ) -> Result<bool, Interrupted> {
        let previous_multipliers = self.column_log_multipliers.clone();
        let previous_divisors = self.diagonal_log_divisors.clone();
        for _ in 0..pass_count {
            token.check()?;
            self.rescale_rows_and_columns();
            self.rescale_diagonals(Direction::Rising);
            self.rescale_diagonals(Direction::Falling);
        }
        // The recent change approximates the certificate better than the totals, which include the initial transient.
        let column_credits: Vec<i64> =
            iter_fixed_point_deltas(&self.column_log_multipliers, &previous_multipliers).collect();
        let diagonal_costs: Vec<i64> =
            iter_fixed_point_deltas(&self.diagonal_log_divisors, &previous_divisors)
                .map(|cost| cost.max(0))
                .collect();
        Ok(is_infeasibility_certificate(
            self.subproblem,
            &column_credits,
            &diagonal_costs,
        ))
    }

    fn rescale_rows_and_columns(&mut self) {
        let order = self.subproblem.order();
        let mut column_sums = vec![0.0f32; order];
        for row_weights in self.weights.chunks_mut(order) {
            let row_scale = row_weights.iter().sum::<f32>().max(MIN_WEIGHT).recip();
            for (weight, column_sum) in row_weights.iter_mut().zip(&mut column_sums) {
                *weight *= row_scale;
                *column_sum += *weight;
            }
        }
        let column_scales: Vec<f32> = column_sums
            .into_iter()
            .map(|sum| sum.max(MIN_WEIGHT).recip())
            .collect();
        for (log_multiplier, scale) in self.column_log_multipliers.iter_mut().zip(&column_scales) {
            *log_multiplier += f64::from(scale.ln());
        }
        for (row_weights, row_entries) in self
            .weights
            .chunks_mut(order)
            .zip(self.subproblem.safe_entries.chunks(order))
        {
            for ((weight, scale), &is_safe) in
                row_weights.iter_mut().zip(&column_scales).zip(row_entries)
            {
                *weight = if is_safe {
                    (*weight * scale).max(MIN_WEIGHT)
                } else {
                    0.0
                };
            }
        }
    }

    fn rescale_diagonals(&mut self, direction: Direction) {
        let subproblem = self.subproblem;
        let order = subproblem.order();
        let get_diagonal =
            |row, column| subproblem.compute_diagonal_indices(row, column)[direction as usize];
        let mut sums = vec![0.0f32; self.diagonal_log_divisors.len()];
        for (row, row_weights) in self.weights.chunks(order).enumerate() {
            for (column, weight) in row_weights.iter().enumerate() {
                sums[get_diagonal(row, column)] += weight;
            }
        }
        // Each positive sum is replaced in place by the diagonal's scale factor.
        let mut scales = sums;
        for (value, log_divisor) in scales.iter_mut().zip(&mut self.diagonal_log_divisors) {
            if *value > 0.0 {
                let increase = f64::from(value.ln()).max(-*log_divisor);
                *log_divisor += increase;
                *value = (-increase).exp() as f32;
            }
        }
        for (row, row_weights) in self.weights.chunks_mut(order).enumerate() {
            for (column, weight) in row_weights.iter_mut().enumerate() {
                *weight *= scales[get_diagonal(row, column)];
            }
        }
    }
}

fn iter_fixed_point_deltas(current: &[f64], previous: &[f64]) -> impl Iterator<Item = i64> {
    current
        .iter()
        .zip(previous)
        .map(|(current, previous)| ((current - previous) * FIXED_POINT_SCALE) as i64)
}

/// Returns true if the dual values prove that `subproblem` has no solution. `diagonal_costs` must not be negative.
///
/// An entry costs its two diagonals' costs minus its column's credit. A solution uses each column once and each
/// diagonal at most once, so it costs at most the sum of all costs minus the sum of all credits. No solution exists if
/// the cheapest safe entries of the rows already sum to more than that.
fn is_infeasibility_certificate(
    subproblem: &Subproblem,
    column_credits: &[i64],
    diagonal_costs: &[i64],
) -> bool {
    let order = subproblem.order();
    let compute_entry_cost = |row: usize, column: usize| {
        let [rising, falling] = subproblem.compute_diagonal_indices(row, column);
        i128::from(diagonal_costs[rising]) + i128::from(diagonal_costs[falling])
            - i128::from(column_credits[column])
    };
    let find_min_row_cost = |row: usize| {
        (0..order)
            .filter(|&column| subproblem.is_safe(row, column))
            .map(|column| compute_entry_cost(row, column))
            .min()
    };
    let sum_values = |values: &[i64]| values.iter().map(|&value| i128::from(value)).sum::<i128>();
    let upper_bound = sum_values(diagonal_costs) - sum_values(column_credits);
    let lower_bound: Option<i128> = (0..order).map(find_min_row_cost).sum();
    lower_bound.is_none_or(|lower_bound| lower_bound > upper_bound)
}
