//! The widgets of the Region Queens editor.

mod board;
mod editor_view;
mod tabs;
mod view_state;
