//! Jobs on a queens board. A solution is the column of each row's queen.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use super::JobContext;
use crate::i18n::{format_remaining_time, message};
use crate::queens::{
    self, Board, CompletionOptions, CountOptions, CountProgress, InfeasibilityReason,
    MAX_COUNT_SIZE, SolutionTotals,
};
use crate::search::parallel::count_available_threads;
use crate::search::{CancellationToken, Interrupted, estimate_remaining_time};

/// The number of solutions in one page of the gallery.
pub const PAGE_SIZE: u64 = 12;
/// The analysis includes the count only if it finishes within this time.
const QUICK_COUNT_TIMEOUT: Duration = Duration::from_millis(300);
/// The time limit for minimizing the set of queens that makes a board unsolvable.
const INFEASIBILITY_TIMEOUT: Duration = Duration::from_millis(1500);
/// A random solution is uniformly distributed if the board has at most this many.
const MAX_UNIFORM_SAMPLE_COUNT: u128 = 400_000;

/// An update of [`analyze_board`].
#[derive(Debug)]
pub enum AnalysisUpdate {
    /// The board has a solution.
    Solvable,
    /// The board is proven to have no solution.
    Unsolvable,
    /// The reason for [`Self::Unsolvable`].
    Explained(InfeasibilityReason),
    /// The number of solutions, if counting was quick.
    Counted(SolutionTotals),
}

/// An update of [`list_page`].
#[derive(Debug)]
pub enum PageUpdate {
    /// The next solution of the page.
    Solution(Vec<usize>),
    /// The listing has only `length` solutions, so no later page exists.
    End { length: u64 },
}

/// Selects the solutions in a listing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SolutionFilter {
    /// Every solution.
    #[default]
    All,
    /// One solution from each class under rotation and reflection.
    Distinct,
}

/// Reports whether `board` can be completed, and then the reason if not, or the count if that is quick.
pub fn analyze_board(board: &Board, job: &JobContext<AnalysisUpdate>) -> Result<(), Interrupted> {
    let is_solvable = find_solution(board, None, job)?.is_some();
    job.send(if is_solvable {
        AnalysisUpdate::Solvable
    } else {
        AnalysisUpdate::Unsolvable
    });
    job.hide_progress();
    if !is_solvable {
        let token = job.token().with_timeout(INFEASIBILITY_TIMEOUT);
        job.send(AnalysisUpdate::Explained(queens::explain_infeasibility(
            board, &token,
        )));
    } else if board.size() - board.queens().len() <= MAX_COUNT_SIZE {
        let token = job.token().with_timeout(QUICK_COUNT_TIMEOUT);
        let count = count_on_any_size(board, CountOptions::default(), &token)?;
        job.send(AnalysisUpdate::Counted(count));
    }
    Ok(())
}

/// Counts all solutions of `board`, on all cores.
pub fn count_solutions(board: &Board, job: &JobContext<SolutionTotals>) -> Result<(), Interrupted> {
    let start_time = Instant::now();
    let on_progress = |progress: CountProgress| {
        let fraction = progress.completed_fraction;
        job.report_progress(Some(fraction), || {
            let remaining = format_time_estimate(start_time, fraction, job.token());
            message!(
                "board-progress-counting",
                count = progress.solution_count,
                remaining = remaining
            )
        });
    };
    job.send(count_on_any_size(
        board,
        create_parallel_options(&on_progress),
        job.token(),
    )?);
    Ok(())
}

/// Counts the solutions that have a queen on each square, in row-major order, on all cores.
pub fn count_solutions_by_square(
    board: &Board,
    job: &JobContext<Vec<u128>>,
) -> Result<(), Interrupted> {
    let start_time = Instant::now();
    let on_progress = |progress: CountProgress| {
        let fraction = progress.completed_fraction;
        job.report_progress(Some(fraction), || {
            let remaining = format_time_estimate(start_time, fraction, job.token());
            message!("board-progress-counting-per-square", remaining = remaining)
        });
    };
    let options = create_parallel_options(&on_progress);
    job.send(queens::count_solutions_by_square(
        board,
        options,
        job.token(),
    )?);
    Ok(())
}

/// Streams the page that starts at `first_index`. Earlier solutions are not stored, so it enumerates from the start.
pub fn list_page(
    board: &Board,
    filter: SolutionFilter,
    first_index: u64,
    job: &JobContext<PageUpdate>,
) -> Result<(), Interrupted> {
    let indices = first_index..first_index + PAGE_SIZE;
    let send_solution = |columns: &[usize]| job.send(PageUpdate::Solution(columns.to_vec()));
    if let Some(length) = visit_solutions(board, filter, indices, job.token(), send_solution)? {
        job.send(PageUpdate::End { length });
    }
    Ok(())
}

/// Sends a random solution, if one exists. It is uniformly distributed if `solution_count` is known and small.
pub fn pick_random_solution(
    board: &Board,
    solution_count: Option<u128>,
    job: &JobContext<Vec<usize>>,
) -> Result<(), Interrupted> {
    if let Some(count @ 1..=MAX_UNIFORM_SAMPLE_COUNT) = solution_count {
        let index = fastrand::u64(..count as u64);
        let send_solution = |columns: &[usize]| job.send(columns.to_vec());
        visit_solutions(
            board,
            SolutionFilter::All,
            index..index + 1,
            job.token(),
            send_solution,
        )?;
    } else if let Some(columns) = find_solution(board, Some(fastrand::u64(..)), job)? {
        job.send(columns);
    }
    Ok(())
}

fn find_solution<T>(
    board: &Board,
    seed: Option<u64>,
    job: &JobContext<T>,
) -> Result<Option<Vec<usize>>, Interrupted> {
    let on_progress = |placement_count: u64| {
        job.report_progress(None, || {
            message!("board-progress-searching", count = placement_count)
        });
    };
    let options = CompletionOptions {
        seed,
        on_progress: Some(&on_progress),
    };
    queens::complete_board(board, options, job.token())
}

/// Counts with the SIMD kernel, or by enumeration if `board` is too large for the kernel.
fn count_on_any_size(
    board: &Board,
    options: CountOptions<'_>,
    token: &CancellationToken,
) -> Result<SolutionTotals, Interrupted> {
    if board.size() <= MAX_COUNT_SIZE {
        let options = CountOptions {
            include_distinct: board.is_empty(),
            ..options
        };
        return queens::count_solutions(board, options, token);
    }
    let mut total = 0;
    queens::list_solutions(board, token, |_| {
        total += 1;
        ControlFlow::Continue(())
    })?;
    Ok(SolutionTotals {
        total,
        distinct: None,
    })
}

fn create_parallel_options(on_progress: &(dyn Fn(CountProgress) + Sync)) -> CountOptions<'_> {
    CountOptions {
        thread_count: count_available_threads(),
        on_progress: Some(on_progress),
        ..CountOptions::default()
    }
}

/// Formats the remaining time of a job that has completed `fraction` since `start_time`, excluding pauses.
fn format_time_estimate(start_time: Instant, fraction: f64, token: &CancellationToken) -> String {
    let elapsed = start_time.elapsed().saturating_sub(token.paused_duration());
    format_remaining_time(estimate_remaining_time(elapsed, fraction))
}

/// Calls `on_solution` for the solutions at `indices`. Returns the listing's length if it is at most `indices.end`.
fn visit_solutions(
    board: &Board,
    filter: SolutionFilter,
    indices: Range<u64>,
    token: &CancellationToken,
    mut on_solution: impl FnMut(&[usize]),
) -> Result<Option<u64>, Interrupted> {
    let mut index = 0;
    queens::list_solutions(board, token, |columns| {
        if filter == SolutionFilter::All || queens::is_canonical(board, columns) {
            if indices.contains(&index) {
                on_solution(columns);
            }
            index += 1;
        }
        if index > indices.end {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    Ok((index <= indices.end).then_some(index))
}
