//! Runs the jobs that open, paste and generate puzzles, and shows their results.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::collection::CollectionState;
use super::open_list::OpenList;
use super::sessions::{SessionManager, create_snapshot};
use super::{AppContext, ChoiceOrigin, ChoicePrompt, Dialog, EditorAction, Tab};
use crate::formats::ListBatch;
use crate::game::{AnyConfig, AnySession, PuzzleKind};
use crate::i18n::{Localize, format_record_title, message};
use crate::jobs::generate::generate_puzzles;
use crate::jobs::open::{OpenSource, OpenUpdate, open_file, open_pasted_text, reopen_list};
use crate::jobs::{JobHandle, JobOptions};
use crate::storage::{StorageRequest, format_file_name};

/// The jobs that produce a session or a list.
pub struct Loader {
    state_directory: PathBuf,
    open_job: JobHandle<OpenUpdate>,
    generate_job: JobHandle<OpenUpdate>,
    /// The parameters of the last generation of each puzzle type.
    last_configs: HashMap<PuzzleKind, AnyConfig>,
}

/// The parts of the workspace that a result changes.
pub struct LoadTarget<'a> {
    pub sessions: &'a mut SessionManager,
    pub list: &'a mut Option<OpenList>,
    pub context: &'a mut AppContext,
}

impl Loader {
    pub fn new(state_directory: PathBuf) -> Self {
        Self {
            state_directory,
            open_job: JobHandle::default(),
            generate_job: JobHandle::default(),
            last_configs: HashMap::new(),
        }
    }

    pub fn is_opening(&self) -> bool {
        self.open_job.is_running()
    }

    pub fn open_file(&mut self, path: PathBuf, context: &mut AppContext) {
        let preferred_kind = context.preferences.active_kind;
        let options = JobOptions::visible(message!("app-opening"));
        self.open_job = context
            .jobs
            .spawn(options, move |job| open_file(&path, preferred_kind, job));
    }

    pub fn open_pasted_text(&mut self, text: String, context: &mut AppContext) {
        let preferred_kind = context.preferences.active_kind;
        let options = JobOptions::visible(message!("app-reading-pasted-text"));
        self.open_job = context.jobs.spawn(options, move |job| {
            open_pasted_text(&text, preferred_kind, job)
        });
    }

    /// Reopens the list that was open when the program last exited.
    pub fn reopen_last_list(&mut self, context: &mut AppContext) {
        if let Some(path) = context.preferences.open_list.clone() {
            let preferred_kind = context.preferences.open_list_kind;
            self.open_job = context.jobs.spawn(JobOptions::hidden(), move |job| {
                reopen_list(&path, preferred_kind, job)
            });
        }
    }

    /// Returns the parameters that the New puzzle dialog starts from for `kind`.
    pub fn get_last_config(&self, kind: PuzzleKind) -> AnyConfig {
        let config = self.last_configs.get(&kind).copied();
        config.unwrap_or_else(|| AnyConfig::from_kind(kind))
    }

    pub fn generate(&mut self, config: AnyConfig, count: u64, context: &mut AppContext) {
        self.last_configs.insert(config.kind(), config);
        let options = JobOptions::visible(message!("app-generating"));
        self.generate_job = context
            .jobs
            .spawn(options, move |job| generate_puzzles(config, count, job));
    }

    pub fn poll_jobs(&mut self, target: &mut LoadTarget<'_>) {
        for job in [&mut self.open_job, &mut self.generate_job] {
            while let Some(update) = job.try_recv() {
                match update {
                    OpenUpdate::Session { source, session } => {
                        target.show_session(Some(&source), *session);
                    }
                    OpenUpdate::Ambiguous { source, ambiguity } => {
                        let prompt =
                            ChoicePrompt::from_ambiguity(&ambiguity, get_choice_origin(&source));
                        target.context.show_dialog(Dialog::Choice(prompt));
                    }
                    OpenUpdate::Diagnostics { first, count } => {
                        target.context.report_diagnostics(&first, count);
                    }
                    OpenUpdate::ListStarted {
                        source,
                        batch,
                        is_complete,
                    } => {
                        // The collection takes over the job, which sends the remaining records.
                        let remaining_records = (!is_complete).then(|| std::mem::take(job));
                        target.show_list(&source, batch, remaining_records, &self.state_directory);
                    }
                    OpenUpdate::ListUnavailable(path) => {
                        target.context.set_status(message!(
                            "app-list-unavailable",
                            name = format_file_name(&path)
                        ));
                    }
                    OpenUpdate::Failed(error) => {
                        target.context.set_alert(error.localize_sentence());
                    }
                    OpenUpdate::ListBatch(_) | OpenUpdate::ListComplete => {}
                }
            }
        }
    }
}

impl LoadTarget<'_> {
    /// Opens the `session` that the user picked.
    pub fn show_choice(&mut self, mut session: AnySession, origin: ChoiceOrigin) {
        match origin {
            ChoiceOrigin::File(path) => {
                self.show_session(Some(&OpenSource::Imported(path)), session);
            }
            ChoiceOrigin::Clipboard => self.show_session(None, session),
            ChoiceOrigin::Record { list_path, index } => {
                session
                    .metadata_mut()
                    .title
                    .get_or_insert_with(|| format_record_title(index));
                self.sessions.open(create_snapshot(session), self.context);
                if let Some(list) = self.list {
                    list.highlight_record(&list_path, index, self.sessions);
                }
            }
        }
    }

    fn show_session(&mut self, source: Option<&OpenSource>, session: AnySession) {
        if let Some(OpenSource::Reopened(_)) = source {
            return;
        }
        self.list
            .take_if(|list| list.state.kind() == session.kind());
        let mut snapshot = create_snapshot(session);
        if let Some(OpenSource::Document(file)) = source {
            snapshot.header.file = Some(file.clone());
        }
        let kind = snapshot.session.kind();
        self.sessions.open(snapshot, self.context);
        if let Some(OpenSource::Imported(path)) = source {
            self.sessions.board_mut(kind).imported_path = Some(path.clone());
        }
        if let Some(source) = source {
            self.report_opened_file(source);
        }
    }

    fn show_list(
        &mut self,
        source: &OpenSource,
        first_batch: ListBatch,
        remaining_records: Option<JobHandle<OpenUpdate>>,
        state_directory: &Path,
    ) {
        let path = match source {
            OpenSource::Document(file) => file.path.clone(),
            OpenSource::Imported(path) | OpenSource::Reopened(path) => path.clone(),
            OpenSource::Unsaved(list) => {
                self.sessions.recent.add_pending_list();
                self.context
                    .send_storage_request(StorageRequest::StoreList(list.clone()));
                list.path_in(state_directory)
            }
        };
        let state = CollectionState::new(path, first_batch, remaining_records);
        let list = self.list.insert(OpenList::new(state, self.sessions));
        if let OpenSource::Reopened(_) = source {
            return;
        }
        self.context.preferences.active_kind = list.state.kind();
        self.sessions
            .board_mut(list.state.kind())
            .handle_action(EditorAction::SelectTab(Tab::List), self.context);
        list.select_record(
            list.state.find_first_readable(),
            self.sessions,
            self.context,
        );
        self.report_opened_file(source);
    }

    fn report_opened_file(&mut self, source: &OpenSource) {
        let path = match source {
            OpenSource::Document(file) => &file.path,
            OpenSource::Imported(path) => path,
            OpenSource::Reopened(_) | OpenSource::Unsaved(_) => return,
        };
        self.context
            .set_status(message!("app-opened", name = format_file_name(path)));
        if !self.sessions.recent.contains_list(path) {
            self.context.preferences.add_recent_file(path);
        }
    }
}

fn get_choice_origin(source: &OpenSource) -> ChoiceOrigin {
    match source {
        OpenSource::Document(file) => ChoiceOrigin::File(file.path.clone()),
        OpenSource::Imported(path) | OpenSource::Reopened(path) => ChoiceOrigin::File(path.clone()),
        OpenSource::Unsaved(_) => ChoiceOrigin::Clipboard,
    }
}
