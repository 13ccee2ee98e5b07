//! The analysis of the clues.

use crate::grid::{CellIndex, DigitGrid, DigitGridRef, DigitSet};
use crate::i18n::message;
use crate::jobs::sudoku::{AnalysisUpdate, DiagnosisPolicy, analyze_puzzle};
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::sudoku::diagnosis::Diagnosis;
use crate::sudoku::logic::Rating;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{DefectKind, Puzzle, RuleDefect};

/// The maximum number of undecided cells that are displayed by default, so that a partly typed grid stays readable.
const MAX_AUTOMATIC_UNDECIDED_CELLS: usize = 24;

/// Whether the board displays the possible digits of the cells that differ between solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UndecidedDisplay {
    /// They are displayed if there are few such cells.
    #[default]
    Automatic,
    Visible,
    Hidden,
}

/// The known properties of one puzzle. It is replaced when the clues or the rules change, which cancels its job.
pub struct ClueAnalysis {
    /// The analyzed puzzle.
    pub puzzle: Puzzle,
    /// A defect in the rules. Unless it is an impossible sum, the puzzle is not analyzed further.
    pub defect: Option<RuleDefect>,
    pub verdict: Option<Verdict>,
    pub rating: Option<Rating>,
    pub diagnosis: Option<Diagnosis>,
    /// The clues that are each redundant, while they are displayed.
    pub redundant_clues: Option<Vec<CellIndex>>,
    first_solution: Option<DigitGrid>,
    job: JobHandle<AnalysisUpdate>,
}

impl ClueAnalysis {
    /// Starts the analysis of `puzzle`.
    pub(super) fn start(puzzle: Puzzle, jobs: &mut JobRunner) -> Self {
        let mut analysis = Self {
            defect: puzzle.rules().variant().find_defect(),
            puzzle,
            verdict: None,
            rating: None,
            diagnosis: None,
            redundant_clues: None,
            first_solution: None,
            job: JobHandle::default(),
        };
        analysis.spawn_job(DiagnosisPolicy::SmallGridsOnly, jobs);
        analysis
    }

    pub(super) fn spawn_job(&mut self, policy: DiagnosisPolicy, jobs: &mut JobRunner) {
        // An impossible sum is a typing error that the diagnosis can repair.
        let defect_kind = self.defect.as_ref().map(|defect| &defect.kind);
        if !matches!(defect_kind, None | Some(DefectKind::CageSum { .. })) {
            return;
        }
        let puzzle = self.puzzle.clone();
        let options = JobOptions::visible(message!("play-job-checking"));
        self.job = jobs.spawn(options, move |job| {
            analyze_puzzle(puzzle.as_ref(), policy, job)
        });
    }

    pub(super) fn poll_job(&mut self) {
        while let Some(update) = self.job.try_recv() {
            match update {
                AnalysisUpdate::Solved(solution) => {
                    self.verdict = Some(solution.verdict);
                    self.first_solution = solution.grid;
                }
                AnalysisUpdate::Rated(rating) => self.rating = Some(rating),
                AnalysisUpdate::Diagnosed(diagnosis) => self.diagnosis = Some(diagnosis),
            }
        }
    }

    /// Returns true until the job ends or is cancelled.
    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Returns true if the puzzle has no clues, cages or excluded candidates.
    pub fn is_blank(&self) -> bool {
        let puzzle = self.puzzle.as_ref();
        puzzle.clue_count() == 0
            && puzzle.rules.variant().cages.is_empty()
            && !puzzle.has_exclusions()
    }

    /// Returns the digits that each cell has in some solution, if there are several solutions and `display` permits.
    pub(super) fn find_possible_digits(&self, display: UndecidedDisplay) -> Option<&[DigitSet]> {
        let diagnosis = self.diagnosis.as_ref()?;
        let is_visible = match display {
            UndecidedDisplay::Automatic => {
                diagnosis.iter_undecided_cells().count() <= MAX_AUTOMATIC_UNDECIDED_CELLS
            }
            UndecidedDisplay::Visible => true,
            UndecidedDisplay::Hidden => false,
        };
        (is_visible && diagnosis.verdict == Verdict::Multiple).then_some(&diagnosis.possible_digits)
    }

    /// Returns the solution if the puzzle is known to have exactly one.
    pub(super) fn unique_solution(&self) -> Option<DigitGridRef<'_>> {
        if self.verdict != Some(Verdict::Unique) {
            return None;
        }
        self.first_solution.as_ref().map(DigitGrid::as_ref)
    }
}
