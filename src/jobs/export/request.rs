//! What an export writes, and in which format.

use std::sync::Arc;

use crate::collection::Selection;
use crate::formats::ReadError;
use crate::formats::export::{SudokuFormat, TextFormat};
use crate::formats::output::FileKind;
use crate::game::AnySession;
use crate::i18n::format_record_title;
use crate::render::booklet::BookletLayout;

/// The format of an exported file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Text(TextFormat),
    /// A CSV table of the verdicts and solutions of a list.
    Results,
    /// A booklet of the first `max_count` readable puzzles.
    Pdf {
        layout: BookletLayout,
        max_count: usize,
    },
    /// An image of one session.
    Png,
    /// A vector image of one session.
    Svg,
}

impl ExportFormat {
    /// Returns the usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text(format) => format.extension(),
            Self::Results => "csv",
            Self::Pdf { .. } => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    /// Returns the kind of a file of `record_count` records in this format.
    pub(super) fn to_file_kind(self, record_count: usize) -> FileKind {
        match self {
            Self::Text(TextFormat::Sudoku(SudokuFormat::Json)) if record_count == 1 => {
                FileKind::Document
            }
            Self::Text(TextFormat::Sudoku(SudokuFormat::Json)) => FileKind::DocumentList,
            Self::Text(_) | Self::Results => FileKind::Text,
            Self::Pdf { .. } => FileKind::Pdf,
            Self::Png => FileKind::Png,
            Self::Svg => FileKind::Svg,
        }
    }
}

/// The puzzles to export.
#[derive(Clone)]
pub enum ExportSource {
    Session(Box<AnySession>),
    List(Arc<Selection>),
}

type SessionIterator<'a> = Box<dyn Iterator<Item = Result<AnySession, ReadError>> + Send + 'a>;

impl ExportSource {
    /// Returns the number of records, readable or not.
    pub(super) fn record_count(&self) -> usize {
        match self {
            Self::Session(_) => 1,
            Self::List(selection) => selection.len(),
        }
    }

    pub(super) fn iter_sessions(&self) -> SessionIterator<'_> {
        match self {
            Self::Session(session) => Box::new(std::iter::once(Ok(AnySession::clone(session)))),
            Self::List(selection) => Box::new(selection.iter_sessions()),
        }
    }

    /// Like [`Self::iter_sessions`], but the records of a list are numbered and lack the player's entries.
    pub(super) fn iter_print_sessions(&self) -> SessionIterator<'_> {
        let Self::List(selection) = self else {
            return self.iter_sessions();
        };
        Box::new(selection.iter_print_sessions(format_record_title))
    }
}
