//! The outline of a set of cells.

use super::scene::{Point, Segment};
use crate::grid::{CellIndex, Coordinates, Geometry};

/// An offset in whole cells.
#[derive(Clone, Copy)]
struct CellOffset {
    x: isize,
    y: isize,
}

const EDGE_NORMALS: [CellOffset; 4] = [
    CellOffset { x: 0, y: -1 },
    CellOffset { x: 0, y: 1 },
    CellOffset { x: -1, y: 0 },
    CellOffset { x: 1, y: 0 },
];

/// Returns the boundary of `cells`, moved inwards by `inset`. Each segment runs rightwards or downwards.
pub fn compute_outline(cells: &[CellIndex], geometry: Geometry, inset: f32) -> Vec<Segment> {
    // In row-major order, an edge can only extend an earlier segment at its end.
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    let area = CellArea {
        cells,
        geometry,
        inset,
    };
    let mut segments = Vec::new();
    for &cell in &area.cells {
        let coordinates = geometry.coordinates(cell);
        for normal in EDGE_NORMALS {
            if !area.contains(coordinates, normal) {
                merge_edge(&mut segments, area.compute_edge(coordinates, normal));
            }
        }
    }
    segments
}

/// Extends the collinear segment that ends at the start of `edge`, or appends `edge` if there is none.
fn merge_edge(segments: &mut Vec<Segment>, edge: Segment) {
    let preceding_segment = segments.iter_mut().find(|segment| {
        segment.end == edge.start && Segment::new(segment.start, edge.end).is_axis_aligned()
    });
    match preceding_segment {
        Some(segment) => segment.end = edge.end,
        None => segments.push(edge),
    }
}

struct CellArea {
    cells: Vec<CellIndex>,
    geometry: Geometry,
    inset: f32,
}

impl CellArea {
    /// Returns true if the cell at `offset` from `origin` is in the area.
    fn contains(&self, origin: Coordinates, offset: CellOffset) -> bool {
        let row = origin.row.wrapping_add_signed(offset.y);
        let column = origin.column.wrapping_add_signed(offset.x);
        let side = self.geometry.side();
        row < side && column < side && self.cells.contains(&self.geometry.cell_at(row, column))
    }

    /// Returns the inset edge of `cell` whose outward direction is `normal`.
    fn compute_edge(&self, cell: Coordinates, normal: CellOffset) -> Segment {
        let [start, end] = [-1, 1].map(|sign| {
            let tangent = CellOffset {
                x: normal.y.abs() * sign,
                y: normal.x.abs() * sign,
            };
            self.compute_edge_end(cell, normal, tangent)
        });
        Segment { start, end }
    }

    fn compute_edge_end(
        &self,
        cell: Coordinates,
        normal: CellOffset,
        tangent: CellOffset,
    ) -> Point {
        let diagonal = CellOffset {
            x: tangent.x + normal.x,
            y: tangent.y + normal.y,
        };
        // The edge stops short at a convex corner, and continues into the next cell at a concave one.
        let half_length = match (self.contains(cell, tangent), self.contains(cell, diagonal)) {
            (false, _) => 0.5 - self.inset,
            (true, false) => 0.5,
            (true, true) => 0.5 + self.inset,
        };
        let compute_offset = |normal: isize, tangent: isize| {
            0.5 + normal as f32 * (0.5 - self.inset) + tangent as f32 * half_length
        };
        Point::from_cell_corner(cell)
            + Point::new(
                compute_offset(normal.x, tangent.x),
                compute_offset(normal.y, tangent.y),
            )
    }
}
