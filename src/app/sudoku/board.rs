//! The session, and the state that must stay consistent with it.

use std::time::Instant;

use super::analysis::ClueAnalysis;
use super::feedback::Feedback;
use super::results::PositionResults;
use super::rule_edit::RuleEdit;
use super::selection::Selection;
use crate::app::{AppContext, Outcome};
use crate::game::SudokuSession;
use crate::game::sudoku::{Cell, InputMode};
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::i18n::{Localize, message};
use crate::jobs::JobOptions;
use crate::jobs::sudoku::{
    RedundancyQuery, RedundancyUpdate, SolutionBatch, search_redundant_clues,
};
use crate::sudoku::diagnosis::Repair;
use crate::sudoku::{Rules, Symbols};

/// A session with everything that is derived from it. Its moves go through [`Self::edit`].
pub struct BoardState {
    pub session: SudokuSession,
    pub revision: u64,
    /// The number of changes to the cells or the rules, including undo and redo.
    pub move_count: u64,
    pub selection: Selection,
    pub analysis: ClueAnalysis,
    pub results: PositionResults,
    /// The cells whose displayed digit violates a rule.
    pub conflicts: Vec<CellIndex>,
    /// The digits of each cell that no displayed digit rules out.
    pub candidates: Vec<DigitSet>,
    pub outcome: Outcome,
    /// The time at which the player entered the last digit of the solution.
    pub completion_time: Option<Instant>,
}

impl BoardState {
    /// Returns the state for `session`, and starts its analysis.
    pub fn new(session: SudokuSession, context: &mut AppContext) -> Self {
        Self {
            revision: 0,
            move_count: 0,
            selection: Selection::default(),
            analysis: ClueAnalysis::start(session.to_puzzle(), &mut context.jobs),
            results: PositionResults::default(),
            conflicts: find_conflicts(&session),
            candidates: session.compute_candidates(),
            outcome: session.compute_outcome(),
            completion_time: None,
            session,
        }
    }

    /// Calls `change`. If it returns true, discards the results that are then stale, and returns true.
    pub fn edit(
        &mut self,
        context: &mut AppContext,
        change: impl FnOnce(&mut SudokuSession) -> bool,
    ) -> bool {
        let previous_digits = self.session.to_grid(Cell::displayed_digit);
        let previous_outcome = self.outcome;
        if !change(&mut self.session) {
            return false;
        }
        self.record_move();
        context.clear_status();
        self.completion_time = None;
        let previous_results = std::mem::take(&mut self.results);
        let puzzle = self.session.to_puzzle();
        if puzzle != self.analysis.puzzle {
            self.analysis = ClueAnalysis::start(puzzle, &mut context.jobs);
        } else if self.session.to_grid(Cell::displayed_digit) == previous_digits {
            self.retain_hint(previous_results, context);
        }
        if self.outcome == Outcome::SolvedByPlayer && previous_outcome != self.outcome {
            self.completion_time = Some(Instant::now());
            self.selection.clear();
        }
        true
    }

    /// Keeps the hint of `previous_results` after a change of marks or colours, until the marks show its result.
    fn retain_hint(&mut self, previous_results: PositionResults, context: &AppContext) {
        let source = context.preferences.settings.mark_source();
        if let Some(Feedback::Hint(mut hint)) = previous_results.feedback
            && !self.session.resolve_marks(source).has_result(hint.step())
        {
            hint.is_diagram_hidden = true;
            self.results.feedback = Some(Feedback::Hint(hint));
        }
    }

    fn record_move(&mut self) {
        self.revision += 1;
        self.move_count += 1;
        self.conflicts = find_conflicts(&self.session);
        self.candidates = self.session.compute_candidates();
        self.outcome = self.session.compute_outcome();
    }

    /// Adds `batch` to the solution browser, and displays the first solution.
    fn add_solutions(&mut self, batch: SolutionBatch, context: &mut AppContext) {
        if batch.summary.count == 0 {
            context.set_status(message!("play-status-no-solution"));
            return;
        }
        let browser = self.results.browser.get_or_insert_default();
        let previous_grid_count = browser.grid_count();
        browser.add_batch(batch);
        // The first solution is displayed again when the second arrives, to mark the cells in which they differ.
        if previous_grid_count < 2 {
            self.browse_solutions(0);
            let cells = self.session.cells().iter();
            let count = cells.filter(|cell| cell.is_corrected()).count();
            context.set_status(message!("play-status-solved", count = count));
        }
    }

    /// Displays the solution at `offset` from the current one. Unlike an edit, this retains the solve job.
    pub fn browse_solutions(&mut self, offset: isize) {
        let Some(browser) = &mut self.results.browser else {
            return;
        };
        if browser.show_solution(offset, &mut self.session) {
            self.results.clear_overlays();
            self.record_move();
        }
    }

    /// Applies `repair` as one move, and selects the cells that it changes.
    pub fn apply_repair(&mut self, repair: &Repair, context: &mut AppContext) {
        let rules = repair
            .apply_to(self.analysis.puzzle.as_ref())
            .rules()
            .clone();
        let changes = repair.list_clue_changes();
        self.edit(context, |session| session.change_puzzle(rules, &changes));
        self.selection
            .replace(changes.iter().map(|change| change.cell));
    }

    pub fn set_clues(
        &mut self,
        cells: &[CellIndex],
        clue: Option<Digit>,
        context: &mut AppContext,
    ) {
        self.edit(context, |session| {
            session.enter_digit(InputMode::Clues, cells, clue)
        });
    }

    pub fn edit_rules(&mut self, edit: RuleEdit, context: &mut AppContext) {
        let mut variant = self.session.rules().variant().clone();
        if !edit.is_applicable(&variant, self.selection.cells()) {
            return;
        }
        edit.apply(&mut variant, self.selection.cells());
        match Rules::new(variant) {
            Ok(rules) => _ = self.edit(context, |session| session.set_rules(rules)),
            Err(error) => context.set_alert(error.localize_sentence()),
        }
    }

    pub fn set_symbols(&mut self, symbols: Symbols) {
        self.session.options = symbols;
        self.revision += 1;
    }

    pub fn start_redundancy_search(&mut self, query: RedundancyQuery, context: &mut AppContext) {
        let puzzle = self.analysis.puzzle.clone();
        let options = JobOptions::visible(message!("play-job-testing-clues"));
        self.results.redundancy_job = context.jobs.spawn(options, move |job| {
            search_redundant_clues(puzzle.as_ref(), query, job)
        });
    }

    pub fn poll_jobs(&mut self, context: &mut AppContext) {
        self.analysis.poll_job();
        while let Some(batch) = self.results.solve_job.try_recv() {
            self.add_solutions(batch, context);
        }
        if self.results.poll_logic_jobs() && self.outcome == Outcome::Unfinished {
            let stats = &mut self.session.stats;
            stats.hint_count = stats.hint_count.saturating_add(1);
        }
        while let Some(update) = self.results.redundancy_job.try_recv() {
            match update {
                RedundancyUpdate::Redundant(cells) => self.analysis.redundant_clues = Some(cells),
                RedundancyUpdate::Removable(cells) => {
                    self.set_clues(&cells, None, context);
                    context.set_status(message!("play-status-clues-removed", count = cells.len()));
                }
            }
        }
    }
}

fn find_conflicts(session: &SudokuSession) -> Vec<CellIndex> {
    let grid = session.to_grid(Cell::displayed_digit);
    session.rules().find_conflicts(grid.as_ref())
}
