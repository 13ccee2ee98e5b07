//! The sizes of the window's fixed parts. They depend only on the window's size, so no content can move them.

use eframe::egui::Vec2;

/// Sizes in points.
pub struct Metrics {
    /// The space around the panel and the list.
    pub margin: f32,
    /// The space inside the panel's left and right edges.
    pub padding: f32,
    /// The space between controls and around the panel's body.
    pub gap: f32,
    pub menu_bar_height: f32,
    pub toolbar_height: f32,
    pub status_height: f32,
    pub heading_height: f32,
    pub title_size: f32,
    pub tab_height: f32,
    /// The height of the footer's buttons and of Start playing.
    pub button_height: f32,
    pub min_panel_width: f32,
}

const REGULAR: Metrics = Metrics {
    margin: 18.0,
    padding: 20.0,
    gap: 14.0,
    menu_bar_height: 52.0,
    toolbar_height: 30.0,
    status_height: 38.0,
    heading_height: 76.0,
    title_size: 19.0,
    tab_height: 38.0,
    button_height: 42.0,
    min_panel_width: 290.0,
};

const COMPACT: Metrics = Metrics {
    margin: 12.0,
    padding: 14.0,
    gap: 9.0,
    menu_bar_height: 42.0,
    status_height: 32.0,
    heading_height: 60.0,
    title_size: 17.0,
    tab_height: 32.0,
    button_height: 36.0,
    ..REGULAR
};

/// For a window under high zoom.
const MINIMAL: Metrics = Metrics {
    margin: 4.0,
    padding: 9.0,
    gap: 4.0,
    menu_bar_height: 28.0,
    toolbar_height: 24.0,
    status_height: 24.0,
    heading_height: 40.0,
    title_size: 14.0,
    tab_height: 24.0,
    button_height: 24.0,
    min_panel_width: 230.0,
};

impl Metrics {
    /// Returns the metrics for a window of `size`, in points after zoom.
    pub fn from_window_size(size: Vec2) -> &'static Self {
        if size.x < 700.0 || size.y < 480.0 {
            &MINIMAL
        } else if size.x < 1000.0 || size.y < 700.0 {
            &COMPACT
        } else {
            &REGULAR
        }
    }
}
