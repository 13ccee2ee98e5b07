//! The houses of a variant, and their intersections.

use super::variant::{Switch, Variant};
use crate::grid::CellIndex;

/// The rule that a house comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    Row,
    Column,
    /// A default box.
    Box,
    /// A jigsaw region.
    Region,
    /// The falling diagonal (index 0) or the rising diagonal (index 1).
    Diagonal,
    /// An extra region.
    Extra,
    /// A disjoint group: the cells at one position in their boxes.
    Disjoint,
}

/// A set of cells that contains every digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// The zero-based index among the houses of the same kind.
    pub index: usize,
    /// The cells, in row-major order.
    pub cells: Vec<CellIndex>,
}

/// Two houses that have more than one cell in common and are not identical.
#[derive(Clone, Debug)]
pub struct Overlap {
    /// The indices of the houses.
    pub houses: [usize; 2],
    /// The cells in both houses.
    pub shared: Vec<CellIndex>,
    /// For each of `houses`, the cells that are not shared.
    pub remainders: [Vec<CellIndex>; 2],
}

/// All houses of a variant, indexed by cell.
pub(super) struct HouseTable {
    pub houses: Vec<House>,
    /// For each cell, the indices of the houses that contain it.
    pub indices_by_cell: Vec<Vec<usize>>,
}

impl HouseTable {
    pub fn new(variant: &Variant) -> Self {
        let side = variant.side;
        let create_line = |start: usize, stride: usize| {
            Vec::from_iter((0..side).map(|index| CellIndex::new(start + index * stride)))
        };
        let mut table = Self {
            houses: Vec::new(),
            indices_by_cell: vec![Vec::with_capacity(3); side * side],
        };
        let mut add_house = |kind, index, cells: Vec<CellIndex>| {
            // A region of the wrong size is a rule defect, and constrains nothing.
            if cells.len() == side {
                table.push(House { kind, index, cells });
            }
        };
        for row in 0..side {
            add_house(HouseKind::Row, row, create_line(row * side, 1));
        }
        for column in 0..side {
            add_house(HouseKind::Column, column, create_line(column, side));
        }
        let regions = variant.group_region_cells();
        let region_kind = if variant.is_jigsaw() {
            HouseKind::Region
        } else {
            HouseKind::Box
        };
        for (index, cells) in regions.iter().enumerate() {
            add_house(region_kind, index, cells.clone());
        }
        if variant.has_switch(Switch::FallingDiagonal) {
            add_house(HouseKind::Diagonal, 0, create_line(0, side + 1));
        }
        if variant.has_switch(Switch::RisingDiagonal) {
            add_house(HouseKind::Diagonal, 1, create_line(side - 1, side - 1));
        }
        for (index, cells) in variant.extra_regions.iter().enumerate() {
            add_house(HouseKind::Extra, index, cells.clone());
        }
        if variant.has_switch(Switch::DisjointGroups) {
            for index in 0..side {
                let cells = regions.iter().filter_map(|cells| cells.get(index));
                add_house(HouseKind::Disjoint, index, cells.copied().collect());
            }
        }
        table
    }

    fn push(&mut self, mut house: House) {
        house.cells.sort_unstable();
        for &cell in &house.cells {
            self.indices_by_cell[cell].push(self.houses.len());
        }
        self.houses.push(house);
    }

    pub fn find_overlaps(&self) -> Vec<Overlap> {
        let mut overlaps = Vec::new();
        for first in 0..self.houses.len() {
            for second in 0..first {
                let (shared, first_remainder) = self.partition_cells(first, second);
                if shared.len() > 1 && !first_remainder.is_empty() {
                    let (_, second_remainder) = self.partition_cells(second, first);
                    overlaps.push(Overlap {
                        houses: [first, second],
                        shared,
                        remainders: [first_remainder, second_remainder],
                    });
                }
            }
        }
        overlaps
    }

    /// Splits the cells of `house` into those inside and those outside `other_house`.
    fn partition_cells(
        &self,
        house: usize,
        other_house: usize,
    ) -> (Vec<CellIndex>, Vec<CellIndex>) {
        let cells = self.houses[house].cells.iter();
        cells.partition(|&&cell| self.indices_by_cell[cell].contains(&other_house))
    }
}
