//! The interface between a collection and a puzzle type.

use crate::formats::export::{Exportable, format_columns, format_line, select_unambiguous_symbols};
use crate::game::queens::QueensType;
use crate::game::{PuzzleType, Session, Sudoku};
use crate::queens::BoardConfig;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Level, Rating, rate_puzzle};
use crate::sudoku::solver::{Solver, Verdict};

/// The result of solving one record.
pub struct SolvedPuzzle {
    pub verdict: Verdict,
    /// The first solution, on one line.
    pub solution_text: Option<String>,
}

/// A puzzle type that lists can hold. Every function ignores the player's entries.
pub trait ListPuzzle: PuzzleType {
    /// The levels that a puzzle can have.
    const LEVELS: &[Level];

    /// Returns the number of given digits, given queens and blocked squares.
    fn count_clues(session: &Session<Self>) -> usize {
        let is_clue = |&&cell: &&Self::Cell| Self::reset_cell(cell) != Self::Cell::default();
        session.cells().iter().filter(is_clue).count()
    }

    /// Returns the puzzle on one line.
    fn format_puzzle(session: &Session<Self>) -> String;

    fn solve_puzzle(
        session: &Session<Self>,
        token: &CancellationToken,
    ) -> Result<SolvedPuzzle, Interrupted>;

    /// Returns the rating of a puzzle with exactly one solution, or `None` if it is too large to have one.
    fn compute_rating(
        session: &Session<Self>,
        token: &CancellationToken,
    ) -> Result<Option<Rating>, Interrupted>;
}

impl ListPuzzle for Sudoku {
    const LEVELS: &[Level] = <Level as strum::VariantArray>::VARIANTS;

    fn count_clues(session: &Session<Self>) -> usize {
        let cells = session.cells().iter();
        cells.filter(|cell| cell.clue.is_some()).count()
    }

    fn format_puzzle(session: &Session<Self>) -> String {
        let puzzle = session.to_puzzle();
        let symbols = select_unambiguous_symbols(session.symbols(), puzzle.clues());
        format_line(puzzle.clues(), symbols)
    }

    fn solve_puzzle(
        session: &Session<Self>,
        token: &CancellationToken,
    ) -> Result<SolvedPuzzle, Interrupted> {
        let puzzle = session.to_puzzle();
        let solution = Solver::new(token).solve(puzzle.as_ref())?;
        let symbols = select_unambiguous_symbols(session.symbols(), puzzle.clues());
        Ok(SolvedPuzzle {
            verdict: solution.verdict,
            solution_text: solution
                .grid
                .map(|grid| format_line(grid.as_ref(), symbols)),
        })
    }

    fn compute_rating(
        session: &Session<Self>,
        token: &CancellationToken,
    ) -> Result<Option<Rating>, Interrupted> {
        rate_puzzle(session.to_puzzle().as_ref(), token).map(Some)
    }
}

impl<P: QueensType + Exportable> ListPuzzle for P {
    const LEVELS: &[Level] = &BoardConfig::LEVELS;

    fn format_puzzle(session: &Session<P>) -> String {
        let text = P::export_clipboard_text(&session.to_bare_puzzle()).text;
        text.trim_end().replace('\n', "/")
    }

    fn solve_puzzle(
        session: &Session<P>,
        token: &CancellationToken,
    ) -> Result<SolvedPuzzle, Interrupted> {
        let assessment = session.assess_puzzle(token)?;
        let solution = assessment.solutions.first();
        Ok(SolvedPuzzle {
            verdict: assessment.verdict(),
            solution_text: solution.map(|columns| format_columns(columns)),
        })
    }

    fn compute_rating(
        session: &Session<P>,
        token: &CancellationToken,
    ) -> Result<Option<Rating>, Interrupted> {
        session.rate_puzzle(token)
    }
}
