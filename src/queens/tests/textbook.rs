use proptest::prelude::*;
use strum::VariantArray;

use super::support::{arbitrary_board, create_oracle, parse_board};
use crate::queens::Board;
use crate::queens::textbook::{create_trace, solve_board};
use crate::search::CancellationToken;
use crate::search::backtrack::{Algorithm, Event, Violation};
use crate::search::trace::{Frame, StopCondition, TracedSearch};
use crate::test_support::create_proptest_config;

fn arbitrary_algorithm() -> impl Strategy<Value = Algorithm> {
    prop::sample::select(Algorithm::VARIANTS)
}

/// Generates step counts below 2^17, with a uniformly distributed bit width.
fn arbitrary_step_count() -> impl Strategy<Value = u64> {
    (0..17u32).prop_flat_map(|exponent| 1u64 << exponent..2 << exponent)
}

fn capture_backtracking_frame(board: &Board, step_count: u64) -> Frame {
    let mut trace = create_trace(board, Algorithm::Backtracking);
    assert!(
        trace
            .run_steps(step_count, StopCondition::Solution)
            .is_continue()
    );
    trace.capture_frame()
}

/// Clears `is_finished`, which is set only by an attempt to step past the last event.
fn capture_comparable_frame(trace: &dyn TracedSearch) -> Frame {
    let mut frame = trace.capture_frame();
    frame.statistics.is_finished = false;
    frame
}

proptest! {
    #![proptest_config(create_proptest_config(250))]

    #[test]
    fn first_solution_matches_the_oracle(board in arbitrary_board(), algorithm in arbitrary_algorithm()) {
        let expected = create_oracle(&board).list_solutions();
        match solve_board(&board, algorithm, &CancellationToken::default()).unwrap().first_solution {
            Some(solution) => prop_assert!(expected.contains(&solution)),
            None => prop_assert!(expected.is_empty()),
        }
    }

    #[test]
    fn exhaustive_search_matches_the_oracle_count(board in arbitrary_board(), algorithm in arbitrary_algorithm()) {
        let outcome = create_trace(&board, algorithm).solve(u64::MAX, &CancellationToken::default()).unwrap();
        prop_assert_eq!(outcome.solution_count, create_oracle(&board).list_solutions().len() as u64);
    }
}

proptest! {
    #![proptest_config(create_proptest_config(16))]

    #[test]
    fn rewinding_and_replaying_restores_the_frame(
        algorithm in arbitrary_algorithm(),
        rounds in prop::collection::vec((arbitrary_step_count(), arbitrary_step_count(), any::<bool>()), 1..30),
    ) {
        let board = Board::empty(10);
        let mut reference = create_trace(&board, algorithm);
        let mut rewound = create_trace(&board, algorithm);
        for (forward_count, backward_count, stops_at_dead_ends) in rounds {
            let stop_condition = if stops_at_dead_ends { StopCondition::DeadEnd } else { StopCondition::Solution };
            let _ = reference.run_steps(forward_count, StopCondition::Solution);
            rewound.rewind_to(rewound.step_count().saturating_sub(backward_count));
            while rewound.step_count() < reference.step_count() {
                let _ = rewound.run_steps(reference.step_count() - rewound.step_count(), stop_condition);
            }
            prop_assert_eq!(capture_comparable_frame(&*rewound), capture_comparable_frame(&*reference));
        }
    }

    #[test]
    fn statistics_are_bounded_and_consistent(algorithm in arbitrary_algorithm(), step_count in arbitrary_step_count()) {
        let mut trace = create_trace(&Board::empty(20), algorithm);
        let _ = trace.run_steps(step_count, StopCondition::Solution);
        let frame = trace.capture_frame();
        let counts = frame.statistics.counts;
        let heat_map_total: u64 = (0..20).flat_map(|slot| frame.statistics.placement_counts(slot)).sum();
        prop_assert!(frame.statistics.depth_plot.len() <= 512);
        prop_assert_eq!(heat_map_total, counts.placements);
        prop_assert_eq!(counts.placements - counts.backtracks, frame.path.len() as u64);
    }
}

#[test]
fn eight_queens_take_113_placements() {
    let outcome = solve_board(
        &Board::empty(8),
        Algorithm::Backtracking,
        &CancellationToken::default(),
    )
    .unwrap();
    assert_eq!(outcome.placement_count, 113);
    assert_eq!(outcome.first_solution, Some(vec![0, 6, 4, 7, 1, 3, 5, 2]));
}

#[test]
fn rejection_identifies_the_violation_and_the_attacking_queen() {
    for (step_count, value, violation) in [(4, 1, Violation::Row), (5, 2, Violation::Diagonal)] {
        let frame = capture_backtracking_frame(&Board::empty(4), step_count);
        assert_eq!(
            frame.statistics.last_event,
            Some(Event::Reject {
                slot: 1,
                value,
                violation
            })
        );
        assert_eq!(frame.conflicting_slot, Some(0));
    }
}

#[test]
fn blocked_square_is_rejected_without_a_conflicting_slot() {
    let frame = capture_backtracking_frame(&parse_board("x... .... .... ...."), 2);
    let expected = Event::Reject {
        slot: 0,
        value: 1,
        violation: Violation::Forbidden,
    };
    assert_eq!(frame.statistics.last_event, Some(expected));
    assert_eq!(frame.conflicting_slot, None);
}

#[test]
fn frame_has_the_safe_rows_of_each_empty_column() {
    let frame = capture_backtracking_frame(&Board::empty(4), 2);
    assert_eq!(frame.values, [Some(1), None, None, None]);
    assert_eq!(frame.candidates, [0, 0b1100, 0b1010, 0b0110]);
}
