//! Errors below the level of puzzles: input and output, JSON and XML.

use std::io;
use std::sync::Arc;

/// An [`io::Error`] that can be cloned. Two are equal if their kinds are.
#[derive(Clone, Debug, thiserror::Error)]
pub struct IoError(Arc<io::Error>);

impl IoError {
    pub(super) fn new(error: io::Error) -> Self {
        Self(Arc::new(error))
    }
}

impl AsRef<io::Error> for IoError {
    fn as_ref(&self) -> &io::Error {
        &self.0
    }
}

impl PartialEq for IoError {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind()
    }
}

impl Eq for IoError {}

/// The reason that JSON could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// The input ends inside a value.
    Truncated,
    /// Arrays and objects are nested more than 128 levels deep.
    TooDeep,
    /// The syntax, a key or the type of a value is wrong.
    Invalid {
        /// The one-based column.
        column: usize,
        /// The parser's description.
        detail: String,
    },
}

impl JsonError {
    pub(super) fn from_serde(error: &serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::Truncated;
        }
        // serde_json exposes the cause of an error only through `Display`, which appends the position.
        let text = error.to_string();
        match text
            .rsplit_once(" at line ")
            .map_or(text.as_str(), |(detail, _)| detail)
        {
            "recursion limit exceeded" => Self::TooDeep,
            detail => Self::Invalid {
                column: error.column(),
                detail: detail.to_owned(),
            },
        }
    }
}

/// The reason that XML could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum XmlError {
    /// The input ends inside an element.
    Truncated,
    /// Elements are nested more than 128 levels deep.
    TooDeep,
    /// The syntax is wrong.
    Invalid {
        /// The parser's description.
        detail: String,
    },
}
