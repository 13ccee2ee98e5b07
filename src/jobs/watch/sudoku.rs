//! The searches of a Sudoku, which start from its clues.

use super::subject::Searchable;
use crate::game::{Sudoku, SudokuSession};
use crate::search::backtrack::Algorithm;
use crate::search::trace::TracedSearch;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::solver::Solver;
use crate::sudoku::{Puzzle, textbook};

impl Searchable for Sudoku {
    type Puzzle = Puzzle;

    fn extract_puzzle(session: &SudokuSession) -> Option<Puzzle> {
        Some(session.to_puzzle())
    }

    fn create_trace(puzzle: &Puzzle, algorithm: Algorithm) -> Box<dyn TracedSearch> {
        textbook::create_trace(puzzle.as_ref(), algorithm)
    }

    fn create_fast_solver(
        puzzle: &Puzzle,
        token: &CancellationToken,
    ) -> impl FnMut() -> Result<(), Interrupted> {
        let mut solver = Solver::new(token);
        move || {
            let counts = solver.search(&[puzzle.as_ref()], 1, &mut |_| {});
            counts[0].to_result().map(drop)
        }
    }
}
