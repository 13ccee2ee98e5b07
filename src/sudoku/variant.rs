//! The declarative description of a puzzle's rules, and its structural validation.

use crate::grid::{BoxShape, CellIndex, Digit, Geometry, RegionMap};

/// A rule without parameters, which is either enabled or disabled.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Switch {
    /// No digit repeats on the diagonal from the top left to the bottom right.
    FallingDiagonal,
    /// No digit repeats on the diagonal from the bottom left to the top right.
    RisingDiagonal,
    /// Cells at the same position in their boxes have different digits.
    DisjointGroups,
    /// Cells a knight's move apart have different digits.
    AntiKnight,
    /// Diagonally adjacent cells have different digits.
    AntiKing,
}

/// A difference from the rules of rows, columns and default boxes.
///
/// It converts to the `&'static str` that identifies it in JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum ExtraRule {
    /// Both diagonals.
    #[strum(serialize = "diagonals")]
    Diagonals,
    #[strum(serialize = "falling diagonal")]
    FallingDiagonal,
    #[strum(serialize = "rising diagonal")]
    RisingDiagonal,
    #[strum(serialize = "disjoint groups")]
    DisjointGroups,
    #[strum(serialize = "anti-knight")]
    AntiKnight,
    #[strum(serialize = "anti-king")]
    AntiKing,
    #[strum(serialize = "jigsaw regions")]
    JigsawRegions,
    /// The side is prime, so the default boxes coincide with the rows.
    #[strum(serialize = "no boxes")]
    NoBoxes,
    #[strum(serialize = "extra regions")]
    ExtraRegions,
    #[strum(serialize = "killer cages")]
    KillerCages,
}

impl From<Switch> for ExtraRule {
    fn from(switch: Switch) -> Self {
        match switch {
            Switch::FallingDiagonal => Self::FallingDiagonal,
            Switch::RisingDiagonal => Self::RisingDiagonal,
            Switch::DisjointGroups => Self::DisjointGroups,
            Switch::AntiKnight => Self::AntiKnight,
            Switch::AntiKing => Self::AntiKing,
        }
    }
}

/// A killer cage: cells in which no digit repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// The cells. They are in row-major order in the variant of a [`Rules`](super::Rules).
    pub cells: Vec<CellIndex>,
    /// The required sum of the digits, if there is one.
    pub sum: Option<u32>,
}

/// The reason why a [`Variant`] is structurally invalid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The side is less than [`Variant::MIN_SIDE`] or greater than [`Variant::MAX_SIDE`].
    SideOutOfRange {
        /// The rejected side.
        side: usize,
    },
    /// The region map does not have one entry per cell, or has a region index that is not less than the side.
    InvalidRegionMap {
        /// The side of the grid.
        side: usize,
    },
    /// There are more cages and extra regions than cells.
    TooManyGroups {
        /// The number of cages and extra regions.
        group_count: usize,
        /// The number of cells in the grid.
        cell_count: usize,
    },
    /// A cage or extra region has no cells.
    EmptyGroup,
    /// A cage or extra region has a cell outside the grid.
    CellOutsideGrid {
        /// The side of the grid.
        side: usize,
    },
}

/// A description of a puzzle's rules. [`Rules::new`](super::Rules::new) validates and compiles it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The number of rows, columns and digits.
    pub side: usize,
    /// The box or jigsaw region of each cell. Region indices must be less than `side`.
    pub regions: RegionMap,
    /// The enabled switches.
    pub switches: Vec<Switch>,
    /// Additional sets of cells that contain every digit once.
    pub extra_regions: Vec<Vec<CellIndex>>,
    /// The killer cages.
    pub cages: Vec<Cage>,
}

impl Variant {
    /// The minimum side.
    pub const MIN_SIDE: usize = 4;
    /// The maximum side.
    pub const MAX_SIDE: usize = Digit::MAX as usize;

    /// Returns the variant with only rows, columns and the default boxes of `side`.
    pub fn plain(side: usize) -> Self {
        if side > Self::MAX_SIDE {
            return Self::with_regions(side, RegionMap::default());
        }
        Self::with_boxes(Geometry::new(side).default_box_shape())
    }

    /// Returns the variant with only rows, columns and boxes of `shape`.
    pub fn with_boxes(shape: BoxShape) -> Self {
        let side = shape.height.saturating_mul(shape.width);
        // Validation rejects an oversized side, so its region map is not allocated.
        if side > Self::MAX_SIDE {
            return Self::with_regions(side, RegionMap::default());
        }
        Self::with_regions(side, RegionMap::from_boxes(shape))
    }

    /// Returns the variant with only rows, columns and `regions`.
    pub fn with_regions(side: usize, regions: RegionMap) -> Self {
        Self {
            side,
            regions,
            switches: Vec::new(),
            extra_regions: Vec::new(),
            cages: Vec::new(),
        }
    }

    /// Returns the extra regions of Windoku: box-sized windows, one cell apart.
    ///
    /// The result is empty unless `side` is in range and its default boxes are square.
    pub fn create_windows(side: usize) -> Vec<Vec<CellIndex>> {
        let width = side.isqrt();
        if Self::validate_side(side).is_err() || width * width != side {
            return Vec::new();
        }
        let geometry = Geometry::new(side);
        let offsets = (1..side - width).step_by(width + 1);
        let mut windows = Vec::new();
        for top in offsets.clone() {
            for left in offsets.clone() {
                let get_cell = |index| geometry.cell_at(top + index / width, left + index % width);
                windows.push((0..side).map(get_cell).collect());
            }
        }
        windows
    }

    /// Returns the geometry of the grid.
    #[inline]
    pub fn geometry(&self) -> Geometry {
        Geometry::new(self.side)
    }

    /// Returns true if `switch` is enabled.
    pub fn has_switch(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    /// Enables or disables `switch`.
    pub fn set_switch(&mut self, switch: Switch, is_enabled: bool) {
        self.switches.retain(|&other| other != switch);
        if is_enabled {
            self.switches.push(switch);
        }
    }

    /// Returns true if the regions differ from the default boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.regions != Self::plain(self.side).regions
    }

    /// Returns true if the regions are the default boxes and those are not rows, as they are for a prime side.
    pub(crate) fn has_default_boxes(&self) -> bool {
        self.geometry().default_box_shape().height > 1 && !self.is_jigsaw()
    }

    /// Returns the cells of each region, in row-major order.
    pub(crate) fn group_region_cells(&self) -> Vec<Vec<CellIndex>> {
        self.regions.group_cells(self.side)
    }

    /// Returns the differences from the rules of rows, columns and default boxes.
    pub(crate) fn list_extra_rules(&self) -> Vec<ExtraRule> {
        let has_both_diagonals =
            self.has_switch(Switch::FallingDiagonal) && self.has_switch(Switch::RisingDiagonal);
        let mut rules = Vec::new();
        for &switch in &self.switches {
            match switch {
                Switch::FallingDiagonal if has_both_diagonals => rules.push(ExtraRule::Diagonals),
                Switch::RisingDiagonal if has_both_diagonals => {}
                _ => rules.push(switch.into()),
            }
        }
        if self.is_jigsaw() {
            rules.push(ExtraRule::JigsawRegions);
        } else if self.geometry().default_box_shape().height == 1 {
            rules.push(ExtraRule::NoBoxes);
        }
        if !self.extra_regions.is_empty() {
            rules.push(ExtraRule::ExtraRegions);
        }
        if !self.cages.is_empty() {
            rules.push(ExtraRule::KillerCages);
        }
        rules
    }

    /// Returns [`RulesError::SideOutOfRange`] unless `side` is supported.
    pub(crate) fn validate_side(side: usize) -> Result<(), RulesError> {
        (Self::MIN_SIDE..=Self::MAX_SIDE)
            .contains(&side)
            .ok_or(RulesError::SideOutOfRange { side })
    }

    /// Checks that every size and index is in range.
    pub(super) fn validate(&self) -> Result<(), RulesError> {
        let side = self.side;
        Self::validate_side(side)?;
        let cell_count = self.geometry().cell_count();
        let mut region_indices = self.regions.iter().flatten().map(usize::from);
        if self.regions.cell_count() != cell_count || region_indices.any(|index| index >= side) {
            return Err(RulesError::InvalidRegionMap { side });
        }
        let group_count = self.extra_regions.len() + self.cages.len();
        if group_count > cell_count {
            return Err(RulesError::TooManyGroups {
                group_count,
                cell_count,
            });
        }
        let cage_cells = self.cages.iter().map(|cage| &cage.cells);
        for cells in self.extra_regions.iter().chain(cage_cells) {
            if cells.is_empty() {
                return Err(RulesError::EmptyGroup);
            }
            if cells.iter().any(|cell| cell.get() >= cell_count) {
                return Err(RulesError::CellOutsideGrid { side });
            }
        }
        Ok(())
    }

    /// Sorts and deduplicates the switches and the cells of each cage and extra region.
    pub(super) fn normalize(&mut self) {
        self.switches.sort_unstable();
        self.switches.dedup();
        let cage_cells = self.cages.iter_mut().map(|cage| &mut cage.cells);
        for cells in self.extra_regions.iter_mut().chain(cage_cells) {
            cells.sort_unstable();
            cells.dedup();
        }
    }
}
