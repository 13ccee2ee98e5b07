//! A list of steps, with the step that is selected.

use super::feedback::Hint;
use crate::jobs::explain::{StepList, StepOrigin, StepQuery, StopReason};
use crate::sudoku::logic::{Position, Step};

/// A step with the position before it.
#[derive(Clone, Copy)]
pub struct PositionedStep<'a> {
    pub step: &'a Step,
    pub position: &'a Position,
}

struct StepCursor {
    index: usize,
    position: Position,
}

/// The steps that the Explain tab lists.
pub struct Explanation {
    list: StepList,
    cursor: Option<StepCursor>,
}

impl Explanation {
    pub(super) fn new(list: StepList) -> Self {
        Self { list, cursor: None }
    }

    /// Returns the steps that precede `hint`, with the first one selected.
    pub(super) fn from_earlier_steps(hint: &Hint) -> Self {
        let mut explanation = Self::new(StepList {
            query: StepQuery::Path,
            origin: StepOrigin::Board,
            start: hint.path.start.clone(),
            steps: hint.path.steps[..hint.earlier_step_count()].to_vec(),
            stop_reason: None,
        });
        explanation.select_step(0);
        explanation
    }

    pub fn query(&self) -> StepQuery {
        self.list.query
    }

    pub fn origin(&self) -> StepOrigin {
        self.list.origin
    }

    pub fn steps(&self) -> &[Step] {
        &self.list.steps
    }

    /// Returns the reason that no step follows the last one, or `None` if a hint follows it.
    pub fn stop_reason(&self) -> Option<StopReason> {
        self.list.stop_reason
    }

    pub fn selected_index(&self) -> Option<usize> {
        self.cursor.as_ref().map(|cursor| cursor.index)
    }

    pub fn selected_step(&self) -> Option<PositionedStep<'_>> {
        self.cursor.as_ref().map(|cursor| PositionedStep {
            step: &self.list.steps[cursor.index],
            position: &cursor.position,
        })
    }

    /// Returns the selected step if it starts from the board and requires no earlier step.
    pub fn applicable_step(&self) -> Option<PositionedStep<'_>> {
        let is_next = self.selected_index() == Some(0) || self.query() == StepQuery::AllAvailable;
        if is_next && self.origin() == StepOrigin::Board {
            self.selected_step()
        } else {
            None
        }
    }

    /// Selects the step at `index`, or none if `index` is out of range.
    pub(super) fn select_step(&mut self, index: usize) {
        if index >= self.steps().len() {
            self.cursor = None;
            return;
        }
        let mut position = self.list.start.clone();
        if self.query() == StepQuery::Path {
            for step in &self.steps()[..index] {
                position.apply(step);
            }
        }
        self.cursor = Some(StepCursor { index, position });
    }

    /// Returns what remains valid after [`Self::applicable_step`] was applied: the rest of a path.
    pub(super) fn into_remainder(mut self) -> Option<Self> {
        if self.query() != StepQuery::Path {
            return None;
        }
        let applied_step = self.list.steps.remove(0);
        self.list.start.apply(&applied_step);
        self.select_step(0);
        Some(self)
    }
}
