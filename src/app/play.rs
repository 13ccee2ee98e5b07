//! The course of a game on any board: its timer, its finish and its entry in the record of times.

use std::time::SystemTime;

use super::board::Board;
use super::timer::TimerState;
use super::times::TimeSummary;
use super::{
    AnyEditor, AppContext, EditorAction, EditorCommand, NextPuzzle, Outcome, PuzzleEditor, Tab,
};
use crate::game::{PlayStats, dispatch};
use crate::storage::FinishedGame;

impl Board {
    pub fn outcome(&self) -> Outcome {
        dispatch!(AnyEditor, &self.editor, editor => editor.outcome())
    }

    /// Returns the result of the game while it is displayed.
    pub fn finish(&self) -> Option<&Finish> {
        self.finish.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.timer == TimerState::Paused
    }

    /// Returns true if the time that passes counts as solving time.
    pub fn is_in_play(&self) -> bool {
        self.timer == TimerState::Started
            && matches!(self.tab(), Tab::Play | Tab::Explain | Tab::List)
            && self.outcome() == Outcome::Unfinished
    }

    pub(super) fn toggle_pause(&mut self) {
        self.timer = match self.timer {
            TimerState::Paused => TimerState::Started,
            TimerState::Idle | TimerState::Started => TimerState::Paused,
        };
    }

    pub(super) fn advance_timer(&mut self, seconds: u64) {
        let has_untimed_entries = self.has_untimed_entries;
        let stats = self.stats_mut();
        stats.is_unranked |= has_untimed_entries;
        stats.elapsed_seconds = stats.elapsed_seconds.saturating_add(seconds);
    }

    pub(super) fn create_next_puzzle(&self) -> NextPuzzle {
        dispatch!(AnyEditor, &self.editor, editor => editor.create_next_puzzle())
    }

    /// Executes `action`, which ends a pause. A hidden panel reappears if the action answers there.
    pub(super) fn handle_action(&mut self, action: EditorAction, context: &mut AppContext) {
        if action == EditorAction::DismissOverlays && self.finish.take().is_some() {
            return;
        }
        let is_question = matches!(action, EditorAction::Hint | EditorAction::Check);
        if is_question || matches!(action, EditorAction::SelectTab(_)) {
            context.preferences.is_panel_hidden = false;
        }
        if is_question || self.is_paused() {
            self.timer = TimerState::Started;
        }
        let previous_revision = self.revision();
        self.update_editor(context, |editor, context| {
            dispatch!(AnyEditor, editor, editor => editor.handle_action(action, context));
        });
        if action == EditorAction::Restart && self.revision() != previous_revision {
            // A second attempt starts with what the player learned in the first.
            *self.stats_mut() = PlayStats {
                is_unranked: true,
                ..PlayStats::default()
            };
        }
    }

    /// Executes `command` unless the board is paused.
    pub(super) fn handle_command(&mut self, command: EditorCommand, context: &mut AppContext) {
        if self.is_paused() {
            return;
        }
        if self.tab() != Tab::Edit {
            self.timer = TimerState::Started;
        }
        self.update_editor(context, |editor, context| {
            editor.handle_command(command, context);
        });
    }

    pub(super) fn poll_jobs(&mut self, context: &mut AppContext) {
        self.update_editor(context, |editor, context| {
            dispatch!(AnyEditor, editor, editor => editor.poll_jobs(context));
        });
    }

    /// Calls `update`, and records any change of the outcome that it causes.
    fn update_editor(
        &mut self,
        context: &mut AppContext,
        update: impl FnOnce(&mut AnyEditor, &mut AppContext),
    ) {
        let previous_outcome = self.outcome();
        update(&mut self.editor, context);
        let outcome = self.outcome();
        if outcome == previous_outcome {
            return;
        }
        self.finish = None;
        if outcome == Outcome::SolvedByPlayer {
            self.finish = Some(self.record_finish(context));
        }
        self.exclude_from_record();
    }

    /// Keeps the game out of the record of times, because the player may have seen its solution.
    pub(super) fn exclude_from_record(&mut self) {
        self.stats_mut().is_unranked = true;
    }

    fn record_finish(&self, context: &mut AppContext) -> Finish {
        let stats = self.stats();
        if stats.is_unranked || self.has_untimed_entries {
            return Finish {
                stats,
                summary: None,
            };
        }
        let category = dispatch!(AnyEditor, &self.editor, editor => editor.category());
        context.record_time(FinishedGame {
            category,
            elapsed_seconds: stats.elapsed_seconds,
            hint_count: stats.hint_count,
            finish_time: SystemTime::now(),
        });
        let summary = context.times.get_summary(category);
        Finish { stats, summary }
    }

    fn stats_mut(&mut self) -> &mut PlayStats {
        dispatch!(AnyEditor, &mut self.editor, editor => editor.stats_mut())
    }
}

/// The result of a game that the player finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub stats: PlayStats,
    /// The times of comparable games, including this one. `None` if it was not recorded.
    pub summary: Option<TimeSummary>,
}
