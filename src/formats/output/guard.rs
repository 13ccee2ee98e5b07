//! Decides whether an output may replace the file at its path.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::atomic_write::{check_writable, write_atomically};
use super::file_kind::{FileContent, FileKind, detect_file_content};

/// A file that the program reads, and that no output may therefore change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileInUse {
    /// An input of the command line.
    Input(PathBuf),
    /// The file that standard input is redirected from, if there is one.
    StandardInput,
    /// The file that a board was opened from or saved to.
    Board(PathBuf),
    /// The file of the open list.
    List(PathBuf),
}

impl FileInUse {
    /// Returns the identity of the file if it is a regular one. A terminal, say, may be both input and output.
    fn open_handle(&self) -> Option<Handle> {
        match self {
            Self::Input(path) | Self::Board(path) | Self::List(path) => open_regular_file(path),
            Self::StandardInput => Handle::stdin().ok().filter(is_regular_file),
        }
    }
}

/// Why an output was not written.
#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    Io(#[from] io::Error),
    InUse(FileInUse),
    /// The existing file is not of the `expected` kind. `actual` is `None` if it is of no kind that is written.
    WrongKind {
        expected: FileKind,
        actual: Option<FileKind>,
    },
    /// The existing file has a newer format version.
    NewerDocument,
}

/// A path that has passed the checks for an output of one kind.
pub struct OutputFile<'a> {
    path: &'a Path,
    kind: FileKind,
    files_in_use: &'a [FileInUse],
}

impl<'a> OutputFile<'a> {
    /// Checks `path` without changing it. Call this before any long work.
    ///
    /// This user must be allowed to write it. An existing regular file must be none of `files_in_use`, by identity,
    /// and must be empty or have content of `kind`.
    pub fn new(
        path: &'a Path,
        kind: FileKind,
        files_in_use: &'a [FileInUse],
    ) -> Result<Self, OutputError> {
        let output = Self {
            path,
            kind,
            files_in_use,
        };
        output.check_replaceable()?;
        check_writable(path)?;
        Ok(output)
    }

    /// Returns true if a write would replace any content.
    pub fn has_content(&self) -> bool {
        self.path
            .metadata()
            .is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
    }

    /// Replaces the file with the output of `write_content`. On any error a regular file is unchanged.
    pub fn write<E: From<io::Error> + From<OutputError>>(
        self,
        write_content: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
    ) -> Result<(), E> {
        write_atomically(self.path, |file| {
            write_content(file)?;
            // Another file may have taken the path since the first check.
            Ok(self.check_replaceable()?)
        })
    }

    fn check_replaceable(&self) -> Result<(), OutputError> {
        if let Some(handle) = open_regular_file(self.path) {
            let is_output = |file: &&FileInUse| file.open_handle().as_ref() == Some(&handle);
            if let Some(file) = self.files_in_use.iter().find(is_output) {
                return Err(OutputError::InUse(file.clone()));
            }
        }
        if !self.has_content() {
            return Ok(());
        }
        let actual = match detect_file_content(self.path)? {
            FileContent::Known(kind) if kind == self.kind => return Ok(()),
            FileContent::Known(kind) => Some(kind),
            FileContent::Binary => None,
            FileContent::NewerDocument => return Err(OutputError::NewerDocument),
        };
        Err(OutputError::WrongKind {
            expected: self.kind,
            actual,
        })
    }
}

/// Returns true if standard output or standard error is redirected to `file`.
pub fn is_standard_output(file: &FileInUse) -> bool {
    [Handle::stdout(), Handle::stderr()]
        .into_iter()
        .flatten()
        .filter(is_regular_file)
        .any(|handle| file.open_handle() == Some(handle))
}

fn open_regular_file(path: &Path) -> Option<Handle> {
    // Opening a pipe could block.
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn is_regular_file(handle: &Handle) -> bool {
    let metadata = handle.as_file().metadata();
    metadata.is_ok_and(|metadata| metadata.is_file())
}
