//! Converts shapes to the operators of a content stream.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Str};

use super::font_subset::FontSubsets;
use crate::render::print_style::get_print_colour;
use crate::render::scene::{DASH_LENGTH, Ink, LineStyle, Segment, Shape, Text};

pub fn write_shape(content: &mut Content, shape: &Shape, fonts: &mut FontSubsets) {
    match *shape {
        Shape::Rectangle { bounds, ink } => {
            set_fill_colour(content, ink);
            content
                .rect(bounds.min.x, bounds.min.y, bounds.width(), bounds.height())
                .fill_nonzero();
        }
        Shape::Polygon { ref points, ink } => {
            set_fill_colour(content, ink);
            content.move_to(points[0].x, points[0].y);
            for point in &points[1..] {
                content.line_to(point.x, point.y);
            }
            content.fill_nonzero();
        }
        // A zero-length line with round caps is a filled circle.
        Shape::Circle {
            centre,
            radius,
            ink,
        } => {
            set_stroke(content, ink, 2.0 * radius, LineCapStyle::RoundCap, None);
            stroke_segment(content, Segment::new(centre, centre));
        }
        Shape::Line {
            segment,
            width,
            style,
            ink,
        } => {
            let (cap, dash_length) = match style {
                LineStyle::Solid => (LineCapStyle::ProjectingSquareCap, None),
                LineStyle::Dashed => (LineCapStyle::ButtCap, Some(DASH_LENGTH)),
            };
            set_stroke(content, ink, width, cap, dash_length);
            stroke_segment(content, segment);
        }
        Shape::Text { ref text, ink } => {
            set_fill_colour(content, ink);
            write_text(content, text, fonts);
        }
    }
}

/// Returns the components of `ink` from 0 to 1, rounded to two decimal places to keep the stream short.
fn compute_colour_components(ink: Ink) -> [f32; 3] {
    get_print_colour(ink).map(|component| (f32::from(component) / 2.55).round() / 100.0)
}

fn set_fill_colour(content: &mut Content, ink: Ink) {
    let [red, green, blue] = compute_colour_components(ink);
    content.set_fill_rgb(red, green, blue);
}

fn set_stroke(
    content: &mut Content,
    ink: Ink,
    width: f32,
    cap: LineCapStyle,
    dash_length: Option<f32>,
) {
    let [red, green, blue] = compute_colour_components(ink);
    content
        .set_stroke_rgb(red, green, blue)
        .set_line_width(width)
        .set_line_cap(cap)
        .set_dash_pattern(dash_length, 0.0);
}

fn stroke_segment(content: &mut Content, Segment { start, end }: Segment) {
    content
        .move_to(start.x, start.y)
        .line_to(end.x, end.y)
        .stroke();
}

fn write_text(content: &mut Content, text: &Text, fonts: &mut FontSubsets) {
    let subset = fonts.get_mut(text.weight);
    let encoded_text = subset.encode_text(&text.content);
    let start = text.compute_baseline_start();
    content
        .begin_text()
        .set_font(subset.name(), 1.0)
        .set_text_matrix([text.size, 0.0, 0.0, -text.size, start.x, start.y])
        .show(Str(&encoded_text))
        .end_text();
}
