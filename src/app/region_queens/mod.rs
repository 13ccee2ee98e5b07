//! The editor of a Region Queens board.

mod command;
mod editor;

pub use command::RegionCommand;
pub use editor::RegionEditor;
