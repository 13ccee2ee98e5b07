//! Consecutive records of a file of any one puzzle type.

use super::batch::{Batch, Record};
use super::error::ReadError;
use crate::game::{AnySession, Labels, PuzzleKind, dispatch};

/// Some records of a list.
#[derive(Clone, Debug)]
pub enum ListBatch {
    /// Sudoku, which are packed because their lists have millions of records.
    Sudoku(Batch),
    /// Puzzles of any other type.
    Sessions(PuzzleKind, Vec<Result<AnySession, ReadError>>),
}

impl ListBatch {
    /// Returns a batch of `sessions`, which are of `kind`.
    pub fn from_sessions(kind: PuzzleKind, sessions: Vec<AnySession>) -> Self {
        if kind != PuzzleKind::Sudoku {
            return Self::Sessions(kind, sessions.into_iter().map(Ok).collect());
        }
        let mut batch = Batch::default();
        for (line, session) in (1..).zip(sessions.into_iter().flat_map(TryFrom::try_from)) {
            batch.push_session(line, session);
        }
        Self::Sudoku(batch)
    }

    pub fn kind(&self) -> PuzzleKind {
        match self {
            Self::Sudoku(_) => PuzzleKind::Sudoku,
            Self::Sessions(kind, _) => *kind,
        }
    }

    /// Returns the number of records.
    pub fn len(&self) -> usize {
        match self {
            Self::Sudoku(batch) => batch.len(),
            Self::Sessions(_, results) => results.len(),
        }
    }

    /// Returns the record at `index`. Panics if `index` is out of range.
    #[inline]
    pub fn get(&self, index: usize) -> ListRecord<'_> {
        match self {
            Self::Sudoku(batch) => ListRecord::Sudoku(batch.get(index)),
            Self::Sessions(_, results) => ListRecord::Session(results[index].as_ref()),
        }
    }

    /// Iterates over the records in input order.
    pub fn iter(&self) -> impl Iterator<Item = ListRecord<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns the number of records that could not be read.
    pub fn count_errors(&self) -> usize {
        match self {
            Self::Sudoku(batch) => batch.count_errors(),
            Self::Sessions(_, results) => results.iter().filter(|result| result.is_err()).count(),
        }
    }

    /// Returns the total number of cells if the records are sessions, and otherwise 0.
    pub fn count_unpacked_cells(&self) -> usize {
        let Self::Sessions(_, results) = self else {
            return 0;
        };
        let count_cells =
            |session: &AnySession| dispatch!(AnySession, session, session => session.cells().len());
        results.iter().flatten().map(count_cells).sum()
    }

    /// Keeps the first `record_count` records and releases spare capacity.
    pub fn truncate_and_shrink(&mut self, record_count: usize) {
        match self {
            Self::Sudoku(batch) => batch.truncate_and_shrink(record_count),
            Self::Sessions(_, results) => {
                results.truncate(record_count);
                results.shrink_to_fit();
            }
        }
    }
}

/// One record of a [`ListBatch`]: a puzzle, or the reason that it could not be read.
#[derive(Clone, Copy)]
pub enum ListRecord<'a> {
    Sudoku(Record<'a>),
    Session(Result<&'a AnySession, &'a ReadError>),
}

impl<'a> ListRecord<'a> {
    /// Returns the reason that the record could not be read.
    #[inline]
    pub fn error(self) -> Option<&'a ReadError> {
        match self {
            Self::Sudoku(record) => record.puzzle().err(),
            Self::Session(result) => result.err(),
        }
    }

    /// Returns the title, author and rating.
    pub fn labels(self) -> Labels<'a> {
        match self {
            Self::Sudoku(record) => record.labels(),
            Self::Session(result) => result.map_or_default(|session| session.metadata().labels()),
        }
    }

    /// Returns the puzzle with its metadata and any of the player's entries that the file holds.
    pub fn to_session(self) -> Result<AnySession, &'a ReadError> {
        match self {
            Self::Sudoku(record) => record.to_session().map(AnySession::from),
            Self::Session(result) => result.cloned(),
        }
    }

    /// Like [`Self::to_session`]. The unread text also includes an imported title, which may name a rule.
    pub fn to_opened_session(self) -> Result<AnySession, &'a ReadError> {
        let mut session = self.to_session()?;
        if let Self::Sudoku(record) = self {
            session.metadata_mut().unread_text = record.collect_uninterpreted_text();
        }
        Ok(session)
    }
}
