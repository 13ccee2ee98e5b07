//! Atomic replacement of a file.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use atomic_write_file::AtomicWriteFile;

const BUFFER_BYTES: usize = 1 << 16;

/// What a path leads to.
enum Target {
    /// A device or a pipe. It must not be replaced by a regular file, so it is written in place.
    Stream,
    /// A regular file, which need not exist. The path is not a symbolic link, so a link to it is preserved.
    File(PathBuf),
}

/// Follows the symbolic links at `path`, and fails if this user may not write the file at their end.
fn resolve_target(path: &Path) -> io::Result<Target> {
    let metadata = match path.metadata() {
        Ok(metadata) => metadata,
        // A trailing separator would hide a dangling link from `read_link`.
        Err(error) if path.to_string_lossy().ends_with(is_separator) => return Err(error),
        // A cycle of links gives another error, so the recursion ends.
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return match (path.parent(), path.read_link()) {
                (Some(directory), Ok(link_target)) => resolve_target(&directory.join(link_target)),
                _ => Ok(Target::File(path.to_owned())),
            };
        }
        Err(error) => return Err(error),
    };
    if metadata.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    // This also stops the superuser, who may open any file.
    if metadata.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    if !metadata.is_file() {
        return Ok(Target::Stream);
    }
    // A rename needs permission only for the directory, so the permission for the file is tested by opening it.
    File::options().write(true).open(path)?;
    Ok(Target::File(path.canonicalize()?))
}

/// Fails if [`write_atomically`] could not start at `path`. A pipe is not opened, since that would end its reader.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    match resolve_target(path)? {
        Target::Stream => Ok(()),
        Target::File(path) => AtomicWriteFile::open(path)?.discard(),
    }
}

/// Replaces the file at `path` with the output of `write_content`. On any error a regular file is unchanged.
pub fn write_atomically<E: From<io::Error>>(
    path: &Path,
    write_content: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    match resolve_target(path)? {
        Target::Stream => write_and_flush(&File::options().write(true).open(path)?, write_content),
        Target::File(path) => {
            let file = AtomicWriteFile::open(path)?;
            write_and_flush(file.as_file(), write_content)?;
            Ok(file.commit()?)
        }
    }
}

fn write_and_flush<E: From<io::Error>>(
    file: &File,
    write_content: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    let mut writer = BufWriter::with_capacity(BUFFER_BYTES, file);
    write_content(&mut writer)?;
    Ok(writer.flush()?)
}
