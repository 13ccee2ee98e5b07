//! Printing of N-Queens and Region Queens boards.

use super::print_puzzle::{PrintAnalysis, PrintPuzzle};
use crate::game::queens::QueensType;
use crate::game::{AnySession, Queens, QueensSession, RegionQueens, RegionSession, Session};
use crate::i18n::{Localize, PuzzleNames, message};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::solver::Verdict;

impl PrintPuzzle for Queens {
    fn analyze_for_print(
        session: &QueensSession,
        token: &CancellationToken,
    ) -> Result<PrintAnalysis, Interrupted> {
        let rules = message!("render-caption-queens");
        if session.has_clues()
            && let Some(columns) = session.assess_puzzle(token)?.unique_solution()
        {
            let grade = format_level(session, token)?;
            return Ok(create_analysis(session, Some(columns), grade, rules));
        }
        // With several solutions, the one that is printed keeps the player's queens.
        let solutions = Self::find_solutions(session.rules(), &session.to_board(), 1, token)?;
        let columns = solutions.first().map(Vec::as_slice);
        Ok(create_analysis(session, columns, None, rules))
    }

    fn format_heading(session: &QueensSession, index: usize, puzzle_count: usize) -> String {
        format_numbered_heading(session, index, puzzle_count)
    }

    fn has_compact_solution(_: &QueensSession) -> bool {
        true
    }
}

impl PrintPuzzle for RegionQueens {
    fn analyze_for_print(
        session: &RegionSession,
        token: &CancellationToken,
    ) -> Result<PrintAnalysis, Interrupted> {
        let assessment = session.assess_puzzle(token)?;
        let grade = match assessment.verdict() {
            Verdict::Unique => format_level(session, token)?,
            Verdict::Multiple => Some(message!("render-caption-multiple-solutions")),
            Verdict::None => None,
        };
        let columns = assessment.solutions.first().map(Vec::as_slice);
        let rules = message!("render-caption-region-queens");
        Ok(create_analysis(session, columns, grade, rules))
    }

    fn format_heading(session: &RegionSession, index: usize, puzzle_count: usize) -> String {
        format_numbered_heading(session, index, puzzle_count)
    }

    fn has_compact_solution(_: &RegionSession) -> bool {
        true
    }
}

fn format_level<P: QueensType>(
    session: &Session<P>,
    token: &CancellationToken,
) -> Result<Option<String>, Interrupted> {
    let rating = session.rate_puzzle(token)?;
    Ok(rating.map(|rating| rating.level().localize_capitalized()))
}

/// Returns the analysis of `session` with the solution `columns`. Its caption is `grade`, if any, and `rules`.
fn create_analysis<P: QueensType>(
    session: &Session<P>,
    columns: Option<&[usize]>,
    grade: Option<String>,
    rules: String,
) -> PrintAnalysis
where
    AnySession: From<Session<P>>,
{
    let Some(columns) = columns else {
        return PrintAnalysis {
            solution: None,
            caption: message!("render-caption-no-solution"),
        };
    };
    let mut solution = session.clone();
    solution.show_solution(columns);
    let caption_items = Vec::from_iter(grade.into_iter().chain([rules]));
    PrintAnalysis {
        solution: Some(solution.into()),
        caption: caption_items.join(&message!("render-caption-separator")),
    }
}

/// Boards of one size share their default title, so a number tells them apart.
fn format_numbered_heading<P: PuzzleNames>(
    session: &Session<P>,
    index: usize,
    puzzle_count: usize,
) -> String {
    if puzzle_count == 1 {
        return session.localize();
    }
    message!(
        "render-heading-numbered",
        number = index + 1,
        title = session.localize()
    )
}
