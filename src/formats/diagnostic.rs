//! Remarks on input that was read, but not completely or not in the usual way.

use crate::grid::BoxShape;

/// A remark that is always reported. Unread keys and captions, which matter only for some verdicts, are in
/// [`Metadata::unread_text`](crate::game::Metadata::unread_text) instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The one-based line number.
    pub line: u64,
    /// The cause.
    pub kind: DiagnosticKind,
}

/// The cause of a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// A line that resembles cells is not part of any puzzle.
    UnreadCells {
        /// The start of the line.
        text: String,
    },
    /// A JSON array is not part of any puzzle.
    UnreadArray {
        /// The key of the array.
        key: String,
    },
    /// A key that is switched on, or that describes each cell, is not understood.
    UnreadKey {
        /// The key and its value.
        text: String,
    },
    /// The input has bytes that are not UTF-8.
    UndecodableText,
    /// The usual interpretation has no solution, so another one was taken.
    Reinterpreted(Convention),
}

/// What distinguishes one interpretation of a grid from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Convention {
    /// The cells are listed row by row, and the boxes have this shape.
    Boxes(BoxShape),
    /// The cells are listed box by box.
    BoxOrder,
    /// 0 is a blank.
    OneBased,
    /// 0 is the first digit.
    ZeroBased,
    /// The first row numbers the columns, and a row is missing.
    HeaderRow,
    /// The cells are the start of a 9×9.
    Fragment,
}
