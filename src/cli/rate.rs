//! The `rate` subcommand.

use serde_json::json;

use super::report::Report;
use crate::game::SudokuSession;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::rate_puzzle;
use crate::sudoku::solver::{Solver, Verdict};

/// Reports the rating and level of the puzzle, or its verdict if the solution is not unique.
pub fn report_rating(
    session: &SudokuSession,
    token: &CancellationToken,
    report: &mut Report,
) -> Result<(), Interrupted> {
    let puzzle = session.to_puzzle();
    let verdict = Solver::new(token).solve(puzzle.as_ref())?.verdict;
    let status: &str = verdict.into();
    report.record_verdict(verdict);
    if verdict != Verdict::Unique {
        report.push_result(
            || json!({ "status": status, "rating": null, "level": null }),
            || status.to_owned(),
        );
        return Ok(());
    }
    let rating = rate_puzzle(puzzle.as_ref(), token)?;
    let level: &str = rating.level().into();
    report.push_result(
        || json!({ "status": status, "rating": rating.to_f64(), "level": level }),
        || format!("{rating} {level}"),
    );
    Ok(())
}
