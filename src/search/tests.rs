use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;

use super::backtrack::{Backtracker, Event, Strategy, Violation};
use super::bits::{is_bit_set, iter_bitset, iter_set_bits, set_bit};
use super::parallel::map_parallel_ordered;
use super::sat::SatSolver;
use super::trace::{MAX_TREE_NODES, StopCondition, Trace, TracedSearch};
use super::{CancellationToken, Interrupted, estimate_remaining_time, simd};
use crate::i18n::format_remaining_time;
use crate::test_support::create_proptest_config;

/// Assigns distinct values from 1 to `max_value` to the slots, in order.
#[derive(Clone)]
struct AllDifferent {
    values: Vec<usize>,
    max_value: usize,
}

impl AllDifferent {
    fn new(slot_count: usize, max_value: usize) -> Self {
        Self {
            values: vec![0; slot_count],
            max_value,
        }
    }
}

impl Strategy for AllDifferent {
    fn has_initial_conflict(&self) -> bool {
        false
    }

    fn select_slot(&self, depth: usize) -> Option<usize> {
        (depth < self.values.len()).then_some(depth)
    }

    fn find_next_value(&self, _slot: usize, previous_value: usize) -> Option<usize> {
        (previous_value < self.max_value).then_some(previous_value + 1)
    }

    fn find_violation(&self, _slot: usize, value: usize) -> Option<Violation> {
        self.values.contains(&value).then_some(Violation::Row)
    }

    fn place_value(&mut self, slot: usize, value: usize) {
        self.values[slot] = value;
    }

    fn remove_value(&mut self, slot: usize, _value: usize) {
        self.values[slot] = 0;
    }

    fn values(&self) -> &[usize] {
        &self.values
    }
}

fn create_cancelled_token() -> CancellationToken {
    let token = CancellationToken::default();
    token.cancel();
    token
}

proptest! {
    #![proptest_config(create_proptest_config(64))]

    #[test]
    fn bitset_matches_btree_set(indices in prop::collection::btree_set(0..256usize, 0..20)) {
        let mut words = [0; 4];
        for &index in &indices {
            set_bit(&mut words, index);
        }
        prop_assert!(iter_bitset(words).eq(indices.iter().copied()));
        prop_assert!(iter_set_bits(words[0]).eq(indices.range(..64).copied()));
        prop_assert!((0..256).all(|index| is_bit_set(&words, index) == indices.contains(&index)));
    }
}

#[test]
fn cancellation_reaches_derived_tokens() {
    let token = CancellationToken::default();
    let derived_token = token.with_timeout(None);
    assert_eq!(derived_token.check(), Ok(()));
    token.cancel();
    assert_eq!(derived_token.check(), Err(Interrupted));
}

#[test]
fn timeout_does_not_affect_the_parent_token() {
    let token = CancellationToken::default();
    assert_eq!(token.with_timeout(Duration::ZERO).check(), Err(Interrupted));
    assert_eq!(token.check(), Ok(()));
}

#[test]
fn later_timeout_does_not_extend_a_deadline() {
    let expired_token = CancellationToken::default().with_timeout(Duration::ZERO);
    for timeout in [Duration::from_hours(1), Duration::MAX] {
        assert_eq!(
            expired_token.with_timeout(timeout).check(),
            Err(Interrupted)
        );
    }
}

#[test]
fn cancellation_ends_a_pause() {
    let token = CancellationToken::default();
    token.set_paused(true);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| {
            sender.send(()).unwrap();
            token.check()
        });
        receiver.recv().unwrap();
        token.cancel();
        assert_eq!(worker.join().unwrap(), Err(Interrupted));
    });
}

#[test]
fn paused_duration_is_constant_after_resuming() {
    let token = CancellationToken::default();
    token.set_paused(true);
    token.set_paused(false);
    let paused_duration = token.paused_duration();
    assert_eq!(token.check(), Ok(()));
    assert_eq!(token.paused_duration(), paused_duration);
}

#[test]
fn remaining_time_is_extrapolated_linearly() {
    let elapsed = Duration::from_secs(10);
    assert_eq!(estimate_remaining_time(elapsed, 0.0), None);
    assert_eq!(
        estimate_remaining_time(elapsed, 0.25),
        Some(Duration::from_secs(30))
    );
    assert_eq!(estimate_remaining_time(elapsed, 1.0), Some(Duration::ZERO));
    assert_eq!(estimate_remaining_time(elapsed, 1e-30), Some(Duration::MAX));
}

#[test]
fn remaining_time_is_worded_in_the_largest_plural_unit() {
    let estimates =
        [0, 119, 120, 7_200, 172_800, 63_115_200].map(|seconds| Some(Duration::from_secs(seconds)));
    let lines: Vec<String> = [None]
        .into_iter()
        .chain(estimates)
        .map(format_remaining_time)
        .collect();
    insta::assert_snapshot!(lines.join("\n"), @r"
    estimating the time
    about 1 s left
    about 119 s left
    about 2 minutes left
    about 2 hours left
    about 2 days left
    about 2 years left
    ");
}

#[test]
fn at_least_one_simd_level_is_available() {
    assert!(!simd::list_available_levels().is_empty());
}

#[test]
fn parallel_map_preserves_order_for_every_thread_count() {
    for thread_count in 0..5 {
        let mut squares = Vec::new();
        let consume = |square| {
            squares.push(square);
            Ok::<(), ()>(())
        };
        map_parallel_ordered(
            0..500u64,
            thread_count,
            || |number| number * number,
            consume,
        )
        .unwrap();
        assert!(
            squares
                .into_iter()
                .eq((0..500).map(|number| number * number))
        );
    }
}

#[test]
fn consumer_error_ends_an_infinite_parallel_map() {
    let consume = |number: u64| (number < 40).ok_or(number);
    assert_eq!(
        map_parallel_ordered(0.., 3, || |number| number, consume),
        Err(40)
    );
}

#[test]
#[should_panic(expected = "mapper failed")]
fn mapper_panic_propagates_without_deadlock() {
    let create_mapper = || |number: u64| assert_ne!(number, 7, "mapper failed");
    let _ = map_parallel_ordered(0.., 3, create_mapper, |()| Ok::<(), ()>(()));
}

#[test]
fn sat_assumptions_apply_to_one_call() {
    let token = CancellationToken::default();
    let mut solver = SatSolver::default();
    let variables: Vec<usize> = solver.add_variables(3).collect();
    solver.add_exactly_one(&variables);
    assert_eq!(solver.solve(&variables, &token), Ok(false));
    assert_eq!(solver.solve(&[0, 2], &token), Ok(true));
    assert!(solver.is_true(1));
}

#[test]
fn sat_exactly_one_excludes_two_true_variables() {
    let mut solver = SatSolver::default();
    solver.add_variables(2);
    solver.add_exactly_one(&[0, 1]);
    solver.add_clause(&[0], &[]);
    solver.add_clause(&[1], &[0]);
    assert_eq!(solver.solve(&[], &CancellationToken::default()), Ok(false));
}

#[test]
fn sat_solver_reports_cancellation() {
    let mut solver = SatSolver::default();
    solver.add_variables(2);
    solver.add_exactly_one(&[0, 1]);
    assert_eq!(
        solver.solve(&[], &create_cancelled_token()),
        Err(Interrupted)
    );
}

#[test]
fn backtracker_yields_events_in_depth_first_order() {
    let mut backtracker = Backtracker::new(AllDifferent::new(2, 1));
    let events: Vec<Event> = std::iter::from_fn(|| backtracker.next_event()).collect();
    let expected = [
        Event::Select { slot: 0 },
        Event::Place { slot: 0, value: 1 },
        Event::Select { slot: 1 },
        Event::Reject {
            slot: 1,
            value: 1,
            violation: Violation::Row,
        },
        Event::DeadEnd { slot: 1 },
        Event::Backtrack { slot: 0, value: 1 },
        Event::DeadEnd { slot: 0 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn backtracker_counts_solutions_up_to_the_limit() {
    for (limit, expected_count) in [(5, 5), (100, 24)] {
        let outcome = Backtracker::new(AllDifferent::new(4, 4))
            .solve(limit, &CancellationToken::default())
            .unwrap();
        assert_eq!(outcome.solution_count, expected_count);
        assert_eq!(outcome.first_solution, Some(vec![1, 2, 3, 4]));
    }
}

#[test]
fn backtracker_reports_cancellation() {
    let backtracker = Backtracker::new(AllDifferent::new(9, 8));
    assert_eq!(
        backtracker.solve(1, &create_cancelled_token()),
        Err(Interrupted)
    );
}

#[test]
fn trace_stops_at_a_dead_end_on_request() {
    let mut trace = Trace::new(AllDifferent::new(2, 1));
    assert_eq!(
        trace.run_steps(100, StopCondition::DeadEnd),
        ControlFlow::Break(())
    );
    let statistics = trace.capture_frame().statistics;
    assert_eq!(statistics.last_event, Some(Event::DeadEnd { slot: 1 }));
    assert!(!statistics.is_finished);
}

#[test]
fn trace_drops_a_tree_above_the_node_limit() {
    let mut trace = Trace::new(AllDifferent::new(7, 6));
    let _ = trace.run_steps(u64::MAX, StopCondition::Solution);
    let statistics = trace.capture_frame().statistics;
    assert!(statistics.is_finished);
    assert!(statistics.counts.placements > MAX_TREE_NODES as u64);
    assert_eq!(statistics.tree, None);
}

#[test]
fn trace_rewinds_after_its_checkpoints_are_thinned() {
    let mut rewound = Trace::new(AllDifferent::new(10, 9));
    let mut reference = Trace::new(AllDifferent::new(10, 9));
    assert!(
        rewound
            .run_steps(600_000, StopCondition::Solution)
            .is_continue()
    );
    for target_step in [333_333, 333_332] {
        rewound.rewind_to(target_step);
    }
    assert!(
        reference
            .run_steps(333_332, StopCondition::Solution)
            .is_continue()
    );
    assert_eq!(rewound.capture_frame(), reference.capture_frame());
}
