//! Drawing of boards, for the screen, PDF, PNG and SVG.
//!
//! A puzzle type describes a board once, as a [`scene::Scene`], and each output format draws the scene's shapes.

pub mod booklet;
mod cell_outline;
mod draw_puzzle;
mod font;
pub mod mark_layout;
mod marks;
mod pdf;
mod png;
mod print_style;
pub mod queens;
pub mod region_queens;
mod scene;
pub mod sudoku;
mod svg;
#[cfg(test)]
mod tests;

pub use cell_outline::compute_outline;
pub use draw_puzzle::{DrawPuzzle, draw_session};
pub use font::FontWeight;
pub use marks::draw_cross;
pub use png::render_png;
pub use print_style::LIGHT_REGION_COLOURS;
pub use scene::{Bounds, DASH_LENGTH, Ink, LineStyle, Point, Segment, Shape, TextAlignment};
pub use svg::render_svg;
