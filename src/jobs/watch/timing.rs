//! Times each solver up to its first solution.

use std::time::{Duration, Instant};

use super::subject::{AnySubject, Searchable, Subject};
use crate::game::dispatch;
use crate::jobs::JobContext;
use crate::search::backtrack::Algorithm;
use crate::search::{CancellationToken, Interrupted};

/// The solver that was timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimedSolver {
    /// The solver that the rest of the program uses.
    Fast,
    /// A textbook search, which made `placement_count` placements.
    Textbook {
        algorithm: Algorithm,
        placement_count: u64,
    },
}

/// One solver's result up to its first solution.
#[derive(Clone, Copy, Debug)]
pub struct TimingResult {
    pub solver: TimedSolver,
    /// The time on one thread, without tracing.
    pub elapsed: Duration,
}

/// Times the fast solver and both textbook searches on `subject`, in the expected order of speed.
pub fn time_algorithms(
    subject: &AnySubject,
    job: &JobContext<TimingResult>,
) -> Result<(), Interrupted> {
    let elapsed =
        dispatch!(AnySubject, subject, subject => time_fast_solver(subject, job.token()))?;
    job.send(TimingResult {
        solver: TimedSolver::Fast,
        elapsed,
    });
    for algorithm in [Algorithm::FewestCandidates, Algorithm::Backtracking] {
        let search = subject.create_trace(algorithm);
        let start_time = Instant::now();
        let placement_count = search.solve(1, job.token())?.placement_count;
        job.send(TimingResult {
            solver: TimedSolver::Textbook {
                algorithm,
                placement_count,
            },
            elapsed: start_time.elapsed(),
        });
    }
    Ok(())
}

/// Returns the shorter of two runs, because the first also initializes the solver.
fn time_fast_solver<P: Searchable>(
    subject: &Subject<P>,
    token: &CancellationToken,
) -> Result<Duration, Interrupted> {
    let mut solve = P::create_fast_solver(&subject.puzzle, token);
    let mut time_run = || {
        let start_time = Instant::now();
        solve()?;
        Ok(start_time.elapsed())
    };
    let first_elapsed = time_run()?;
    Ok(first_elapsed.min(time_run()?))
}
