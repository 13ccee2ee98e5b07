//! Drawing of Region Queens boards.

use super::cell_outline::compute_outline;
use super::draw_puzzle::DrawPuzzle;
use super::marks::{draw_grid_background, draw_grid_border};
use super::queens::draw_piece;
use super::scene::{Bounds, Ink, Point, Scene, Shape};
use crate::game::{PuzzleType, RegionQueens, RegionSession};
use crate::grid::RegionMap;

const GRID_LINE_WIDTH: f32 = 0.008;
/// The width of the border of a region on a board of size 0, and its increase for each row.
const BASE_BORDER_WIDTH: f32 = 0.012;
const BORDER_WIDTH_PER_ROW: f32 = 0.0038;

impl DrawPuzzle for RegionQueens {
    fn draw_board(session: &RegionSession) -> Scene {
        let geometry = session.geometry();
        let mut shapes = draw_regions(session.rules());
        for (cell, &piece) in geometry.cells().zip(session.cells()) {
            shapes.extend(draw_piece(piece, geometry.coordinates(cell)));
        }
        Scene {
            bounds: Bounds::from_grid(geometry),
            shapes,
        }
    }
}

/// Returns the board without pieces. Thick borders separate the regions, so they need no colour to be told apart.
pub fn draw_regions(regions: &RegionMap) -> Vec<Shape> {
    let geometry = RegionQueens::geometry(regions);
    let side = geometry.side() as f32;
    let mut shapes = vec![draw_grid_background(geometry)];
    for (cell, region) in geometry.cells().zip(regions.iter()) {
        shapes.extend(region.map(|region| Shape::Rectangle {
            bounds: Bounds::from_cell(geometry.coordinates(cell)),
            ink: Ink::Region(region),
        }));
    }
    for index in 1..geometry.side() {
        let offset = index as f32;
        for (start, end) in [
            (Point::new(offset, 0.0), Point::new(offset, side)),
            (Point::new(0.0, offset), Point::new(side, offset)),
        ] {
            shapes.push(Shape::from_solid_line(
                start,
                end,
                GRID_LINE_WIDTH,
                Ink::RegionGrid,
            ));
        }
    }
    let border_width = BASE_BORDER_WIDTH + BORDER_WIDTH_PER_ROW * side;
    for cells in regions.group_cells(geometry.side()) {
        for segment in compute_outline(&cells, geometry, 0.0) {
            shapes.push(Shape::from_solid_line(
                segment.start,
                segment.end,
                border_width,
                Ink::Strong,
            ));
        }
    }
    shapes.extend(draw_grid_border(geometry, border_width));
    shapes
}
