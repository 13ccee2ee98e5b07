//! Writes whole files of one or many sessions.

use super::losses::Losses;
use super::puzzle_format::{Exportable, ExportedText};
use super::text_format::TextFormat;
use super::unsupported_feature::UnsupportedFeature;
use crate::game::{AnySession, dispatch};

/// The refusal of a format to write a session that would read back as a different puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ExportError {
    pub format: TextFormat,
    pub feature: UnsupportedFeature,
}

/// Converts a stream of sessions to text, in constant memory.
///
/// A file is [`Self::header`], the output of each call of [`Self::write_session`], and [`Self::footer`]. To convert
/// parts of the stream in parallel, give each part its own writer and [`Self::join`] them in order.
pub struct SessionWriter {
    format: TextFormat,
    /// The first and the last session written. A separator depends on the sessions on both sides of it.
    first_session: Option<AnySession>,
    last_session: Option<AnySession>,
    losses: Losses,
}

impl SessionWriter {
    /// Returns a writer that has written nothing.
    pub fn new(format: TextFormat) -> Self {
        Self {
            format,
            first_session: None,
            last_session: None,
            losses: Losses::default(),
        }
    }

    /// Returns the text at the start of the file.
    pub fn header(&self) -> &'static str {
        self.format.header()
    }

    /// Returns the text at the end of the file.
    pub fn footer(&self) -> &'static str {
        self.format.footer()
    }

    /// Returns everything that was omitted from the sessions written so far.
    pub fn losses(&self) -> Losses {
        self.losses
    }

    /// Appends the separator, if any, and the text of `session` to `output`.
    ///
    /// On an error nothing is appended, and the writer can continue with the next session.
    pub fn write_session(
        &mut self,
        session: AnySession,
        output: &mut Vec<u8>,
    ) -> Result<(), ExportError> {
        let exported = format_session(&session, self.format)?;
        match &self.last_session {
            Some(previous) => {
                output
                    .extend_from_slice(self.format.format_separator(previous, &session).as_bytes());
            }
            None => self.first_session = Some(session.clone()),
        }
        output.extend_from_slice(exported.text.as_bytes());
        self.losses |= exported.losses;
        self.last_session = Some(session);
        Ok(())
    }

    /// Continues with the sessions that `next`, a writer of the same format, has written.
    ///
    /// Returns the separator, which the caller must write before the output of `next`.
    #[must_use]
    pub fn join(&mut self, next: Self) -> String {
        debug_assert_eq!(self.format, next.format);
        let Some(next_session) = next.first_session else {
            return String::new();
        };
        self.losses |= next.losses;
        let Some(previous) = std::mem::replace(&mut self.last_session, next.last_session) else {
            self.first_session = Some(next_session);
            return String::new();
        };
        self.format.format_separator(&previous, &next_session)
    }
}

fn format_session(session: &AnySession, format: TextFormat) -> Result<ExportedText, ExportError> {
    format
        .format_session(session)
        .map_err(|feature| ExportError { format, feature })
}

/// Returns a whole file, header and footer included, that holds only `session`.
pub fn export_session(
    session: &AnySession,
    format: TextFormat,
) -> Result<ExportedText, ExportError> {
    let ExportedText { text, losses } = format_session(session, format)?;
    Ok(ExportedText {
        text: [format.header(), &text, format.footer()].concat(),
        losses,
    })
}

/// Returns the text that the Copy command puts on the clipboard when no format is chosen.
pub fn export_clipboard_text(session: &AnySession) -> ExportedText {
    dispatch!(AnySession, session, session => Exportable::export_clipboard_text(session))
}
