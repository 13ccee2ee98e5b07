use proptest::prelude::*;

use crate::game::queens::{Hint, Piece, QueensType};
use crate::game::{
    GeneratePuzzle, Outcome, Queens, QueensSession, RegionQueens, RegionSession, Session,
};
use crate::grid::{Coordinates, Geometry};
use crate::queens::BoardConfig;
use crate::search::CancellationToken;
use crate::sudoku::logic::Rating;
use crate::test_support::create_proptest_config;
use crate::test_support::queens::{Reference, generate_regions};

/// Toggles each piece on the square at its index, modulo the number of squares.
fn toggle_pieces<P: QueensType>(session: &mut Session<P>, pieces: &[(usize, Piece)]) {
    let size = session.size();
    for &(index, piece) in pieces {
        let square = Coordinates {
            row: index / size % size,
            column: index % size,
        };
        session.toggle_piece(square, piece);
    }
}

fn generate_pieces(
    pieces: &'static [Piece],
    max_count: usize,
) -> impl Strategy<Value = Vec<(usize, Piece)>> {
    prop::collection::vec((0..64_usize, prop::sample::select(pieces)), 0..=max_count)
}

/// Returns the solutions that keep the queens of `session` and avoid the squares with one of `avoided_pieces`.
fn list_solutions<P: QueensType>(
    session: &Session<P>,
    reference: &Reference<'_>,
    avoided_pieces: &[Piece],
) -> Vec<Vec<Coordinates>> {
    let mut solutions =
        reference.list_solutions(|square| !avoided_pieces.contains(&session.piece_at(square)));
    let queens = session.find_all_queens();
    solutions.retain(|solution| queens.iter().all(|queen| solution.contains(queen)));
    solutions
}

/// Applies hints until the board is solved or they report a dead end, and compares each with brute force.
fn follow_hints<P: QueensType>(mut session: Session<P>, reference: &Reference<'_>) {
    let is_solvable = !list_solutions(&session, reference, &[Piece::Blocked]).is_empty();
    while session.compute_outcome() == Outcome::Unfinished {
        let mut solutions = list_solutions(&session, reference, &[Piece::Blocked, Piece::Cross]);
        if solutions.is_empty() {
            solutions = list_solutions(&session, reference, &[Piece::Blocked]);
        }
        match session
            .find_queens_hint(&CancellationToken::default())
            .unwrap()
        {
            Hint::Step(hint) => {
                let (step, position) = *hint;
                reference.assert_valid_step(&step, &position, &solutions);
                assert!(session.apply_queens_step(&step));
            }
            Hint::Suggestion(square) => {
                assert!(solutions.len() > 1);
                assert!(solutions.iter().any(|queens| queens.contains(&square)));
                assert!(session.toggle_piece(square, Piece::Queen));
            }
            Hint::DeadEnd => break,
        }
    }
    assert_eq!(
        session.compute_outcome() != Outcome::Unfinished,
        is_solvable
    );
}

const ENTRIES: [Piece; 6] = [
    Piece::Queen,
    Piece::Cross,
    Piece::Cross,
    Piece::Cross,
    Piece::Cross,
    Piece::Cross,
];

proptest! {
    #![proptest_config(create_proptest_config(100))]

    #[test]
    fn region_hints_match_brute_force(regions in generate_regions(7), entries in generate_pieces(&ENTRIES, 8)) {
        let mut session = RegionSession::blank(regions.clone());
        toggle_pieces(&mut session, &entries);
        follow_hints(session, &Reference::from_regions(&regions));
    }

    #[test]
    fn n_queens_hints_match_brute_force(
        size in 1..=8_usize,
        clues in generate_pieces(&[Piece::Blocked], 14),
        entries in generate_pieces(&ENTRIES, 6),
    ) {
        let mut session = QueensSession::blank(Geometry::new(size));
        toggle_pieces(&mut session, &[clues, entries].concat());
        follow_hints(session, &Reference { size, regions: None });
    }

    #[test]
    fn generated_n_queens_board_has_one_completion_and_its_level(
        size in 5..=9_usize,
        level in prop::sample::select(&BoardConfig::LEVELS),
        seed: u64,
    ) {
        let token = CancellationToken::default();
        let session = Queens::generate_session(BoardConfig { size, level }, seed, 0, &token, &|_| {}).unwrap();
        let reference = Reference { size, regions: None };
        prop_assert_eq!(list_solutions(&session, &reference, &[Piece::Blocked]).len(), 1);
        prop_assert_eq!(session.rate_puzzle(&token).unwrap().map(Rating::level), Some(level));
        follow_hints(session, &reference);
    }
}

#[test]
fn wrong_crosses_everywhere_do_not_mislead_hints() {
    let token = CancellationToken::default();
    let mut session =
        RegionQueens::generate_session(BoardConfig::default(), 1, 0, &token, &|_| {}).unwrap();
    session.replace_pieces(&session.find_squares(|_| true), Piece::Free, Piece::Cross);
    let regions = session.rules().clone();
    follow_hints(session, &Reference::from_regions(&regions));
}
