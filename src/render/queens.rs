//! Drawing of N-Queens boards, and of the pieces of both queens types.

use super::draw_puzzle::DrawPuzzle;
use super::marks::{draw_cross, draw_grid_background, draw_grid_border};
use super::scene::{Bounds, Ink, Point, Scene, Shape};
use crate::game::queens::Piece;
use crate::game::{Queens, QueensSession};
use crate::grid::Coordinates;

/// The largest board with shaded squares. On a larger one they would blend into a uniform grey.
const MAX_CHEQUERED_SIZE: usize = 120;
/// The width of the border, as a fraction of the board's width.
const BORDER_WIDTH_FRACTION: f32 = 0.004;

const GIVEN_CROWN_SCALE: f32 = 0.82;
/// Three overlapping points, since a polygon must be convex, and a base.
const CROWN_POLYGONS: [&[Point]; 4] = [
    &[
        Point::new(0.17, 0.3),
        Point::new(0.73, 0.68),
        Point::new(0.25, 0.68),
    ],
    &[
        Point::new(0.5, 0.19),
        Point::new(0.72, 0.68),
        Point::new(0.28, 0.68),
    ],
    &[
        Point::new(0.83, 0.3),
        Point::new(0.75, 0.68),
        Point::new(0.27, 0.68),
    ],
    &[
        Point::new(0.25, 0.73),
        Point::new(0.75, 0.73),
        Point::new(0.75, 0.8),
        Point::new(0.25, 0.8),
    ],
];

impl DrawPuzzle for Queens {
    fn draw_board(session: &QueensSession) -> Scene {
        let geometry = session.geometry();
        let squares = geometry.cells().map(|cell| geometry.coordinates(cell));
        let mut shapes = vec![draw_grid_background(geometry)];
        if session.size() <= MAX_CHEQUERED_SIZE {
            for square in squares.clone().filter(|&square| is_dark_square(square)) {
                shapes.push(Shape::Rectangle {
                    bounds: Bounds::from_cell(square),
                    ink: Ink::DarkSquare,
                });
            }
        }
        for (square, &piece) in squares.zip(session.cells()) {
            shapes.extend(draw_piece(piece, square));
        }
        shapes.extend(draw_grid_border(
            geometry,
            BORDER_WIDTH_FRACTION * session.size() as f32,
        ));
        Scene {
            bounds: Bounds::from_grid(geometry),
            shapes,
        }
    }
}

/// Returns true if `square` is shaded.
pub fn is_dark_square(square: Coordinates) -> bool {
    (square.row + square.column) % 2 == 1
}

/// Returns the shapes of `piece` on `square`.
pub fn draw_piece(piece: Piece, square: Coordinates) -> Vec<Shape> {
    let corner = Point::from_cell_corner(square);
    match piece {
        Piece::Free => Vec::new(),
        Piece::Given => {
            // The disc distinguishes a given queen from the player's without colour.
            let mut shapes = vec![Shape::Circle {
                centre: corner + Point::CELL_CENTRE,
                radius: 0.44,
                ink: Ink::Strong,
            }];
            shapes.extend(draw_crown(corner, GIVEN_CROWN_SCALE, Ink::Paper));
            shapes
        }
        Piece::Queen => draw_crown(corner, 1.0, Ink::Accent),
        Piece::SolverQueen => {
            let mut shapes = draw_crown(corner, 1.0, Ink::Solver);
            // The hole distinguishes the solver's queens from the player's without colour.
            shapes.push(Shape::Circle {
                centre: corner + Point::new(0.5, 0.57),
                radius: 0.055,
                ink: Ink::Paper,
            });
            shapes
        }
        Piece::Blocked => draw_block(corner),
        Piece::Cross => draw_cross(corner, 0.14, Ink::Soft).into(),
    }
}

/// Returns a striped slab in the square at `corner`. Stripes keep it from passing for a light square in the dark theme.
fn draw_block(corner: Point) -> Vec<Shape> {
    let bounds = Bounds {
        min: corner + Point::new(0.06, 0.06),
        max: corner + Point::new(0.94, 0.94),
    };
    let mut shapes = vec![Shape::Rectangle {
        bounds,
        ink: Ink::Soft,
    }];
    for (start, end) in [(0.16, 0.5), (0.16, 0.84), (0.5, 0.84)] {
        let [start, end] =
            [Point::new(start, end), Point::new(end, start)].map(|offset| corner + offset);
        shapes.push(Shape::from_solid_line(start, end, 0.035, Ink::Faint));
    }
    shapes
}

/// Returns a crown in the square at `corner`, scaled about the centre of the square.
fn draw_crown(corner: Point, scale: f32, ink: Ink) -> Vec<Shape> {
    let locate = |offset: Point| {
        let scale_offset = |value: f32| 0.5 + scale * (value - 0.5);
        corner + Point::new(scale_offset(offset.x), scale_offset(offset.y))
    };
    let polygons = CROWN_POLYGONS.map(|offsets| Shape::Polygon {
        points: offsets.iter().copied().map(locate).collect(),
        ink,
    });
    polygons.into()
}
