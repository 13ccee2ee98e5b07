//! Hint, Check and Explain.

use super::board::BoardState;
use super::feedback::{DetailLevel, Feedback, Mistakes};
use super::{Explanation, PositionedStep};
use crate::app::AppContext;
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::i18n::message;
use crate::jobs::explain::StepQuery;

impl BoardState {
    /// Returns the session with exactly the marks that are displayed, and the solver's digits as the player's.
    pub(super) fn resolve_marks(&self, context: &AppContext) -> SudokuSession {
        let source = context.preferences.settings.mark_source();
        self.session
            .map_cells(Cell::adopt_solver_digit)
            .resolve_marks(source)
    }

    /// Reveals more of the current hint, or starts a new one.
    pub fn show_hint(&mut self, context: &mut AppContext) {
        match &mut self.results.feedback {
            Some(Feedback::Hint(hint)) => hint.reveal_more(),
            Some(Feedback::WrongDigitWarning(cells)) => {
                let mistakes = Mistakes {
                    digits: std::mem::take(cells),
                    marks: Vec::new(),
                };
                self.results.feedback = Some(Feedback::Checked(mistakes));
            }
            _ => {
                let session = self.resolve_marks(context);
                self.results.start_hint(session, &mut context.jobs);
            }
        }
    }

    /// Applies a hint that is fully revealed, and reveals more of any other.
    pub fn advance_hint(&mut self, context: &mut AppContext) {
        match self.results.feedback.take() {
            Some(Feedback::Hint(hint)) if hint.detail_level == DetailLevel::Full => {
                let step = PositionedStep {
                    step: hint.step(),
                    position: &hint.position,
                };
                self.apply_step(step, context);
            }
            feedback @ Some(Feedback::Hint(_) | Feedback::WrongDigitWarning(_)) => {
                self.results.feedback = feedback;
                self.show_hint(context);
            }
            feedback => self.results.feedback = feedback,
        }
    }

    /// Lists the steps that precede the current hint.
    pub fn list_earlier_steps(&mut self) {
        self.results.explanation = self.results.hint().map(Explanation::from_earlier_steps);
    }

    pub fn start_explanation(&mut self, query: StepQuery, context: &mut AppContext) {
        let session = self.resolve_marks(context);
        self.results
            .start_explanation(session, query, &mut context.jobs);
    }

    /// Applies the selected step of the explanation.
    pub fn apply_selected_step(&mut self, context: &mut AppContext) {
        let Some(explanation) = self.results.explanation.take() else {
            return;
        };
        let Some(selected) = explanation.applicable_step() else {
            self.results.explanation = Some(explanation);
            return;
        };
        self.apply_step(selected, context);
        self.results.explanation = explanation.into_remainder();
    }

    /// Applies `step`. A cursor moves to the first cell that it changes; without one, digit-first input continues.
    fn apply_step(
        &mut self,
        PositionedStep { step, position }: PositionedStep<'_>,
        context: &mut AppContext,
    ) {
        if self.selection.cursor().is_some() {
            let first_change = step.placements.first().or(step.eliminations.first());
            self.selection
                .replace(first_change.map(|candidate| candidate.cell));
        }
        self.edit(context, |session| session.apply_step(step, position));
    }

    /// Compares the digits and the marks with the unique solution.
    pub fn check_work(&mut self, context: &mut AppContext) {
        let Some(solution) = self.analysis.unique_solution() else {
            context.set_status(message!("play-status-not-unique"));
            return;
        };
        self.results.feedback = Some(Feedback::Checked(Mistakes {
            digits: self.session.find_wrong_digits(solution),
            marks: self.session.find_wrong_marks(solution),
        }));
    }

    /// Undoes moves until no digit is wrong, and selects the cell of the first wrong one.
    pub fn undo_to_first_mistake(&mut self, context: &mut AppContext) {
        let Some(solution) = self.analysis.unique_solution() else {
            return;
        };
        let mistakes = self.session.find_wrong_digits(solution);
        let solution = solution.to_grid();
        let clues = self.analysis.puzzle.clues().to_grid();
        let is_correct = |cells: &[Cell]| {
            solution.as_ref().iter_filled().all(|(cell, digit)| {
                cells[cell].clue == clues.get(cell) && !cells[cell].has_wrong_digit(digit)
            })
        };
        if !self.edit(context, |session| session.history.undo_until(is_correct)) {
            context.set_status(message!("play-status-mistake-before-history"));
            return;
        }
        let undone_move = self.session.history.redo_stack().last();
        let first_mistake = undone_move.and_then(|undone_move| {
            let mut cells = undone_move.cells.iter().map(|&(cell, _)| cell);
            cells.find(|cell| mistakes.contains(cell))
        });
        self.selection.replace(first_mistake);
        context.set_status(message!("play-status-undone-to-mistake"));
    }
}
