//! Save and Export: asking for a path, and starting the write.

use std::path::{Path, PathBuf};

use super::board::Board;
use super::open_list::OpenList;
use super::sessions::SessionManager;
use super::{AppContext, Dialog, Effect, FileDialogResult, FileOperation, PathRequest};
use crate::formats::export::export_session;
use crate::formats::output::FileInUse;
use crate::game::{AnySession, PuzzleKind};
use crate::i18n::{Localize, message};
use crate::jobs::export::{ExportFormat, ExportSource, ExportUpdate, export_to_file};
use crate::jobs::{JobHandle, JobOptions};
use crate::storage::{OutputTarget, OverwritePolicy, StorageRequest, format_file_name};

/// The maximum number of a title's words in a suggested file name.
const FILE_NAME_WORD_LIMIT: usize = 6;

/// Where paths are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathPrompt {
    /// In the system's file dialog, or in the window if there is none.
    SystemDialog,
    /// Always in the window.
    TextInput,
}

/// The operation that will use the next submitted path.
#[derive(Clone)]
pub enum PathPurpose {
    Open,
    Save(PuzzleKind),
    Export {
        source: ExportSource,
        format: ExportFormat,
    },
}

impl PathPurpose {
    fn operation(&self) -> FileOperation {
        match self {
            Self::Open => FileOperation::Open,
            Self::Save(_) => FileOperation::Save,
            Self::Export { .. } => FileOperation::Export,
        }
    }

    /// Returns the extension of the file to write.
    fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save(_) => Some("json"),
            Self::Export { format, .. } => Some(format.extension()),
        }
    }
}

/// The parts of the workspace that have files open.
#[derive(Clone, Copy)]
pub struct OpenFiles<'a> {
    pub sessions: &'a SessionManager,
    pub list: Option<&'a OpenList>,
}

impl OpenFiles<'_> {
    /// Returns a target at `path` that must be none of the open files, except those of the board of `saved_kind`.
    fn create_target(
        self,
        path: &Path,
        overwrite: OverwritePolicy,
        saved_kind: Option<PuzzleKind>,
    ) -> OutputTarget {
        let list_file = self
            .list
            .map(|list| FileInUse::List(list.state.path().to_owned()));
        let mut files_in_use = Vec::from_iter(list_file);
        for board in self.sessions.boards() {
            if Some(board.kind()) != saved_kind {
                files_in_use.extend(board.iter_paths().map(Path::to_owned).map(FileInUse::Board));
            }
        }
        OutputTarget {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            overwrite,
            files_in_use,
        }
    }
}

/// The state of the file operation in progress.
pub struct FileController {
    prompt: PathPrompt,
    purpose: PathPurpose,
    /// The request that the system's file dialog is showing.
    system_dialog: Option<PathRequest>,
    export_job: JobHandle<ExportUpdate>,
}

impl FileController {
    pub fn new(prompt: PathPrompt) -> Self {
        Self {
            prompt,
            purpose: PathPurpose::Open,
            system_dialog: None,
            export_job: JobHandle::default(),
        }
    }

    /// Asks for a path for `purpose`, unless the system's file dialog is already open.
    pub fn request_path(&mut self, purpose: PathPurpose, board: &Board, context: &mut AppContext) {
        if self.prompt == PathPrompt::TextInput {
            self.request_typed_path(purpose, board, context);
        } else if self.system_dialog.is_none() {
            let request = create_path_request(&purpose, board, context);
            self.purpose = purpose;
            self.system_dialog = Some(request.clone());
            context.push_effect(Effect::ShowFileDialog(request));
        }
    }

    /// Asks for a path in the window, abandoning the system's file dialog if it is open.
    pub fn request_typed_path(
        &mut self,
        purpose: PathPurpose,
        board: &Board,
        context: &mut AppContext,
    ) {
        let request = create_path_request(&purpose, board, context);
        self.purpose = purpose;
        self.system_dialog = None;
        context.show_dialog(Dialog::PathInput {
            request,
            is_fallback: false,
        });
    }

    /// Returns the path that the system's file dialog selected, unless that dialog was abandoned.
    pub fn close_system_dialog(
        &mut self,
        result: FileDialogResult,
        context: &mut AppContext,
    ) -> Option<PathBuf> {
        let request = self.system_dialog.take()?;
        match result {
            FileDialogResult::Selected(path) => return Some(path),
            FileDialogResult::Unavailable => context.show_dialog(Dialog::PathInput {
                request,
                is_fallback: true,
            }),
            FileDialogResult::Cancelled => {}
        }
        None
    }

    /// Saves `board` to its file, or asks for one.
    pub fn save(&mut self, board: &Board, open_files: OpenFiles<'_>, context: &mut AppContext) {
        let purpose = PathPurpose::Save(board.kind());
        match &board.header.file {
            Some(file) if self.system_dialog.is_none() => {
                self.purpose = purpose;
                let target = open_files.create_target(
                    &file.path,
                    OverwritePolicy::Confirm,
                    Some(board.kind()),
                );
                save_document(board, target, context);
            }
            _ => self.request_path(purpose, board, context),
        }
    }

    /// Asks for a path to export `session`, a view of `board`, to, unless `format` cannot hold it.
    pub fn export_session(
        &mut self,
        session: &AnySession,
        board: &Board,
        format: ExportFormat,
        context: &mut AppContext,
    ) {
        let mut session = session.clone();
        if let ExportFormat::Text(text_format) = format {
            session = text_format.merge_layers(&session);
            if let Err(error) = export_session(&session, text_format) {
                context.set_alert(message!("app-export-refused", cause = error.localize()));
                return;
            }
        }
        let source = ExportSource::Session(Box::new(session));
        self.request_path(PathPurpose::Export { source, format }, board, context);
    }

    /// Starts the pending Save or Export at `path`. If the pending operation is Open, returns the path to open.
    pub fn submit_path(
        &mut self,
        mut path: PathBuf,
        mut overwrite: OverwritePolicy,
        open_files: OpenFiles<'_>,
        context: &mut AppContext,
    ) -> Option<PathBuf> {
        if path.extension().is_none()
            && let Some(extension) = self.purpose.extension()
        {
            path.set_extension(extension);
            // Any consent to overwrite was given for the name without the extension.
            overwrite = OverwritePolicy::Confirm;
        }
        match self.purpose.clone() {
            PathPurpose::Open => return Some(path),
            PathPurpose::Save(kind) => {
                let target = open_files.create_target(&path, overwrite, Some(kind));
                save_document(open_files.sessions.board(kind), target, context);
            }
            PathPurpose::Export { source, format } => {
                let target = open_files.create_target(&path, overwrite, None);
                let options = JobOptions::visible(message!("app-exporting"));
                self.export_job = context.jobs.spawn(options, move |job| {
                    export_to_file(&source, format, &target, job)
                });
            }
        }
        None
    }

    pub fn poll_jobs(&mut self, context: &mut AppContext) {
        while let Some(update) = self.export_job.try_recv() {
            match update {
                ExportUpdate::Written { path, warning } => {
                    context.set_status(message!("app-exported", name = format_file_name(&path)));
                    context.alert = warning;
                }
                ExportUpdate::AlreadyExists(path) => {
                    context.show_dialog(Dialog::ConfirmOverwrite(path));
                }
                ExportUpdate::Failed { path, error } => {
                    let name = format_file_name(&path);
                    context.set_alert(message!(
                        "app-export-failed",
                        name = name,
                        cause = error.localize()
                    ));
                }
            }
        }
    }
}

fn save_document(board: &Board, target: OutputTarget, context: &mut AppContext) {
    let mut snapshot = board.to_snapshot();
    snapshot.session = board.to_titled_session();
    context.send_storage_request(StorageRequest::SaveDocument {
        snapshot: Box::new(snapshot),
        revision: board.revision(),
        target,
    });
}

fn create_path_request(purpose: &PathPurpose, board: &Board, context: &AppContext) -> PathRequest {
    let recent_directory = context
        .preferences
        .recent_files
        .first()
        .and_then(|path| path.parent());
    let title = match purpose {
        PathPurpose::Export {
            source: ExportSource::List(_),
            ..
        } => message!("app-list-file-stem"),
        _ => board.format_title(),
    };
    PathRequest {
        operation: purpose.operation(),
        directory: recent_directory
            .map(Path::to_owned)
            .or_else(|| std::env::current_dir().ok()),
        file_name: purpose
            .extension()
            .map(|extension| suggest_file_name(&title, extension)),
    }
}

fn suggest_file_name(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(FILE_NAME_WORD_LIMIT)
        .collect();
    format!("{}.{extension}", words.join("-").to_lowercase())
}
