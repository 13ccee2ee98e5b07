//! The keys of the Watch tab.

use eframe::egui::Key;

use crate::app::watch::{WatchCommand, WatchState};
use crate::ui::editor_view::ViewContext;
use crate::ui::key_press::KeyPress;

/// Handles a `press` that is no global shortcut. `has_focus` is true unless another widget has the focus.
pub fn handle_watch_key(
    state: &WatchState,
    press: KeyPress,
    has_focus: bool,
    view: &mut ViewContext<'_>,
) {
    if has_focus && state.playback().is_some() {
        match press.key {
            Key::Space => view.queue(WatchCommand::TogglePlayback),
            Key::ArrowRight => view.queue(WatchCommand::StepForward),
            Key::ArrowLeft => view.queue(WatchCommand::StepBack),
            _ => {}
        }
    }
}
