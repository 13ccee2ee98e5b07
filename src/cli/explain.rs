//! The `explain` subcommand.

use super::report::Report;
use super::steps::{StepList, compute_position_verdict};
use crate::game::SudokuSession;
use crate::i18n::format_path_ending;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Rating, SolutionPath, compute_path};
use crate::sudoku::solver::Verdict;

/// Reports the sequence of steps from the position of `session` to its solution.
pub fn explain_puzzle(
    session: &SudokuSession,
    token: &CancellationToken,
    report: &mut Report,
) -> Result<(), Interrupted> {
    let verdict = compute_position_verdict(session, token)?;
    let path = if verdict == Verdict::None {
        SolutionPath::default()
    } else {
        compute_path(
            session.to_logic_position(token)?,
            Rating::UNLIMITED,
            token,
            |_| {},
        )?
    };
    let step_list = StepList {
        session,
        verdict,
        is_solved: path.is_solved,
        steps: &path.steps,
    };
    step_list.push_to_report(report, || format_path_ending(&path, verdict));
    Ok(())
}
