//! A fixed-size bit set of cells.

use std::ops::{BitAnd, BitOr};

use crate::grid::CellIndex;
use crate::search::bits::{iter_bitset, set_bit};

/// Enough words for a grid of up to 11×11.
pub const SMALL_WORD_COUNT: usize = 2;
/// Enough words for every grid.
pub const LARGE_WORD_COUNT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellSet<const WORD_COUNT: usize>(pub [u64; WORD_COUNT]);

impl<const WORD_COUNT: usize> CellSet<WORD_COUNT> {
    pub const EMPTY: Self = Self([0; WORD_COUNT]);
    pub const CAPACITY: usize = 64 * WORD_COUNT;

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |union, word| union | word) == 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self & other == self
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = CellIndex> {
        iter_bitset(self.0).map(CellIndex::new)
    }
}

impl<const WORD_COUNT: usize> FromIterator<CellIndex> for CellSet<WORD_COUNT> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = CellIndex>>(cells: I) -> Self {
        let mut words = [0; WORD_COUNT];
        for cell in cells {
            set_bit(&mut words, cell.get());
        }
        Self(words)
    }
}

impl<const WORD_COUNT: usize> BitAnd for CellSet<WORD_COUNT> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORD_COUNT: usize> BitOr for CellSet<WORD_COUNT> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}
