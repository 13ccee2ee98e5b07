//! The interface that a puzzle type implements to be exported as text.

use super::losses::Losses;
use super::unsupported_feature::UnsupportedFeature;
use crate::game::{PuzzleType, Session};

/// The text of a session, and what it omits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportedText {
    pub text: String,
    pub losses: Losses,
}

/// A puzzle type that has text formats.
pub trait Exportable: PuzzleType {
    /// An enum of the formats, in menu order.
    type Format: PuzzleFormat<Self>;

    /// Returns the text that the Copy command puts on the clipboard when no format is chosen.
    fn export_clipboard_text(session: &Session<Self>) -> ExportedText;
}

/// A text format for puzzles of type `P`.
pub trait PuzzleFormat<P: PuzzleType>: Copy + strum::VariantArray {
    /// Returns the conventional file extension.
    fn extension(self) -> &'static str;

    /// Returns the text at the start of a file.
    fn header(self) -> &'static str {
        ""
    }

    /// Returns the text at the end of a file.
    fn footer(self) -> &'static str {
        ""
    }

    /// Returns the text between two consecutive sessions of a file.
    fn format_separator(self, previous: &Session<P>, next: &Session<P>) -> String;

    /// Returns the text of one session, or the feature of its puzzle that the format cannot represent.
    fn format_session(self, session: &Session<P>) -> Result<String, UnsupportedFeature>;

    /// Returns `session` with each digit or piece that it displays in a layer that the format has.
    fn merge_layers(self, session: &Session<P>) -> Session<P> {
        session.clone()
    }

    /// Returns the parts of `session` that [`Self::format_session`] omits.
    fn find_losses(self, session: &Session<P>) -> Losses;
}
