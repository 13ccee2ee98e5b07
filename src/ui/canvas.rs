//! Paints a board's shapes, which are in cell units, aligned to the screen's pixels.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::theme::{Palette, get_font, get_regular_font};
use crate::game::{AnySession, dispatch};
use crate::grid::{CellIndex, Coordinates, Geometry};
use crate::queens::logic::SquareSet;
use crate::render::{
    self, Bounds, DASH_LENGTH, FontWeight, Ink, LineStyle, Point, Segment, Shape, TextAlignment,
};

/// The space above and left of the board for the row and column numbers, in points.
pub const RULER_WIDTH: f32 = 20.0;
const OUTLINE_WIDTH: f32 = 0.04;

/// The appearance of text on a board.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The font size, in cell units.
    size: f32,
    weight: FontWeight,
    colour: Color32,
}

impl TextStyle {
    /// Returns the style with `size`, in cell units.
    pub fn new(size: f32, weight: FontWeight, colour: Color32) -> Self {
        Self {
            size,
            weight,
            colour,
        }
    }
}

/// A board's position and scale on the screen. A [`Point`] is in cell units, and a [`Pos2`] is on the screen.
pub struct Canvas {
    pub painter: Painter,
    pub palette: &'static Palette,
    /// The screen position of the board's top left corner.
    pub origin: Pos2,
    /// The width of a cell, in points.
    pub cell_size: f32,
    pub geometry: Geometry,
}

impl Canvas {
    /// Returns the largest board that fits in `area`, centred. Cells of 8 pixels or more have a whole pixel width.
    pub fn new(ui: &Ui, area: Rect, geometry: Geometry) -> Self {
        let pixels_per_point = ui.pixels_per_point();
        let side = geometry.side() as f32;
        let mut cell_pixels = area.size().min_elem().max(1.0) * pixels_per_point / side;
        if cell_pixels >= 8.0 {
            cell_pixels = cell_pixels.floor();
        }
        let cell_size = cell_pixels / pixels_per_point;
        let origin = area.center() - Vec2::splat(cell_size * side / 2.0);
        Self {
            painter: ui.painter().clone(),
            palette: Palette::from_ui(ui),
            origin: origin.round_to_pixels(pixels_per_point),
            cell_size,
            geometry,
        }
    }

    /// Like [`Self::new`], and reserves space for [`Self::paint_rulers`].
    pub fn with_rulers(ui: &Ui, area: Rect, geometry: Geometry) -> Self {
        let area = Rect::from_min_max(
            area.min + Vec2::splat(RULER_WIDTH),
            area.max - Vec2::splat(2.0),
        );
        Self::new(ui, area, geometry)
    }

    /// Converts `point` from cell units to a screen position.
    pub fn to_screen(&self, point: Point) -> Pos2 {
        self.origin + self.cell_size * vec2(point.x, point.y)
    }

    fn to_screen_rect(&self, bounds: Bounds) -> Rect {
        Rect::from_min_max(self.to_screen(bounds.min), self.to_screen(bounds.max))
    }

    /// Returns the screen area of the whole board.
    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(
            self.origin,
            Vec2::splat(self.cell_size * self.geometry.side() as f32),
        )
    }

    /// Returns the point that is `offset` from the top left corner of `cell`.
    pub fn locate_in_cell(&self, cell: impl CellAddress, offset: Point) -> Point {
        Point::from_cell_corner(cell.to_coordinates(self.geometry)) + offset
    }

    /// Returns the screen area of `cell`.
    pub fn cell_rect(&self, cell: impl CellAddress) -> Rect {
        self.to_screen_rect(Bounds::from_cell(cell.to_coordinates(self.geometry)))
    }

    /// Returns the cell under the screen `position`.
    pub fn find_cell(&self, position: Pos2) -> Option<CellIndex> {
        let offset = (position - self.origin) / self.cell_size;
        let range = 0.0..self.geometry.side() as f32;
        let is_on_board = range.contains(&offset.x) && range.contains(&offset.y);
        is_on_board.then(|| self.geometry.cell_at(offset.y as usize, offset.x as usize))
    }

    /// Fills `cell` with `colour`.
    pub fn fill_cell(&self, cell: impl CellAddress, colour: Color32) {
        self.painter.rect_filled(self.cell_rect(cell), 0, colour);
    }

    /// Paints a rounded border just inside `cell`, or around it if cells are very small.
    pub fn paint_cell_border(&self, cell: impl CellAddress, colour: Color32) {
        let rect = self
            .cell_rect(cell)
            .expand((4.0 - self.cell_size / 2.0).max(0.0));
        let stroke = Stroke::new((self.cell_size / 22.0).clamp(1.5, 3.0), colour);
        self.painter
            .rect_stroke(rect, 3, stroke, StrokeKind::Inside);
    }

    /// Paints the boundary of `cells`, moved inwards by `inset` cell units.
    pub fn paint_outline(&self, cells: &[CellIndex], inset: f32, colour: Color32) {
        for segment in render::compute_outline(cells, self.geometry, inset) {
            self.paint_line(segment, OUTLINE_WIDTH, LineStyle::Solid, colour);
        }
    }

    /// Like [`Self::paint_outline`], for the squares of a queens board.
    pub fn paint_square_outline(&self, squares: SquareSet, inset: f32, colour: Color32) {
        let to_cell = |square: Coordinates| self.geometry.cell_at(square.row, square.column);
        self.paint_outline(&Vec::from_iter(squares.iter().map(to_cell)), inset, colour);
    }

    /// Paints `segment` with a `width` in cell units, rounded to whole pixels.
    pub fn paint_line(&self, segment: Segment, width: f32, style: LineStyle, colour: Color32) {
        let pixels_per_point = self.painter.pixels_per_point();
        let pixel_width = (width * self.cell_size * pixels_per_point).round().max(1.0);
        let stroke = Stroke::new(pixel_width / pixels_per_point, colour);
        let mut endpoints = [self.to_screen(segment.start), self.to_screen(segment.end)];
        if segment.is_axis_aligned() {
            endpoints = endpoints.map(|endpoint| {
                if (pixel_width as u32).is_multiple_of(2) {
                    endpoint.round_to_pixels(pixels_per_point)
                } else {
                    endpoint.round_to_pixel_center(pixels_per_point)
                }
            });
        }
        match style {
            LineStyle::Solid if segment.is_axis_aligned() => {
                let rect =
                    Rect::from_two_pos(endpoints[0], endpoints[1]).expand(stroke.width / 2.0);
                self.painter.rect_filled(rect, 0, colour);
            }
            LineStyle::Solid => {
                self.painter.line_segment(endpoints, stroke);
            }
            LineStyle::Dashed => {
                let dash_length = (DASH_LENGTH * self.cell_size).max(2.0);
                self.painter.extend(egui::Shape::dashed_line(
                    &endpoints,
                    stroke,
                    dash_length,
                    dash_length,
                ));
            }
        }
    }

    /// Paints `text` centred on `centre`. Returns its screen area.
    pub fn paint_text(&self, centre: Point, text: &str, style: TextStyle) -> Rect {
        self.paint_aligned_text(centre, Align2::CENTER_CENTER, text, style)
    }

    fn paint_aligned_text(
        &self,
        anchor: Point,
        alignment: Align2,
        text: &str,
        style: TextStyle,
    ) -> Rect {
        // Rounding to half points limits the number of sizes in the font atlas while the window is being resized.
        let size = (style.size * self.cell_size * 2.0).round().max(2.0) / 2.0;
        self.painter.text(
            self.to_screen(anchor),
            alignment,
            text,
            get_font(style.weight, size),
            style.colour,
        )
    }

    /// Paints `shapes` in the palette's colours.
    pub fn paint_shapes(&self, shapes: &[Shape]) {
        for shape in shapes {
            self.paint_shape(shape, self.palette.resolve_ink(shape.ink()));
        }
    }

    /// Paints `shapes` with `colour` instead of every ink but [`Ink::Paper`].
    pub fn paint_shapes_in_colour(&self, shapes: &[Shape], colour: Color32) {
        for shape in shapes {
            match shape.ink() {
                Ink::Paper => self.paint_shape(shape, self.palette.resolve_ink(Ink::Paper)),
                _ => self.paint_shape(shape, colour),
            }
        }
    }

    fn paint_shape(&self, shape: &Shape, colour: Color32) {
        match shape {
            Shape::Rectangle { bounds, .. } => {
                self.painter
                    .rect_filled(self.to_screen_rect(*bounds), 0, colour);
            }
            Shape::Polygon { points, .. } => {
                let points = points.iter().map(|&point| self.to_screen(point)).collect();
                self.painter
                    .add(egui::Shape::convex_polygon(points, colour, Stroke::NONE));
            }
            Shape::Circle { centre, radius, .. } => {
                self.painter.circle_filled(
                    self.to_screen(*centre),
                    radius * self.cell_size,
                    colour,
                );
            }
            Shape::Line {
                segment,
                width,
                style,
                ..
            } => self.paint_line(*segment, *width, *style, colour),
            Shape::Text { text, .. } => {
                let alignment = match text.alignment {
                    TextAlignment::Start => Align2::LEFT_CENTER,
                    TextAlignment::Centre => Align2::CENTER_CENTER,
                };
                let style = TextStyle::new(text.size, text.weight, colour);
                self.paint_aligned_text(text.anchor, alignment, &text.content, style);
            }
        }
    }

    /// Numbers the rows and columns that are inside `viewport`, along its top and left edges.
    pub fn paint_rulers(&self, painter: &Painter, viewport: Rect) {
        let side = self.geometry.side();
        let label_width = 7.0 * (side.ilog10() + 1) as f32 + 3.0;
        let interval = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|&interval| interval as f32 * self.cell_size >= label_width)
            .unwrap_or(200);
        let paint_number = |position, alignment, number: usize| {
            painter.text(
                position,
                alignment,
                number,
                get_regular_font(10.5),
                self.palette.weak_text,
            );
        };
        for number in (interval..=side).step_by(interval) {
            let offset = number as f32 - 0.5;
            let centre = self.to_screen(Point::new(offset, offset));
            if viewport.x_range().contains(centre.x) {
                paint_number(
                    pos2(centre.x, viewport.top() - 5.0),
                    Align2::CENTER_BOTTOM,
                    number,
                );
            }
            if viewport.y_range().contains(centre.y) {
                paint_number(
                    pos2(viewport.left() - 7.0, centre.y),
                    Align2::RIGHT_CENTER,
                    number,
                );
            }
        }
    }
}

/// Identifies a cell of a [`Canvas`], by its index or by its coordinates.
pub trait CellAddress: Copy {
    /// Returns the cell's row and column on `geometry`.
    fn to_coordinates(self, geometry: Geometry) -> Coordinates;
}

impl CellAddress for CellIndex {
    fn to_coordinates(self, geometry: Geometry) -> Coordinates {
        geometry.coordinates(self)
    }
}

impl CellAddress for Coordinates {
    fn to_coordinates(self, _: Geometry) -> Coordinates {
        self
    }
}

/// Paints the whole board of `session` in `area`.
pub fn paint_thumbnail(ui: &Ui, area: Rect, session: &AnySession) {
    let geometry = dispatch!(AnySession, session, session => session.geometry());
    Canvas::new(ui, area, geometry).paint_shapes(&render::draw_session(session).shapes);
}
