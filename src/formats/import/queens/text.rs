//! Groups rows into boards.
//!
//! A board has as many rows as columns. The spacing of the rows, in lines, shows where one with too few or too many
//! ends: no spacing within a board is larger than the spacing after it.

use std::io::Read;

use super::board::{QueensRecord, parse_board};
use super::rows::RowQueue;
use super::squares::is_number;
use crate::formats::ReadError;
use crate::formats::import::source::Source;
use crate::queens::MAX_SIZE;

const MAX_ROW_NUMBER_LENGTH: usize = MAX_SIZE.ilog10() as usize + 1;

/// Boards without separators are checked for a missing row in groups of this many squares, to bound the memory.
const MAX_GROUP_SQUARE_COUNT: usize = 1 << 20;

/// Reads boards from lines of text.
pub struct TextReader<R> {
    queue: RowQueue<R>,
    /// The number of rows at the front of the queue that are known to be whole boards.
    aligned_row_count: usize,
}

impl<R: Read> TextReader<R> {
    pub fn new(source: Source<R>) -> Self {
        Self {
            queue: RowQueue::new(source),
            aligned_row_count: 0,
        }
    }

    /// Returns the next board, or `None` at the end of the input.
    pub fn read_board(&mut self) -> Option<Result<QueensRecord, ReadError>> {
        while self.starts_with_number() {
            self.queue.rows.pop_front();
        }
        let Some(width) = self.peek_width(0) else {
            return self.queue.take_error().map(Err);
        };
        let numbered_size = self.find_numbered_size(width);
        let size = numbered_size.unwrap_or_else(|| self.estimate_size(width));
        // Row numbers show where a board ends.
        let row_count = numbered_size.unwrap_or_else(|| self.count_rows(size));
        self.aligned_row_count = self.aligned_row_count.saturating_sub(row_count);
        let mut rows = Vec::from_iter(self.queue.rows.drain(..row_count));
        if numbered_size.is_some() {
            for row in &mut rows {
                row.characters.drain(..row.characters.len() - size);
            }
        }
        // An error of the input directly after a corrupt board is the likely cause.
        Some(parse_board(&rows).map_err(|error| {
            let last_line = rows[row_count - 1].line;
            self.queue.take_error_on(last_line + 1).unwrap_or(error)
        }))
    }

    /// Returns true if the next row is a size or a serial number such as `10` or `1.`, and not the start of a matrix.
    fn starts_with_number(&mut self) -> bool {
        if !self.is_number_row(0) {
            return false;
        }
        match self.peek_width(1) {
            Some(width) if Some(width) != self.peek_width(0) => true,
            Some(_) => self.queue.has_numbers && self.is_number_row(1),
            None => self.queue.has_numbers,
        }
    }

    fn is_number_row(&mut self, index: usize) -> bool {
        let row = self.queue.peek_row(index);
        row.is_some_and(|row| is_number(&String::from_iter(&row.characters)))
    }

    fn peek_width(&mut self, index: usize) -> Option<usize> {
        Some(self.queue.peek_row(index)?.characters.len())
    }

    /// Returns the number of lines from the row before `index` to that row, or `u64::MAX` if there is no such row.
    fn measure_spacing(&mut self, index: usize) -> u64 {
        match self.queue.peek_row(index).map(|row| row.line) {
            Some(line) => line - self.queue.rows[index - 1].line,
            None => u64::MAX,
        }
    }

    /// Returns `first_width`, unless the next two rows outvote it.
    fn estimate_size(&mut self, first_width: usize) -> usize {
        match (self.peek_width(1), self.peek_width(2)) {
            (Some(second_width), Some(third_width))
                if second_width == third_width
                    && self.measure_spacing(1) <= self.measure_spacing(2) =>
            {
                second_width
            }
            _ => first_width,
        }
    }

    /// Returns the size of the next board if its rows start with their numbers, which may ascend or descend.
    fn find_numbered_size(&mut self, first_width: usize) -> Option<usize> {
        // Two rows that start with 0 and 1 may be the start of a larger 0/1 matrix.
        let min_size = if self.peek_width(2).is_some() { 3 } else { 2 };
        (first_width
            .saturating_sub(MAX_ROW_NUMBER_LENGTH)
            .max(min_size)..first_width)
            .find(|&size| {
                self.has_row_numbers(size, 1..=size)
                    || self.has_row_numbers(size, 0..size)
                    || self.has_row_numbers(size, (1..=size).rev())
            })
    }

    /// Returns true if each of the next rows is its element of `numbers`, followed by `size` squares.
    fn has_row_numbers(&mut self, size: usize, numbers: impl Iterator<Item = usize>) -> bool {
        numbers.enumerate().all(|(index, number)| {
            let digits = Vec::from_iter(number.to_string().chars());
            self.queue.peek_row(index).is_some_and(|row| {
                row.characters.len() == size + digits.len() && row.characters.starts_with(&digits)
            })
        })
    }

    /// Returns the number of rows that belong to the next board, which has `size` columns.
    fn count_rows(&mut self, size: usize) -> usize {
        self.queue.peek_row(size);
        let end = size.min(self.queue.rows.len());
        let (widest_index, inner_spacing) = (1..end)
            .rev()
            .map(|index| (index, self.measure_spacing(index)))
            .max_by_key(|&(_, spacing)| spacing)
            .unwrap_or((end, 1));
        let next_spacing = self.measure_spacing(end);
        if inner_spacing > next_spacing {
            return widest_index;
        }
        if inner_spacing < next_spacing || (size > 1 && self.peek_width(end) != self.peek_width(0))
        {
            return end;
        }
        if self.aligned_row_count == 0 {
            let row_count = self.measure_group(size, inner_spacing);
            // A column of digits is not 1×1 boards.
            if size == 1 || !row_count.is_multiple_of(size) {
                return row_count;
            }
            self.aligned_row_count = row_count;
        }
        size
    }

    /// Returns the number of rows up to the next separator, which is a wider spacing than `spacing` or a board that is
    /// not of `size`. Unless they are whole boards, nothing shows which board has lost or gained a row.
    fn measure_group(&mut self, size: usize, spacing: u64) -> usize {
        let first_width = self.peek_width(0);
        let max_row_count = size * (MAX_GROUP_SQUARE_COUNT / (size * size)).max(2);
        let is_other_width = |width| width != first_width;
        let ends_group = |&index: &usize| {
            self.measure_spacing(index) > spacing
                || (is_other_width(self.peek_width(index))
                    && is_other_width(self.peek_width(index + 1)))
        };
        (size + 1..max_row_count)
            .find(ends_group)
            .unwrap_or(max_row_count)
    }
}
