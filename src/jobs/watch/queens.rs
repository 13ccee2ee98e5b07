//! The searches of a queens board.

use super::subject::Searchable;
use crate::game::{Queens, QueensSession};
use crate::queens::{CompletionOptions, complete_board, textbook};
use crate::search::backtrack::Algorithm;
use crate::search::trace::{MAX_VALUES, TracedSearch};
use crate::search::{CancellationToken, Interrupted};

impl Searchable for Queens {
    type Puzzle = QueensSession;

    fn extract_puzzle(session: &QueensSession) -> Option<QueensSession> {
        (session.size() <= MAX_VALUES).then(|| session.to_search_start())
    }

    fn create_trace(puzzle: &QueensSession, algorithm: Algorithm) -> Box<dyn TracedSearch> {
        textbook::create_trace(&puzzle.to_board(), algorithm)
    }

    fn create_fast_solver(
        puzzle: &QueensSession,
        token: &CancellationToken,
    ) -> impl FnMut() -> Result<(), Interrupted> {
        let board = puzzle.to_board();
        move || complete_board(&board, CompletionOptions::default(), token).map(drop)
    }
}
