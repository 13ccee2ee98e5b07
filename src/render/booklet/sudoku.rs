//! Printing of Sudoku boards.

use super::print_puzzle::{PrintAnalysis, PrintPuzzle};
use crate::game::{Sudoku, SudokuSession};
use crate::i18n::{Localize, message};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::PuzzleRef;
use crate::sudoku::logic::{Level, Position, Rating, Uniqueness, compute_path};
use crate::sudoku::solver::{Solver, Verdict};

const MAX_COMPACT_SOLUTION_SIDE: usize = 12;

impl PrintPuzzle for Sudoku {
    fn analyze_for_print(
        session: &SudokuSession,
        token: &CancellationToken,
    ) -> Result<PrintAnalysis, Interrupted> {
        let puzzle = session.to_puzzle();
        let solution = Solver::new(token).solve(puzzle.as_ref())?;
        let grade = match solution.verdict {
            Verdict::None => message!("render-caption-no-solution"),
            Verdict::Multiple => message!("render-caption-multiple-solutions"),
            Verdict::Unique => compute_level(puzzle.as_ref(), token)?.localize_capitalized(),
        };
        let mut caption_items = vec![grade];
        caption_items.extend(
            puzzle
                .rules()
                .variant()
                .list_extra_rules()
                .iter()
                .map(Localize::localize),
        );
        let solved_session = solution.grid.map(|grid| {
            let mut session = session.clone();
            session.restart();
            session.show_solution(grid.as_ref());
            session.into()
        });
        Ok(PrintAnalysis {
            solution: solved_session,
            caption: caption_items.join(&message!("render-caption-separator")),
        })
    }

    fn format_heading(session: &SudokuSession, index: usize, _: usize) -> String {
        let title = session.metadata.title.clone();
        title.unwrap_or_else(|| message!("render-heading-untitled", number = index + 1))
    }

    fn has_compact_solution(session: &SudokuSession) -> bool {
        session.rules().side() <= MAX_COMPACT_SOLUTION_SIDE
    }
}

/// Returns the level of a `puzzle` that has a unique solution.
///
/// A puzzle that the expert techniques do not solve is extreme, so its slow exact rating is not computed.
fn compute_level(puzzle: PuzzleRef<'_>, token: &CancellationToken) -> Result<Level, Interrupted> {
    let uniqueness = if puzzle.has_exclusions() {
        Uniqueness::Unknown
    } else {
        Uniqueness::Proven
    };
    let path = compute_path(
        Position::start(puzzle, uniqueness),
        Level::Expert.max_rating(),
        token,
        |_| {},
    )?;
    Ok(path.rating().map_or(Level::Extreme, Rating::level))
}
