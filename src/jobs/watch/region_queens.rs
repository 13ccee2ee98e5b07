//! The searches of a Region Queens board.

use super::subject::Searchable;
use crate::game::queens::QueensType;
use crate::game::{RegionQueens, RegionSession};
use crate::region_queens::textbook;
use crate::search::backtrack::Algorithm;
use crate::search::trace::TracedSearch;
use crate::search::{CancellationToken, Interrupted};

impl Searchable for RegionQueens {
    type Puzzle = RegionSession;

    fn extract_puzzle(session: &RegionSession) -> Option<RegionSession> {
        Some(session.to_search_start())
    }

    fn create_trace(puzzle: &RegionSession, algorithm: Algorithm) -> Box<dyn TracedSearch> {
        textbook::create_trace(puzzle.rules(), algorithm)
    }

    fn create_fast_solver(
        puzzle: &RegionSession,
        token: &CancellationToken,
    ) -> impl FnMut() -> Result<(), Interrupted> {
        let board = puzzle.to_board();
        move || Self::find_solutions(puzzle.rules(), &board, 1, token).map(drop)
    }
}
