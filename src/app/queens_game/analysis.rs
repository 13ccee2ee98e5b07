//! The verdict and the level of the puzzle, which do not depend on the player's entries.

use std::sync::Arc;

use crate::game::Session;
use crate::game::queens::{Assessment, QueensType};
use crate::i18n::message;
use crate::jobs::queens_game::{AssessmentUpdate, assess_puzzle};
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::queens::logic::{Contradiction, Layout};
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;

/// A puzzle with what is known about it so far.
pub struct PuzzleAnalysis<P: QueensType> {
    pub(super) puzzle: Arc<Session<P>>,
    /// `None` if the puzzle has no logic steps.
    pub layout: Option<Layout>,
    pub assessment: Option<Assessment>,
    pub level: Option<Level>,
    pub contradiction: Option<Contradiction>,
    job: JobHandle<AssessmentUpdate>,
}

impl<P: QueensType> PuzzleAnalysis<P> {
    /// Starts the analysis of `puzzle`, which has no entries.
    pub(super) fn start(puzzle: Session<P>, runner: &mut JobRunner) -> Self {
        let puzzle = Arc::new(puzzle);
        let job_puzzle = puzzle.clone();
        let options = JobOptions::visible(message!("play-job-checking"));
        Self {
            layout: P::create_layout(puzzle.rules()),
            puzzle,
            assessment: None,
            level: None,
            contradiction: None,
            job: runner.spawn(options, move |job| assess_puzzle(&job_puzzle, job)),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.assessment.as_ref().map(Assessment::verdict)
    }

    pub fn unique_solution(&self) -> Option<&[usize]> {
        self.assessment.as_ref()?.unique_solution()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub(super) fn poll_job(&mut self) {
        while let Some(update) = self.job.try_recv() {
            match update {
                AssessmentUpdate::Assessed(assessment) => self.assessment = Some(assessment),
                AssessmentUpdate::Rated(level) => self.level = Some(level),
                AssessmentUpdate::Refuted(reason) => self.contradiction = Some(reason),
            }
        }
    }
}
