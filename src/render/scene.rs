//! A drawing that is independent of the output format.
//!
//! On a board, a cell is one unit wide, the origin is the top left corner of the grid, and y increases downwards.

use std::ops::Add;

use super::font::{CAP_HEIGHT, FontWeight};
use crate::grid::{Coordinates, Geometry};

/// The length of a dash in a [`LineStyle::Dashed`] line, and of the gap after it.
pub const DASH_LENGTH: f32 = 0.07;

/// A position, or an offset from one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0.0, 0.0);
    /// The offset from the top left corner of a cell to its centre.
    pub const CELL_CENTRE: Self = Self::new(0.5, 0.5);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Returns the top left corner of the cell at `coordinates`.
    pub const fn from_cell_corner(coordinates: Coordinates) -> Self {
        Self::new(coordinates.column as f32, coordinates.row as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}

/// A straight line between two points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub start: Point,
    pub end: Point,
}

#[expect(
    clippy::float_cmp,
    reason = "both ends of an axis-aligned segment get their common coordinate from one expression"
)]
impl Segment {
    pub const fn new(start: Point, end: Point) -> Self {
        Self { start, end }
    }

    pub fn is_horizontal(self) -> bool {
        self.start.y == self.end.y
    }

    /// Returns true if the segment is horizontal or vertical.
    pub fn is_axis_aligned(self) -> bool {
        self.is_horizontal() || self.start.x == self.end.x
    }
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    /// Returns the area of the whole grid.
    pub const fn from_grid(geometry: Geometry) -> Self {
        let side = geometry.side() as f32;
        Self {
            min: Point::ORIGIN,
            max: Point::new(side, side),
        }
    }

    /// Returns the area of the cell at `coordinates`.
    pub fn from_cell(coordinates: Coordinates) -> Self {
        let min = Point::from_cell_corner(coordinates);
        Self {
            min,
            max: min + Point::new(1.0, 1.0),
        }
    }

    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// Returns the larger of the width and the height.
    pub fn max_extent(self) -> f32 {
        self.width().max(self.height())
    }
}

/// The role of a colour. Each output format has its own palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The board's background.
    Paper,
    /// Clues and thick lines.
    Strong,
    /// Cages, blocked squares and crosses.
    Soft,
    /// Thin lines.
    Faint,
    /// The extra regions of a Sudoku.
    Shade,
    /// The dark squares of a chessboard.
    DarkSquare,
    /// The fill of the Region Queens region with this zero-based index.
    Region(u8),
    /// Thin lines over the fills of regions.
    RegionGrid,
    /// The player's digits, marks and queens.
    Accent,
    /// The solver's digits and queens.
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    /// A continuous line with square caps.
    Solid,
    /// Dashes and gaps of [`DASH_LENGTH`], with butt caps.
    Dashed,
}

/// The horizontal position of text relative to its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextAlignment {
    Start,
    Centre,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub content: String,
    /// The start or the centre of the text, at half the height of a capital letter.
    pub anchor: Point,
    /// The font size, in the units of the scene.
    pub size: f32,
    pub weight: FontWeight,
    pub alignment: TextAlignment,
}

impl Text {
    pub(super) fn baseline_y(&self) -> f32 {
        self.anchor.y + CAP_HEIGHT * self.size / 2.0
    }

    /// Returns the start of the baseline in the bundled font.
    pub(super) fn compute_baseline_start(&self) -> Point {
        let x = match self.alignment {
            TextAlignment::Start => self.anchor.x,
            TextAlignment::Centre => {
                self.anchor.x - self.weight.font().measure_text(&self.content) * self.size / 2.0
            }
        };
        Point::new(x, self.baseline_y())
    }
}

/// A drawing primitive. Rectangles, polygons and circles are filled.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rectangle {
        bounds: Bounds,
        ink: Ink,
    },
    /// `points` must form a convex polygon, since the window cannot fill any other.
    Polygon {
        points: Vec<Point>,
        ink: Ink,
    },
    Circle {
        centre: Point,
        radius: f32,
        ink: Ink,
    },
    Line {
        segment: Segment,
        width: f32,
        style: LineStyle,
        ink: Ink,
    },
    Text {
        text: Text,
        ink: Ink,
    },
}

impl Shape {
    pub(super) fn from_solid_line(start: Point, end: Point, width: f32, ink: Ink) -> Self {
        Self::Line {
            segment: Segment::new(start, end),
            width,
            style: LineStyle::Solid,
            ink,
        }
    }

    pub fn ink(&self) -> Ink {
        let (Self::Rectangle { ink, .. }
        | Self::Polygon { ink, .. }
        | Self::Circle { ink, .. }
        | Self::Line { ink, .. }
        | Self::Text { ink, .. }) = self;
        *ink
    }
}

/// A complete drawing of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The area that an output format must show, which may be larger than the grid. Half of a stroke may lie outside.
    pub bounds: Bounds,
    /// The shapes, from back to front.
    pub shapes: Vec<Shape>,
}
