//! Mistakes in structurally valid rules, which the player can correct in the editor.

use super::variant::{Cage, Variant};
use crate::grid::{CellIndex, Coordinates};

/// A region of the wrong size, or a cage that no digits can fill.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RuleDefect {
    /// The violated condition.
    pub kind: DefectKind,
    /// The cells of the region or cage.
    pub cells: Vec<CellIndex>,
    /// The coordinates of the first of `cells`.
    pub location: Coordinates,
    /// The side of the grid.
    pub side: usize,
}

/// The condition that a [`RuleDefect`] violates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DefectKind {
    /// The number of cells in a box or jigsaw region differs from the side.
    RegionSize,
    /// The number of cells in an extra region differs from the side.
    ExtraRegionSize,
    /// A cage has more cells than there are digits.
    CageSize,
    /// No set of distinct digits has the sum of a cage.
    CageSum {
        /// The sum that the cage requires.
        sum: u32,
        /// The minimum sum for the size of the cage.
        min_sum: u32,
        /// The maximum sum for the size of the cage.
        max_sum: u32,
        /// The valid sum that the other cages leave for this one, if the cages partition the grid.
        implied_sum: Option<u32>,
    },
}

impl Variant {
    /// Returns the first region of the wrong size or cage that cannot be filled.
    ///
    /// Returns `None` for a variant that [`Rules::new`](super::Rules::new) rejects.
    pub fn find_defect(&self) -> Option<RuleDefect> {
        self.validate().ok()?;
        let regions = self.group_region_cells();
        let has_wrong_size =
            |cells: &&Vec<CellIndex>| !cells.is_empty() && cells.len() != self.side;
        let (kind, cells) = if let Some(cells) = regions.iter().find(has_wrong_size) {
            (DefectKind::RegionSize, cells)
        } else if let Some(cells) = self.extra_regions.iter().find(has_wrong_size) {
            (DefectKind::ExtraRegionSize, cells)
        } else {
            self.cages
                .iter()
                .find_map(|cage| Some((find_cage_defect(cage, self)?, &cage.cells)))?
        };
        Some(RuleDefect {
            kind,
            cells: cells.clone(),
            location: self.geometry().coordinates(cells[0]),
            side: self.side,
        })
    }
}

fn find_cage_defect(cage: &Cage, variant: &Variant) -> Option<DefectKind> {
    let Some(range) = cage.compute_sum_range(variant.side) else {
        return Some(DefectKind::CageSize);
    };
    let sum = cage.sum.filter(|sum| !range.contains(sum))?;
    let total = variant.compute_cage_total();
    Some(DefectKind::CageSum {
        sum,
        min_sum: *range.start(),
        max_sum: *range.end(),
        implied_sum: total.and_then(|total| total.infer_sum(cage, variant.side)),
    })
}
