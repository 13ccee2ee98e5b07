use proptest::prelude::*;

use super::support::{
    arbitrary_board, create_cancelled_token, create_oracle, create_partial_solution, create_square,
    find_solution,
};
use crate::queens::{Board, CompletionOptions, MAX_SIZE, SearchError};
use crate::test_support::create_proptest_config;

/// Returns a 100×100 board with a solution of `cluster_size` queens in its centre.
fn create_centre_cluster(cluster_size: usize) -> Board {
    let offset = 50 - cluster_size / 2;
    let cluster = find_solution(&Board::empty(cluster_size), None).unwrap();
    let queens = cluster
        .iter()
        .enumerate()
        .map(|(row, column)| create_square(offset + row, offset + column));
    Board::with_squares(100, queens, []).unwrap()
}

#[track_caller]
fn assert_solvable(board: &Board) {
    let solution = find_solution(board, None).unwrap();
    assert!(
        create_oracle(board).is_solved_by(&solution),
        "size {}",
        board.size()
    );
}

proptest! {
    #![proptest_config(create_proptest_config(250))]

    #[test]
    fn completion_matches_the_oracle(board in arbitrary_board(), seed in any::<Option<u64>>()) {
        let expected = create_oracle(&board).list_solutions();
        match find_solution(&board, seed) {
            Some(solution) => prop_assert!(expected.contains(&solution)),
            None => prop_assert!(expected.is_empty()),
        }
    }
}

#[test]
fn construction_solves_every_solvable_size() {
    for size in [1, 1_000, 10_001].into_iter().chain(4..200) {
        assert_solvable(&Board::new(size).unwrap());
    }
}

#[test]
fn sizes_two_and_three_have_no_solution() {
    for size in [2, 3] {
        assert_eq!(find_solution(&Board::new(size).unwrap(), None), None);
    }
}

#[test]
fn board_of_the_maximum_size_is_completed() {
    assert_solvable(&Board::with_squares(MAX_SIZE, [create_square(0, 0)], []).unwrap());
}

#[test]
fn partial_solution_is_completed() {
    assert_solvable(&create_partial_solution(100, 30));
}

#[test]
fn small_centre_cluster_is_completed() {
    assert_solvable(&create_centre_cluster(16));
}

#[test]
fn large_centre_cluster_is_refuted() {
    assert_eq!(find_solution(&create_centre_cluster(44), None), None);
}

#[test]
fn queen_on_a_blocked_square_has_no_solution() {
    let square = create_square(0, 1);
    assert_eq!(
        find_solution(&Board::from_parts(4, vec![square], vec![square]), None),
        None
    );
}

#[test]
fn seed_determines_the_solution() {
    let board = Board::new(30).unwrap();
    assert_eq!(
        find_solution(&board, Some(1)),
        find_solution(&board, Some(1))
    );
    assert_ne!(
        find_solution(&board, Some(1)),
        find_solution(&board, Some(2))
    );
}

#[test]
fn completion_reports_cancellation() {
    let result = create_centre_cluster(16)
        .find_solution(CompletionOptions::default(), &create_cancelled_token());
    assert_eq!(result, Err(SearchError::Interrupted));
}
