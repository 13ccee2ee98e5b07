//! Validated rules, with the lookup tables that the solvers use.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::houses::{House, HouseTable, Overlap};
use super::sums::{Sum, derive_sums};
use super::variant::{Cage, RulesError, Switch, Variant};
use crate::grid::{CellIndex, Digit, DigitGridRef, DigitSet, Geometry};

/// A validated [`Variant`] and the tables derived from it. Clones share the tables.
#[derive(Clone)]
pub struct Rules(Arc<Tables>);

/// Each table is computed on first use, so that a large collection of variant puzzles uses little memory.
struct Tables {
    variant: Variant,
    is_plain: bool,
    houses: OnceLock<HouseTable>,
    peers: OnceLock<Vec<Vec<CellIndex>>>,
    overlaps: OnceLock<Vec<Overlap>>,
    sums: OnceLock<Vec<Sum>>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.variant == other.0.variant
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.variant.fmt(formatter)
    }
}

impl Rules {
    /// The minimum side.
    pub const MIN_SIDE: usize = Variant::MIN_SIDE;
    /// The maximum side.
    pub const MAX_SIDE: usize = Variant::MAX_SIDE;

    /// Returns the standard 9×9 rules.
    #[expect(clippy::missing_panics_doc, reason = "9 is a supported side")]
    pub fn classic() -> &'static Self {
        Self::from_side(9).expect("9 is in range and not prime")
    }

    /// Returns the rules of rows, columns and default boxes, or `None` if `side` is prime or out of range.
    #[inline]
    pub fn from_side(side: usize) -> Option<&'static Self> {
        static RULES_BY_SIDE: [OnceLock<Option<Rules>>; Rules::MAX_SIDE + 1] =
            [const { OnceLock::new() }; _];
        let create_rules = || {
            let variant = Variant::plain(side);
            variant
                .has_default_boxes()
                .then(|| Self::from_valid_variant(variant))
        };
        RULES_BY_SIDE.get(side)?.get_or_init(create_rules).as_ref()
    }

    /// Validates and normalizes `variant`.
    ///
    /// A variant with a [defect](Variant::find_defect) is accepted, so that it can be displayed and corrected.
    ///
    /// # Errors
    /// Returns an error if a size or an index in `variant` is out of range.
    pub fn new(mut variant: Variant) -> Result<Self, RulesError> {
        variant.validate()?;
        variant.normalize();
        match Self::from_side(variant.side) {
            Some(plain_rules) if *plain_rules.variant() == variant => Ok(plain_rules.clone()),
            _ => Ok(Self::from_valid_variant(variant)),
        }
    }

    fn from_valid_variant(variant: Variant) -> Self {
        let is_plain = variant == Variant::plain(variant.side) && variant.has_default_boxes();
        Self(Arc::new(Tables {
            variant,
            is_plain,
            houses: OnceLock::new(),
            peers: OnceLock::new(),
            overlaps: OnceLock::new(),
            sums: OnceLock::new(),
        }))
    }

    /// Returns the normalized description of the rules.
    #[inline]
    pub fn variant(&self) -> &Variant {
        &self.0.variant
    }

    /// Returns true if these are the rules that [`Self::from_side`] returns.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.0.is_plain
    }

    /// Returns true if these are the standard 9×9 rules.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.side() == 9
    }

    /// Returns the geometry of the grid.
    #[inline]
    pub fn geometry(&self) -> Geometry {
        self.0.variant.geometry()
    }

    /// Returns the number of rows, columns and digits.
    #[inline]
    pub fn side(&self) -> usize {
        self.0.variant.side
    }

    /// Returns the number of cells.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.geometry().cell_count()
    }

    /// Returns the digits from 1 to the side.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::full(self.side())
    }

    #[inline]
    fn house_table(&self) -> &HouseTable {
        self.0
            .houses
            .get_or_init(|| HouseTable::new(self.variant()))
    }

    /// Returns the rows, then the columns, then the boxes or regions, then all other houses.
    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.house_table().houses
    }

    /// Returns the indices in [`Self::houses`] of the houses that contain `cell`.
    #[inline]
    pub(crate) fn house_indices(&self, cell: CellIndex) -> &[usize] {
        &self.house_table().indices_by_cell[cell]
    }

    /// Returns the cells whose digit must differ from that of `cell`, in row-major order.
    #[inline]
    pub(crate) fn peers(&self, cell: CellIndex) -> &[CellIndex] {
        let peers_by_cell = self.0.peers.get_or_init(|| {
            let cells = self.geometry().cells();
            cells.map(|cell| self.compute_peers(cell)).collect()
        });
        &peers_by_cell[cell]
    }

    fn compute_peers(&self, cell: CellIndex) -> Vec<CellIndex> {
        let mut peers = Vec::new();
        for &house in self.house_indices(cell) {
            peers.extend(&self.houses()[house].cells);
        }
        for cage in &self.variant().cages {
            if cage.cells.contains(&cell) {
                peers.extend(&cage.cells);
            }
        }
        peers.retain(|&peer| peer != cell);

        // The product of the row and column distances is 1 for a diagonal neighbour and 2 for a knight's move.
        let geometry = self.geometry();
        let origin = geometry.coordinates(cell);
        let multiply_distances = |other| {
            let target = geometry.coordinates(other);
            target.row.abs_diff(origin.row) * target.column.abs_diff(origin.column)
        };
        for (switch, product) in [(Switch::AntiKing, 1), (Switch::AntiKnight, 2)] {
            if self.variant().has_switch(switch) {
                let cells = geometry.cells();
                peers.extend(cells.filter(|&other| multiply_distances(other) == product));
            }
        }
        peers.sort_unstable();
        peers.dedup();
        peers
    }

    /// Returns true if the digits of `first` and `second` must differ.
    #[inline]
    pub(crate) fn are_peers(&self, first: CellIndex, second: CellIndex) -> bool {
        self.peers(first).binary_search(&second).is_ok()
    }

    /// Returns every pair of houses that have more than one cell in common.
    pub(crate) fn overlaps(&self) -> &[Overlap] {
        self.0
            .overlaps
            .get_or_init(|| self.house_table().find_overlaps())
    }

    /// Returns the sums of the cages, then the sums derived from them.
    pub(crate) fn sums(&self) -> &[Sum] {
        self.0.sums.get_or_init(|| {
            derive_sums(self.variant(), self.houses(), |first, second| {
                self.are_peers(first, second)
            })
        })
    }

    /// Returns the digits that no peer of `cell` has in `grid`.
    pub(crate) fn compute_candidates(&self, grid: DigitGridRef<'_>, cell: CellIndex) -> DigitSet {
        let peers = self.peers(cell).iter();
        peers.fold(self.digits(), |candidates, &peer| {
            candidates - DigitSet::from(grid.get(peer))
        })
    }

    /// Returns the first peer of `cell` that has the same digit in `grid`.
    pub(crate) fn find_conflicting_peer(
        &self,
        grid: DigitGridRef<'_>,
        cell: CellIndex,
    ) -> Option<CellIndex> {
        let digit = grid.get(cell)?;
        let mut peers = self.peers(cell).iter().copied();
        peers.find(|&peer| grid.get(peer) == Some(digit))
    }

    /// Returns the cells of `grid` that repeat the digit of a peer or are in a full cage with the wrong sum, in
    /// row-major order.
    pub fn find_conflicts(&self, grid: DigitGridRef<'_>) -> Vec<CellIndex> {
        let repeats_digit = |&cell: &CellIndex| self.find_conflicting_peer(grid, cell).is_some();
        let mut cells = Vec::from_iter(self.geometry().cells().filter(repeats_digit));
        for cage in &self.variant().cages {
            if has_wrong_sum(cage, grid) {
                cells.extend(&cage.cells);
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// Returns true if `cage` requires a sum, is full in `grid`, and has another sum there.
fn has_wrong_sum(cage: &Cage, grid: DigitGridRef<'_>) -> bool {
    let get_value = |&cell| grid.get(cell).map(Digit::get).map(u32::from);
    let actual_sum: Option<u32> = cage.cells.iter().map(get_value).sum();
    matches!((cage.sum, actual_sum), (Some(expected), Some(actual)) if expected != actual)
}
