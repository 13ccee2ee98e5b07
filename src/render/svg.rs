//! SVG output.

use super::draw_puzzle::draw_session;
use super::font::FontWeight;
use super::print_style::{compute_image_bounds, get_print_colour};
use super::scene::{Bounds, DASH_LENGTH, LineStyle, Segment, Shape, Text, TextAlignment};
use crate::formats::{escape_xml, sanitize_label};
use crate::game::AnySession;
use crate::i18n::Localize;

/// Some viewers do not draw text whose font size is below 1, so scene units are scaled up.
const USER_UNITS_PER_CELL: f32 = 100.0;
/// The default display size of the larger dimension.
const IMAGE_PIXELS: f32 = 720.0;

/// Returns an SVG document of the board.
pub fn render_svg(session: &AnySession) -> String {
    let scene = draw_session(session);
    let bounds = compute_image_bounds(scene.bounds);
    let [pixel_width, pixel_height] = [bounds.width(), bounds.height()]
        .map(|length| (IMAGE_PIXELS * length / bounds.max_extent()).round());
    let [x, y, width, height] =
        [bounds.min.x, bounds.min.y, bounds.width(), bounds.height()].map(to_user_units);
    let title = escape_xml(&sanitize_label(&session.localize()).collect::<String>());
    let mut document = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{pixel_width}\" height=\"{pixel_height}\" \
         viewBox=\"{x} {y} {width} {height}\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n\
         <title>{title}</title>\n{}\n",
        format_rectangle(bounds, "#fff"),
    );
    for shape in &scene.shapes {
        document += &format_shape(shape);
        document.push('\n');
    }
    document + "</svg>\n"
}

/// Scales `length` and rounds it to one decimal place.
fn to_user_units(length: f32) -> f32 {
    (length * USER_UNITS_PER_CELL * 10.0).round() / 10.0
}

fn format_shape(shape: &Shape) -> String {
    let [red, green, blue] = get_print_colour(shape.ink());
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    match shape {
        Shape::Rectangle { bounds, .. } => format_rectangle(*bounds, &colour),
        Shape::Polygon { points, .. } => {
            let pairs: Vec<String> = points
                .iter()
                .map(|point| format!("{},{}", to_user_units(point.x), to_user_units(point.y)))
                .collect();
            format!(r#"<polygon points="{}" fill="{colour}"/>"#, pairs.join(" "))
        }
        Shape::Circle { centre, radius, .. } => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(to_user_units);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Shape::Line {
            segment,
            width,
            style,
            ..
        } => format_line(*segment, *width, *style, &colour),
        Shape::Text { text, .. } => format_text(text, &colour),
    }
}

fn format_rectangle(bounds: Bounds, colour: &str) -> String {
    let [x, y, width, height] =
        [bounds.min.x, bounds.min.y, bounds.width(), bounds.height()].map(to_user_units);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#)
}

fn format_line(segment: Segment, width: f32, style: LineStyle, colour: &str) -> String {
    let Segment { start, end } = segment;
    let [x1, y1, x2, y2, width] = [start.x, start.y, end.x, end.y, width].map(to_user_units);
    let style_attribute = match style {
        LineStyle::Solid => r#"stroke-linecap="square""#.to_owned(),
        LineStyle::Dashed => format!(r#"stroke-dasharray="{}""#, to_user_units(DASH_LENGTH)),
    };
    format!(
        r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}" stroke-width="{width}" {style_attribute}/>"#
    )
}

fn format_text(text: &Text, colour: &str) -> String {
    let [x, y, size] = [text.anchor.x, text.baseline_y(), text.size].map(to_user_units);
    let weight = match text.weight {
        FontWeight::Regular => 400,
        FontWeight::Bold => 600,
    };
    let anchor = match text.alignment {
        TextAlignment::Start => "start",
        TextAlignment::Centre => "middle",
    };
    let content = escape_xml(&text.content);
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{content}</text>"#
    )
}
