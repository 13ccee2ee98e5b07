//! Save, which writes a native document, and the test of whether that file still holds its session.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::error::StorageError;
use super::header::{SavedFile, SessionSnapshot};
use crate::formats::output::{FileInUse, FileKind, OutputError, OutputFile, read_decoded_prefix};
use crate::formats::{MAX_DOCUMENT_BYTES, native};
use crate::game::{AnySession, dispatch};

/// What to do if the target file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverwritePolicy {
    /// Leave it unchanged and report it, so that the user can be asked.
    Confirm,
    /// Replace it.
    Replace,
}

/// Where Save or Export writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutputTarget {
    pub path: PathBuf,
    pub overwrite: OverwritePolicy,
    /// The files that `path` must not be, whatever `overwrite` is.
    pub files_in_use: Vec<FileInUse>,
}

pub(super) enum SaveOutcome {
    Saved {
        file: SavedFile,
        omitted_move_count: usize,
    },
    ConfirmationRequired,
}

/// Returns the last component of `path`, for messages.
pub fn format_file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

/// Writes `snapshot` to `target`. A file that is unchanged since this session last wrote it needs no confirmation.
pub(super) fn save_document(
    snapshot: &SessionSnapshot,
    target: &OutputTarget,
) -> Result<SaveOutcome, StorageError> {
    let path = &target.path;
    let output = OutputFile::new(path, FileKind::Document, &target.files_in_use)?;
    if target.overwrite == OverwritePolicy::Confirm
        && output.has_content()
        && snapshot.header.file != Some(SavedFile::from_path(path))
    {
        return Ok(SaveOutcome::ConfirmationRequired);
    }
    let document = native::write_limited_document(&snapshot.session)?;
    output.write(|file| {
        file.write_all(document.text.as_bytes())
            .map_err(OutputError::Io)
    })?;
    Ok(SaveOutcome::Saved {
        file: SavedFile::from_path(path),
        omitted_move_count: document.omitted_move_count,
    })
}

/// Returns true if `snapshot` counts as saved although its file no longer holds it.
///
/// The content is compared, since a file can change and keep its modification time.
pub(super) fn is_document_lost(snapshot: &SessionSnapshot) -> bool {
    let header = &snapshot.header;
    let Some(file) = header.file.as_ref().filter(|_| !header.has_unsaved_work) else {
        return false;
    };
    let Some(stored) = read_stored_session(&file.path) else {
        return true;
    };
    // The timer and the hint count change without making a session unsaved, and Save gives an untitled record a title.
    let mut session = snapshot.session.clone();
    let stats = dispatch!(AnySession, &stored, stored => stored.stats);
    dispatch!(AnySession, &mut session, session => session.stats = stats);
    let title = &mut session.metadata_mut().title;
    if title.is_none() && header.list_origin.is_some() {
        title.clone_from(&stored.metadata().title);
    }
    !native::write_limited_document(&session)
        .is_ok_and(|document| document.text == native::write_document(&stored))
}

fn read_stored_session(path: &Path) -> Option<AnySession> {
    // Reading a pipe could block forever.
    if !path.is_file() {
        return None;
    }
    let bytes = read_decoded_prefix(path, MAX_DOCUMENT_BYTES).ok()?;
    native::read_document(&String::from_utf8_lossy_owned(bytes)).ok()
}
