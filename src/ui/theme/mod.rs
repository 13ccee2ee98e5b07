//! Colours, fonts, zoom and the style of egui's own widgets.

mod palette;
mod style;
#[cfg(test)]
mod tests;
mod zoom;

pub use palette::{CellFill, Palette};
pub use style::{apply_theme, get_bold_font, get_font, get_regular_font, install_theme};
pub use zoom::apply_zoom;
