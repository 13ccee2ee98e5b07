//! The results of commands on the current position.

use super::feedback::{Feedback, Hint, Mistakes};
use super::{Explanation, SolutionBrowser};
use crate::game::SudokuSession;
use crate::grid::CellIndex;
use crate::i18n::message;
use crate::jobs::explain::{HintUpdate, StepList, StepQuery, find_hint, list_steps};
use crate::jobs::sudoku::{RedundancyUpdate, SolutionBatch, list_solutions};
use crate::jobs::{JobHandle, JobOptions, JobRunner};

/// The results for one position. Every edit replaces them, which cancels their jobs.
#[derive(Default)]
pub struct PositionResults {
    pub browser: Option<SolutionBrowser>,
    pub feedback: Option<Feedback>,
    pub explanation: Option<Explanation>,
    pub(super) solve_job: JobHandle<SolutionBatch>,
    /// This job reads only the clues, but it can remove some, which must not happen after a later edit.
    pub(super) redundancy_job: JobHandle<RedundancyUpdate>,
    hint_job: JobHandle<HintUpdate>,
    explanation_job: JobHandle<Box<StepList>>,
}

impl PositionResults {
    /// Returns empty results with a job that finds up to `limit` solutions of `session`.
    pub(super) fn start_solving(session: SudokuSession, limit: u64, jobs: &mut JobRunner) -> Self {
        let options = JobOptions::visible(message!("play-job-solving"));
        Self {
            solve_job: jobs.spawn(options, move |job| list_solutions(&session, limit, job)),
            ..Self::default()
        }
    }

    /// Returns true while solutions are being counted.
    pub fn is_solving(&self) -> bool {
        self.solve_job.is_running()
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.feedback {
            Some(Feedback::Hint(hint)) => Some(hint),
            _ => None,
        }
    }

    /// Returns the mistakes if the position was checked.
    pub fn mistakes(&self) -> Option<&Mistakes> {
        match &self.feedback {
            Some(Feedback::Checked(mistakes)) => Some(mistakes),
            _ => None,
        }
    }

    /// Returns the cells in which the displayed solution differs from the adjacent one.
    pub fn differing_cells(&self) -> &[CellIndex] {
        self.browser
            .as_ref()
            .map_or(&[], |browser| &browser.differing_cells)
    }

    pub(super) fn start_hint(&mut self, session: SudokuSession, jobs: &mut JobRunner) {
        self.feedback = None;
        let options = JobOptions::visible(message!("play-job-explaining"));
        self.hint_job = jobs.spawn(options, move |job| find_hint(&session, job));
    }

    pub(super) fn start_explanation(
        &mut self,
        session: SudokuSession,
        query: StepQuery,
        jobs: &mut JobRunner,
    ) {
        self.explanation = None;
        let options = JobOptions::visible(message!("play-job-explaining"));
        self.explanation_job = jobs.spawn(options, move |job| list_steps(&session, query, job));
    }

    /// Stores the results of the hint and explanation jobs. Returns true if one of them helps the player.
    pub(super) fn poll_logic_jobs(&mut self) -> bool {
        let mut has_new_help = false;
        while let Some(update) = self.hint_job.try_recv() {
            has_new_help |= !matches!(update, HintUpdate::Stopped(_));
            self.feedback = Some(update.into());
        }
        while let Some(list) = self.explanation_job.try_recv() {
            has_new_help |= !list.steps.is_empty();
            self.explanation = Some(Explanation::new(*list));
        }
        has_new_help
    }

    pub(super) fn select_step(&mut self, index: usize) {
        if let Some(explanation) = &mut self.explanation {
            explanation.select_step(index);
        }
    }

    /// Removes the feedback or else a browser of several solutions. Returns false if there was neither.
    pub(super) fn close_card(&mut self) -> bool {
        if self.feedback.take().is_some() {
            return true;
        }
        let browser = self.browser.take();
        if browser.is_some() {
            self.solve_job = JobHandle::default();
        }
        browser.is_some_and(|browser| browser.grid_count() > 1)
    }

    /// Removes the explanation and the feedback.
    pub(super) fn clear_overlays(&mut self) {
        self.explanation = None;
        self.feedback = None;
    }
}
