//! The errors of storage requests.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::header::SessionId;
use crate::formats::native::DocumentTooLarge;
use crate::formats::output::OutputError;
use crate::i18n::{Localize, impl_display, message};

/// Why a storage request or an autosave failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    /// Another window holds the session's lock.
    SessionLocked,
    /// The session's lock file could not be opened.
    LockFailed(#[source] io::Error),
    /// The autosave of this session no longer exists.
    MissingAutosave(SessionId),
    /// The autosave at `path` could not be read.
    UnreadableAutosave { path: PathBuf, source: io::Error },
    /// The autosave could not be parsed, and is now at `path`.
    DamagedAutosave { path: PathBuf },
    /// The autosave at `path` has a newer version, and was not changed.
    NewerAutosave { path: PathBuf },
    /// An autosave, a list or a finished game could not be written.
    WriteFailed {
        state_directory: PathBuf,
        source: io::Error,
    },
    /// Save refused its target or could not write it.
    Output(#[from] OutputError),
    /// Save could not fit the session in a document.
    DocumentTooLarge(#[from] DocumentTooLarge),
    /// The storage code panicked with this message.
    Panic(Option<String>),
}

/// Runs `operation`, and converts a panic to an error so that later requests are still served.
pub(super) fn catch_panic<T>(
    operation: impl FnOnce() -> Result<T, StorageError>,
) -> Result<T, StorageError> {
    catch_unwind(AssertUnwindSafe(operation)).unwrap_or_else(|payload| {
        let literal = payload.downcast_ref::<&str>().map(|&text| text.to_owned());
        Err(StorageError::Panic(
            literal.or_else(|| payload.downcast_ref::<String>().cloned()),
        ))
    })
}

fn format_path(path: &Path) -> String {
    path.display().to_string()
}

impl Localize for StorageError {
    fn localize(&self) -> String {
        match self {
            Self::SessionLocked => message!("storage-session-locked"),
            Self::LockFailed(source) => message!("storage-lock-failed", cause = source.localize()),
            Self::MissingAutosave(_) => message!("storage-autosave-missing"),
            Self::UnreadableAutosave { path, source } => {
                message!(
                    "storage-autosave-unreadable",
                    path = format_path(path),
                    cause = source.localize()
                )
            }
            Self::DamagedAutosave { path } => {
                message!("storage-autosave-damaged", path = format_path(path))
            }
            Self::NewerAutosave { path } => {
                message!("storage-autosave-newer", path = format_path(path))
            }
            Self::WriteFailed {
                state_directory,
                source,
            } => {
                message!(
                    "storage-write-failed",
                    directory = format_path(state_directory),
                    cause = source.localize()
                )
            }
            Self::Output(source) => source.localize(),
            Self::DocumentTooLarge(source) => source.localize(),
            Self::Panic(Some(cause)) => message!("storage-panicked", cause = cause),
            Self::Panic(None) => message!("storage-panicked-without-message"),
        }
    }
}

impl_display!(StorageError);
