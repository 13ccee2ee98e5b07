//! A set of squares, as one bit mask for each row.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::Coordinates;
use crate::search::bits::iter_set_bits;

/// The largest size of a board that has logic steps.
pub const MAX_LOGIC_SIZE: usize = 32;

/// A set of squares. Bit `c` of element `r` stands for row `r` and column `c`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareSet(pub(super) [u32; MAX_LOGIC_SIZE]);

/// Returns a mask of the lowest `count` bits.
pub(super) fn create_full_mask(count: usize) -> u32 {
    ((1_u64 << count) - 1) as u32
}

impl SquareSet {
    /// Returns every square of a board of `size`.
    pub fn full(size: usize) -> Self {
        let mut set = Self::default();
        set.0[..size].fill(create_full_mask(size));
        set
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |union, &mask| union | mask) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|mask| mask.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(&self, square: Coordinates) -> bool {
        self.0[square.row] & (1 << square.column) != 0
    }

    #[inline]
    pub fn insert(&mut self, square: Coordinates) {
        self.0[square.row] |= 1 << square.column;
    }

    #[inline]
    pub fn remove(&mut self, square: Coordinates) {
        self.0[square.row] &= !(1 << square.column);
    }

    /// Iterates over the squares in row-major order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Coordinates> + use<> {
        let masks = self.0;
        let mut occupied_rows = 0_u32;
        for (row, &mask) in masks.iter().enumerate() {
            occupied_rows |= u32::from(mask != 0) << row;
        }
        iter_set_bits(occupied_rows).flat_map(move |row| {
            iter_set_bits(masks[row]).map(move |column| Coordinates { row, column })
        })
    }

    /// Returns the squares that are connected to `start`, which is in the set, through shared edges.
    pub fn find_component(self, start: Coordinates) -> Self {
        let mut component = Self::from_iter([start]);
        loop {
            let mut grown = component;
            for (mask, &above) in grown.0[1..].iter_mut().zip(&component.0) {
                *mask |= above;
            }
            for (mask, &below) in grown.0.iter_mut().zip(&component.0[1..]) {
                *mask |= below;
            }
            grown = grown.combine(component, |mask, row| mask | (row << 1) | (row >> 1)) & self;
            if grown == component {
                return component;
            }
            component = grown;
        }
    }

    /// Returns the number of edges between a square of the set and anything else.
    pub fn compute_perimeter(&self) -> usize {
        let mut run_count = 0;
        let mut previous_mask = 0;
        for &mask in &self.0 {
            run_count += (mask & !(mask << 1)).count_ones() + (mask & !previous_mask).count_ones();
            previous_mask = mask;
        }
        2 * run_count as usize
    }

    #[inline]
    fn combine(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for (mask, other_mask) in self.0.iter_mut().zip(other.0) {
            *mask = operation(*mask, other_mask);
        }
        self
    }
}

impl FromIterator<Coordinates> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Coordinates>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |first, second| first & second)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |first, second| first | second)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |first, second| first & !second)
    }
}
