//! The houses and the attacks of one board.

use super::house::{House, HouseKind, HouseSet};
use super::square_set::{MAX_LOGIC_SIZE, SquareSet, create_full_mask};
use crate::grid::{Coordinates, Geometry};

/// The rules of an N-Queens board or of a Region Queens board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: usize,
    /// The squares of each region. It is empty for N-Queens.
    regions: Vec<SquareSet>,
    /// The region of each square, by row and then column. Every element is 0 for N-Queens.
    pub(super) region_indices: Box<[[u8; MAX_LOGIC_SIZE]; MAX_LOGIC_SIZE]>,
}

impl Layout {
    /// Returns the layout in which a queen attacks its row, its column and both diagonals.
    pub fn without_regions(size: usize) -> Self {
        Self {
            size,
            regions: Vec::new(),
            region_indices: Box::default(),
        }
    }

    /// Returns the layout in which a queen attacks its row, its column, its region and the adjacent squares.
    ///
    /// `region_indices` has the region of each square in row-major order, and each is below `size`.
    pub fn with_regions(size: usize, region_indices: &[u8]) -> Self {
        let mut layout = Self::without_regions(size);
        layout.regions = vec![SquareSet::default(); size];
        let geometry = Geometry::new(size);
        for (cell, &region) in geometry.cells().zip(region_indices) {
            layout.set_region(geometry.coordinates(cell), region.into());
        }
        layout
    }

    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn has_regions(&self) -> bool {
        !self.regions.is_empty()
    }

    /// Returns the region of `square`, or 0 if the layout has no regions.
    #[inline]
    pub fn get_region(&self, square: Coordinates) -> usize {
        self.region_indices[square.row][square.column].into()
    }

    /// Returns the squares of `region`.
    #[inline]
    pub fn get_region_squares(&self, region: usize) -> SquareSet {
        self.regions[region]
    }

    /// Moves `square` to `region`.
    pub fn set_region(&mut self, square: Coordinates, region: usize) {
        let previous_region = self.get_region(square);
        self.regions[previous_region].remove(square);
        self.regions[region].insert(square);
        self.region_indices[square.row][square.column] = region as u8;
    }

    /// Returns the squares of `house`.
    #[inline]
    pub fn get_squares(&self, house: House) -> SquareSet {
        let mut squares = SquareSet::default();
        match house.kind {
            HouseKind::Region => squares = self.regions[house.index],
            HouseKind::Row => squares.0[house.index] = create_full_mask(self.size),
            HouseKind::Column => squares.0[..self.size].fill(1 << house.index),
        }
        squares
    }

    /// Returns the squares of all `houses`.
    pub fn collect_squares(&self, houses: HouseSet) -> SquareSet {
        houses.iter().fold(SquareSet::default(), |squares, house| {
            squares | self.get_squares(house)
        })
    }

    /// Returns the squares that a queen on `queen` attacks, and `queen` itself. Some may be outside the board.
    #[inline]
    pub fn compute_attacks(&self, queen: Coordinates) -> SquareSet {
        let column_bit = 1_u32 << queen.column;
        let mut attacks = SquareSet([column_bit; _]);
        if self.has_regions() {
            attacks = attacks | self.regions[self.get_region(queen)];
            for mask in &mut attacks.0[queen.row.saturating_sub(1)..self.size.min(queen.row + 2)] {
                *mask |= (column_bit << 1) | (column_bit >> 1);
            }
        } else {
            for (row, mask) in attacks.0[..self.size].iter_mut().enumerate() {
                let distance = row.abs_diff(queen.row);
                *mask |= (column_bit << distance) | (column_bit >> distance);
            }
        }
        attacks.0[queen.row] = u32::MAX;
        attacks
    }
}
