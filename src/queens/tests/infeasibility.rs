use proptest::prelude::*;

use super::support::{
    arbitrary_board, create_cancelled_token, create_oracle, create_square, parse_board,
};
use crate::i18n::Localize;
use crate::queens::attacks::AttackingPair;
use crate::queens::{InfeasibilityReason, explain_infeasibility};
use crate::search::CancellationToken;
use crate::test_support::create_proptest_config;

const BOARD_WITH_REDUNDANT_QUEEN: &str = "Q..... ...... ...... ...... ...... ...Q..";

fn explain_board(text: &str) -> InfeasibilityReason {
    explain_infeasibility(&parse_board(text), &CancellationToken::default())
}

proptest! {
    #![proptest_config(create_proptest_config(250))]

    #[test]
    fn reported_subset_of_queens_is_infeasible(board in arbitrary_board()) {
        let mut oracle = create_oracle(&board);
        if oracle.list_solutions().is_empty()
            && let InfeasibilityReason::Queens(queens) = explain_infeasibility(&board, &CancellationToken::default())
        {
            prop_assert!(queens.iter().all(|queen| board.queens().contains(queen)));
            oracle.queens = queens;
            prop_assert!(oracle.list_solutions().is_empty());
        }
    }
}

#[test]
fn unsolvable_size_is_reported() {
    assert_eq!(explain_board("... ... ..."), InfeasibilityReason::Size(3));
}

#[test]
fn attacking_pair_is_reported() {
    let pair = AttackingPair {
        first: create_square(0, 0),
        second: create_square(2, 2),
    };
    assert_eq!(
        explain_board("Q... .... ..Q. ...."),
        InfeasibilityReason::Attack(pair)
    );
}

#[test]
fn row_without_a_safe_square_is_reported() {
    assert_eq!(
        explain_board("Q... ..Q. .... ...."),
        InfeasibilityReason::Row(2)
    );
}

#[test]
fn column_without_a_safe_square_is_reported() {
    assert_eq!(
        explain_board(".x.. .x.. .x.. .x.."),
        InfeasibilityReason::Column(1)
    );
}

#[test]
fn infeasible_blocked_squares_give_an_empty_subset() {
    assert_eq!(
        explain_board(".xx. .... .... ...."),
        InfeasibilityReason::Queens(Vec::new())
    );
}

#[test]
fn redundant_queen_is_removed_from_the_subset() {
    assert_eq!(
        explain_board(BOARD_WITH_REDUNDANT_QUEEN),
        InfeasibilityReason::Queens(vec![create_square(0, 0)])
    );
}

#[test]
fn cancellation_leaves_every_queen_in_the_subset() {
    let board = parse_board(BOARD_WITH_REDUNDANT_QUEEN);
    let reason = explain_infeasibility(&board, &create_cancelled_token());
    assert_eq!(reason, InfeasibilityReason::Queens(board.queens().to_vec()));
}

#[test]
fn reasons_are_worded_with_one_based_coordinates() {
    let first = create_square(0, 0);
    let second = create_square(2, 2);
    let reasons = [
        InfeasibilityReason::Size(3),
        InfeasibilityReason::Attack(AttackingPair { first, second }),
        InfeasibilityReason::Row(2),
        InfeasibilityReason::Column(0),
        InfeasibilityReason::Queens(Vec::new()),
        InfeasibilityReason::Queens(vec![first]),
        InfeasibilityReason::Queens(vec![first, second]),
    ];
    insta::assert_snapshot!(reasons.map(|reason| reason.localize()).join("\n"), @r"
    There is no way to put 3 queens on a 3×3 board.
    The queens at row 1, column 1 and row 3, column 3 attack each other.
    Row 3 has no safe square left.
    Column 1 has no safe square left.
    The blocked squares rule out every solution.
    No solution has a queen at row 1, column 1.
    These 2 queens already rule out every solution.
    ");
}
