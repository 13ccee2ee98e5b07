//! Textbook backtracking, as a state machine that yields one event at a time.
//!
//! A search assigns one-based *values* (digits, or rows) to zero-based *slots* (Sudoku cells, or the columns of a
//! queens board). A [`Strategy`] selects the next slot and the values to try in it.

use super::{CancellationToken, Interrupted};

const PLACEMENTS_PER_CANCELLATION_CHECK: u64 = 4096;

/// The textbook algorithms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    /// Fills the slots in a fixed order and checks each value in turn.
    #[default]
    Backtracking,
    /// Maintains each slot's candidate count and fills the most constrained slot first.
    FewestCandidates,
}

/// The constraint that a rejected value would violate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// A conflict in the same row.
    Row,
    /// A conflict in the same column.
    Column,
    /// A conflict in the same box or region of a Sudoku.
    Box,
    /// A conflict in the same region of a Region Queens board.
    Region,
    /// Two queens touch.
    Adjacent,
    /// A conflict on a diagonal.
    Diagonal,
    /// A conflict with a peer under an additional rule of a Sudoku variant.
    Peer,
    /// The cage could no longer reach its sum.
    Sum,
    /// The puzzle excludes the value: a blocked square or an excluded candidate.
    Forbidden,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `slot` is the next to be filled.
    Select { slot: usize },
    /// `value` cannot be assigned to `slot`.
    Reject {
        slot: usize,
        value: usize,
        violation: Violation,
    },
    /// `value` is tentatively assigned to `slot`.
    Place { slot: usize, value: usize },
    /// `slot` has no untried value.
    DeadEnd { slot: usize },
    /// `value` is removed from `slot`.
    Backtrack { slot: usize, value: usize },
    /// Every slot is filled.
    Solved,
}

/// A value that the search has placed in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub slot: usize,
    pub value: usize,
}

/// The board state and selection rules of one algorithm for one puzzle type.
pub trait Strategy: Clone {
    /// Returns true if the initial board already violates a constraint.
    fn has_initial_conflict(&self) -> bool;

    /// Returns the slot to fill after the search has filled `depth` slots, or `None` if all are filled.
    fn select_slot(&self, depth: usize) -> Option<usize>;

    /// Returns the lowest value above `previous_value` to try in `slot`. The first call passes 0.
    fn find_next_value(&self, slot: usize, previous_value: usize) -> Option<usize>;

    /// Returns the constraint that `value` in `slot` would violate.
    ///
    /// The default suits a strategy whose [`Self::find_next_value`] returns only valid values.
    fn find_violation(&self, _slot: usize, _value: usize) -> Option<Violation> {
        None
    }

    /// Assigns `value` to the empty `slot`.
    fn place_value(&mut self, slot: usize, value: usize);

    /// Undoes [`Self::place_value`].
    fn remove_value(&mut self, slot: usize, value: usize);

    /// Returns each slot's value, with 0 for an empty slot.
    fn values(&self) -> &[usize];

    /// Returns the filled slot that causes `violation` for `value` in `slot`.
    fn find_conflicting_slot(
        &self,
        _slot: usize,
        _value: usize,
        _violation: Violation,
    ) -> Option<usize> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
enum State {
    SelectSlot,
    TryValue { slot: usize, previous_value: usize },
    Backtrack,
}

/// A search that can be stepped, cloned and resumed.
#[derive(Clone, Debug)]
pub struct Backtracker<S> {
    strategy: S,
    path: Vec<Assignment>,
    state: State,
}

/// The result of [`Backtracker::solve`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchOutcome {
    /// Each slot's value in the first solution.
    pub first_solution: Option<Vec<usize>>,
    /// The number of solutions found, up to the limit.
    pub solution_count: u64,
    /// The number of values placed.
    pub placement_count: u64,
}

impl<S: Strategy> Backtracker<S> {
    /// Returns a search in its initial state.
    pub fn new(strategy: S) -> Self {
        let state = if strategy.has_initial_conflict() {
            State::Backtrack
        } else {
            State::SelectSlot
        };
        Self {
            strategy,
            path: Vec::new(),
            state,
        }
    }

    /// Advances by one step and returns its event, or `None` if the search space is exhausted.
    #[inline(always)]
    pub fn next_event(&mut self) -> Option<Event> {
        match self.state {
            State::SelectSlot => {
                let Some(slot) = self.strategy.select_slot(self.path.len()) else {
                    self.state = State::Backtrack;
                    return Some(Event::Solved);
                };
                self.state = State::TryValue {
                    slot,
                    previous_value: 0,
                };
                Some(Event::Select { slot })
            }
            State::TryValue {
                slot,
                previous_value,
            } => Some(self.try_next_value(slot, previous_value)),
            State::Backtrack => {
                let Assignment { slot, value } = self.path.pop()?;
                self.strategy.remove_value(slot, value);
                self.state = State::TryValue {
                    slot,
                    previous_value: value,
                };
                Some(Event::Backtrack { slot, value })
            }
        }
    }

    #[inline(always)]
    fn try_next_value(&mut self, slot: usize, previous_value: usize) -> Event {
        let Some(value) = self.strategy.find_next_value(slot, previous_value) else {
            self.state = State::Backtrack;
            return Event::DeadEnd { slot };
        };
        if let Some(violation) = self.strategy.find_violation(slot, value) {
            self.state = State::TryValue {
                slot,
                previous_value: value,
            };
            return Event::Reject {
                slot,
                value,
                violation,
            };
        }
        self.strategy.place_value(slot, value);
        self.path.push(Assignment { slot, value });
        self.state = State::SelectSlot;
        Event::Place { slot, value }
    }

    /// Returns the strategy, which holds the current board.
    pub fn strategy(&self) -> &S {
        &self.strategy
    }

    /// Returns the search's current assignments, oldest first.
    pub fn path(&self) -> &[Assignment] {
        &self.path
    }

    /// Runs until `solution_limit` solutions are found or the search space is exhausted.
    pub fn solve(
        mut self,
        solution_limit: u64,
        token: &CancellationToken,
    ) -> Result<SearchOutcome, Interrupted> {
        let mut outcome = SearchOutcome::default();
        loop {
            match self.next_event() {
                Some(Event::Place { .. }) => {
                    outcome.placement_count += 1;
                    if outcome
                        .placement_count
                        .is_multiple_of(PLACEMENTS_PER_CANCELLATION_CHECK)
                    {
                        token.check()?;
                    }
                }
                Some(Event::Solved) => {
                    outcome
                        .first_solution
                        .get_or_insert_with(|| self.strategy.values().to_vec());
                    outcome.solution_count += 1;
                    if outcome.solution_count >= solution_limit {
                        return Ok(outcome);
                    }
                }
                Some(_) => {}
                None => return Ok(outcome),
            }
        }
    }
}
