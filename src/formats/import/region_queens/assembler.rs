//! Groups rows into boards.
//!
//! The rows between two separators form a block. It is searched for valid boards first, since only they tell a row from a
//! caption. Whatever lies between them is a caption or a corrupt board.

use std::collections::VecDeque;

use super::label::Label;
use super::lines::{Line, classify_line, split_caption};
use super::numbering::remove_numbering;
use super::record::{RegionRecord, Row, find_valid_labels};
use crate::formats::sanitize_label;
use crate::region_queens::{MAX_REGION_SIZE, MIN_REGION_SIZE};

/// A block is converted in parts of about this many labels, which bounds memory.
const MAX_PENDING_LABEL_COUNT: usize = 500_000;
/// This many lines of one length are a corrupt board rather than a caption.
const MIN_CORRUPT_ROW_COUNT: usize = 3;

/// Consumes lines, and queues a record for each board.
#[derive(Default)]
pub struct Assembler {
    pub records: VecDeque<RegionRecord>,
    rows: Vec<Row>,
    /// The rows of earlier blocks that are the start of a board.
    held_rows: Vec<Row>,
    /// The number of labels that were added to `rows` since they were last converted.
    label_count: usize,
    /// The last caption, which is the title of the next board.
    caption: Option<String>,
}

impl Assembler {
    /// Consumes the line with the one-based `number`.
    pub fn push_line(&mut self, number: u64, text: &str) {
        match classify_line(text) {
            Line::Decoration => {}
            Line::Blank => self.break_block(),
            Line::Comment(caption) => {
                self.finish_block();
                self.caption = Some(caption);
            }
            Line::Row(_) if let Some((caption, board)) = split_caption(text) => {
                self.finish_block();
                self.caption = Some(caption);
                self.push_line(number, board);
                self.finish_block();
            }
            Line::Row(labels) => self.push_row(Row {
                line: number,
                labels,
                text: text.to_owned(),
            }),
            Line::Board(rows) => {
                self.finish_block();
                self.push_board(number, rows);
            }
        }
    }

    fn push_row(&mut self, row: Row) {
        self.label_count += row.labels.len();
        self.rows.push(row);
        if self.label_count >= MAX_PENDING_LABEL_COUNT {
            self.release_held_rows();
            self.convert_rows(false);
        }
    }

    /// Consumes `rows` that are all on `line`, as a block of their own.
    pub fn push_board(&mut self, line: u64, rows: Vec<Vec<Label>>) {
        let rows = Vec::from_iter(rows.into_iter().map(|labels| Row::new(line, labels)));
        self.convert_other_rows(&rows);
    }

    /// Ends the block at an empty line. Too few rows for a board are held, since the next block may complete them.
    ///
    /// A board that was copied from a web page may have an empty line after every row.
    fn break_block(&mut self) {
        let Some(size) = self.rows.first().map(|row| row.labels.len()) else {
            return;
        };
        let is_uniform = |rows: &[Row]| rows.iter().all(|row| row.labels.len() == size);
        let is_partial =
            size <= MAX_REGION_SIZE && self.rows.len() < size && is_uniform(&self.rows);
        if !is_partial
            || !is_uniform(&self.held_rows)
            || self.held_rows.len() + self.rows.len() > size
        {
            self.release_held_rows();
        }
        if !is_partial {
            self.convert_rows(true);
            return;
        }
        self.held_rows.append(&mut self.rows);
        self.label_count = 0;
        if self.held_rows.len() == size {
            self.release_held_rows();
        }
    }

    fn release_held_rows(&mut self) {
        let rows = std::mem::take(&mut self.held_rows);
        self.convert_other_rows(&rows);
    }

    /// Converts all pending rows to records.
    pub fn finish_block(&mut self) {
        self.break_block();
        self.release_held_rows();
    }

    /// Converts the pending rows. Unless `is_complete`, the last few stay pending, since they may start a board.
    fn convert_rows(&mut self, is_complete: bool) {
        let mut rows = std::mem::take(&mut self.rows);
        remove_numbering(&mut rows);
        let mut converted_count = 0;
        let mut index = 0;
        while index < rows.len() {
            let other_rows = &rows[converted_count..index];
            let Some(row_count) = measure_boards(&rows[index..], other_rows.last(), is_complete)
            else {
                index += 1;
                continue;
            };
            self.convert_other_rows(other_rows);
            let size = rows[index].labels.len();
            for board_rows in rows[index..index + row_count].chunks(size) {
                self.queue_record(board_rows, size);
            }
            index += row_count;
            converted_count = index;
        }
        rows.drain(..converted_count);
        self.label_count = 0;
        if is_complete || rows.len() > 2 * MAX_REGION_SIZE || converted_count == 0 {
            self.convert_other_rows(&rows);
        } else {
            self.rows = rows;
        }
    }

    /// Converts `rows` that were not found to be valid boards: to a caption, to boards of one line each, or to one record.
    fn convert_other_rows(&mut self, mut rows: &[Row]) {
        let (size, count) = find_common_length(rows);
        let is_valid = |row: &Row| find_valid_labels(&split_board(row)).is_some();
        // Lines of 16 labels are rows unless there is only one, and 25 lines of 25 labels may be one oversized board.
        let has_line_boards = size.isqrt().pow(2) == size
            && size >= MIN_REGION_SIZE.pow(2)
            && (count == 1
                || (size > MAX_REGION_SIZE && (count != size || rows.iter().all(is_valid))));
        if has_line_boards {
            for row in rows {
                if row.has_areas() || is_valid(row) || (count > 1 && row.labels.len() == size) {
                    let board_rows = split_board(row);
                    self.queue_record(&board_rows, board_rows[0].labels.len());
                } else {
                    self.caption = Some(row.text.clone());
                }
            }
        } else if count < MIN_CORRUPT_ROW_COUNT && !rows.iter().any(Row::has_areas) {
            if let Some(row) = rows.last() {
                self.caption = Some(row.text.clone());
            }
        } else {
            // A caption must not be reported as the row that is wrong.
            while let [first_row, later_rows @ ..] = rows
                && later_rows.len() >= size
                && !first_row.shares_labels_with(later_rows)
            {
                rows = later_rows;
            }
            self.queue_record(rows, size);
        }
    }

    fn queue_record(&mut self, rows: &[Row], size: usize) {
        let mut record = RegionRecord::from_rows(rows, size);
        let caption = self
            .caption
            .take()
            .filter(|text| text.contains(char::is_alphabetic));
        if let Ok(session) = &mut record.session {
            session.metadata.title = caption.map(|text| sanitize_label(&text).collect());
        }
        self.records.push_back(record);
    }
}

/// Returns the number of rows in the boards that `rows` start with, or `None` unless the first one is valid.
///
/// It is also `None` if `previous_row` or a later one is a surplus row, since any of the rows could then be the wrong one.
fn measure_boards(rows: &[Row], previous_row: Option<&Row>, is_complete: bool) -> Option<usize> {
    let size = rows[0].labels.len();
    let labels = find_valid_labels(rows.get(..size)?)?;
    let is_row = |row: &&Row| {
        row.labels.len() >= MIN_REGION_SIZE
            && row.labels.iter().all(|label| labels.contains(&&label.text))
    };
    if previous_row.is_some_and(|row| is_row(&row)) {
        return None;
    }
    let same_label_count = size + rows[size..].iter().take_while(is_row).count();
    if same_label_count.is_multiple_of(size) || (same_label_count == rows.len() && !is_complete) {
        return Some(same_label_count - same_label_count % size);
    }
    // The next board may have other labels, and yet start with a row that has none of the new ones.
    let has_next_board = rows
        .get(size..2 * size)
        .and_then(find_valid_labels)
        .is_some();
    (has_next_board && same_label_count < 2 * size).then_some(size)
}

/// Divides the labels of `row` into the rows of the nearest square.
fn split_board(row: &Row) -> Vec<Row> {
    let size = (row.labels.len() + row.labels.len().isqrt()).isqrt();
    let chunks = row.labels.chunks(size);
    chunks
        .map(|labels| Row::new(row.line, labels.to_vec()))
        .collect()
}

/// Returns the most frequent length of `rows`, and its frequency. Of equally frequent ones, it is the greatest.
fn find_common_length(rows: &[Row]) -> (usize, usize) {
    let mut lengths = Vec::from_iter(rows.iter().map(|row| row.labels.len()));
    lengths.sort_unstable();
    let runs = lengths.chunk_by(|first, second| first == second);
    runs.max_by_key(|run| run.len())
        .map_or_default(|run| (run[0], run.len()))
}
