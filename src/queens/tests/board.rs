use std::ops::ControlFlow;

use proptest::prelude::*;

use super::oracle::is_attacking;
use super::support::{create_square, list_squares};
use crate::queens::{
    Attacks, Board, BoardError, CompletionOptions, CountOptions, MAX_COUNT_SIZE, MAX_EMPTY_SIZE,
    MAX_SIZE, SearchError,
};
use crate::search::CancellationToken;
use crate::test_support::create_proptest_config;

proptest! {
    #![proptest_config(create_proptest_config(128))]

    #[test]
    fn attacked_squares_match_the_oracle(queens in prop::sample::subsequence(list_squares(7), 0..6)) {
        let attacks = Attacks::new(7, &queens);
        for square in list_squares(7) {
            let expected = queens.iter().any(|&queen| is_attacking(queen, square));
            prop_assert_eq!(attacks.is_attacked(square), expected, "{:?}", square);
        }
    }

    #[test]
    fn attacking_pairs_cover_exactly_the_attacked_queens(queens in prop::sample::subsequence(list_squares(7), 0..6)) {
        let attacks = Attacks::new(7, &queens);
        prop_assert!(attacks.pairs().iter().all(|pair| pair.first < pair.second && is_attacking(pair.first, pair.second)));
        for &queen in &queens {
            let expected = queens.iter().any(|&other| other != queen && is_attacking(other, queen));
            let is_in_pair = attacks.pairs().iter().any(|pair| pair.first == queen || pair.second == queen);
            prop_assert_eq!(is_in_pair, expected);
        }
    }
}

#[test]
fn empty_board_size_is_limited() {
    assert!(Board::new(MAX_EMPTY_SIZE).is_ok());
    for size in [0, MAX_EMPTY_SIZE + 1, usize::MAX] {
        assert_eq!(
            Board::new(size),
            Err(BoardError::SizeOutOfRange {
                size,
                max_size: MAX_EMPTY_SIZE
            })
        );
    }
}

#[test]
fn board_with_squares_has_a_lower_size_limit() {
    let corner = create_square(0, 0);
    let size = MAX_SIZE + 1;
    let expected = Err(BoardError::SizeOutOfRange {
        size,
        max_size: MAX_SIZE,
    });
    assert!(Board::with_squares(MAX_SIZE, [corner], []).is_ok());
    assert_eq!(Board::with_squares(size, [corner], []), expected);
    assert_eq!(Board::with_squares(size, [], [corner]), expected);
}

#[test]
fn square_outside_the_board_is_rejected() {
    for square in [create_square(8, 0), create_square(0, 8)] {
        let expected = Err(BoardError::SquareOutOfBounds { square, size: 8 });
        assert_eq!(Board::with_squares(8, [square], []), expected);
        assert_eq!(Board::with_squares(8, [], [square]), expected);
    }
}

#[test]
fn duplicate_square_is_rejected() {
    let square = create_square(2, 3);
    let other_square = create_square(5, 5);
    let expected = Err(BoardError::DuplicateSquare { square });
    assert_eq!(
        Board::with_squares(8, [square, other_square, square], []),
        expected
    );
    assert_eq!(Board::with_squares(8, [], [square, square]), expected);
    assert_eq!(
        Board::with_squares(8, [square, other_square], [square]),
        expected
    );
}

#[test]
fn board_equality_ignores_the_order_of_squares() {
    let first = create_square(0, 1);
    let second = create_square(3, 2);
    assert_eq!(
        Board::with_squares(4, [first, second], []),
        Board::with_squares(4, [second, first], [])
    );
}

#[test]
fn counting_rejects_an_oversized_board() {
    let board = Board::new(MAX_COUNT_SIZE + 1).unwrap();
    let token = CancellationToken::default();
    let expected = SearchError::BoardTooLarge {
        size: board.size(),
        max_size: MAX_COUNT_SIZE,
    };
    assert_eq!(
        board.count_solutions(CountOptions::default(), &token),
        Err(expected)
    );
    assert_eq!(
        board.count_solutions_by_square(CountOptions::default(), &token),
        Err(expected)
    );
}

#[test]
fn searching_rejects_an_oversized_empty_board() {
    let board = Board::new(MAX_SIZE + 1).unwrap();
    let token = CancellationToken::default();
    let options = CompletionOptions {
        seed: Some(1),
        on_progress: None,
    };
    let expected = SearchError::BoardTooLarge {
        size: board.size(),
        max_size: MAX_SIZE,
    };
    assert_eq!(board.find_solution(options, &token), Err(expected));
    assert_eq!(
        board.list_solutions(&token, |_| ControlFlow::Break(())),
        Err(expected)
    );
}

#[test]
fn error_messages_name_the_invalid_values() {
    let square = create_square(8, 0);
    let messages = [
        Board::new(0).unwrap_err().to_string(),
        Board::with_squares(8, [square], [])
            .unwrap_err()
            .to_string(),
        Board::with_squares(9, [square], [square])
            .unwrap_err()
            .to_string(),
        SearchError::BoardTooLarge {
            size: 33,
            max_size: 32,
        }
        .to_string(),
        SearchError::Interrupted.to_string(),
    ];
    insta::assert_snapshot!(messages.join("\n"), @r"
    queens board size 0 is outside the limit of 1 to 10000000
    the square at row 9, column 1 is outside the 8×8 board
    the square at row 9, column 1 is given more than once
    queens board size 33 exceeds the limit of 32 for this operation
    the search was cancelled or timed out before it had a result
    ");
}
