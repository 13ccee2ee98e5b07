//! Standard output and standard error.

use std::io::{self, ErrorKind, Write};

use super::error::CliError;
use super::exit_status::ExitStatus;
use super::options::OutputFormat;
use super::progress::ProgressLine;
use crate::formats::{escape_control_characters, escape_control_characters_in_lines};
use crate::i18n::Localize;

/// The output streams. It erases the progress line before each write, and escapes control characters.
#[derive(Default)]
pub struct Output {
    progress_line: ProgressLine,
}

impl Output {
    /// Writes `bytes`, which are lines of UTF-8, to standard output and flushes it.
    ///
    /// If that fails, no later result can be delivered, so the process exits. A closed pipe counts as success.
    pub fn write_results(&mut self, bytes: &[u8]) {
        self.clear_progress();
        let bytes = escape_control_characters_in_lines(bytes);
        let mut stdout = io::stdout().lock();
        let Err(error) = stdout.write_all(&bytes).and_then(|()| stdout.flush()) else {
            return;
        };
        let status = if error.kind() == ErrorKind::BrokenPipe {
            ExitStatus::Success
        } else {
            let error = CliError::WriteStdout(error);
            self.write_message(&error.localize());
            error.exit_status()
        };
        std::process::exit(status.code().into());
    }

    /// Writes one line to standard error.
    pub fn write_message(&mut self, message: &str) {
        self.clear_progress();
        // There is no other stream on which to report a failure.
        let _ = writeln!(io::stderr(), "{}", escape_control_characters(message));
    }

    /// See [`ProgressLine::update`].
    pub fn report_progress(&mut self, format_text: impl FnOnce() -> String) {
        self.progress_line.update(format_text);
    }

    pub fn clear_progress(&mut self) {
        self.progress_line.clear();
    }
}

/// Returns the line that replaces a result when the time limit expires.
pub fn get_timeout_line(format: OutputFormat) -> &'static [u8] {
    match format {
        OutputFormat::Text => b"unknown\n",
        OutputFormat::JsonLines => b"{\"status\":\"unknown\"}\n",
    }
}
