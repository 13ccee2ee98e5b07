//! The state that only the queens widgets need.

use eframe::egui::TextureHandle;

use super::viewport::Viewport;
use crate::app::queens_game::ScrollRequest;
use crate::game::queens::Piece;
use crate::ui::queens_game::{DragState, SizeControl};

/// The board at one pixel per square, for when the squares are too small to paint individually.
pub(super) struct OverviewTexture {
    pub handle: TextureHandle,
    /// The editor's revision when the texture was created.
    pub revision: u64,
}

/// The view state of the queens editor.
pub struct QueensViewState {
    pub(super) viewport: Viewport,
    /// The editor's scroll request that the viewport last applied.
    pub(super) applied_scroll_request: Option<ScrollRequest>,
    pub(super) overview: Option<OverviewTexture>,
    /// The entry that a primary click toggles outside the Edit tab.
    pub(super) play_tool: Piece,
    /// The clue that a primary click toggles in the Edit tab.
    pub(super) edit_tool: Piece,
    pub(super) drag: DragState,
    pub(super) size_control: SizeControl,
}

impl Default for QueensViewState {
    fn default() -> Self {
        Self {
            viewport: Viewport::default(),
            applied_scroll_request: None,
            overview: None,
            play_tool: Piece::Queen,
            edit_tool: Piece::Blocked,
            drag: DragState::default(),
            size_control: SizeControl::default(),
        }
    }
}
