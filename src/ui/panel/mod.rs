//! The panel beside the board, which is the same for every puzzle type.
//!
//! The heading, the tabs, an editor's controls and the footer have fixed areas. Content scrolls between them, and a
//! card grows upwards from the footer, so that its buttons stay in one position.

mod body;
mod card;
mod details;
mod frame;
mod heading;
mod notices;

pub use details::{show_credits, show_metadata_fields};
pub use frame::{Panel, PanelViewState};
