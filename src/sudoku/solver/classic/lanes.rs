//! The positions of all lanes, transposed so that copying one position takes eleven 128-bit moves.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

use super::sweep::{ALL_DIGITS, CellVectors};

/// The lane count of the widest SIMD level.
pub const MAX_LANE_COUNT: usize = 32;

const GROUP_COUNT: usize = 11;

/// The candidate masks of one search, in groups of eight cells.
pub type Position = [[u16; 8]; GROUP_COUNT];

/// The position of every lane, indexed by group and then by lane.
///
/// The methods take `lane` modulo [`MAX_LANE_COUNT`], which lets the compiler remove bounds checks.
#[repr(align(64))]
pub struct LanePositions([[[u16; 8]; MAX_LANE_COUNT]; GROUP_COUNT]);

impl Default for LanePositions {
    fn default() -> Self {
        Self([[[0; 8]; MAX_LANE_COUNT]; GROUP_COUNT])
    }
}

impl LanePositions {
    #[inline(always)]
    pub fn copy_position(&self, lane: usize, destination: &mut Position) {
        for (group, lanes) in destination.iter_mut().zip(&self.0) {
            *group = lanes[lane % MAX_LANE_COUNT];
        }
    }

    #[inline(always)]
    pub fn set_position(&mut self, lane: usize, position: &Position) {
        for (group, lanes) in position.iter().zip(&mut self.0) {
            lanes[lane % MAX_LANE_COUNT] = *group;
        }
    }

    #[inline(always)]
    pub fn cell_mut(&mut self, lane: usize, cell: usize) -> &mut u16 {
        &mut self.0[cell / 8][lane % MAX_LANE_COUNT][cell % 8]
    }

    /// Sets the position of `lane` from `clues`, in which 0 is a blank.
    #[inline(always)]
    pub fn load_clues<S: Simd>(&mut self, simd: S, lane: usize, clues: &[u8; 81]) {
        // Lookup tables from a clue to the low and the high byte of its candidate mask.
        const LOW_BYTES: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        const HIGH_BYTES: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
        let low_bytes = u8x16::simd_from(simd, LOW_BYTES);
        let high_bytes = u8x16::simd_from(simd, HIGH_BYTES);
        for (pair_index, digits) in clues.as_chunks::<16>().0.iter().enumerate() {
            let digits = u8x16::simd_from(simd, *digits);
            let (first, second) = low_bytes
                .swizzle_dyn(digits)
                .interleave(high_bytes.swizzle_dyn(digits));
            self.0[2 * pair_index][lane % MAX_LANE_COUNT] = *first.bitcast::<u16x8<S>>();
            self.0[2 * pair_index + 1][lane % MAX_LANE_COUNT] = *second.bitcast::<u16x8<S>>();
        }
        *self.cell_mut(lane, 80) = match clues[80] {
            0 => ALL_DIGITS,
            clue => 1 << (clue - 1),
        };
    }

    /// Returns the digits of `lane`, in which every cell must have exactly one candidate.
    #[inline(always)]
    pub fn decode_solution<S: Simd>(&self, simd: S, lane: usize) -> [u8; 81] {
        let mut grid = [0; 81];
        for (pair_index, digits) in grid.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let first = u16x8::simd_from(simd, self.0[2 * pair_index][lane % MAX_LANE_COUNT]);
            let second = u16x8::simd_from(simd, self.0[2 * pair_index + 1][lane % MAX_LANE_COUNT]);
            *digits = *((first - 1).count_ones().narrow((second - 1).count_ones()) + 1);
        }
        grid[80] = self.0[10][lane % MAX_LANE_COUNT][0].trailing_zeros() as u8 + 1;
        grid
    }

    /// Transposes `cells`, which has one vector per cell, into the positions.
    #[inline(always)]
    pub fn gather_cells<S: Simd>(&mut self, cells: &CellVectors<S>) {
        // In each group, `c0` to `c7` are the cells. The three stages interleave 16, 32 and 64 bits.
        for (lanes, group) in self.0.iter_mut().zip(cells.as_chunks::<8>().0) {
            let [c0, c1, c2, c3, c4, c5, c6, c7] = *group;
            let (c01_low, c01_high) = c0.interleave(c1);
            let (c23_low, c23_high) = c2.interleave(c3);
            let (c45_low, c45_high) = c4.interleave(c5);
            let (c67_low, c67_high) = c6.interleave(c7);
            let (left0, left1) = interleave_as::<S, S::u32s>(c01_low, c23_low);
            let (left2, left3) = interleave_as::<S, S::u32s>(c01_high, c23_high);
            let (right0, right1) = interleave_as::<S, S::u32s>(c45_low, c67_low);
            let (right2, right3) = interleave_as::<S, S::u32s>(c45_high, c67_high);
            let (v0, v1) = interleave_as::<S, S::u64s>(left0, right0);
            let (v2, v3) = interleave_as::<S, S::u64s>(left1, right1);
            let (v4, v5) = interleave_as::<S, S::u64s>(left2, right2);
            let (v6, v7) = interleave_as::<S, S::u64s>(left3, right3);
            let chunks = lanes.as_flattened_mut().chunks_exact_mut(S::u16s::LEN);
            for (vector, chunk) in [v0, v1, v2, v3, v4, v5, v6, v7].iter().zip(chunks) {
                vector.store_slice(chunk);
            }
        }
    }

    /// The inverse of [`Self::gather_cells`].
    #[inline(always)]
    pub fn scatter_cells<S: Simd>(&self, simd: S, cells: &mut CellVectors<S>) {
        for (lanes, group) in self.0.iter().zip(cells.as_chunks_mut::<8>().0) {
            let mut vectors = [S::u16s::splat(simd, 0); 8];
            let chunks = lanes.as_flattened().chunks_exact(S::u16s::LEN);
            for (vector, chunk) in vectors.iter_mut().zip(chunks) {
                *vector = S::u16s::from_slice(simd, chunk);
            }
            let (left0, right0) = deinterleave_as::<S, S::u64s>(vectors[0], vectors[1]);
            let (left1, right1) = deinterleave_as::<S, S::u64s>(vectors[2], vectors[3]);
            let (left2, right2) = deinterleave_as::<S, S::u64s>(vectors[4], vectors[5]);
            let (left3, right3) = deinterleave_as::<S, S::u64s>(vectors[6], vectors[7]);
            let (c01_low, c23_low) = deinterleave_as::<S, S::u32s>(left0, left1);
            let (c01_high, c23_high) = deinterleave_as::<S, S::u32s>(left2, left3);
            let (c45_low, c67_low) = deinterleave_as::<S, S::u32s>(right0, right1);
            let (c45_high, c67_high) = deinterleave_as::<S, S::u32s>(right2, right3);
            let (c0, c1) = c01_low.deinterleave(c01_high);
            let (c2, c3) = c23_low.deinterleave(c23_high);
            let (c4, c5) = c45_low.deinterleave(c45_high);
            let (c6, c7) = c67_low.deinterleave(c67_high);
            *group = [c0, c1, c2, c3, c4, c5, c6, c7];
        }
    }
}

/// Interleaves two vectors in units of the elements of `Wide`.
#[inline(always)]
fn interleave_as<S: Simd, Wide: SimdBase<S, ByteVector = S::u8s>>(
    first: S::u16s,
    second: S::u16s,
) -> (S::u16s, S::u16s) {
    let (low, high) = first.bitcast::<Wide>().interleave(second.bitcast::<Wide>());
    (low.bitcast(), high.bitcast())
}

/// The inverse of [`interleave_as`].
#[inline(always)]
fn deinterleave_as<S: Simd, Wide: SimdBase<S, ByteVector = S::u8s>>(
    low: S::u16s,
    high: S::u16s,
) -> (S::u16s, S::u16s) {
    let (even, odd) = low.bitcast::<Wide>().deinterleave(high.bitcast::<Wide>());
    (even.bitcast(), odd.bitcast())
}
