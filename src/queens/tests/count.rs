use std::sync::Mutex;

use proptest::prelude::*;

use super::oracle::count_symmetry_classes;
use super::support::{
    arbitrary_board, create_cancelled_token, create_oracle, create_partial_solution, create_square,
    list_squares,
};
use crate::queens::count::count_solutions_with_level;
use crate::queens::{Board, CountOptions, Partition, SearchError, SolutionTotals};
use crate::search::CancellationToken;
use crate::search::simd::list_available_levels;
use crate::test_support::create_proptest_config;

/// The numbers of solutions of empty boards of size 1 to 13, from OEIS A000170.
const KNOWN_TOTALS: [u128; 13] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712];
/// The same up to symmetry, from OEIS A002562.
const KNOWN_DISTINCT: [u128; 13] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1_787, 9_233];

fn get_known_totals(size: usize) -> SolutionTotals {
    SolutionTotals {
        total: KNOWN_TOTALS[size - 1],
        distinct: Some(KNOWN_DISTINCT[size - 1]),
    }
}

fn compute_oracle_totals(board: &Board) -> SolutionTotals {
    let solutions = create_oracle(board).list_solutions();
    SolutionTotals {
        total: solutions.len() as u128,
        distinct: Some(count_symmetry_classes(&solutions) as u128),
    }
}

#[track_caller]
fn assert_totals_on_every_level(board: &Board, expected: SolutionTotals) {
    let options = CountOptions {
        include_distinct: true,
        ..CountOptions::default()
    };
    for available in list_available_levels() {
        let totals = count_solutions_with_level(
            board,
            options,
            available.level,
            &CancellationToken::default(),
        );
        assert_eq!(totals, Ok(expected), "level {}, {board:?}", available.name);
    }
}

fn count_partitions(board: &Board, partition_count: u64) -> Vec<SolutionTotals> {
    let count_partition = |index| {
        let options = CountOptions {
            include_distinct: true,
            partition: Partition::new(index, partition_count).unwrap(),
            thread_count: 2,
            on_progress: None,
        };
        board
            .count_solutions(options, &CancellationToken::default())
            .unwrap()
    };
    (0..partition_count).map(count_partition).collect()
}

fn sum_totals(parts: &[SolutionTotals]) -> SolutionTotals {
    SolutionTotals {
        total: parts.iter().map(|part| part.total).sum(),
        distinct: parts.iter().map(|part| part.distinct).sum(),
    }
}

proptest! {
    #![proptest_config(create_proptest_config(250))]

    #[test]
    fn count_matches_the_oracle_on_every_level(board in arbitrary_board()) {
        assert_totals_on_every_level(&board, compute_oracle_totals(&board));
    }

    #[test]
    fn counts_by_square_match_the_oracle(board in arbitrary_board()) {
        let solutions = create_oracle(&board).list_solutions();
        let expected: Vec<u128> = list_squares(board.size())
            .iter()
            .map(|square| solutions.iter().filter(|columns| columns[square.row] == square.column).count() as u128)
            .collect();
        let counts = board.count_solutions_by_square(CountOptions::default(), &CancellationToken::default());
        prop_assert_eq!(counts, Ok(expected));
    }

    #[test]
    fn partitions_sum_to_the_oracle_count(board in arbitrary_board(), partition_count in 1..6u64) {
        prop_assert_eq!(sum_totals(&count_partitions(&board, partition_count)), compute_oracle_totals(&board));
    }
}

#[test]
fn empty_boards_match_the_published_counts_on_every_level() {
    for size in 1..=KNOWN_TOTALS.len() {
        assert_totals_on_every_level(&Board::new(size).unwrap(), get_known_totals(size));
    }
}

#[test]
fn boards_at_the_lane_width_limits_match_the_oracle_on_every_level() {
    for (size, empty_row_count) in [(16, 12), (17, 13), (24, 14), (31, 14), (32, 14)] {
        let board = create_partial_solution(size, empty_row_count);
        assert_totals_on_every_level(&board, compute_oracle_totals(&board));
    }
}

#[test]
fn partitions_of_an_empty_board_share_the_solutions() {
    let parts = count_partitions(&Board::new(12).unwrap(), 5);
    assert!(parts.iter().all(|part| part.total > 0));
    assert_eq!(sum_totals(&parts), get_known_totals(12));
}

#[test]
fn partitions_of_a_board_with_a_queen_share_the_solutions() {
    let board = Board::with_squares(11, [create_square(0, 1)], []).unwrap();
    let parts = count_partitions(&board, 5);
    assert!(parts.iter().all(|part| part.total > 0));
    assert_eq!(sum_totals(&parts), compute_oracle_totals(&board));
}

#[test]
fn partition_index_must_be_below_the_count() {
    assert_eq!(Partition::new(0, 0), None);
    assert_eq!(Partition::new(3, 3), None);
    assert_eq!(Partition::new(0, 1), Some(Partition::WHOLE));
}

#[test]
fn progress_increases_to_the_total() {
    let reports = Mutex::new(Vec::new());
    let on_progress = |progress| reports.lock().unwrap().push(progress);
    let options = CountOptions {
        thread_count: 2,
        on_progress: Some(&on_progress),
        ..CountOptions::default()
    };
    let totals = Board::new(10)
        .unwrap()
        .count_solutions(options, &CancellationToken::default())
        .unwrap();
    let reports = reports.into_inner().unwrap();
    assert!(reports.is_sorted_by_key(|progress| progress.completed_fraction));
    assert_eq!(reports.last().unwrap().solution_count, totals.total);
}

#[test]
fn count_reports_cancellation() {
    let result = Board::new(20)
        .unwrap()
        .count_solutions(CountOptions::default(), &create_cancelled_token());
    assert_eq!(result, Err(SearchError::Interrupted));
}
