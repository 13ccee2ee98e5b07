//! The symmetries of the pattern of clues.

use crate::grid::{CellIndex, Coordinates, DigitGridRef, Geometry};

/// A rotation or reflection of the grid.
#[derive(Clone, Copy, strum::VariantArray)]
enum Transform {
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    FallingDiagonal,
    RisingDiagonal,
}

impl Transform {
    fn map_cell(self, geometry: Geometry, cell: CellIndex) -> CellIndex {
        let Coordinates { row, column } = geometry.coordinates(cell);
        let opposite_row = geometry.side() - 1 - row;
        let opposite_column = geometry.side() - 1 - column;
        match self {
            Self::HalfTurn => geometry.cell_at(opposite_row, opposite_column),
            Self::QuarterTurn => geometry.cell_at(column, opposite_row),
            Self::LeftRight => geometry.cell_at(row, opposite_column),
            Self::TopBottom => geometry.cell_at(opposite_row, column),
            Self::FallingDiagonal => geometry.cell_at(column, row),
            Self::RisingDiagonal => geometry.cell_at(opposite_column, opposite_row),
        }
    }
}

/// The image of each cell under each rotation and reflection.
pub struct SymmetryTable(Vec<Vec<CellIndex>>);

impl SymmetryTable {
    pub fn new(geometry: Geometry) -> Self {
        let map_cells = |transform: &Transform| {
            let cells = geometry.cells();
            Vec::from_iter(cells.map(|cell| transform.map_cell(geometry, cell)))
        };
        let transforms = <Transform as strum::VariantArray>::VARIANTS;
        Self(transforms.iter().map(map_cells).collect())
    }

    /// Iterates over the transforms, and yields the number of `clues` whose image is blank.
    pub fn iter_mismatch_counts(&self, clues: DigitGridRef<'_>) -> impl Iterator<Item = usize> {
        self.0.iter().map(move |images| {
            let filled_cells = clues.iter_filled();
            filled_cells
                .filter(|&(cell, _)| clues.get(images[cell]).is_none())
                .count()
        })
    }

    /// Partitions the cells of `clues` into orbits under the transforms that preserve their pattern.
    pub fn list_orbits(&self, clues: DigitGridRef<'_>) -> Vec<Vec<CellIndex>> {
        let transforms = self.0.iter().zip(self.iter_mismatch_counts(clues));
        let symmetries = Vec::from_iter(transforms.filter(|&(_, count)| count == 0));
        let mut orbits: Vec<Vec<CellIndex>> = Vec::new();
        for (start, _) in clues.iter_filled() {
            if orbits.iter().any(|orbit| orbit.contains(&start)) {
                continue;
            }
            let mut orbit = Vec::new();
            let mut pending_cells = vec![start];
            while let Some(cell) = pending_cells.pop() {
                if !orbit.contains(&cell) {
                    orbit.push(cell);
                    pending_cells.extend(symmetries.iter().map(|(images, _)| images[cell]));
                }
            }
            orbits.push(orbit);
        }
        orbits
    }
}
