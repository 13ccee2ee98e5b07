use std::ops::ControlFlow;

use proptest::prelude::*;

use super::support::{
    arbitrary_board, collect_solutions, create_oracle, create_partial_solution, list_squares,
};
use crate::queens::Board;
use crate::search::CancellationToken;
use crate::test_support::create_proptest_config;

proptest! {
    #![proptest_config(create_proptest_config(250))]

    #[test]
    fn small_board_is_listed_in_lexicographic_order(board in arbitrary_board()) {
        prop_assert_eq!(collect_solutions(&board), create_oracle(&board).list_solutions());
    }
}

#[test]
fn board_with_many_empty_rows_lists_each_solution_once() {
    for size in [24, 31, 32, 40] {
        let board = create_partial_solution(size, 14);
        // Forcing the queens by blocked squares leaves too many empty rows for the lexicographic search.
        let mut blocked_squares = list_squares(size);
        blocked_squares.retain(|square| {
            board
                .queens()
                .iter()
                .any(|queen| queen.row == square.row && queen != square)
        });
        let mut solutions =
            collect_solutions(&Board::with_squares(size, [], blocked_squares).unwrap());
        solutions.sort();
        assert_eq!(
            solutions,
            create_oracle(&board).list_solutions(),
            "size {size}"
        );
    }
}

#[test]
fn large_board_with_few_empty_rows_is_listed_in_lexicographic_order() {
    for size in [17, 31, 32] {
        let board = create_partial_solution(size, 12);
        assert_eq!(
            collect_solutions(&board),
            create_oracle(&board).list_solutions(),
            "size {size}"
        );
    }
}

#[test]
fn listing_ends_when_the_visitor_breaks() {
    for size in [8, 50] {
        let mut visit_count = 0;
        let visit = |_: &[usize]| {
            visit_count += 1;
            ControlFlow::Break(())
        };
        Board::new(size)
            .unwrap()
            .list_solutions(&CancellationToken::default(), visit)
            .unwrap();
        assert_eq!(visit_count, 1);
    }
}
