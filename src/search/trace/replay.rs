//! Runs a search forwards, and rewinds it by replaying from checkpoints.

use std::ops::ControlFlow;

use super::frame::Frame;
use super::statistics::{DepthRange, Statistics};
use crate::search::backtrack::{Backtracker, Event, SearchOutcome, Strategy};
use crate::search::{CancellationToken, Interrupted};

const MAX_CHECKPOINTS: usize = 128;
const INITIAL_CHECKPOINT_INTERVAL: u64 = 1024;
/// A rewind leaves a checkpoint this many steps before its target, so that further steps back are cheap.
const REWIND_CHECKPOINT_DISTANCE: u64 = 1024;

/// The events that end a run early. Every run also ends when the search space is exhausted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopCondition {
    /// A solution.
    Solution,
    /// A dead end or a solution.
    DeadEnd,
}

impl StopCondition {
    #[inline(always)]
    fn is_met_by(self, event: Event) -> bool {
        match event {
            Event::Solved => true,
            Event::DeadEnd { .. } => self == Self::DeadEnd,
            _ => false,
        }
    }
}

/// A [`Trace`] of any puzzle type and algorithm.
pub trait TracedSearch: Send {
    /// Takes up to `step_count` steps. Returns `Break` if `stop_condition` was met or the search is finished.
    fn run_steps(&mut self, step_count: u64, stop_condition: StopCondition) -> ControlFlow<()>;

    /// Restores the state after `target_step` steps, which must not exceed [`Self::step_count`].
    fn rewind_to(&mut self, target_step: u64);

    /// Returns the number of steps taken.
    fn step_count(&self) -> u64;

    /// Returns a snapshot of the current step.
    fn capture_frame(&self) -> Frame;

    /// Runs the same search from its start, without statistics, until `solution_limit` solutions are found or the
    /// search space is exhausted.
    fn solve(
        &self,
        solution_limit: u64,
        token: &CancellationToken,
    ) -> Result<SearchOutcome, Interrupted>;
}

/// A search that rewinds by replaying from a checkpoint. The checkpoint interval doubles as the search grows.
pub struct Trace<S> {
    current: Checkpoint<S>,
    /// One for each multiple of `checkpoint_interval` steps.
    checkpoints: Vec<Checkpoint<S>>,
    checkpoint_interval: u64,
    rewind_checkpoint: Option<Checkpoint<S>>,
}

impl<S: Strategy> Trace<S> {
    /// Returns a search in its initial state.
    pub fn new(strategy: S) -> Self {
        let current = Checkpoint {
            statistics: Statistics::new(strategy.values().len()),
            backtracker: Backtracker::new(strategy),
        };
        Self {
            checkpoints: vec![current.clone()],
            current,
            checkpoint_interval: INITIAL_CHECKPOINT_INTERVAL,
            rewind_checkpoint: None,
        }
    }

    fn save_checkpoint(&mut self) {
        self.checkpoints.push(self.current.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoints = std::mem::take(&mut self.checkpoints)
                .into_iter()
                .step_by(2)
                .collect();
            self.checkpoint_interval *= 2;
        }
    }
}

impl<S: Strategy + Send> TracedSearch for Trace<S> {
    fn run_steps(&mut self, step_count: u64, stop_condition: StopCondition) -> ControlFlow<()> {
        let target_step = self.step_count().saturating_add(step_count);
        while self.step_count() < target_step {
            let checkpoint_step = self.checkpoints.len() as u64 * self.checkpoint_interval;
            let flow = self
                .current
                .run_to(target_step.min(checkpoint_step), stop_condition);
            if self.step_count() == checkpoint_step {
                self.save_checkpoint();
            }
            flow?;
        }
        ControlFlow::Continue(())
    }

    fn rewind_to(&mut self, target_step: u64) {
        self.current = self
            .checkpoints
            .iter()
            .chain(&self.rewind_checkpoint)
            .filter(|checkpoint| checkpoint.step_count() <= target_step)
            .max_by_key(|checkpoint| checkpoint.step_count())
            .expect("step 0 is a checkpoint")
            .clone();
        if self.step_count() + REWIND_CHECKPOINT_DISTANCE < target_step {
            self.current
                .replay_to(target_step - REWIND_CHECKPOINT_DISTANCE);
            self.rewind_checkpoint = Some(self.current.clone());
        }
        self.current.replay_to(target_step);
    }

    fn step_count(&self) -> u64 {
        self.current.step_count()
    }

    fn capture_frame(&self) -> Frame {
        Frame::new(&self.current.backtracker, &self.current.statistics)
    }

    fn solve(
        &self,
        solution_limit: u64,
        token: &CancellationToken,
    ) -> Result<SearchOutcome, Interrupted> {
        self.checkpoints[0]
            .backtracker
            .clone()
            .solve(solution_limit, token)
    }
}

/// The complete, resumable state of a search.
#[derive(Clone)]
struct Checkpoint<S> {
    backtracker: Backtracker<S>,
    statistics: Statistics,
}

impl<S: Strategy> Checkpoint<S> {
    fn step_count(&self) -> u64 {
        self.statistics.counts.steps
    }

    /// Runs to `target_step` without stopping at solutions.
    fn replay_to(&mut self, target_step: u64) {
        while self.step_count() < target_step && !self.statistics.is_finished {
            let _ = self.run_to(target_step, StopCondition::Solution);
        }
    }

    fn run_to(&mut self, target_step: u64, stop_condition: StopCondition) -> ControlFlow<()> {
        while self.step_count() < target_step {
            let max_step_count =
                (target_step - self.step_count()).min(self.statistics.count_steps_to_next_point());
            self.run_within_plot_point(max_step_count, stop_condition)?;
        }
        ControlFlow::Continue(())
    }

    /// The hot loop. It accumulates in local variables and updates the depth plot once.
    #[inline(always)]
    fn run_within_plot_point(
        &mut self,
        max_step_count: u64,
        stop_condition: StopCondition,
    ) -> ControlFlow<()> {
        let Self {
            backtracker,
            statistics,
        } = self;
        let mut step_count = 0;
        let mut last_event = statistics.last_event;
        let mut depths = DepthRange::EMPTY;
        let mut flow = ControlFlow::Continue(());
        while step_count < max_step_count {
            let Some(event) = backtracker.next_event() else {
                statistics.is_finished = true;
                flow = ControlFlow::Break(());
                break;
            };
            let depth = backtracker.path().len();
            step_count += 1;
            last_event = Some(event);
            depths = depths.union(DepthRange {
                min: depth,
                max: depth,
            });
            statistics.record_event(event, depth);
            if stop_condition.is_met_by(event) {
                flow = ControlFlow::Break(());
                break;
            }
        }
        statistics.last_event = last_event;
        if step_count > 0 {
            statistics.record_steps(step_count, depths);
        }
        flow
    }
}
