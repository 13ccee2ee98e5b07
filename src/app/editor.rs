//! The interface between the workspace and the editor of a puzzle type.

use std::fmt::Debug;

use super::AppContext;
use crate::game::{
    AnyConfig, AnySession, Metadata, Outcome, PlayStats, PuzzleKind, PuzzleType, Session,
    with_puzzle_types,
};
use crate::i18n::{Localize, message};
use crate::storage::{GameCategory, Settings};

/// A tab of the panel beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    /// Changes only the player's entries.
    #[default]
    Play,
    /// Changes the puzzle.
    Edit,
    Explain,
    Watch,
    /// The open collection, in a window that is too narrow to show it beside the board.
    List,
}

impl Localize for Tab {
    fn localize(&self) -> String {
        match self {
            Self::Play => message!("ui-tab-play"),
            Self::Edit => message!("ui-tab-edit"),
            Self::Explain => message!("ui-tab-explain"),
            Self::Watch => message!("ui-tab-watch"),
            Self::List => message!("ui-tab-list"),
        }
    }
}

/// A command that every editor supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Undo,
    Redo,
    Restart,
    Solve,
    Hint,
    Check,
    /// Removes hints and other overlays from the board or, if there are none, the selection.
    DismissOverlays,
    SelectTab(Tab),
}

/// The part of a board that is copied or exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardContent {
    /// Everything that is on screen.
    Displayed,
    CluesOnly,
}

/// The source of the puzzle that follows a finished one.
pub enum NextPuzzle {
    Generated(AnyConfig),
    Session(Box<AnySession>),
}

/// The state and behaviour of one board: a session, the selection, and the results of its jobs.
pub trait PuzzleEditor: Sized {
    /// The puzzle type that is edited.
    type Puzzle: PuzzleType;
    /// The commands that only this editor supports.
    type Command: Clone + Debug + PartialEq;

    /// Returns an editor for `session`, and starts its analysis. It inherits settings such as the tab from `previous`.
    fn new(
        session: Session<Self::Puzzle>,
        previous: Option<&Self>,
        context: &mut AppContext,
    ) -> Self;

    /// Returns the session for a first start, when nothing was autosaved.
    fn create_initial_session() -> Session<Self::Puzzle>;

    /// Returns the session for File > New empty board.
    fn create_blank_session(&self) -> Session<Self::Puzzle>;

    /// Returns the current session.
    fn session(&self) -> &Session<Self::Puzzle>;

    /// Replaces the session's metadata. This is not an edit: the revision and all other state are unchanged.
    fn set_metadata(&mut self, metadata: Metadata);

    /// Returns the number of changes to the session, other than to its metadata and its stats, since [`Self::new`].
    fn revision(&self) -> u64;

    /// Returns the selected tab.
    fn tab(&self) -> Tab;

    /// Returns the session's time and hint count for modification, which does not change the revision.
    fn stats_mut(&mut self) -> &mut PlayStats;

    /// Returns whether the board shows a solution.
    fn outcome(&self) -> Outcome;

    /// Returns the games whose times are comparable with this one's.
    fn category(&self) -> GameCategory;

    /// Returns a puzzle that is like this one.
    fn create_next_puzzle(&self) -> NextPuzzle;

    /// Returns the `content` of the board as a session without history.
    fn to_shared_session(&self, content: BoardContent, settings: Settings)
    -> Session<Self::Puzzle>;

    /// Executes a command that every editor supports.
    fn handle_action(&mut self, action: EditorAction, context: &mut AppContext);

    /// Executes a command of this editor.
    fn handle_command(&mut self, command: Self::Command, context: &mut AppContext);

    /// Applies the pending updates of every job handle that the editor holds.
    fn poll_jobs(&mut self, context: &mut AppContext);
}

/// Associates a puzzle type with its editor.
pub trait Editable: PuzzleType {
    /// The editor.
    type Editor: PuzzleEditor<Puzzle = Self>;
}

macro_rules! define_enums {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// The editor of any puzzle type.
        pub enum AnyEditor {
            $($variant(Box<<$type as Editable>::Editor>),)+
        }

        /// A command for the editor of one puzzle type.
        #[derive(Clone, Debug, PartialEq)]
        pub enum EditorCommand {
            $($variant(<<$type as Editable>::Editor as PuzzleEditor>::Command),)+
        }

        impl EditorCommand {
            /// Returns the puzzle type whose editor takes the command.
            pub fn kind(&self) -> PuzzleKind {
                match self {
                    $(Self::$variant(_) => PuzzleKind::$variant,)+
                }
            }
        }

        impl AnyEditor {
            /// Calls [`PuzzleEditor::new`] for the puzzle type of `session`.
            pub fn new(session: AnySession, previous: Option<&Self>, context: &mut AppContext) -> Self {
                match session {
                    $(AnySession::$variant(session) => {
                        let previous = if let Some(Self::$variant(editor)) = previous { Some(&**editor) } else { None };
                        Self::$variant(Box::new(PuzzleEditor::new(session, previous, context)))
                    })+
                }
            }

            /// Executes `command` if it is for this editor's puzzle type.
            pub fn handle_command(&mut self, command: EditorCommand, context: &mut AppContext) {
                match (self, command) {
                    $((Self::$variant(editor), EditorCommand::$variant(command)) => {
                        editor.handle_command(command, context);
                    })+
                    _ => {}
                }
            }
        }
    };
}

with_puzzle_types!(define_enums);
