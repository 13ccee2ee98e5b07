//! The rules that the queens on a board break.

use crate::grid::{Coordinates, Geometry, RegionMap};
use crate::queens::{Conflict, ConflictCause};

/// Returns the first rule that queens on two different `squares` would break. `regions` may be incomplete.
pub fn find_conflict_cause(
    regions: &RegionMap,
    squares: [Coordinates; 2],
) -> Option<ConflictCause> {
    let [first, second] = squares;
    let geometry = Geometry::new(regions.cell_count().isqrt());
    let [first_region, second_region] =
        squares.map(|square| regions.get(geometry.cell_at(square.row, square.column)));
    if first.row == second.row {
        Some(ConflictCause::Row)
    } else if first.column == second.column {
        Some(ConflictCause::Column)
    } else if first.row.abs_diff(second.row) == 1 && first.column.abs_diff(second.column) == 1 {
        Some(ConflictCause::Adjacent)
    } else if first_region.is_some() && first_region == second_region {
        Some(ConflictCause::Region)
    } else {
        None
    }
}

/// Returns each pair of `queens`, which are in row-major order, that breaks a rule.
pub fn find_conflicts(regions: &RegionMap, queens: &[Coordinates]) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for (index, &second) in queens.iter().enumerate() {
        for &first in &queens[..index] {
            let queens = [first, second];
            let cause = find_conflict_cause(regions, queens);
            conflicts.extend(cause.map(|cause| Conflict { queens, cause }));
        }
    }
    conflicts
}
