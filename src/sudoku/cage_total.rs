//! The total of cages that partition the grid, which determines each sum from the others.

use std::ops::RangeInclusive;

use super::sums::compute_sum_range;
use super::variant::{Cage, Variant};

/// The total of all cage sums, in a variant whose cages partition the grid.
#[derive(Clone, Copy)]
pub(super) struct CageTotal {
    pub actual: u64,
    /// The total of the digits of a full grid.
    pub expected: u64,
}

impl CageTotal {
    /// Returns the sum that the other cages leave for `cage`, or `None` if its cells cannot have that sum.
    pub fn infer_sum(self, cage: &Cage, side: usize) -> Option<u32> {
        let other_total = self.actual - u64::from(cage.sum?);
        let sum = u32::try_from(self.expected.checked_sub(other_total)?).ok()?;
        cage.compute_sum_range(side)?.contains(&sum).then_some(sum)
    }
}

impl Cage {
    /// Returns the sums that the cells can have, or `None` if there are more cells than the `side` digits.
    pub(super) fn compute_sum_range(&self, side: usize) -> Option<RangeInclusive<u32>> {
        let cell_count = self.cells.len();
        (cell_count <= side).then(|| compute_sum_range(cell_count as u32, side as u32))
    }
}

impl Variant {
    /// Returns `None` unless every cell is in exactly one cage that has a sum.
    pub(super) fn compute_cage_total(&self) -> Option<CageTotal> {
        let mut cells = Vec::new();
        let mut actual = 0;
        for cage in &self.cages {
            if let Some(sum) = cage.sum {
                cells.extend_from_slice(&cage.cells);
                actual += u64::from(sum);
            }
        }
        cells.sort_unstable();
        let side = self.side as u64;
        let expected = side * side * (side + 1) / 2;
        let is_partition = cells.into_iter().eq(self.geometry().cells());
        is_partition.then_some(CageTotal { actual, expected })
    }
}
