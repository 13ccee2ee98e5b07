//! The scale of the whole window.

use eframe::egui::{Context, Vec2, vec2};

/// In a window larger than this, in points before zoom, text and controls grow with it.
const REFERENCE_SIZE: Vec2 = vec2(1180.0, 800.0);
const MAX_WINDOW_SCALE: f32 = 1.5;
/// The smallest size after zoom that the layout supports: 1280×720 at 250%.
const MIN_LAYOUT_SIZE: Vec2 = vec2(512.0, 288.0);

/// Returns the zoom factor for a window of `size`, in points before zoom. Each of `steps` adds 10%.
fn compute_zoom_factor(size: Vec2, steps: i8) -> f32 {
    // Whole steps limit the number of font sizes while the window is being resized.
    let window_scale = ((size / REFERENCE_SIZE).min_elem() * 10.0).floor() / 10.0;
    let factor = window_scale.clamp(1.0, MAX_WINDOW_SCALE) * (1.0 + 0.1 * f32::from(steps));
    let max_factor = ((size / MIN_LAYOUT_SIZE).min_elem() * 10.0).floor() / 10.0;
    factor.min(max_factor.max(1.0))
}

/// Scales a window of `size`, in points before zoom, for that size and the user's zoom `steps`.
pub fn apply_zoom(context: &Context, size: Vec2, steps: i8) {
    context.set_zoom_factor(compute_zoom_factor(size, steps));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compute_percentage(width: f32, height: f32, steps: i8) -> u32 {
        (100.0 * compute_zoom_factor(vec2(width, height), steps)).round() as u32
    }

    #[test]
    fn text_grows_only_in_a_large_window() {
        assert_eq!(compute_percentage(800.0, 600.0, 0), 100);
        assert_eq!(compute_percentage(1900.0, 1150.0, 0), 140);
    }

    #[test]
    fn zoom_stops_where_the_layout_would_not_fit() {
        assert_eq!(compute_percentage(1280.0, 720.0, 15), 250);
        assert_eq!(compute_percentage(800.0, 600.0, 15), 150);
    }
}
