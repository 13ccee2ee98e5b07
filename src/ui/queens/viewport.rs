//! Zooming and panning of a board that may be far larger than the screen.

use std::ops::Range;

use eframe::egui::{Rect, Response, Ui, Vec2, vec2};

use crate::grid::Coordinates;
use crate::ui::canvas::Canvas;

/// The width of a square at the maximum zoom, in points.
const MAX_SQUARE_SIZE: f32 = 64.0;
/// The scroll distance that multiplies the zoom by e, in points.
const SCROLL_ZOOM_DISTANCE: f32 = 200.0;

/// The visible part of the board.
pub struct Viewport {
    /// The magnification. At 1, the whole board is visible.
    zoom: f32,
    /// The point of the board at the centre of the viewport, in squares.
    centre: Vec2,
    /// A square to make visible in the next frame.
    scroll_target: Option<Coordinates>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: Vec2::ZERO,
            scroll_target: None,
        }
    }
}

impl Viewport {
    /// Pans as little as necessary to make `square` visible.
    pub fn scroll_to(&mut self, square: Coordinates) {
        self.scroll_target = Some(square);
    }

    /// Pans to `centre`, which is in squares.
    pub fn set_centre(&mut self, centre: Vec2) {
        self.centre = centre;
    }

    /// Multiplies the zoom by `factor`, keeping `anchor` visible.
    pub fn zoom_by(&mut self, factor: f32, anchor: Option<Coordinates>) {
        self.zoom *= factor;
        self.scroll_target = anchor;
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Applies the wheel input of `response`, and its drag if `can_pan`, and returns `unzoomed` transformed and clipped to the viewport.
    pub fn apply_input(
        &mut self,
        ui: &Ui,
        response: &Response,
        unzoomed: &Canvas,
        can_pan: bool,
    ) -> Canvas {
        let rect = unzoomed.bounds();
        let side = unzoomed.geometry.side() as f32;
        let max_zoom = (MAX_SQUARE_SIZE / unzoomed.cell_size).max(1.0);
        self.zoom = self.zoom.clamp(1.0, max_zoom);
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| {
                input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_ZOOM_DISTANCE).exp()
            });
            let zoom = (self.zoom * factor).clamp(1.0, max_zoom);
            // The square under the pointer keeps its screen position.
            self.centre +=
                (pointer - rect.center()) / unzoomed.cell_size * (self.zoom.recip() - zoom.recip());
            self.zoom = zoom;
        }
        let cell_size = unzoomed.cell_size * self.zoom;
        let half_extent = side / self.zoom / 2.0;
        if can_pan {
            self.centre -= response.drag_delta() / cell_size;
        }
        if let Some(square) = self.scroll_target.take() {
            let target = vec2(square.column as f32 + 0.5, square.row as f32 + 0.5);
            let max_distance = Vec2::splat((half_extent - 0.5).max(0.0));
            self.centre = self
                .centre
                .clamp(target - max_distance, target + max_distance);
        }
        self.centre = self
            .centre
            .clamp(Vec2::splat(half_extent), Vec2::splat(side - half_extent));
        Canvas {
            origin: rect.center() - cell_size * self.centre,
            cell_size,
            painter: unzoomed.painter.with_clip_rect(rect),
            ..*unzoomed
        }
    }
}

/// The rows and columns that are at least partly visible.
pub struct VisibleSquares {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl VisibleSquares {
    /// Returns the squares of `canvas` that intersect `viewport_rect`.
    pub fn new(canvas: &Canvas, viewport_rect: Rect) -> Self {
        let to_indices = |start: f32, end: f32| {
            let start = (start / canvas.cell_size).max(0.0) as usize;
            let end = (end / canvas.cell_size).ceil() as usize;
            start..end.min(canvas.geometry.side())
        };
        let min = viewport_rect.min - canvas.origin;
        let max = viewport_rect.max - canvas.origin;
        Self {
            rows: to_indices(min.y, max.y),
            columns: to_indices(min.x, max.x),
        }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn square_count(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    /// Iterates over the squares in row-major order.
    pub fn iter(&self) -> impl Iterator<Item = Coordinates> {
        self.rows.clone().flat_map(|row| {
            self.columns
                .clone()
                .map(move |column| Coordinates { row, column })
        })
    }
}
