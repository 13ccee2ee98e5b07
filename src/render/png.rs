//! PNG output.

use skrifa::outline::OutlinePen;
use tiny_skia::{
    Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use super::draw_puzzle::draw_session;
use super::print_style::{compute_image_bounds, get_print_colour};
use super::scene::{DASH_LENGTH, LineStyle, Point, Scene, Shape, Text};
use crate::game::AnySession;

const MIN_IMAGE_PIXELS: f32 = 1500.0;
const MIN_PIXELS_PER_CELL: f32 = 4.0;

/// Returns a PNG file of the board. It is 1,500 pixels wide, or wider for a large queens board.
pub fn render_png(session: &AnySession) -> Vec<u8> {
    let pixmap = rasterize_scene(&draw_session(session));
    pixmap.encode_png().expect("writing to memory cannot fail")
}

fn rasterize_scene(scene: &Scene) -> Pixmap {
    let bounds = compute_image_bounds(scene.bounds);
    let max_pixels = (scene.bounds.max_extent() * MIN_PIXELS_PER_CELL).max(MIN_IMAGE_PIXELS);
    let scale = max_pixels / bounds.max_extent();
    let [width, height] =
        [bounds.width(), bounds.height()].map(|length| (length * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height).expect("a scene has a positive width and height");
    pixmap.fill(Color::WHITE);
    let transform = Transform::from_scale(scale, scale).pre_translate(-bounds.min.x, -bounds.min.y);
    for shape in &scene.shapes {
        draw_shape(&mut pixmap, shape, transform);
    }
    pixmap
}

fn draw_shape(pixmap: &mut Pixmap, shape: &Shape, transform: Transform) {
    let Some(path) = build_path(shape) else {
        return;
    };
    let [red, green, blue] = get_print_colour(shape.ink());
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    if let Shape::Line { width, style, .. } = *shape {
        pixmap.stroke_path(&path, &paint, &create_stroke(width, style), transform, None);
    } else {
        pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
}

fn create_stroke(width: f32, style: LineStyle) -> Stroke {
    let (line_cap, dash) = match style {
        LineStyle::Solid => (LineCap::Square, None),
        LineStyle::Dashed => (LineCap::Butt, StrokeDash::new(vec![DASH_LENGTH; 2], 0.0)),
    };
    Stroke {
        width,
        line_cap,
        dash,
        ..Stroke::default()
    }
}

/// Returns the path of `shape`, or `None` if it is empty.
fn build_path(shape: &Shape) -> Option<Path> {
    let mut builder = PathBuilder::new();
    match shape {
        Shape::Rectangle { bounds, .. } => {
            builder.push_rect(Rect::from_ltrb(
                bounds.min.x,
                bounds.min.y,
                bounds.max.x,
                bounds.max.y,
            )?);
        }
        Shape::Polygon { points, .. } => push_polyline(&mut builder, points),
        Shape::Circle { centre, radius, .. } => builder.push_circle(centre.x, centre.y, *radius),
        Shape::Line { segment, .. } => push_polyline(&mut builder, &[segment.start, segment.end]),
        Shape::Text { text, .. } => push_text(&mut builder, text),
    }
    builder.finish()
}

fn push_polyline(builder: &mut PathBuilder, points: &[Point]) {
    builder.move_to(points[0].x, points[0].y);
    for point in &points[1..] {
        builder.line_to(point.x, point.y);
    }
}

fn push_text(builder: &mut PathBuilder, text: &Text) {
    let font = text.weight.font();
    let mut pen = GlyphPen {
        builder,
        origin: text.compute_baseline_start(),
        scale: text.size / font.units_per_em(),
    };
    for character in text.content.chars() {
        font.draw_outline(character, &mut pen);
        pen.origin.x += font.measure_character(character) * text.size;
    }
}

/// Appends glyph outlines, in which y increases upwards, to a path.
struct GlyphPen<'a> {
    builder: &'a mut PathBuilder,
    origin: Point,
    /// Scene units per font unit.
    scale: f32,
}

impl GlyphPen<'_> {
    fn transform_point(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(x * self.scale, -y * self.scale)
    }
}

impl OutlinePen for GlyphPen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let start = self.transform_point(x, y);
        self.builder.move_to(start.x, start.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.transform_point(x, y);
        self.builder.line_to(end.x, end.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let control = self.transform_point(x1, y1);
        let end = self.transform_point(x, y);
        self.builder.quad_to(control.x, control.y, end.x, end.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let first = self.transform_point(x1, y1);
        let second = self.transform_point(x2, y2);
        let end = self.transform_point(x, y);
        self.builder
            .cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }

    fn close(&mut self) {
        self.builder.close();
    }
}
