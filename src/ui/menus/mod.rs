//! The menu bar.

mod bar;
mod contents;
mod items;
mod recent;

pub use bar::{open_menu_for_key, show_menu_bar};
