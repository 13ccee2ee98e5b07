//! The assignment of cells to regions.

use super::{BoxShape, CellIndex, Geometry};

/// The zero-based region of each cell. A cell may have no region.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RegionMap(Vec<Option<u8>>);

impl RegionMap {
    /// Returns the map that tiles a board with boxes of `shape`, numbered in row-major order.
    pub fn from_boxes(shape: BoxShape) -> Self {
        let geometry = Geometry::new(shape.height * shape.width);
        let compute_box_index = |cell| {
            let coordinates = geometry.coordinates(cell);
            let first_box_of_band = coordinates.row / shape.height * shape.height;
            Some((first_box_of_band + coordinates.column / shape.width) as u8)
        };
        geometry.cells().map(compute_box_index).collect()
    }

    /// Returns the number of cells.
    pub fn cell_count(&self) -> usize {
        self.0.len()
    }

    /// Returns the region of `cell`, or `None` if it has none or is outside the map.
    pub fn get(&self, cell: CellIndex) -> Option<u8> {
        *self.0.get(cell.get())?
    }

    /// Assigns `cell` to `region`.
    ///
    /// # Panics
    /// Panics if `cell` is outside the map, as indexing does.
    pub fn set(&mut self, cell: CellIndex, region: Option<u8>) {
        self.0[cell] = region;
    }

    /// Iterates over the region of each cell in row-major order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<u8>> + Clone {
        self.0.iter().copied()
    }

    /// Returns the cells of each region below `region_count`, in row-major order.
    pub fn group_cells(&self, region_count: usize) -> Vec<Vec<CellIndex>> {
        let mut groups = vec![Vec::new(); region_count];
        for (index, region) in self.iter().enumerate() {
            if let Some(region) = region
                && let Some(cells) = groups.get_mut(usize::from(region))
            {
                cells.push(CellIndex::new(index));
            }
        }
        groups
    }
}

impl FromIterator<Option<u8>> for RegionMap {
    fn from_iter<I: IntoIterator<Item = Option<u8>>>(regions: I) -> Self {
        Self(regions.into_iter().collect())
    }
}
