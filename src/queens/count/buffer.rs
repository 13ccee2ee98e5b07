//! The kernel's partial boards, stored as a structure of arrays.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

/// The maximum number of boards in one pass.
pub const BATCH_SIZE: usize = 256;
/// A buffer is refilled while it holds less than a batch, and a store may extend one vector past the last board.
const BUFFER_CAPACITY: usize = 2 * BATCH_SIZE + 64;

/// An integer with one bit for each column.
pub trait ColumnMask: SimdElement {
    /// Truncates `bits` to this type.
    fn from_bits(bits: u32) -> Self;
}

impl ColumnMask for u16 {
    fn from_bits(bits: u32) -> Self {
        bits as Self
    }
}

impl ColumnMask for u32 {
    fn from_bits(bits: u32) -> Self {
        bits
    }
}

/// Partial boards, as column masks for the row to fill next. `T` is a vector or an array, with one board per element.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Boards<T> {
    pub free_columns: T,
    pub falling_attacks: T,
    pub rising_attacks: T,
    pub untried_columns: T,
}

/// The boards at one depth of the search.
#[derive(Clone)]
#[repr(align(64))]
pub struct Buffer<T> {
    pub boards: Boards<[T; BUFFER_CAPACITY]>,
}

impl<T: ColumnMask> Buffer<T> {
    pub fn new() -> Self {
        let zeros = [T::from_bits(0); BUFFER_CAPACITY];
        Self {
            boards: Boards {
                free_columns: zeros,
                falling_attacks: zeros,
                rising_attacks: zeros,
                untried_columns: zeros,
            },
        }
    }

    /// Stores a board without diagonal attacks at index 0.
    #[inline(always)]
    pub fn store_root(&mut self, free_columns: u32, untried_columns: u32) {
        self.boards.free_columns[0] = T::from_bits(free_columns);
        self.boards.falling_attacks[0] = T::from_bits(0);
        self.boards.rising_attacks[0] = T::from_bits(0);
        self.boards.untried_columns[0] = T::from_bits(untried_columns);
    }
}

/// Loads one vector of boards, starting at `index`.
#[inline(always)]
pub fn load_boards<S: Simd, V: SimdInt<S>>(
    simd: S,
    buffer: &Buffer<V::Element>,
    index: usize,
) -> Boards<V> {
    let source = &buffer.boards;
    let end = index + V::LEN;
    Boards {
        free_columns: V::from_slice(simd, &source.free_columns[index..end]),
        falling_attacks: V::from_slice(simd, &source.falling_attacks[index..end]),
        rising_attacks: V::from_slice(simd, &source.rising_attacks[index..end]),
        untried_columns: V::from_slice(simd, &source.untried_columns[index..end]),
    }
}

/// A compressing store for vectors of type `V`.
pub trait Compressor<S: Simd, V: SimdInt<S>> {
    /// Stores the `selected` lanes of `boards` contiguously from `index`, and returns their number.
    fn store_selected(
        buffer: &mut Buffer<V::Element>,
        index: usize,
        boards: Boards<V>,
        selected: V::Mask,
    ) -> usize;
}

/// Compresses a whole vector at once.
pub struct WholeVector;

impl<S: Simd, V: SimdInt<S>> Compressor<S, V> for WholeVector {
    #[inline(always)]
    fn store_selected(
        buffer: &mut Buffer<V::Element>,
        index: usize,
        boards: Boards<V>,
        selected: V::Mask,
    ) -> usize {
        let target = &mut buffer.boards;
        let end = index + V::LEN;
        boards
            .free_columns
            .compress(selected)
            .store_slice(&mut target.free_columns[index..end]);
        boards
            .falling_attacks
            .compress(selected)
            .store_slice(&mut target.falling_attacks[index..end]);
        boards
            .rising_attacks
            .compress(selected)
            .store_slice(&mut target.rising_attacks[index..end]);
        boards
            .untried_columns
            .compress(selected)
            .store_slice(&mut target.untried_columns[index..end]);
        selected.to_bitmask().count_ones() as usize
    }
}

/// Compresses each half of a vector separately, because AVX2 cannot move 16-bit lanes between the halves.
pub struct HalfVectors;

impl<S: Simd> Compressor<S, u16x16<S>> for HalfVectors {
    #[inline(always)]
    fn store_selected(
        buffer: &mut Buffer<u16>,
        index: usize,
        boards: Boards<u16x16<S>>,
        selected: mask16x16<S>,
    ) -> usize {
        let (low_free, high_free) = boards.free_columns.split();
        let (low_falling, high_falling) = boards.falling_attacks.split();
        let (low_rising, high_rising) = boards.rising_attacks.split();
        let (low_untried, high_untried) = boards.untried_columns.split();
        let (low_selected, high_selected) = low_free.simd.split_mask16x16(selected);
        let low_boards = Boards {
            free_columns: low_free,
            falling_attacks: low_falling,
            rising_attacks: low_rising,
            untried_columns: low_untried,
        };
        let high_boards = Boards {
            free_columns: high_free,
            falling_attacks: high_falling,
            rising_attacks: high_rising,
            untried_columns: high_untried,
        };
        let low_count = WholeVector::store_selected(buffer, index, low_boards, low_selected);
        low_count
            + WholeVector::store_selected(buffer, index + low_count, high_boards, high_selected)
    }
}
