//! Rows, columns and regions.

use crate::search::bits::iter_set_bits;

/// The kind of a house. Of equal steps, the one on the earlier kind is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Region,
    Row,
    Column,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Region, Self::Row, Self::Column];
}

/// A set of squares that holds exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// The zero-based row, column or region.
    pub index: usize,
}

/// Houses of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseSet {
    pub kind: HouseKind,
    /// A bit for each index.
    pub mask: u32,
}

impl HouseSet {
    pub fn len(self) -> usize {
        self.mask.count_ones() as usize
    }

    /// Iterates over the houses in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = House> + Clone {
        let kind = self.kind;
        iter_set_bits(self.mask).map(move |index| House { kind, index })
    }
}

impl From<House> for HouseSet {
    fn from(house: House) -> Self {
        Self {
            kind: house.kind,
            mask: 1 << house.index,
        }
    }
}
