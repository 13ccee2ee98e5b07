//! The root of the application's state, which routes each event to the part that handles it.

use std::path::PathBuf;

use strum::VariantArray;

use super::board::Board;
use super::collection::{CollectionState, ListScope};
use super::files::{FileController, OpenFiles, PathPrompt, PathPurpose};
use super::loader::{LoadTarget, Loader};
use super::open_list::{OpenList, restore_board_progress};
use super::sessions::{SessionManager, create_snapshot};
use super::sharing::{copy_session, share_board};
use super::storage_warnings::StorageWarnings;
use super::view_command::{MAX_ZOOM_STEPS, MIN_ZOOM_STEPS};
use super::watch::{WatchCommand, WatchState};
use super::{
    AppContext, Command, Dialog, EditorAction, Effect, Event, ExportScope, NextPuzzle, Tab,
};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::game::PuzzleKind;
use crate::i18n::{Localize, message};
use crate::jobs::JobRunner;
use crate::jobs::export::{ExportFormat, ExportSource};
use crate::storage::{
    OverwritePolicy, Preferences, RestoredState, StorageError, StorageRequest, StorageResponse,
    format_file_name,
};

/// Everything that the window shows.
pub struct Workspace {
    context: AppContext,
    sessions: SessionManager,
    list: Option<OpenList>,
    watch: WatchState,
    loader: Loader,
    files: FileController,
    warnings: StorageWarnings,
    /// The preferences as they were last sent to storage.
    stored_preferences: Preferences,
    /// True if the user agreed to quit although autosave is failing.
    is_quit_forced: bool,
    /// True if the stored sessions changed since they were last searched for work on the board's record.
    is_progress_restore_due: bool,
}

impl Workspace {
    /// Opens the `restored` sessions, then `initial_file` or else the last list.
    ///
    /// The first call of [`Self::update`] returns the effects of starting.
    pub fn new(
        restored: RestoredState,
        initial_file: Option<PathBuf>,
        prompt: PathPrompt,
        jobs: JobRunner,
    ) -> Self {
        let mut context = AppContext::new(jobs, restored.preferences.clone());
        context.preferences.zoom_steps = context
            .preferences
            .zoom_steps
            .clamp(MIN_ZOOM_STEPS, MAX_ZOOM_STEPS);
        context.push_effect(Effect::ApplyTheme);
        context.send_storage_request(StorageRequest::ListStored);
        let mut warnings = StorageWarnings::default();
        for error in &restored.errors {
            warnings.add_unusable_autosave(error);
        }
        let sessions = SessionManager::new(restored.sessions, &mut context);
        let mut loader = Loader::new(restored.state_directory);
        match initial_file {
            Some(path) => loader.open_file(path, &mut context),
            None => loader.reopen_last_list(&mut context),
        }
        Self {
            context,
            sessions,
            list: None,
            watch: WatchState::default(),
            loader,
            files: FileController::new(prompt),
            warnings,
            stored_preferences: restored.preferences,
            is_quit_forced: false,
            is_progress_restore_due: false,
        }
    }

    pub fn context(&self) -> &AppContext {
        &self.context
    }

    pub fn sessions(&self) -> &SessionManager {
        &self.sessions
    }

    pub fn active_board(&self) -> &Board {
        self.sessions.board(self.context.preferences.active_kind)
    }

    fn active_board_mut(&mut self) -> &mut Board {
        self.sessions
            .board_mut(self.context.preferences.active_kind)
    }

    /// Returns true if a collection is open, whichever board is active.
    pub fn has_open_list(&self) -> bool {
        self.list.is_some()
    }

    /// Returns the open collection if it belongs to the active board.
    pub fn active_collection(&self) -> Option<&CollectionState> {
        let list = self.list.as_ref()?;
        (self.active_board().kind() == list.state.kind()).then_some(&list.state)
    }

    pub fn watch(&self) -> &WatchState {
        &self.watch
    }

    /// Returns the sentence that explains why autosave is failing, for as long as it is.
    pub fn autosave_failure(&self) -> Option<&str> {
        self.warnings.autosave_failure()
    }

    /// Returns the warnings about stored work, the alert about the last command, and the remarks on the last input.
    pub fn format_alerts(&self) -> Vec<String> {
        let mut alerts = self.warnings.format_warnings();
        alerts.extend(self.context.alert.clone());
        alerts.extend(self.context.import_notice.clone());
        alerts
    }

    /// Returns true while a job or a write that will finish by itself is pending.
    pub fn is_busy(&self) -> bool {
        let is_storing_list =
            self.sessions.recent.has_pending_lists() && self.autosave_failure().is_none();
        let is_list_busy = self.list.as_ref().is_some_and(|list| list.state.is_busy());
        self.context.jobs.is_busy() || self.watch.is_busy() || is_storing_list || is_list_busy
    }

    #[cfg(test)]
    pub(super) fn run_deferred_jobs(&mut self) -> bool {
        self.context.jobs.run_deferred_jobs()
    }

    /// Applies `event`, and returns the effects that the window must perform, in order.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Command(command) => self.handle_command(command),
            Event::PollJobs => self.poll_jobs(),
            Event::Storage(response) => self.handle_storage_response(response),
            Event::FileDialogClosed(result) => {
                if let Some(path) = self.files.close_system_dialog(result, &mut self.context) {
                    // The system's dialog has already asked about overwriting.
                    self.submit_path(path, OverwritePolicy::Replace);
                }
            }
            // Another window may have released sessions.
            Event::WindowFocused => self
                .context
                .send_storage_request(StorageRequest::ListStored),
            Event::WindowResized(size) => self.context.preferences.window_size = Some(size),
            Event::CloseRequested => self.confirm_close(),
            Event::Exiting => {
                // This also runs while a panic unwinds. If `synchronize` panicked again, no autosave would be sent.
                self.sessions.autosave_on_exit(&mut self.context);
                return self.context.take_effects();
            }
        }
        self.synchronize();
        self.context.take_effects()
    }

    fn handle_command(&mut self, command: Command) {
        if clears_alert(&command) {
            self.context.alert = None;
        }
        if clears_import_notice(&command) {
            self.context.import_notice = None;
        }
        let context = &mut self.context;
        let active_kind = context.preferences.active_kind;
        let board = self.sessions.board(active_kind);
        match command {
            Command::NewBoard => self
                .sessions
                .open(create_snapshot(board.create_blank_session()), context),
            Command::StartSession(session) => {
                self.sessions.open(create_snapshot(*session), context);
            }
            Command::OpenChoice { session, origin } => {
                let mut target = LoadTarget {
                    sessions: &mut self.sessions,
                    list: &mut self.list,
                    context,
                };
                target.show_choice(*session, origin);
            }
            Command::RestoreSession(id) => self.sessions.start_restore(id, None, context),
            Command::SelectBoard(kind) => {
                context.preferences.active_kind = kind;
                context.clear_status();
            }
            Command::Generate { config, count } => self.loader.generate(config, count, context),
            Command::Open => self.files.request_path(PathPurpose::Open, board, context),
            Command::OpenByPath => self
                .files
                .request_typed_path(PathPurpose::Open, board, context),
            Command::OpenFile(path) => self.loader.open_file(path, context),
            Command::Save => {
                let open_files = OpenFiles {
                    sessions: &self.sessions,
                    list: self.list.as_ref(),
                };
                self.files.save(board, open_files, context);
            }
            Command::SaveAs => {
                self.files
                    .request_path(PathPurpose::Save(active_kind), board, context);
            }
            Command::Export { format, scope } => self.export(format, scope),
            Command::SubmitPath { path, overwrite } => self.submit_path(path, overwrite),
            Command::Copy { format, content } => {
                let session = share_board(board, &self.watch, content, context);
                copy_session(&session, format, context);
            }
            Command::RequestPaste => context.push_effect(Effect::RequestPaste),
            Command::Paste(text) => self.loader.open_pasted_text(text, context),
            Command::SelectRecord(index) => self.select_record(index),
            Command::StepSelection(offset) => self.step_selection(offset),
            Command::CloseList => self.list = None,
            Command::ShowPrintDialog => self.show_print_dialog(),
            Command::ShowNewPuzzleDialog => {
                context.show_dialog(Dialog::NewPuzzle(self.loader.get_last_config(active_kind)));
            }
            Command::ShowTimesDialog => {
                context.show_dialog(Dialog::Times(context.times.list_rows()));
            }
            Command::ShowDialog(dialog) => context.show_dialog(dialog),
            Command::View(command) => command.execute(context),
            Command::NextPuzzle => self.open_next_puzzle(),
            Command::EditMetadata(metadata) => self.active_board_mut().edit_metadata(*metadata),
            Command::TogglePause => self.active_board_mut().toggle_pause(),
            Command::AdvanceTimer { seconds } => self.active_board_mut().advance_timer(seconds),
            Command::Cancel => self.cancel(),
            Command::CancelJobs => self.cancel_jobs(),
            Command::DismissAlerts => self.dismiss_alerts(),
            Command::Quit | Command::ForceQuit => {
                self.is_quit_forced = command == Command::ForceQuit;
                context.push_effect(Effect::CloseWindow);
            }
            Command::Action(action) => self
                .sessions
                .board_mut(active_kind)
                .handle_action(action, context),
            Command::Editor(command) => self
                .sessions
                .board_mut(command.kind())
                .handle_command(command, context),
            Command::Watch(command) => {
                self.watch.handle_command(command, context);
                self.active_board_mut().exclude_from_record();
            }
            Command::Collection(command) => {
                if let Some(list) = &mut self.list {
                    list.state.handle_command(command, context);
                }
            }
        }
    }

    fn handle_storage_response(&mut self, response: StorageResponse) {
        let context = &mut self.context;
        match response {
            StorageResponse::Listed { sessions, lists } => {
                let has_changed = self.sessions.merge_listing(sessions, lists);
                self.is_progress_restore_due |= has_changed;
                if has_changed && let Some(list) = &mut self.list {
                    list.state
                        .set_stored_sessions(self.sessions.recent.sessions());
                }
            }
            StorageResponse::Acquired(Ok(snapshot)) => {
                self.sessions.finish_restore(*snapshot, context);
            }
            StorageResponse::Acquired(Err(error)) => {
                context.set_alert(error.localize_sentence());
                self.sessions.cancel_restore();
                if let StorageError::MissingAutosave(id) = error {
                    self.sessions.recent.remove_session(id);
                }
                if let Some(list) = &mut self.list {
                    list.state.reset_selection();
                }
            }
            StorageResponse::Read(snapshots) => {
                if let Some(list) = &mut self.list {
                    list.state.apply_stored_progress(snapshots);
                }
            }
            StorageResponse::ListState { list_path, state } => {
                if let Some(list) = &mut self.list
                    && list.state.path() == list_path
                {
                    list.state.apply_stored_state(state);
                }
            }
            StorageResponse::GamesFound(games) => context.times.add_games(&games),
            StorageResponse::DocumentSaved {
                id,
                revision,
                file,
                omitted_move_count,
            } => {
                if omitted_move_count > 0 {
                    context.set_alert(message!(
                        "app-save-omits-moves",
                        name = format_file_name(&file.path),
                        count = omitted_move_count,
                        mebibytes = MAX_DOCUMENT_BYTES >> 20
                    ));
                }
                context.set_status(message!("app-saved", name = format_file_name(&file.path)));
                context.preferences.add_recent_file(&file.path);
                self.sessions.mark_saved(id, revision, file, context);
            }
            StorageResponse::DocumentLost(header) => self.sessions.mark_unsaved(header, context),
            StorageResponse::DocumentExists(path) => {
                context.show_dialog(Dialog::ConfirmOverwrite(path));
            }
            StorageResponse::SaveFailed { path, error } => {
                let name = format_file_name(&path);
                context.set_alert(message!(
                    "app-save-failed",
                    name = name,
                    cause = error.localize()
                ));
            }
            StorageResponse::ListStored(path) => self.sessions.recent.complete_pending_list(path),
            StorageResponse::UnusableAutosave(error) => self.warnings.add_unusable_autosave(&error),
            StorageResponse::AutosaveOmitsMoves => {
                self.warnings.add_warning(message!(
                    "app-autosave-omits-moves",
                    mebibytes = MAX_DOCUMENT_BYTES >> 20
                ));
            }
            StorageResponse::AutosaveFailed(error) => {
                self.warnings.set_autosave_failure(Some(&error));
            }
            StorageResponse::AutosaveRecovered => self.warnings.set_autosave_failure(None),
        }
    }

    fn poll_jobs(&mut self) {
        let context = &mut self.context;
        for &kind in PuzzleKind::VARIANTS {
            self.sessions.board_mut(kind).poll_jobs(context);
        }
        self.watch.poll_jobs(context);
        self.files.poll_jobs(context);
        self.loader.poll_jobs(&mut LoadTarget {
            sessions: &mut self.sessions,
            list: &mut self.list,
            context,
        });
        while let Some(error) = context.jobs.try_recv_error() {
            context.set_alert(error.localize());
        }
    }

    /// Brings storage, the list and Watch up to date with the boards and the preferences.
    fn synchronize(&mut self) {
        let context = &mut self.context;
        if let Some(session) = context.requested_session.take() {
            self.sessions.open(create_snapshot(session), context);
        }
        self.sessions.autosave_changes(context);
        // A list that is being opened determines which stored sessions apply.
        if self.is_progress_restore_due && !self.loader.is_opening() {
            self.is_progress_restore_due = false;
            for &kind in PuzzleKind::VARIANTS {
                restore_board_progress(kind, self.list.as_ref(), &mut self.sessions, context);
            }
        }
        if let Some(list) = &mut self.list {
            list.synchronize(&mut self.sessions);
            list.state.poll_jobs(context);
            list.assign_located_record(&mut self.sessions, context);
            list.send_storage_requests(context);
        }
        let board = self.sessions.board(context.preferences.active_kind);
        self.watch.synchronize(
            (board.tab() == Tab::Watch).then_some(&board.editor),
            context,
        );
        self.store_preferences();
    }

    fn store_preferences(&mut self) {
        let preferences = &mut self.context.preferences;
        // While the last list is being reopened, its path must stay stored.
        if !self.loader.is_opening() {
            // JSON cannot hold a path that is not UTF-8.
            let path = self
                .list
                .as_ref()
                .and_then(|list| list.state.path().to_str());
            preferences.open_list = path.map(PathBuf::from);
            preferences.open_list_kind =
                self.list.as_ref().map_or_default(|list| list.state.kind());
        }
        if *preferences != self.stored_preferences {
            self.stored_preferences = preferences.clone();
            self.context
                .send_storage_request(StorageRequest::SavePreferences(
                    self.stored_preferences.clone(),
                ));
        }
    }

    fn submit_path(&mut self, path: PathBuf, overwrite: OverwritePolicy) {
        let open_files = OpenFiles {
            sessions: &self.sessions,
            list: self.list.as_ref(),
        };
        if let Some(path) = self
            .files
            .submit_path(path, overwrite, open_files, &mut self.context)
        {
            self.loader.open_file(path, &mut self.context);
        }
    }

    fn export(&mut self, format: ExportFormat, scope: ExportScope) {
        let board = self.sessions.board(self.context.preferences.active_kind);
        let context = &mut self.context;
        match (scope, &self.list) {
            (ExportScope::Board(board_content), _) => {
                let session = share_board(board, &self.watch, board_content, context);
                self.files.export_session(&session, board, format, context);
            }
            (ExportScope::List(list_scope), Some(list)) => {
                let source = ExportSource::List(list.state.to_selection(list_scope).into());
                let purpose = PathPurpose::Export { source, format };
                self.files.request_path(purpose, board, context);
            }
            (ExportScope::List(_), None) => {}
        }
    }

    fn open_next_puzzle(&mut self) {
        if self.active_board().header.list_origin.is_some()
            && let Some(index) = self
                .active_collection()
                .and_then(CollectionState::find_next_unsolved)
        {
            self.select_record(index);
            return;
        }
        let context = &mut self.context;
        match self
            .sessions
            .board(context.preferences.active_kind)
            .create_next_puzzle()
        {
            NextPuzzle::Generated(config) => self.loader.generate(config, 1, context),
            NextPuzzle::Session(session) => context.request_session(*session),
        }
    }

    fn show_print_dialog(&mut self) {
        let count_rows = |scope| {
            self.active_collection()
                .map_or(0, |collection| collection.count_rows(scope))
        };
        let dialog = Dialog::Print {
            row_count: count_rows(ListScope::All),
            remaining_row_count: count_rows(ListScope::FromCurrent),
        };
        self.context.show_dialog(dialog);
    }

    fn select_record(&mut self, index: usize) {
        if let Some(list) = &mut self.list {
            list.select_record(index, &mut self.sessions, &mut self.context);
        }
    }

    fn step_selection(&mut self, offset: isize) {
        if self.active_collection().is_some()
            && let Some(list) = &mut self.list
            && let Some(index) = list.state.step_selection(offset)
        {
            self.select_record(index);
        }
    }

    fn cancel(&mut self) {
        if !self.format_alerts().is_empty() {
            self.dismiss_alerts();
        } else if self.context.jobs.iter_visible_jobs().next().is_some() {
            self.cancel_jobs();
        } else {
            self.watch
                .handle_command(WatchCommand::Pause, &mut self.context);
            let board = self
                .sessions
                .board_mut(self.context.preferences.active_kind);
            board.handle_action(EditorAction::DismissOverlays, &mut self.context);
        }
    }

    fn cancel_jobs(&mut self) {
        for job in self.context.jobs.iter_visible_jobs() {
            job.token.cancel();
        }
        self.context.set_status(message!("app-cancelled"));
    }

    fn dismiss_alerts(&mut self) {
        self.context.alert = None;
        self.context.import_notice = None;
        self.warnings.dismiss();
    }

    /// Refuses to close the window, and asks, if that would lose work.
    fn confirm_close(&mut self) {
        if let Some(failure) = self.warnings.autosave_failure()
            && !self.is_quit_forced
            && self.sessions.has_unsaved_work()
        {
            self.context.push_effect(Effect::CancelClose);
            self.context.show_dialog(Dialog::ConfirmQuit {
                failure: failure.to_owned(),
            });
        }
    }
}

/// Returns true if `command` makes the alert about an earlier command obsolete.
fn clears_alert(command: &Command) -> bool {
    matches!(
        command,
        Command::Action(EditorAction::Solve | EditorAction::Hint | EditorAction::Check)
            | Command::SelectBoard(_)
            | Command::Save
            | Command::SaveAs
            | Command::Open
    )
}

/// Returns true if `command` makes the remarks on the last input obsolete.
fn clears_import_notice(command: &Command) -> bool {
    clears_alert(command)
        || matches!(
            command,
            Command::NewBoard
                | Command::StartSession(_)
                | Command::RestoreSession(_)
                | Command::Generate { .. }
                | Command::OpenByPath
                | Command::OpenFile(_)
                | Command::Paste(_)
                | Command::CloseList
        )
}
