//! The application's state and behaviour, without egui.
//!
//! [`Workspace::update`] takes an [`Event`] and returns the [`Effect`]s that the window must carry out. Each puzzle
//! type has a [`PuzzleEditor`] in a directory of its own.

mod board;
mod choice;
pub mod collection;
mod command;
mod context;
mod editor;
mod effect;
mod event;
mod files;
pub mod library;
mod loader;
mod open_list;
mod play;
pub mod queens;
pub mod queens_game;
mod recent;
pub mod region_queens;
mod sessions;
mod sharing;
mod storage_warnings;
pub mod sudoku;
#[cfg(test)]
mod tests;
mod timer;
mod times;
mod view_command;
pub mod watch;
mod workspace;

pub use crate::game::Outcome;
pub use board::Board;
pub use choice::{ChoiceOrigin, ChoicePrompt};
pub use command::{Command, ExportScope};
pub use context::AppContext;
pub use editor::{
    AnyEditor, BoardContent, Editable, EditorAction, EditorCommand, NextPuzzle, PuzzleEditor, Tab,
};
pub use effect::{Dialog, Effect, FileOperation, PathRequest};
pub use event::{Event, FileDialogResult};
pub use files::PathPrompt;
pub use play::Finish;
pub use recent::{RecentItems, format_stored_title};
pub use timer::format_elapsed_time;
pub use times::TimesRow;
pub use view_command::ViewCommand;
pub use workspace::Workspace;
