//! The changes that the Edit tab makes to the rules.

use crate::grid::CellIndex;
use crate::sudoku::{Cage, Switch, Variant};

/// A change to the rules. Those that concern cells apply to the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleEdit {
    SetSwitch {
        switch: Switch,
        is_enabled: bool,
    },
    SetWindoku {
        is_enabled: bool,
    },
    /// Adds a cage in place of those that overlap it, since a cell is in at most one cage.
    ///
    /// If the selection is one cell of a cage, that cage keeps its cells and gets the sum.
    AddCage {
        sum: Option<u32>,
    },
    RemoveCages,
    /// Assigns the cells to the jigsaw region with this zero-based index.
    AssignRegion(u8),
    ResetRegions,
    AddExtraRegion,
    RemoveExtraRegions,
}

impl RuleEdit {
    /// Returns false if `variant` and `selection` give this edit nothing to operate on.
    pub fn is_applicable(self, variant: &Variant, selection: &[CellIndex]) -> bool {
        match self {
            Self::SetSwitch { .. } | Self::SetWindoku { .. } => true,
            Self::AddCage { .. } | Self::AssignRegion(_) | Self::AddExtraRegion => {
                !selection.is_empty()
            }
            Self::RemoveCages => variant
                .cages
                .iter()
                .any(|cage| has_common_cell(&cage.cells, selection)),
            Self::ResetRegions => variant.is_jigsaw(),
            Self::RemoveExtraRegions => variant
                .extra_regions
                .iter()
                .any(|cells| has_common_cell(cells, selection)),
        }
    }

    pub(super) fn apply(self, variant: &mut Variant, selection: &[CellIndex]) {
        match self {
            Self::SetSwitch { switch, is_enabled } => variant.set_switch(switch, is_enabled),
            Self::SetWindoku { is_enabled } => {
                let windows = Variant::create_windows(variant.side);
                variant
                    .extra_regions
                    .retain(|cells| !windows.contains(cells));
                if is_enabled {
                    variant.extra_regions.extend(windows);
                }
            }
            Self::AddCage { sum } => {
                if let [cell] = selection
                    && let Some(cage) = variant
                        .cages
                        .iter_mut()
                        .find(|cage| cage.cells.contains(cell))
                {
                    cage.sum = sum;
                    return;
                }
                Self::RemoveCages.apply(variant, selection);
                let cells = selection.to_vec();
                variant.cages.push(Cage { cells, sum });
            }
            Self::RemoveCages => variant
                .cages
                .retain(|cage| !has_common_cell(&cage.cells, selection)),
            Self::AssignRegion(region) => {
                for &cell in selection {
                    variant.regions.set(cell, Some(region));
                }
            }
            Self::ResetRegions => variant.regions = Variant::plain(variant.side).regions,
            Self::AddExtraRegion => variant.extra_regions.push(selection.to_vec()),
            Self::RemoveExtraRegions => variant
                .extra_regions
                .retain(|cells| !has_common_cell(cells, selection)),
        }
    }
}

fn has_common_cell(cells: &[CellIndex], selection: &[CellIndex]) -> bool {
    cells.iter().any(|cell| selection.contains(cell))
}
