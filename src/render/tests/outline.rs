//! The outline of a set of cells.

use crate::grid::{CellIndex, Geometry};
use crate::render::{Segment, compute_outline};

#[test]
fn outline_of_an_l_shape_merges_edges_and_joins_at_the_concave_corner() {
    let outline = compute_outline(&[5, 0, 4].map(CellIndex::new), Geometry::new(4), 0.25);
    let coordinates: Vec<[f32; 4]> = outline
        .iter()
        .map(|Segment { start, end }| [start.x, start.y, end.x, end.y])
        .collect();
    let expected = [
        [0.25, 0.25, 0.75, 0.25],
        [0.25, 0.25, 0.25, 1.75],
        [0.75, 0.25, 0.75, 1.25],
        [0.25, 1.75, 1.75, 1.75],
        [0.75, 1.25, 1.75, 1.25],
        [1.75, 1.25, 1.75, 1.75],
    ];
    assert_eq!(coordinates, expected);
}
