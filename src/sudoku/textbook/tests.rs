use proptest::prelude::*;
use strum::VariantArray;

use super::{create_trace, solve_puzzle};
use crate::search::CancellationToken;
use crate::search::backtrack::{Algorithm, Event, SearchOutcome, Violation};
use crate::search::trace::{Frame, StopCondition, TracedSearch};
use crate::sudoku::Puzzle;
use crate::sudoku::generator::VariantKind;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, HARDEST_PUZZLE, arbitrary_mutated_puzzle, count_reference_solutions,
    create_classic_puzzle, find_solution, generate_minimal_puzzles,
};

/// From Wikipedia's article on Sudoku solving algorithms.
const ANTI_BACKTRACKING_PUZZLE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn run_search(puzzle: &Puzzle, algorithm: Algorithm, solution_limit: u64) -> SearchOutcome {
    solve_puzzle(
        puzzle.as_ref(),
        algorithm,
        solution_limit,
        &CancellationToken::default(),
    )
    .unwrap()
}

fn create_hard_trace(algorithm: Algorithm) -> Box<dyn TracedSearch> {
    create_trace(create_classic_puzzle(HARDEST_PUZZLE).as_ref(), algorithm)
}

/// Clears `is_finished`, which is set only by an attempt to step past the end.
fn capture_comparable_frame(trace: &dyn TracedSearch) -> Frame {
    let mut frame = trace.capture_frame();
    frame.statistics.is_finished = false;
    frame
}

/// Generates step counts from 1 to 65,536, uniformly on a logarithmic scale.
fn arbitrary_step_count() -> impl Strategy<Value = u64> {
    (0..17u32).prop_flat_map(|exponent| 1..=1u64 << exponent)
}

#[test]
fn both_algorithms_solve_every_variant() {
    for &variant in VariantKind::VARIANTS {
        for puzzle in generate_minimal_puzzles(6, variant, 1, 3) {
            let solution = find_solution(&puzzle);
            let expected = Vec::from_iter(solution.as_bytes().iter().copied().map(usize::from));
            for &algorithm in Algorithm::VARIANTS {
                let outcome = run_search(&puzzle, algorithm, 2);
                assert_eq!(outcome.solution_count, 1);
                assert_eq!(outcome.first_solution.as_ref(), Some(&expected));
            }
        }
    }
}

#[test]
fn fewest_candidates_has_the_textbook_placement_count() {
    let puzzle = create_classic_puzzle(ANTI_BACKTRACKING_PUZZLE);
    assert_eq!(
        run_search(&puzzle, Algorithm::FewestCandidates, 1).placement_count,
        45_267
    );
}

#[test]
fn rejection_reports_its_violation_and_conflicting_cell() {
    let puzzle = create_classic_puzzle(EASY_PUZZLE);
    let mut trace = create_trace(puzzle.as_ref(), Algorithm::Backtracking);
    let _ = trace.run_steps(4, StopCondition::Solution);
    let frame = trace.capture_frame();
    let expected_event = Event::Reject {
        slot: 3,
        value: 1,
        violation: Violation::Row,
    };
    assert_eq!(frame.statistics.last_event, Some(expected_event));
    assert_eq!(frame.conflicting_slot, Some(2));
}

#[test]
fn statistics_of_a_long_search_are_bounded_and_complete() {
    for &algorithm in Algorithm::VARIANTS {
        let mut trace = create_hard_trace(algorithm);
        let _ = trace.run_steps(300_000, StopCondition::Solution);
        let statistics = trace.capture_frame().statistics;
        let placement_counts = (0..81).flat_map(|slot| statistics.placement_counts(slot));
        assert_eq!(placement_counts.sum::<u64>(), statistics.counts.placements);
        assert!(statistics.depth_plot.len() <= 512);
    }
}

proptest! {
    #![proptest_config(create_proptest_config(16))]

    #[test]
    fn solution_counts_match_the_reference(
        puzzle in proptest::sample::select(VariantKind::VARIANTS)
            .prop_flat_map(|variant| arbitrary_mutated_puzzle(6, variant)),
    ) {
        let expected = count_reference_solutions(&puzzle, 20);
        for &algorithm in Algorithm::VARIANTS {
            prop_assert_eq!(run_search(&puzzle, algorithm, 20).solution_count, expected);
        }
    }

    #[test]
    fn rewinding_and_replaying_reproduces_the_frames(
        algorithm in proptest::sample::select(Algorithm::VARIANTS),
        moves in proptest::collection::vec((arbitrary_step_count(), arbitrary_step_count(), any::<bool>()), 1..16),
    ) {
        let mut forward_trace = create_hard_trace(algorithm);
        let mut rewound_trace = create_hard_trace(algorithm);
        for (forward_steps, backward_steps, stops_at_dead_ends) in moves {
            let _ = forward_trace.run_steps(forward_steps, StopCondition::Solution);
            rewound_trace.rewind_to(rewound_trace.step_count().saturating_sub(backward_steps));
            let stop_condition = if stops_at_dead_ends { StopCondition::DeadEnd } else { StopCondition::Solution };
            while rewound_trace.step_count() < forward_trace.step_count() {
                let remaining_steps = forward_trace.step_count() - rewound_trace.step_count();
                let _ = rewound_trace.run_steps(remaining_steps, stop_condition);
            }
            prop_assert_eq!(capture_comparable_frame(&*rewound_trace), capture_comparable_frame(&*forward_trace));
        }
    }
}
