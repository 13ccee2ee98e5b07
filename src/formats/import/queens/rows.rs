//! Reads the rows of boards, and discards the rules and comments that resemble rows.
//!
//! `----` or `# # # #` may be free squares. Such a line is a row only in a run: rows of one pattern, at least as many as
//! a board of their width needs, with nothing but decoration between them.

use std::collections::VecDeque;
use std::io::Read;

use super::squares::{find_free_character, is_number, may_be_decoration, split_rows};
use crate::formats::import::source::Source;
use crate::formats::{ReadError, ReadErrorKind};
use crate::queens::MAX_SIZE;

/// Enough for the largest board with three rules after each row.
const MAX_PENDING_ROW_COUNT: usize = 4 * MAX_SIZE;

/// One row of a board, not yet validated.
pub struct Row {
    /// The one-based number of the line that contains it.
    pub line: u64,
    pub characters: Vec<char>,
}

/// A queue of rows that is filled on demand. An error stops the filling until it is taken.
pub struct RowQueue<R> {
    source: Source<R>,
    pub rows: VecDeque<Row>,
    /// The pattern of the current run, once that is long enough for a board.
    run_pattern: Option<RowPattern>,
    /// The rows that are withheld until they complete a run, or no longer can.
    pending_rows: Vec<PendingRow>,
    error: Option<ReadError>,
    is_finished: bool,
    /// True if the last row had more than [`MAX_SIZE`] squares. Consecutive such rows give one error.
    is_oversized: bool,
    /// True once a size or a serial number has been discarded.
    pub has_numbers: bool,
}

struct PendingRow {
    row: Row,
    pattern: RowPattern,
    may_be_decoration: bool,
}

/// What the rows of one board have in common.
#[derive(Clone, Copy)]
struct RowPattern {
    width: usize,
    free_character: Option<char>,
}

impl RowPattern {
    fn matches(self, other: Self) -> bool {
        let characters = self.free_character.zip(other.free_character);
        self.width == other.width && characters.is_none_or(|(first, second)| first == second)
    }
}

impl<R: Read> RowQueue<R> {
    pub fn new(source: Source<R>) -> Self {
        Self {
            source,
            rows: VecDeque::new(),
            run_pattern: None,
            pending_rows: Vec::new(),
            error: None,
            is_finished: false,
            is_oversized: false,
            has_numbers: false,
        }
    }

    /// Returns the row at `index`, or `None` if an error or the end of the input precedes it.
    pub fn peek_row(&mut self, index: usize) -> Option<&Row> {
        while self.rows.len() <= index && self.error.is_none() && !self.is_finished {
            self.error = self.read_line().err();
            if self.error.is_some() || self.is_finished {
                self.flush_pending_rows(self.pending_rows.len());
            }
        }
        self.rows.get(index)
    }

    /// Returns the error at the front of the queue, and resumes reading if the input allows it.
    pub fn take_error(&mut self) -> Option<ReadError> {
        self.error.take_if(|_| self.rows.is_empty())
    }

    /// Like [`Self::take_error`], but only for an error on `line`.
    pub fn take_error_on(&mut self, line: u64) -> Option<ReadError> {
        self.error
            .take_if(|error| self.rows.is_empty() && error.line == Some(line))
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let result = self.source.read_line();
        self.is_finished = match &result {
            Ok(line) => line.is_none(),
            Err(error) => error.kind != ReadErrorKind::LineTooLong,
        };
        let Some(source_line) = result? else {
            return Ok(());
        };
        let line = source_line.number;
        let text = source_line.text.trim();
        // A number of only 0s and 1s may be a row of a matrix.
        if is_number(text) && text.contains(|digit| matches!(digit, '2'..='9')) {
            self.has_numbers = true;
            return Ok(());
        }
        for characters in split_rows(&source_line.text) {
            let size = characters.len();
            if size <= MAX_SIZE {
                self.is_oversized = false;
                self.push_row(Row { line, characters });
            } else if !self.is_oversized && !may_be_decoration(&characters) {
                self.is_oversized = true;
                let kind = ReadErrorKind::QueensSizeOutOfRange { size };
                return Err(ReadError::on_line(line, kind));
            }
        }
        Ok(())
    }

    fn push_row(&mut self, row: Row) {
        let pattern = RowPattern {
            width: row.characters.len(),
            free_character: find_free_character(&row.characters),
        };
        let may_be_decoration = may_be_decoration(&row.characters);
        let is_match = |pending: &PendingRow| pending.pattern.matches(pattern);
        let continues_run = self.run_pattern.is_some_and(|run| run.matches(pattern));
        if !may_be_decoration && !continues_run {
            // This row interrupts the run of every other pattern.
            self.run_pattern = None;
            self.pending_rows
                .retain(|pending| !pending.may_be_decoration || is_match(pending));
            if let Some(index) = self
                .pending_rows
                .iter()
                .rposition(|pending| !is_match(pending))
            {
                self.flush_pending_rows(index + 1);
            }
        }
        self.pending_rows.push(PendingRow {
            row,
            pattern,
            may_be_decoration,
        });
        let matching_rows = self.pending_rows.iter().filter(|pending| is_match(pending));
        if continues_run || matching_rows.count() >= pattern.width {
            if pattern.free_character.is_some() {
                self.run_pattern = Some(pattern);
            }
            for pending in &mut self.pending_rows {
                pending.may_be_decoration &= !is_match(pending);
            }
        } else if self.pending_rows.len() < MAX_PENDING_ROW_COUNT {
            return;
        }
        self.flush_pending_rows(self.pending_rows.len());
    }

    /// Moves the first `count` pending rows to the queue, and discards those that may be decoration.
    fn flush_pending_rows(&mut self, count: usize) {
        let rows = self
            .pending_rows
            .drain(..count)
            .filter(|pending| !pending.may_be_decoration);
        self.rows.extend(rows.map(|pending| pending.row));
    }
}
