//! The state that only the Region Queens widgets need.

use crate::ui::queens_game::{DragState, SizeControl};

/// The view state of the Region Queens editor.
#[derive(Default)]
pub struct RegionViewState {
    /// The zero-based region that the Edit tab paints.
    pub(super) selected_region: u8,
    /// True from an arrow key until the pointer paints. Otherwise a letter only selects its region.
    pub(super) is_typing: bool,
    pub(super) drag: DragState,
    pub(super) size_control: SizeControl,
}
