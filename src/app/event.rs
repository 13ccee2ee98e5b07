//! The input of [`super::Workspace::update`].

use std::path::PathBuf;

use super::Command;
use crate::storage::StorageResponse;

/// Something that the workspace must react to.
pub enum Event {
    /// The user asked for something.
    Command(Command),
    /// Jobs may have pending updates.
    PollJobs,
    /// The storage thread responded.
    Storage(StorageResponse),
    /// The system's file dialog closed.
    FileDialogClosed(FileDialogResult),
    /// The window gained the keyboard focus.
    WindowFocused,
    /// The window has this width and height, in points before zoom.
    WindowResized([f32; 2]),
    /// The user or the system asked to close the window.
    CloseRequested,
    /// The program is about to exit.
    Exiting,
}

/// The outcome of the system's file dialog.
#[derive(Debug)]
pub enum FileDialogResult {
    Selected(PathBuf),
    Cancelled,
    /// The system has no file dialog service, or it failed.
    Unavailable,
}

impl<T: Into<Command>> From<T> for Event {
    fn from(command: T) -> Self {
        Self::Command(command.into())
    }
}
