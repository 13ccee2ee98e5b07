//! Everything that a user can ask for. Menus, buttons and keys all queue these commands.

use std::path::PathBuf;

use super::collection::{CollectionCommand, ListScope};
use super::watch::WatchCommand;
use super::{
    BoardContent, ChoiceOrigin, ChoicePrompt, Dialog, EditorAction, EditorCommand, ViewCommand,
};
use crate::formats::export::TextFormat;
use crate::game::{AnyConfig, AnySession, Metadata, PuzzleKind};
use crate::jobs::export::ExportFormat;
use crate::storage::{OverwritePolicy, SessionId};

/// The puzzles that an export covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportScope {
    /// The active board.
    Board(BoardContent),
    /// Rows of the open list.
    List(ListScope),
}

/// A request from the user.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Replaces the active board with an empty one.
    NewBoard,
    /// Puts a session on the board of its puzzle type.
    StartSession(Box<AnySession>),
    /// Opens the `session` that the user picked in a [`ChoicePrompt`].
    OpenChoice {
        session: Box<AnySession>,
        origin: ChoiceOrigin,
    },
    /// Reopens a session that is listed under Recent.
    RestoreSession(SessionId),
    SelectBoard(PuzzleKind),
    Generate {
        config: AnyConfig,
        count: u64,
    },

    /// Opens the next unsolved puzzle of the list, or else a puzzle like the active one.
    NextPuzzle,

    /// Replaces the title, author, rating and rules text of the active board.
    EditMetadata(Box<Metadata>),
    TogglePause,
    AdvanceTimer {
        seconds: u64,
    },

    /// Asks for a file to open.
    Open,
    /// Asks for a file to open, without the system's file dialog.
    OpenByPath,
    OpenFile(PathBuf),
    Save,
    SaveAs,
    Export {
        format: ExportFormat,
        scope: ExportScope,
    },
    /// Completes the Open, Save or Export that asked for a path.
    SubmitPath {
        path: PathBuf,
        overwrite: OverwritePolicy,
    },

    /// Copies the active board in `format`, or in its puzzle type's clipboard format.
    Copy {
        format: Option<TextFormat>,
        content: BoardContent,
    },
    /// Asks the window for the clipboard's text, which arrives as [`Self::Paste`].
    RequestPaste,
    Paste(String),

    /// Opens the record at this index of the list.
    SelectRecord(usize),
    /// Opens the record at this row offset from the selected one.
    StepSelection(isize),
    CloseList,

    ShowPrintDialog,
    ShowNewPuzzleDialog,
    ShowTimesDialog,
    /// Shows a dialog that needs nothing from the workspace.
    ShowDialog(Dialog),

    /// Dismisses the alerts, else cancels the visible jobs, else removes the board's overlays.
    Cancel,
    CancelJobs,
    DismissAlerts,
    Quit,
    /// Quits even if autosave is failing.
    ForceQuit,

    /// An action for the active editor.
    Action(EditorAction),
    Editor(EditorCommand),
    View(ViewCommand),
    Watch(WatchCommand),
    Collection(CollectionCommand),
}

impl Command {
    /// Copies what is on screen.
    pub const COPY: Self = Self::Copy {
        format: None,
        content: BoardContent::Displayed,
    };

    /// Returns the command that opens the choice at `index` of `prompt`.
    pub fn from_choice(prompt: &ChoicePrompt, index: usize) -> Self {
        Self::OpenChoice {
            session: Box::new(prompt.choices[index].session.clone()),
            origin: prompt.origin.clone(),
        }
    }
}

impl From<EditorAction> for Command {
    fn from(action: EditorAction) -> Self {
        Self::Action(action)
    }
}

impl From<ViewCommand> for Command {
    fn from(command: ViewCommand) -> Self {
        Self::View(command)
    }
}

impl From<WatchCommand> for Command {
    fn from(command: WatchCommand) -> Self {
        Self::Watch(command)
    }
}

impl From<CollectionCommand> for Command {
    fn from(command: CollectionCommand) -> Self {
        Self::Collection(command)
    }
}
