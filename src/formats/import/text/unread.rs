//! Decides which lines that are not part of any puzzle to report.

use super::cells::split_words;
use super::remnants::{count_lone_digits, find_remnant, has_columns};
use super::stubs::find_stub;
use crate::formats::labels::create_excerpt;
use crate::formats::{DiagnosticKind, GridError};

/// This many lines with separate digits, with at most two others between each, are meant as a puzzle.
const MIN_SERIES_LENGTH: usize = 6;

/// A remnant with this many cells is an error anywhere, and a shorter one only in a list.
const MIN_CERTAIN_CELL_COUNT: usize = 20;

/// This many unread lines after a puzzle are prose, which ends a list.
const MIN_PROSE_LINE_COUNT: usize = 3;

/// Enough for the largest puzzle with its solution and labels. It bounds the time to compare a line with a record.
const MAX_RECORD_BYTES: usize = 2048;

/// What to report, with its line.
pub enum Finding {
    Error(u64, GridError),
    Diagnostic(u64, DiagnosticKind),
}

/// What the input has had so far.
#[derive(Default)]
pub struct UnreadLines {
    pub record_count: usize,
    /// The side of the last puzzle, if it was on one line.
    pub list_side: Option<usize>,
    /// The line of that puzzle. It may be empty if the line has no label.
    last_record: String,
    /// The number of unread lines since the last puzzle, errors aside.
    caption_count: usize,
    /// The last unread line outside a list, which may be the stub of the list's first puzzle.
    possible_stub: Option<PossibleStub>,
    /// True if numbers on lines of their own are part of the file's pattern.
    has_number_captions: bool,
    series: Option<Series>,
}

struct PossibleStub {
    line: u64,
    text: String,
    /// The error, if the line has only cells and so needs no comparison with a record.
    error: Option<GridError>,
}

/// Neighbouring lines that have separate digits.
struct Series {
    first_line: u64,
    first_text: String,
    last_line: u64,
    length: usize,
    is_reported: bool,
}

impl UnreadLines {
    /// Records a puzzle of `side` on `line`. `record` is the text of that line, if the whole puzzle is on it.
    ///
    /// Returns the line and the error of a stub directly before the puzzle.
    #[inline]
    pub fn add_puzzle(
        &mut self,
        line: u64,
        side: usize,
        record: Option<&str>,
    ) -> Option<(u64, GridError)> {
        self.list_side = record.map(|_| side);
        self.caption_count = 0;
        self.series = None;
        self.last_record.clear();
        if let Some(text) = record
            && text.len() <= MAX_RECORD_BYTES
        {
            self.last_record.push_str(text);
        }
        let stub = self.possible_stub.take()?;
        if record.is_none() || line.abs_diff(stub.line) > 2 {
            return None;
        }
        let error = stub.error.or_else(|| self.find_stub_error(&stub.text))?;
        Some((stub.line, error))
    }

    /// Returns true if the next puzzle decides whether the last line is reported.
    pub fn has_possible_stub(&self) -> bool {
        self.possible_stub.is_some()
    }

    /// Returns what to report about the normalized `text`, or `None` if it is a caption.
    ///
    /// `is_row` is true if the line has nothing but cells.
    pub fn assess_line(&mut self, line: u64, text: &str, is_row: bool) -> Option<Finding> {
        let text = text.trim();
        let follows_puzzle = self.record_count > 0 && self.caption_count < MIN_PROSE_LINE_COUNT;
        let is_in_list = follows_puzzle && self.list_side.is_some();
        let mut remnant = find_remnant(text);
        if remnant.is_none() && is_row && self.is_number(text) {
            return self.assess_number(line, text);
        }
        let cell_count = text
            .matches(|character| matches!(character, '0'..='9' | '.'))
            .count();
        let is_truncated_row = is_row && cell_count >= 3 && split_words(text).any(has_blank);
        if is_truncated_row || (is_row && text.is_ascii() && split_words(text).count() >= 4) {
            remnant.get_or_insert(GridError::from_cell_count(cell_count));
        }
        if is_in_list {
            remnant = remnant.or_else(|| self.find_stub_error(text));
        }
        // In a file that starts with a header of numbers, such a row may be the next header.
        self.has_number_captions |= is_row && self.record_count == 0;
        let is_certain =
            is_in_list || (follows_puzzle && is_truncated_row && !self.has_number_captions);
        let finding = match remnant {
            Some(GridError::WrongCellCount {
                found: ..MIN_CERTAIN_CELL_COUNT,
                ..
            }) if !is_certain => Some(create_diagnostic(line, text)),
            Some(error) => return Some(Finding::Error(line, error)),
            None => self.extend_series(line, text, is_row),
        };
        self.caption_count += 1;
        if !is_in_list {
            let error = is_truncated_row.then(|| GridError::from_cell_count(cell_count));
            self.set_possible_stub(line, text, error);
        }
        finding
    }

    fn set_possible_stub(&mut self, line: u64, text: &str, error: Option<GridError>) {
        // The line after a truncated row may be the rest of its record.
        let previous = self
            .possible_stub
            .take()
            .filter(|stub| stub.line + 1 == line);
        let error = error.or(previous.and_then(|stub| stub.error));
        let text = text.to_owned();
        self.possible_stub = Some(PossibleStub { line, text, error });
    }

    fn find_stub_error(&self, text: &str) -> Option<GridError> {
        find_stub(text, &self.last_record).map(create_stub_error)
    }

    /// Returns true if `text` is a number, or the serial number of the next puzzle with a full stop.
    fn is_number(&self, text: &str) -> bool {
        match text.strip_suffix('.') {
            Some(number) if self.has_number_captions => is_decimal_number(number),
            Some(number) => number.parse() == Ok(self.record_count + 1),
            None => is_decimal_number(text),
        }
    }

    /// A number is a count, a serial number or a rating if the file starts so, or if it can end a list.
    fn assess_number(&mut self, line: u64, text: &str) -> Option<Finding> {
        let is_padded = text.starts_with('0') && !text.contains('.');
        // The first puzzle may have its solution on the next line, and only then a number.
        self.has_number_captions |=
            self.record_count == 0 || (self.record_count <= 2 && !is_padded);
        if self.has_number_captions || text == "0" || text.parse() == Ok(self.record_count) {
            // Numbers alone are not meant as a puzzle, but they may be rows of one.
            self.series.as_ref()?;
            self.extend_series(line, text, true)
        } else {
            Some(Finding::Error(line, create_stub_error(text)))
        }
    }

    fn extend_series(&mut self, line: u64, text: &str, is_row: bool) -> Option<Finding> {
        let is_tabular = has_columns(text);
        let digit_count = count_lone_digits(text);
        if !is_tabular && digit_count < if is_row { 1 } else { 3 } {
            return None;
        }
        self.series
            .take_if(|series| line.abs_diff(series.last_line) > 3);
        let series = self.series.get_or_insert_with(|| Series {
            first_line: line,
            first_text: text.to_owned(),
            last_line: line,
            length: 0,
            is_reported: false,
        });
        series.last_line = line;
        series.length += 1;
        // One triple may be a header, but a second one is a lost clue.
        let is_triple = is_row && !is_tabular && digit_count >= 3;
        let min_length = if is_triple { 2 } else { MIN_SERIES_LENGTH };
        if series.length < min_length || std::mem::replace(&mut series.is_reported, true) {
            None
        } else if is_tabular || is_row {
            Some(Finding::Error(series.first_line, GridError::UnknownLayout))
        } else {
            Some(create_diagnostic(series.first_line, &series.first_text))
        }
    }
}

fn create_diagnostic(line: u64, text: &str) -> Finding {
    let text = create_excerpt(text);
    Finding::Diagnostic(line, DiagnosticKind::UnreadCells { text })
}

fn create_stub_error(cells: &str) -> GridError {
    let text = create_excerpt(cells);
    GridError::PossibleStub { text }
}

/// Returns true for digits with at most one decimal point between them.
fn is_decimal_number(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.splitn(2, '.').all(is_digits)
}

/// Returns true if `word` is a blank, or has one that is not a decimal point.
fn has_blank(word: &str) -> bool {
    word == "0" || (word.contains('.') && !is_decimal_number(word))
}
