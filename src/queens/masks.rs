//! A small board as one bit mask of allowed squares for each row.

use std::ops::ControlFlow;

use super::board::Board;
use super::limits::MAX_COUNT_SIZE;
use crate::grid::Coordinates;
use crate::search::bits::iter_set_bits;
use crate::search::{CancellationToken, Interrupted};

/// A subtree with at most this many rows is too small to need a cancellation check.
const MAX_UNCHECKED_ROWS: usize = 11;

/// A board of at most [`MAX_COUNT_SIZE`] whose queens do not attack each other.
#[derive(Clone, Copy, Debug)]
pub struct RowMasks {
    pub size: usize,
    /// A bit for each row without a queen.
    pub empty_rows: u32,
    /// A bit for each column without a queen.
    pub free_columns: u32,
    /// For each row, the column of its queen or else the columns of its safe squares.
    pub allowed_columns: [u32; MAX_COUNT_SIZE],
}

impl RowMasks {
    pub fn empty(size: usize) -> Self {
        let full_mask = ((1u64 << size) - 1) as u32;
        Self {
            size,
            empty_rows: full_mask,
            free_columns: full_mask,
            allowed_columns: [full_mask; _],
        }
    }

    /// Returns `None` if the queens of `board` conflict with each other or with a blocked square.
    pub fn from_board(board: &Board) -> Option<Self> {
        let mut masks = Self::empty(board.size());
        for square in board.blocked_squares() {
            masks.allowed_columns[square.row] &= !(1 << square.column);
        }
        board.queens().iter().try_fold(masks, |masks, queen| {
            masks.with_queen(queen.row, queen.column)
        })
    }

    /// Returns `None` if the square is not allowed. Adding an existing queen again changes nothing.
    pub fn with_queen(mut self, row: usize, column: usize) -> Option<Self> {
        if !self.is_allowed(Coordinates { row, column }) {
            return None;
        }
        let column_bit = 1u32 << column;
        for (other_row, allowed) in self.allowed_columns[..self.size].iter_mut().enumerate() {
            let distance = other_row.abs_diff(row);
            *allowed &= !(column_bit | (column_bit << distance) | (column_bit >> distance));
        }
        self.allowed_columns[row] = column_bit;
        self.empty_rows &= !(1 << row);
        self.free_columns &= !column_bit;
        Some(self)
    }

    #[inline]
    pub fn is_allowed(&self, square: Coordinates) -> bool {
        self.allowed_columns[square.row] & (1 << square.column) != 0
    }

    pub fn empty_row_count(&self) -> usize {
        self.empty_rows.count_ones() as usize
    }

    /// Returns the column of each row's queen. The board must have no empty rows.
    pub fn to_solution(self) -> Vec<usize> {
        self.allowed_columns[..self.size]
            .iter()
            .map(|mask| mask.trailing_zeros() as usize)
            .collect()
    }

    /// Calls `visit` with each solution in lexicographic order, until it returns `Break`.
    pub fn visit_solutions(
        &self,
        token: &CancellationToken,
        visit: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<(), Interrupted> {
        let mut enumerator = Enumerator {
            masks: self,
            columns: [0; _],
            token,
            visit,
        };
        enumerator
            .visit_subtree(0, !0, 0, 0)
            .break_value()
            .unwrap_or(Ok(()))
    }
}

struct Enumerator<'a> {
    masks: &'a RowMasks,
    columns: [usize; MAX_COUNT_SIZE],
    token: &'a CancellationToken,
    visit: &'a mut dyn FnMut(&[usize]) -> ControlFlow<()>,
}

impl Enumerator<'_> {
    /// The attack masks hold the columns of `row` that earlier queens attack along each diagonal direction.
    fn visit_subtree(
        &mut self,
        row: usize,
        free_columns: u32,
        falling_attacks: u32,
        rising_attacks: u32,
    ) -> ControlFlow<Result<(), Interrupted>> {
        if row == self.masks.size {
            return (self.visit)(&self.columns[..row]).map_break(Ok);
        }
        if row + MAX_UNCHECKED_ROWS < self.masks.size && self.token.check().is_err() {
            return ControlFlow::Break(Err(Interrupted));
        }
        let safe_columns =
            self.masks.allowed_columns[row] & free_columns & !(falling_attacks | rising_attacks);
        for column in iter_set_bits(safe_columns) {
            let column_bit = 1 << column;
            self.columns[row] = column;
            self.visit_subtree(
                row + 1,
                free_columns ^ column_bit,
                (falling_attacks | column_bit) << 1,
                (rising_attacks | column_bit) >> 1,
            )?;
        }
        ControlFlow::Continue(())
    }
}
