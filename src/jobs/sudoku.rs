//! The jobs of the Sudoku editor.

use std::time::Duration;

use super::JobContext;
use crate::game::SudokuSession;
use crate::grid::{CellIndex, DigitGrid};
use crate::i18n::message;
use crate::search::Interrupted;
use crate::sudoku::PuzzleRef;
use crate::sudoku::diagnosis::{self, Diagnosis};
use crate::sudoku::logic::{self, Rating};
use crate::sudoku::solver::{Solution, Solver, Verdict};

/// The number of solutions whose grids are sent. Further solutions are only counted.
const MAX_BROWSABLE_SOLUTIONS: u64 = 10_000;
/// Beyond this count, the clock is read only once per this many solutions.
const SOLUTIONS_PER_CLOCK_READ: u64 = 1024;
/// The timeout of the rating, which follows every change to the clues without being requested.
const RATING_TIMEOUT: Duration = Duration::from_secs(10);
/// The largest side for which the diagnosis is fast enough to run without being requested.
const MAX_AUTOMATIC_DIAGNOSIS_SIDE: usize = 9;

/// Which puzzles [`analyze_puzzle`] diagnoses if they do not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagnosisPolicy {
    SmallGridsOnly,
    Always,
}

/// An update from [`analyze_puzzle`].
pub enum AnalysisUpdate {
    Solved(Solution),
    Rated(Rating),
    /// Replaces any earlier diagnosis. Only the last one [is complete](Diagnosis::is_complete).
    Diagnosed(Diagnosis),
}

/// Sends the verdict on `puzzle`, and then its rating or, subject to `policy`, its diagnosis.
pub fn analyze_puzzle(
    puzzle: PuzzleRef<'_>,
    policy: DiagnosisPolicy,
    job: &JobContext<AnalysisUpdate>,
) -> Result<(), Interrupted> {
    let solution = Solver::new(job.token()).solve(puzzle)?;
    let verdict = solution.verdict;
    job.send(AnalysisUpdate::Solved(solution));
    if verdict == Verdict::Unique {
        job.set_progress(None, message!("play-job-rating"));
        let rating = logic::rate_puzzle(puzzle, &job.token().with_timeout(RATING_TIMEOUT))?;
        job.send(AnalysisUpdate::Rated(rating));
    } else if policy == DiagnosisPolicy::Always
        || puzzle.rules.side() <= MAX_AUTOMATIC_DIAGNOSIS_SIDE
    {
        job.set_progress(None, message!("play-job-diagnosing"));
        send_diagnosis(puzzle, job)?;
    }
    Ok(())
}

/// Sends the diagnosis of `puzzle`, after its intermediate results if it is slow.
fn send_diagnosis(
    puzzle: PuzzleRef<'_>,
    job: &JobContext<AnalysisUpdate>,
) -> Result<(), Interrupted> {
    // One solver call on a large grid can take seconds, so a new result there does not wait for the next interval.
    let is_large_grid = puzzle.rules.side() > MAX_AUTOMATIC_DIAGNOSIS_SIDE;
    let mut sent_repair_count = None;
    let diagnosis = diagnosis::stream_diagnosis(puzzle, job.token(), &mut |partial| {
        let repair_count = Some(partial.repairs.len());
        if repair_count != sent_repair_count && (is_large_grid || job.try_start_report()) {
            sent_repair_count = repair_count;
            job.send(AnalysisUpdate::Diagnosed(partial.clone()));
        }
    })?;
    job.send(AnalysisUpdate::Diagnosed(diagnosis));
    Ok(())
}

/// The entries that a set of solutions agrees with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SolutionScope {
    #[default]
    Clues,
    /// The clues and the player's digits, of which there is at least one.
    PlayerDigits,
}

/// The state of a solution count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolutionSummary {
    /// The number of solutions found so far.
    pub count: u64,
    /// True if there are no further solutions.
    pub is_exact: bool,
    pub scope: SolutionScope,
}

/// An update from [`list_solutions`].
pub struct SolutionBatch {
    /// The solutions found since the previous batch, in order.
    pub grids: Vec<DigitGrid>,
    pub summary: SolutionSummary,
}

/// Streams up to `limit` solutions: those with the player's digits if there are any, else those of the clues.
pub fn list_solutions(
    session: &SudokuSession,
    limit: u64,
    job: &JobContext<SolutionBatch>,
) -> Result<(), Interrupted> {
    let puzzle = session.to_puzzle();
    let puzzle_with_digits = session.to_puzzle_with_digits();
    if puzzle_with_digits != puzzle {
        let scope = SolutionScope::PlayerDigits;
        let last_batch = stream_solutions(puzzle_with_digits.as_ref(), scope, limit, job)?;
        if last_batch.summary.count > 0 {
            job.send(last_batch);
            return Ok(());
        }
    }
    let last_batch = stream_solutions(puzzle.as_ref(), SolutionScope::Clues, limit, job)?;
    job.send(last_batch);
    Ok(())
}

/// Sends every batch but the last, which it returns.
fn stream_solutions(
    puzzle: PuzzleRef<'_>,
    scope: SolutionScope,
    limit: u64,
    job: &JobContext<SolutionBatch>,
) -> Result<SolutionBatch, Interrupted> {
    let mut grids = Vec::new();
    let counts = Solver::new(job.token()).search(&[puzzle], limit, &mut |found| {
        let index = found.solution_index;
        if index < MAX_BROWSABLE_SOLUTIONS {
            grids.push(found.grid.to_grid());
        }
        let may_report =
            index < SOLUTIONS_PER_CLOCK_READ || index.is_multiple_of(SOLUTIONS_PER_CLOCK_READ);
        if index == 0 || (may_report && job.try_start_report()) {
            let count = index + 1;
            job.send(SolutionBatch {
                grids: std::mem::take(&mut grids),
                summary: SolutionSummary {
                    count,
                    is_exact: false,
                    scope,
                },
            });
            job.set_progress(None, message!("play-job-counting", count = count));
        }
    });
    let count = counts[0].to_result()?;
    let summary = SolutionSummary {
        count,
        is_exact: count < limit,
        scope,
    };
    Ok(SolutionBatch { grids, summary })
}

/// The clues that [`search_redundant_clues`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RedundancyQuery {
    /// Every clue whose removal alone leaves one solution.
    Redundant,
    /// A maximal set of clues whose joint removal leaves one solution. The editor removes them.
    Removable,
}

/// The answer to the [`RedundancyQuery`] of the same name.
pub enum RedundancyUpdate {
    Redundant(Vec<CellIndex>),
    Removable(Vec<CellIndex>),
}

/// Sends the clues of `puzzle`, which must have exactly one solution, that `query` selects.
pub fn search_redundant_clues(
    puzzle: PuzzleRef<'_>,
    query: RedundancyQuery,
    job: &JobContext<RedundancyUpdate>,
) -> Result<(), Interrupted> {
    job.send(match query {
        RedundancyQuery::Redundant => {
            RedundancyUpdate::Redundant(diagnosis::find_redundant_clues(puzzle, job.token())?)
        }
        RedundancyQuery::Removable => {
            RedundancyUpdate::Removable(diagnosis::find_removable_clues(puzzle, job.token())?)
        }
    });
    Ok(())
}
