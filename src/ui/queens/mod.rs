//! The widgets of the N-Queens editor.

mod board;
mod cards;
mod controls;
mod editor_view;
mod infeasibility;
mod minimap;
mod solutions;
mod squares;
mod view_state;
mod viewport;
