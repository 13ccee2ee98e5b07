//! The output of [`super::Workspace::update`].

use std::path::PathBuf;

use super::{ChoicePrompt, TimesRow};
use crate::game::AnyConfig;
use crate::i18n::{Localize, message};
use crate::storage::StorageRequest;

/// An operation that the window must perform for the workspace.
#[derive(Debug)]
pub enum Effect {
    /// Sends a request to the storage thread.
    Storage(StorageRequest),
    CopyToClipboard(String),
    RequestPaste,
    /// Shows a dialog inside the window, in place of any other.
    ShowDialog(Dialog),
    /// Shows the system's file dialog.
    ShowFileDialog(PathRequest),
    /// Applies the theme of the settings.
    ApplyTheme,
    ToggleFullscreen,
    CloseWindow,
    /// Refuses the pending request to close the window.
    CancelClose,
}

/// A dialog inside the window, with its initial content. It responds with a command.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Asks for a path as text. `is_fallback` is true if the system's file dialog was unavailable.
    PathInput {
        request: PathRequest,
        is_fallback: bool,
    },
    /// Asks whether to overwrite this file.
    ConfirmOverwrite(PathBuf),
    /// Asks whether to quit although autosave is failing, as the sentence `failure` explains.
    ConfirmQuit {
        failure: String,
    },
    /// Asks what to print, given the number of rows in the open list and of those from the selected one on.
    Print {
        row_count: usize,
        remaining_row_count: usize,
    },
    /// Asks which of several sessions to open.
    Choice(ChoicePrompt),
    NewPuzzle(AnyConfig),
    Library,
    Times(Vec<TimesRow>),
    Settings,
    Shortcuts,
    About,
}

/// The operation that a path is requested for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileOperation {
    Open,
    Save,
    Export,
}

impl Localize for FileOperation {
    fn localize(&self) -> String {
        match self {
            Self::Open => message!("app-operation-open"),
            Self::Save => message!("app-operation-save"),
            Self::Export => message!("app-operation-export"),
        }
    }
}

/// A request for a path, with the suggested answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathRequest {
    pub operation: FileOperation,
    pub directory: Option<PathBuf>,
    /// The suggested name of the file to write. It is `None` for [`FileOperation::Open`].
    pub file_name: Option<String>,
}
