//! The displayable state of a search at one step.

use super::statistics::Statistics;
use crate::search::backtrack::{Assignment, Backtracker, Event, Strategy};

/// A snapshot of a search, independent of its strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub statistics: Statistics,
    /// Each slot's one-based value.
    pub values: Vec<Option<usize>>,
    /// The search's current assignments, oldest first.
    pub path: Vec<Assignment>,
    /// For each slot, a mask with bit `value - 1` set for each valid value. It is 0 for a filled slot.
    pub candidates: Vec<u64>,
    /// The slot that caused the last event, if that was a rejection.
    pub conflicting_slot: Option<usize>,
}

impl Frame {
    pub(super) fn new<S: Strategy>(backtracker: &Backtracker<S>, statistics: &Statistics) -> Self {
        let strategy = backtracker.strategy();
        let values: Vec<_> = strategy
            .values()
            .iter()
            .map(|&value| (value != 0).then_some(value))
            .collect();
        let candidates = (0..values.len())
            .map(|slot| match values[slot] {
                Some(_) => 0,
                None => compute_candidate_mask(strategy, slot),
            })
            .collect();
        let conflicting_slot = match statistics.last_event {
            Some(Event::Reject {
                slot,
                value,
                violation,
            }) => strategy.find_conflicting_slot(slot, value, violation),
            _ => None,
        };
        Self {
            statistics: statistics.clone(),
            values,
            path: backtracker.path().to_vec(),
            candidates,
            conflicting_slot,
        }
    }
}

fn compute_candidate_mask(strategy: &impl Strategy, slot: usize) -> u64 {
    std::iter::successors(strategy.find_next_value(slot, 0), |&value| {
        strategy.find_next_value(slot, value)
    })
    .filter(|&value| strategy.find_violation(slot, value).is_none())
    .map(|value| 1 << (value - 1))
    .sum()
}
