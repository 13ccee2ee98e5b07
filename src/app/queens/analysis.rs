//! Whether a board can be completed, and in how many ways.

use std::sync::Arc;

use crate::i18n::message;
use crate::jobs::queens::{self as jobs, AnalysisUpdate};
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::queens::{Board, InfeasibilityReason, MAX_COUNT_SIZE, SolutionTotals};

/// Whether a board can be completed.
#[derive(Debug, Default)]
pub enum Verdict {
    /// The analysis is running or was cancelled.
    #[default]
    Unknown,
    Solvable,
    /// The board has no solution. The `reason` arrives later than the verdict.
    Unsolvable {
        reason: Option<InfeasibilityReason>,
    },
}

/// The clues and the player's queens, with the results for them and the jobs that compute those.
pub struct Analysis {
    board: Arc<Board>,
    verdict: Verdict,
    verdict_job: JobHandle<AnalysisUpdate>,
    count: Option<SolutionTotals>,
    count_job: JobHandle<SolutionTotals>,
    heatmap: Option<Vec<u128>>,
    heatmap_job: JobHandle<Vec<u128>>,
}

impl Analysis {
    /// Starts the analysis of `board`.
    pub(super) fn start(board: Arc<Board>, runner: &mut JobRunner) -> Self {
        let job_board = board.clone();
        let options = JobOptions::visible(message!("board-job-searching"));
        Self {
            board,
            verdict: Verdict::Unknown,
            verdict_job: runner.spawn(options, move |job| jobs::analyze_board(&job_board, job)),
            count: None,
            count_job: JobHandle::default(),
            heatmap: None,
            heatmap_job: JobHandle::default(),
        }
    }

    /// Returns the analyzed board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns whether the board can be completed.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Returns the number of solutions, if it is known.
    pub fn count(&self) -> Option<SolutionTotals> {
        self.count
    }

    /// Returns the number of solutions through each square in row-major order, if it is known.
    pub(super) fn heatmap(&self) -> Option<&[u128]> {
        self.heatmap.as_deref()
    }

    /// Returns true if the board is small enough for a full count.
    pub fn is_countable(&self) -> bool {
        self.board.size() <= MAX_COUNT_SIZE
    }

    /// Returns true while the job that finds the verdict and the quick count is running.
    pub fn is_checking(&self) -> bool {
        self.verdict_job.is_running()
    }

    /// Returns true while a full count is running.
    pub fn is_counting(&self) -> bool {
        self.count_job.is_running()
    }

    /// Starts a full count.
    pub(super) fn start_count(&mut self, runner: &mut JobRunner) {
        let board = self.board.clone();
        let options = JobOptions::visible(message!("board-job-counting")).pausable();
        self.count_job = runner.spawn(options, move |job| jobs::count_solutions(&board, job));
    }

    /// Starts computing the heatmap, unless it is known or the board is too large.
    pub(super) fn start_heatmap(&mut self, runner: &mut JobRunner) {
        if self.is_countable() && self.heatmap.is_none() {
            let board = self.board.clone();
            let options = JobOptions::visible(message!("board-job-counting-per-square"));
            self.heatmap_job = runner.spawn(options, move |job| {
                jobs::count_solutions_by_square(&board, job)
            });
        }
    }

    /// Stops computing the heatmap.
    pub(super) fn cancel_heatmap(&mut self) {
        self.heatmap_job.cancel();
    }

    /// Applies the jobs' pending updates. Returns true if they included the verdict.
    pub(super) fn poll_jobs(&mut self) -> bool {
        let was_unknown = matches!(self.verdict, Verdict::Unknown);
        while let Some(update) = self.verdict_job.try_recv() {
            match update {
                AnalysisUpdate::Solvable => self.verdict = Verdict::Solvable,
                AnalysisUpdate::Unsolvable => self.verdict = Verdict::Unsolvable { reason: None },
                AnalysisUpdate::Explained(reason) => {
                    self.verdict = Verdict::Unsolvable {
                        reason: Some(reason),
                    }
                }
                AnalysisUpdate::Counted(count) => self.count = Some(count),
            }
        }
        while let Some(count) = self.count_job.try_recv() {
            self.count = Some(count);
        }
        while let Some(heatmap) = self.heatmap_job.try_recv() {
            self.heatmap = Some(heatmap);
        }
        was_unknown && !matches!(self.verdict, Verdict::Unknown)
    }
}
