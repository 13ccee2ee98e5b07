//! The `hints` subcommand.

use super::report::Report;
use super::steps::{StepList, compute_position_verdict};
use crate::game::SudokuSession;
use crate::i18n::{format_path_ending, message};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{SolutionPath, find_all_steps};
use crate::sudoku::solver::Verdict;

/// Reports every step that applies to the position of `session`.
pub fn list_hints(
    session: &SudokuSession,
    token: &CancellationToken,
    report: &mut Report,
) -> Result<(), Interrupted> {
    let verdict = compute_position_verdict(session, token)?;
    let position = session.to_logic_position(token)?;
    let steps = if verdict == Verdict::None {
        Vec::new()
    } else {
        find_all_steps(&position, token)?
    };
    let is_solved = position.is_solved();
    let step_list = StepList {
        session,
        verdict,
        is_solved,
        steps: &steps,
    };
    step_list.push_to_report(report, || {
        if steps.is_empty() {
            format_path_ending(
                &SolutionPath {
                    steps: Vec::new(),
                    is_solved,
                },
                verdict,
            )
        } else {
            message!("cli-steps-available")
        }
    });
    Ok(())
}
