//! Shapes that more than one puzzle type draws.

use super::scene::{Bounds, Ink, Point, Shape};
use crate::grid::Geometry;

const CROSS_LINE_WIDTH: f32 = 0.04;

/// Returns an X in the cell whose top left is `corner`. It extends `half_width` from the centre along each axis.
pub fn draw_cross(corner: Point, half_width: f32, ink: Ink) -> [Shape; 2] {
    [half_width, -half_width].map(|y_offset| {
        let start = corner + Point::new(0.5 - half_width, 0.5 - y_offset);
        let end = corner + Point::new(0.5 + half_width, 0.5 + y_offset);
        Shape::from_solid_line(start, end, CROSS_LINE_WIDTH, ink)
    })
}

pub fn draw_grid_background(geometry: Geometry) -> Shape {
    Shape::Rectangle {
        bounds: Bounds::from_grid(geometry),
        ink: Ink::Paper,
    }
}

pub fn draw_grid_border(geometry: Geometry, line_width: f32) -> [Shape; 4] {
    let Bounds { min, max } = Bounds::from_grid(geometry);
    let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
    std::array::from_fn(|index| {
        Shape::from_solid_line(
            corners[index],
            corners[(index + 1) % 4],
            line_width,
            Ink::Strong,
        )
    })
}
