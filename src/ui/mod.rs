//! The window: egui widgets over the borrowed [`crate::app::Workspace`].
//!
//! Widgets change no application state. They queue commands, and [`App`] sends those to the workspace and performs the
//! resulting effects. Each puzzle type implements `EditorView` in a directory of its own.

mod app;
mod board_input;
mod board_views;
mod canvas;
mod collection;
mod dialogs;
mod editor_view;
mod file_dialog;
mod input;
mod key_press;
mod launch;
mod layout;
mod menus;
mod metrics;
mod panel;
mod queens;
mod queens_game;
mod region_queens;
mod shortcuts;
mod status;
mod sudoku;
#[cfg(test)]
mod tests;
mod theme;
mod timer;
mod toolbar;
mod watch;
mod widgets;

pub use app::App;
pub use launch::main;
