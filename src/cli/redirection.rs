//! Keeps a command from writing to its own input.

use std::path::Path;

use super::error::CliError;
use super::input::{STDIN_PATH, format_input_name};
use crate::formats::output::{FileInUse, OutputError, is_standard_output};

/// Returns the file that the input argument `path` stands for.
pub fn identify_input(path: &Path) -> FileInUse {
    if path == STDIN_PATH {
        FileInUse::StandardInput
    } else {
        FileInUse::Input(path.to_owned())
    }
}

/// Fails if standard output or standard error is redirected to one of `input_paths`.
pub fn check_redirections<'a>(
    input_paths: impl IntoIterator<Item = &'a Path>,
) -> Result<(), CliError> {
    for path in input_paths {
        let input = identify_input(path);
        if is_standard_output(&input) {
            return Err(CliError::WriteFile {
                name: format_input_name(path),
                error: OutputError::InUse(input),
            });
        }
    }
    Ok(())
}
