//! The panel of the open list.

mod keyboard;
mod panel;
mod row;
mod row_text;
mod rows;

pub use panel::show_collection_panel;
pub use rows::CollectionViewState;
