//! The records that an export or a print job takes.

use super::records::Collection;
use super::results::format_result_row;
use crate::formats::ReadError;
use crate::game::{AnySession, dispatch};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Rating;

/// Why rows may be missing, out of order or out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncompleteReason {
    /// The file has not been read to its end.
    NotLoaded,
    /// The query needs ratings, and `remaining_count` records have not been analyzed.
    NotRated { remaining_count: usize },
    /// The query needs verdicts, and `remaining_count` records have not been analyzed.
    NotSolved { remaining_count: usize },
    /// The query has not finished.
    QueryPending,
    /// The stored sessions have not been applied.
    ProgressPending,
}

/// One row of a [`Selection`].
#[derive(Clone, Copy, Debug)]
pub struct SelectedRecord {
    /// The index in the collection.
    pub index: u32,
    /// The measured rating, if it is known.
    pub rating: Option<Rating>,
}

/// A snapshot of some records of a collection, in order.
pub struct Selection {
    collection: Collection,
    rows: Vec<SelectedRecord>,
    incomplete_reason: Option<IncompleteReason>,
}

impl Selection {
    /// Returns the `rows` of `collection`.
    pub fn new(
        collection: Collection,
        rows: Vec<SelectedRecord>,
        incomplete_reason: Option<IncompleteReason>,
    ) -> Self {
        Self {
            collection,
            rows,
            incomplete_reason,
        }
    }

    /// Returns the number of rows, readable or not.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Returns why the rows may be incomplete. `i18n::format_incomplete_warning` words it for an export.
    pub fn incomplete_reason(&self) -> Option<IncompleteReason> {
        self.incomplete_reason
    }

    /// Iterates over the rows as sessions, with the player's progress but without its undo history.
    pub fn iter_sessions(&self) -> impl Iterator<Item = Result<AnySession, ReadError>> + Send {
        self.rows.iter().map(|row| {
            let mut session = self.collection.to_session(row.index as usize)?;
            dispatch!(AnySession, &mut session, session => session.history.clear_stacks());
            Ok(session)
        })
    }

    /// Iterates over the rows as they are printed: with the player's edits, but without their entries.
    ///
    /// An untitled record gets the title that `format_title` returns for its index.
    pub fn iter_print_sessions(
        &self,
        format_title: fn(usize) -> String,
    ) -> impl Iterator<Item = Result<AnySession, ReadError>> + Send {
        self.rows.iter().map(move |row| {
            let index = row.index as usize;
            let mut session = self.collection.to_session(index)?;
            if self.collection.get_status(index).is_some() {
                dispatch!(AnySession, &mut session, session => session.restart());
            }
            session
                .metadata_mut()
                .title
                .get_or_insert_with(|| format_title(index));
            Ok(session)
        })
    }

    /// Solves each row and yields its line of the table that starts with [`super::RESULTS_HEADER`].
    pub fn iter_result_rows(
        &self,
        token: &CancellationToken,
    ) -> impl Iterator<Item = Result<String, Interrupted>> {
        let rows = self.iter_sessions().zip(&self.rows);
        rows.map(move |(session, row)| format_result_row(session, row.rating, token))
    }
}
