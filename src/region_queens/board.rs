//! A Region Queens puzzle and its validation.

use crate::grid::RegionMap;
use crate::queens::logic::{Layout, Position, find_solutions, rate_position};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Level;

/// The smallest size of a Region Queens board.
pub const MIN_REGION_SIZE: usize = 4;
/// The largest size of a Region Queens board.
pub const MAX_REGION_SIZE: usize = 20;

/// Returns the letter that names the region at the zero-based `index`.
pub fn format_region_name(index: usize) -> String {
    char::from(b'A' + index as u8).to_string()
}

/// A square board that is divided into as many regions as it has rows. A region need not be connected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionBoard {
    pub(super) layout: Layout,
}

/// The reason why a map of regions is not a [`RegionBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegionError {
    /// The size is not from 4 to 20.
    SizeOutOfRange {
        /// The number of rows.
        size: usize,
    },
    /// The number of squares is not a square number.
    NotSquare {
        /// The number of squares.
        square_count: usize,
    },
    /// Some squares have no region, or one whose index is not below the size.
    UnassignedSquares {
        /// The number of such squares.
        count: usize,
    },
    /// The number of regions differs from the size.
    WrongRegionCount {
        /// The number of rows.
        size: usize,
        /// The number of regions.
        count: usize,
    },
}

impl RegionError {
    /// Fails unless a board can have `size` rows.
    pub(crate) fn check_size(size: usize) -> Result<(), Self> {
        let sizes = MIN_REGION_SIZE..=MAX_REGION_SIZE;
        sizes.contains(&size).ok_or(Self::SizeOutOfRange { size })
    }
}

impl RegionBoard {
    /// Returns the board with `regions`, which are numbered from 0.
    ///
    /// # Errors
    ///
    /// Returns an error unless the map is a square of size 4 to 20 that is covered by exactly that many regions.
    pub fn new(regions: &RegionMap) -> Result<Self, RegionError> {
        let square_count = regions.cell_count();
        let size = square_count.isqrt();
        if size * size != square_count {
            return Err(RegionError::NotSquare { square_count });
        }
        RegionError::check_size(size)?;
        let mut indices = Vec::from_iter(regions.iter().flatten());
        indices.retain(|&region| usize::from(region) < size);
        if indices.len() < square_count {
            let count = square_count - indices.len();
            return Err(RegionError::UnassignedSquares { count });
        }
        let region_mask = indices
            .iter()
            .fold(0_u32, |mask, index| mask | (1 << index));
        let count = region_mask.count_ones() as usize;
        if count != size {
            return Err(RegionError::WrongRegionCount { size, count });
        }
        Ok(Self {
            layout: Layout::with_regions(size, &indices),
        })
    }

    /// Returns the number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.layout.size()
    }

    /// Returns the region of each square.
    pub fn to_region_map(&self) -> RegionMap {
        let squares = Position::empty(&self.layout).candidates.iter();
        squares
            .map(|square| Some(self.layout.get_region(square) as u8))
            .collect()
    }

    pub(crate) fn into_layout(self) -> Layout {
        self.layout
    }

    /// Returns up to `limit` solutions, each as the zero-based column of each row's queen.
    ///
    /// # Errors
    ///
    /// Returns an error if `token` interrupts the search.
    pub fn find_solutions(
        &self,
        limit: usize,
        token: &CancellationToken,
    ) -> Result<Vec<Vec<usize>>, Interrupted> {
        let position = Position::empty(&self.layout);
        let mut solutions = find_solutions(&self.layout, &position, limit, token)?.solutions;
        solutions.truncate(limit);
        Ok(solutions)
    }

    /// Returns the level of the hardest step that solving needs, or `None` unless there is exactly one solution.
    ///
    /// # Errors
    ///
    /// Returns an error if `token` interrupts the search.
    pub fn compute_level(&self, token: &CancellationToken) -> Result<Option<Level>, Interrupted> {
        if self.find_solutions(2, token)?.len() != 1 {
            return Ok(None);
        }
        let position = Position::empty(&self.layout);
        Ok(Some(rate_position(&self.layout, position, token)?.level()))
    }
}
