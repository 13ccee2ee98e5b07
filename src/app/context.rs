//! The services that the workspace passes to its parts.

use super::times::TimeRecord;
use super::{Dialog, Effect};
use crate::formats::Diagnostic;
use crate::game::AnySession;
use crate::i18n::{Localize, message};
use crate::jobs::JobRunner;
use crate::storage::{FinishedGame, Preferences, StorageRequest};

/// The job runner, the preferences and the status line.
pub struct AppContext {
    /// Starts background jobs.
    pub jobs: JobRunner,
    /// The user's preferences.
    pub preferences: Preferences,
    /// The times of the finished games.
    pub times: TimeRecord,
    /// The text of the status line.
    pub(super) status: Option<String>,
    /// An error or warning about the last command, shown until it is dismissed.
    pub(super) alert: Option<String>,
    /// The reader's remarks on the last input. Unlike `alert`, it outlasts the restoring of a list's progress.
    pub(super) import_notice: Option<String>,
    /// A session that an editor asked to open in place of its own.
    pub(super) requested_session: Option<AnySession>,
    effects: Vec<Effect>,
}

impl AppContext {
    /// Returns a context with an empty status line.
    pub fn new(jobs: JobRunner, preferences: Preferences) -> Self {
        Self {
            jobs,
            preferences,
            times: TimeRecord::default(),
            status: None,
            alert: None,
            import_notice: None,
            requested_session: None,
            effects: Vec::new(),
        }
    }

    /// Returns the text of the status line.
    pub fn status(&self) -> Option<&str> {
        self.status.as_deref()
    }

    /// Shows `text` in the status line.
    pub fn set_status(&mut self, text: String) {
        self.status = Some(text);
    }

    /// Empties the status line.
    pub fn clear_status(&mut self) {
        self.status = None;
    }

    /// Shows `text` as an alert.
    pub fn set_alert(&mut self, text: String) {
        self.alert = Some(text);
    }

    /// Asks the workspace to open `session`, releasing the current one, which goes under Recent if it has work.
    pub fn request_session(&mut self, session: impl Into<AnySession>) {
        self.requested_session = Some(session.into());
    }

    /// Adds `game` to [`Self::times`], and stores it.
    pub fn record_time(&mut self, game: FinishedGame) {
        self.times.add_games(&[game]);
        self.send_storage_request(StorageRequest::RecordGame(game));
    }

    /// Shows `first` of `count` diagnostics.
    pub(super) fn report_diagnostics(&mut self, first: &Diagnostic, count: usize) {
        self.import_notice = Some(message!(
            "app-diagnostics",
            first = first.localize_sentence(),
            others = count - 1
        ));
    }

    pub(super) fn push_effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn send_storage_request(&mut self, request: StorageRequest) {
        self.push_effect(Effect::Storage(request));
    }

    pub(super) fn show_dialog(&mut self, dialog: Dialog) {
        self.push_effect(Effect::ShowDialog(dialog));
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
