//! Counts the completions of a board, with one partial board in each vector lane.
//!
//! Each depth has a small buffer of boards. A pass places a queen in the lowest untried column of each board, retains
//! the boards that have more columns to try, and appends the viable children to the next depth's buffer. That depth
//! runs whenever it has a full batch.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x16};

use super::buffer::{
    BATCH_SIZE, Boards, Buffer, ColumnMask, Compressor, HalfVectors, WholeVector, load_boards,
};
use crate::queens::limits::MAX_COUNT_SIZE;
use crate::queens::masks::RowMasks;
use crate::search::bits::iter_set_bits;
use crate::search::simd::SimdLevel;
use crate::search::{CancellationToken, Interrupted};

/// The last rows, which are counted in closed form and need no buffer.
const LEAF_ROWS: usize = 2;
/// If at most this many rows remain after a placement, every remaining row and column is checked.
const MAX_FULL_LOOKAHEAD_ROWS: usize = 6;
/// The number of rows that are checked otherwise.
const PARTIAL_LOOKAHEAD_ROWS: usize = 3;
const PASSES_PER_CANCELLATION_CHECK: u32 = 4096;

/// Counts on one thread, and reuses its buffers between boards.
pub struct Counter {
    level: SimdLevel,
    u16_buffers: Vec<Buffer<u16>>,
    u32_buffers: Vec<Buffer<u32>>,
}

#[derive(Clone, Copy, Default)]
struct EmptyRow {
    index: u32,
    allowed_columns: u32,
}

impl Counter {
    pub fn new(level: SimdLevel) -> Self {
        Self {
            level,
            u16_buffers: Vec::new(),
            u32_buffers: Vec::new(),
        }
    }

    pub fn count_completions(
        &mut self,
        masks: &RowMasks,
        token: &CancellationToken,
    ) -> Result<u64, Interrupted> {
        let row_count = masks.empty_row_count();
        if row_count <= LEAF_ROWS {
            let mut solution_count = 0;
            masks.visit_solutions(token, &mut |_| {
                solution_count += 1;
                ControlFlow::Continue(())
            })?;
            return Ok(solution_count);
        }
        // Without the occupied columns at its edges, a board may fit 16-bit lanes, of which there are twice as many.
        let shift = masks.free_columns.trailing_zeros();
        let mut rows = [EmptyRow::default(); MAX_COUNT_SIZE];
        for (row, index) in rows.iter_mut().zip(iter_set_bits(masks.empty_rows)) {
            *row = EmptyRow {
                index: index as u32,
                allowed_columns: masks.allowed_columns[index] >> shift,
            };
        }
        let rows = &rows[..row_count];
        let free_columns = masks.free_columns >> shift;
        if free_columns <= u16::MAX.into() {
            dispatch!(self.level, simd => count_in_u16_lanes(simd, &mut self.u16_buffers, rows, free_columns, token))
        } else {
            dispatch!(self.level, simd => count_in_u32_lanes(simd, &mut self.u32_buffers, rows, free_columns, token))
        }
    }
}

#[inline(always)]
fn count_in_u16_lanes<S: Simd>(
    simd: S,
    buffers: &mut Vec<Buffer<u16>>,
    rows: &[EmptyRow],
    free_columns: u32,
    token: &CancellationToken,
) -> Result<u64, Interrupted> {
    // AVX2 is the only level with 16 lanes of 16 bits.
    if S::u16s::LEN == 16 {
        count_in_lanes::<S, u16x16<S>, HalfVectors>(simd, buffers, rows, free_columns, token)
    } else {
        count_in_lanes::<S, S::u16s, WholeVector>(simd, buffers, rows, free_columns, token)
    }
}

#[inline(always)]
fn count_in_u32_lanes<S: Simd>(
    simd: S,
    buffers: &mut Vec<Buffer<u32>>,
    rows: &[EmptyRow],
    free_columns: u32,
    token: &CancellationToken,
) -> Result<u64, Interrupted> {
    count_in_lanes::<S, S::u32s, WholeVector>(simd, buffers, rows, free_columns, token)
}

#[inline(always)]
fn count_in_lanes<S: Simd, V: SimdInt<S, Element: ColumnMask>, C: Compressor<S, V>>(
    simd: S,
    buffers: &mut Vec<Buffer<V::Element>>,
    rows: &[EmptyRow],
    free_columns: u32,
    token: &CancellationToken,
) -> Result<u64, Interrupted> {
    if buffers.len() < rows.len() {
        buffers.resize(rows.len(), Buffer::new());
    }
    buffers[0].store_root(free_columns, rows[0].allowed_columns);
    let mut lengths = [0; MAX_COUNT_SIZE];
    lengths[0] = 1;
    let mut depth = 0;
    // Every buffer above `min_depth` is empty, so the one at `min_depth` is drained completely.
    let mut min_depth = 0;
    let mut solution_count = 0;
    let mut pass_count = 0u32;
    while min_depth + LEAF_ROWS < rows.len() {
        let min_length = if depth == min_depth {
            1
        } else {
            BATCH_SIZE / 2
        };
        if lengths[depth + 1] >= BATCH_SIZE {
            depth += 1;
        } else if lengths[depth] >= min_length {
            let [parents, children] = buffers
                .get_disjoint_mut([depth, depth + 1])
                .expect("both depths have a buffer");
            let pass = Pass::<S, V> {
                simd,
                parents,
                children,
                lengths: &mut lengths[depth..depth + 2],
                rows: &rows[depth..],
            };
            solution_count += match rows.len() - depth - 1 {
                LEAF_ROWS => pass.run::<C, LEAF_ROWS, true>(),
                3 => pass.run::<C, 3, true>(),
                4 => pass.run::<C, 4, true>(),
                5 => pass.run::<C, 5, true>(),
                MAX_FULL_LOOKAHEAD_ROWS => pass.run::<C, MAX_FULL_LOOKAHEAD_ROWS, true>(),
                _ => pass.run::<C, PARTIAL_LOOKAHEAD_ROWS, false>(),
            };
            pass_count = pass_count.wrapping_add(1);
            if pass_count.is_multiple_of(PASSES_PER_CANCELLATION_CHECK) {
                token.check()?;
            }
        } else if depth == min_depth {
            min_depth += 1;
            depth += 1;
        } else {
            depth -= 1;
        }
    }
    Ok(solution_count)
}

/// One placement on each of the last [`BATCH_SIZE`] boards of `parents`.
struct Pass<'a, S: Simd, V: SimdInt<S>> {
    simd: S,
    parents: &'a mut Buffer<V::Element>,
    children: &'a mut Buffer<V::Element>,
    /// The numbers of boards in `parents` and `children`.
    lengths: &'a mut [usize],
    /// The row to fill, followed by the remaining empty rows.
    rows: &'a [EmptyRow],
}

impl<S: Simd, V: SimdInt<S, Element: ColumnMask>> Pass<'_, S, V> {
    /// Checks `LOOKAHEAD` rows after each new queen, and returns the number of solutions completed.
    ///
    /// `IS_FULL_LOOKAHEAD` is true if those are all the remaining rows.
    #[inline(always)]
    fn run<C: Compressor<S, V>, const LOOKAHEAD: usize, const IS_FULL_LOOKAHEAD: bool>(
        self,
    ) -> u64 {
        let simd = self.simd;
        let zero = V::splat(simd, V::Element::from_bits(0));
        let mut distances = [0; LOOKAHEAD];
        let mut allowed = [zero; LOOKAHEAD];
        for offset in 0..LOOKAHEAD {
            distances[offset] = self.rows[offset + 1].index - self.rows[0].index;
            allowed[offset] = V::splat(
                simd,
                V::Element::from_bits(self.rows[offset + 1].allowed_columns),
            );
        }
        let end = self.lengths[0];
        let start = end.saturating_sub(BATCH_SIZE);
        let mut parent_count = start;
        let mut child_count = self.lengths[1];
        let mut solution_count = 0;
        // The lanes after the last board get no columns to try.
        zero.store_slice(&mut self.parents.boards.untried_columns[end..end + V::LEN]);
        for index in (start..end).step_by(V::LEN) {
            let parent = load_boards::<S, V>(simd, self.parents, index);
            let untried = parent.untried_columns;
            let queen = untried & (zero - untried);
            let retained = Boards {
                untried_columns: untried ^ queen,
                ..parent
            };
            parent_count +=
                C::store_selected(self.parents, parent_count, retained, untried.simd_ne(queen));

            let free_columns = parent.free_columns ^ queen;
            let falling = parent.falling_attacks | queen;
            let rising = parent.rising_attacks | queen;
            let mut safe = [zero; LOOKAHEAD];
            // Zero if the lane has no queen or a lookahead row has no safe square.
            let mut min_mask = queen;
            let mut reachable_columns = zero;
            for offset in 0..LOOKAHEAD {
                let attacked = (falling << distances[offset]) | (rising >> distances[offset]);
                safe[offset] = free_columns & allowed[offset] & !attacked;
                min_mask = min_mask.min(safe[offset]);
                reachable_columns |= safe[offset];
            }
            let mut is_viable = min_mask.simd_ne(zero);
            if IS_FULL_LOOKAHEAD {
                is_viable &= reachable_columns.simd_eq(free_columns);
            }
            if IS_FULL_LOOKAHEAD && LOOKAHEAD == LEAF_ROWS {
                // Both rows and both columns have a safe square, so at least one of the two matchings is safe, and both
                // are if all four squares are. Either is a solution unless its queens share a diagonal.
                let low_column = free_columns & (zero - free_columns);
                let is_solved = is_viable
                    & (low_column << (distances[1] - distances[0]))
                        .simd_ne(free_columns ^ low_column);
                let is_solved_twice = is_solved & (safe[0] & safe[1]).simd_eq(free_columns);
                solution_count += u64::from(is_solved.to_bitmask().count_ones());
                solution_count += u64::from(is_solved_twice.to_bitmask().count_ones());
            } else {
                let child = Boards {
                    free_columns,
                    falling_attacks: falling << distances[0],
                    rising_attacks: rising >> distances[0],
                    untried_columns: safe[0],
                };
                child_count += C::store_selected(self.children, child_count, child, is_viable);
            }
        }
        self.lengths.copy_from_slice(&[parent_count, child_count]);
        solution_count
    }
}
