//! Runs the tasks of a count on several threads and sums their results.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::kernel::Counter;
use super::options::{CountOptions, CountProgress, SolutionTotals};
use super::plan::{Plan, Subtotal};
use crate::grid::{Coordinates, Geometry};
use crate::queens::board::Board;
use crate::queens::limits::MAX_COUNT_SIZE;
use crate::queens::symmetry::SYMMETRY_COUNT;
use crate::search::parallel::run_on_threads;
use crate::search::simd::{SimdLevel, detect_level};
use crate::search::{CancellationToken, Interrupted};

const INVERSE_GOLDEN_RATIO: f64 = 0.618;

#[derive(Default)]
struct Accumulator {
    sum: Subtotal,
    completed_task_count: u64,
}

/// Implements [`Board::count_solutions`]. The size of `board` must not exceed [`MAX_COUNT_SIZE`].
pub fn count_solutions(
    board: &Board,
    options: CountOptions<'_>,
    token: &CancellationToken,
) -> Result<SolutionTotals, Interrupted> {
    count_solutions_with_level(board, options, detect_level(), token)
}

/// Like [`count_solutions`], on the SIMD `level`.
pub fn count_solutions_with_level(
    board: &Board,
    options: CountOptions<'_>,
    level: SimdLevel,
    token: &CancellationToken,
) -> Result<SolutionTotals, Interrupted> {
    assert!(
        board.size() <= MAX_COUNT_SIZE,
        "board size {} exceeds MAX_COUNT_SIZE",
        board.size()
    );
    let plan = Plan::new(board, options);
    let task_count = plan.task_count();
    let stride = choose_stride(task_count);
    let next_sequence_number = AtomicU64::new(0);
    let accumulator = Mutex::new(Accumulator::default());
    let run_worker = || {
        let mut counter = Counter::new(level);
        loop {
            let sequence_number = next_sequence_number.fetch_add(1, Ordering::Relaxed);
            if sequence_number >= task_count {
                return Ok(());
            }
            token.check()?;
            let task_index =
                (u128::from(sequence_number) * u128::from(stride) % u128::from(task_count)) as u64;
            let subtotal = plan.run_task(task_index, &mut counter, token)?;
            let mut accumulator = accumulator.lock().unwrap_or_else(PoisonError::into_inner);
            accumulator.sum.total += subtotal.total;
            accumulator.sum.distinct_eighths += subtotal.distinct_eighths;
            accumulator.completed_task_count += 1;
            if subtotal.total > 0
                && let Some(on_progress) = options.on_progress
            {
                on_progress(CountProgress {
                    completed_fraction: accumulator.completed_task_count as f64 / task_count as f64,
                    solution_count: accumulator.sum.total,
                });
            }
        }
    };
    let thread_count = options.thread_count.min(task_count as usize);
    run_on_threads(thread_count, run_worker)
        .into_iter()
        .collect::<Result<(), Interrupted>>()?;
    let sum = accumulator
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .sum;
    let distinct = sum.distinct_eighths / u128::from(SYMMETRY_COUNT);
    Ok(SolutionTotals {
        total: sum.total,
        distinct: options.include_distinct.then_some(distinct),
    })
}

/// Implements [`Board::count_solutions_by_square`]. The size of `board` must not exceed [`MAX_COUNT_SIZE`].
pub fn count_solutions_by_square(
    board: &Board,
    options: CountOptions<'_>,
    token: &CancellationToken,
) -> Result<Vec<u128>, Interrupted> {
    let geometry = Geometry::new(board.size());
    let mut counts = Vec::with_capacity(geometry.cell_count());
    for cell in geometry.cells() {
        let square = geometry.coordinates(cell);
        let representative = find_first_symmetric_square(square, board.size());
        if board.is_empty() && representative < square {
            counts.push(
                counts[geometry
                    .cell_at(representative.row, representative.column)
                    .get()],
            );
            continue;
        }
        let report_progress = |progress: CountProgress| {
            if let Some(on_progress) = options.on_progress {
                on_progress(CountProgress {
                    completed_fraction: (cell.get() as f64 + progress.completed_fraction)
                        / geometry.cell_count() as f64,
                    solution_count: 0,
                });
            }
        };
        let square_options = CountOptions {
            include_distinct: false,
            on_progress: Some(&report_progress),
            ..options
        };
        counts.push(count_solutions(&board.with_queen(square), square_options, token)?.total);
    }
    Ok(counts)
}

/// Returns the first image of `square` in row-major order under rotation and reflection.
fn find_first_symmetric_square(square: Coordinates, size: usize) -> Coordinates {
    let row_from_edge = square.row.min(size - 1 - square.row);
    let column_from_edge = square.column.min(size - 1 - square.column);
    Coordinates {
        row: row_from_edge.min(column_from_edge),
        column: row_from_edge.max(column_from_edge),
    }
}

/// Returns a stride near the golden section of `task_count` and coprime to it, whose multiples visit every task in an
/// evenly shuffled order.
fn choose_stride(task_count: u64) -> u64 {
    let mut stride = (task_count as f64 * INVERSE_GOLDEN_RATIO) as u64;
    while compute_gcd(stride, task_count) != 1 {
        stride += 1;
    }
    stride
}

fn compute_gcd(first: u64, second: u64) -> u64 {
    if second == 0 {
        first
    } else {
        compute_gcd(second, first % second)
    }
}
