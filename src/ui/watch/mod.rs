//! The widgets of the Watch tab.

mod charts;
mod highlight;
mod input;
mod paint_search;
mod panel;
mod queens;
mod stage;
mod statistics;
mod sudoku;
mod tree;

pub use input::handle_watch_key;
pub use panel::show_watch_panel;
pub use stage::show_watch_stage;
