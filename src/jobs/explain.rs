//! The jobs that find a Sudoku hint, or a list of steps.

use super::JobContext;
use crate::game::sudoku::HintPath;
use crate::game::{PuzzleType, Sudoku, SudokuSession};
use crate::grid::{CellIndex, DigitGrid};
use crate::i18n::{Localize, format_path_ending, message};
use crate::search::Interrupted;
use crate::sudoku::logic::{self, Position, Rating, SolutionPath, Step};
use crate::sudoku::solver::{Solver, Verdict};

/// The steps that [`list_steps`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepQuery {
    /// A sequence of steps up to the solution.
    Path,
    /// Every step that applies to the current position.
    AllAvailable,
}

/// The position that a [`StepList`] starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepOrigin {
    /// The clues and the player's digits.
    Board,
    /// The clues alone, because the board is full or has a wrong digit.
    Clues,
}

/// The reason that no further step follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The clues have no solution.
    NoSolution,
    /// The clues have several solutions, and the player's digits exclude all of them.
    ContradictoryDigits,
    /// The grid is full, or no technique applies to a puzzle with `verdict`.
    EndOfPath { is_solved: bool, verdict: Verdict },
}

impl Localize for StopReason {
    fn localize(&self) -> String {
        match *self {
            Self::NoSolution => message!("play-stop-no-solution"),
            Self::ContradictoryDigits => message!("play-stop-contradictory-digits"),
            Self::EndOfPath { is_solved, verdict } => {
                let steps = Vec::new();
                format_path_ending(&SolutionPath { steps, is_solved }, verdict)
            }
        }
    }
}

/// The answer to a [`StepQuery`].
pub struct StepList {
    pub query: StepQuery,
    pub origin: StepOrigin,
    /// The position before the first step.
    pub start: Position,
    pub steps: Vec<Step>,
    /// `None` for the steps that lead up to a hint.
    pub stop_reason: Option<StopReason>,
}

/// The result of [`find_hint`].
pub enum HintUpdate {
    Found(Box<HintPath>),
    /// The cells in which the player's digit differs from the unique solution.
    WrongDigits(Vec<CellIndex>),
    Stopped(StopReason),
}

/// The facts about a board that decide whether logic can continue from it.
struct BoardVerdict {
    /// The verdict on the clues.
    verdict: Verdict,
    unique_solution: Option<DigitGrid>,
    /// True if some solution has all of the player's digits.
    is_completable: bool,
}

impl BoardVerdict {
    fn compute(session: &SudokuSession, solver: &mut Solver) -> Result<Self, Interrupted> {
        let solution = solver.solve(session.to_puzzle().as_ref())?;
        let completion = solver.solve(session.to_puzzle_with_digits().as_ref())?;
        let is_unique = solution.verdict == Verdict::Unique;
        Ok(Self {
            verdict: solution.verdict,
            unique_solution: if is_unique { solution.grid } else { None },
            is_completable: completion.verdict != Verdict::None,
        })
    }
}

/// Sends the hint for `session`, whose marks must be those that are displayed.
pub fn find_hint(session: &SudokuSession, job: &JobContext<HintUpdate>) -> Result<(), Interrupted> {
    let board = BoardVerdict::compute(session, &mut Solver::new(job.token()))?;
    let solution = board.unique_solution.as_ref().map(DigitGrid::as_ref);
    let is_solved = session.is_solved();
    let end_of_path = StopReason::EndOfPath {
        is_solved,
        verdict: board.verdict,
    };
    job.send(match solution {
        _ if board.verdict == Verdict::None => HintUpdate::Stopped(StopReason::NoSolution),
        _ if is_solved => HintUpdate::Stopped(end_of_path),
        Some(solution) if !board.is_completable => {
            HintUpdate::WrongDigits(session.find_wrong_digits(solution))
        }
        None if !board.is_completable => HintUpdate::Stopped(StopReason::ContradictoryDigits),
        _ => match session.find_hint(job.token())? {
            Some(path) => HintUpdate::Found(Box::new(path)),
            None => HintUpdate::Stopped(end_of_path),
        },
    });
    Ok(())
}

/// Sends the steps that `query` selects in `session`, whose marks must be those that are displayed.
pub fn list_steps(
    session: &SudokuSession,
    query: StepQuery,
    job: &JobContext<Box<StepList>>,
) -> Result<(), Interrupted> {
    let token = job.token();
    let board = BoardVerdict::compute(session, &mut Solver::new(token))?;
    let mut origin = StepOrigin::Board;
    let start = if session.is_solved() || !board.is_completable {
        origin = StepOrigin::Clues;
        let clues = session.map_cells(Sudoku::reset_cell);
        clues.to_logic_position(token)?
    } else {
        session.to_logic_position(token)?
    };
    let mut steps = Vec::new();
    let mut stop_reason = StopReason::NoSolution;
    if board.verdict != Verdict::None {
        let path = find_steps(&start, query, job)?;
        steps = path.steps;
        stop_reason = StopReason::EndOfPath {
            is_solved: path.is_solved,
            verdict: board.verdict,
        };
    }
    job.send(Box::new(StepList {
        query,
        origin,
        start,
        steps,
        stop_reason: Some(stop_reason),
    }));
    Ok(())
}

fn find_steps(
    start: &Position,
    query: StepQuery,
    job: &JobContext<Box<StepList>>,
) -> Result<SolutionPath, Interrupted> {
    if query == StepQuery::AllAvailable {
        return Ok(SolutionPath {
            steps: logic::find_all_steps(start, job.token())?,
            is_solved: start.is_solved(),
        });
    }
    let initial_count = start.empty_cell_count();
    let on_step = |count: usize| {
        let fraction = 1.0 - count as f64 / initial_count as f64;
        job.report_progress(Some(fraction), || {
            message!("play-job-path-progress", count = count)
        });
    };
    logic::compute_path(start.clone(), Rating::UNLIMITED, job.token(), on_step)
}
