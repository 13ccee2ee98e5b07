//! The commands that change how the window looks.

use super::{AppContext, Effect};
use crate::storage::Settings;

pub(super) const MIN_ZOOM_STEPS: i8 = -3;
pub(super) const MAX_ZOOM_STEPS: i8 = 15;

/// A change to the settings, the panel or the zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    SetSettings(Settings),
    TogglePanel,
    /// Sets the width of the panel, in points.
    ResizePanel(f32),
    ToggleFullscreen,
    /// Changes the zoom by this number of steps.
    Zoom(i8),
    ResetZoom,
}

impl ViewCommand {
    pub(super) fn execute(self, context: &mut AppContext) {
        let preferences = &mut context.preferences;
        match self {
            Self::SetSettings(settings) => {
                preferences.settings = settings;
                context.push_effect(Effect::ApplyTheme);
            }
            Self::TogglePanel => preferences.is_panel_hidden = !preferences.is_panel_hidden,
            Self::ResizePanel(width) => preferences.panel_width = Some(width),
            Self::ToggleFullscreen => context.push_effect(Effect::ToggleFullscreen),
            Self::Zoom(step_count) => {
                let zoom_steps = preferences.zoom_steps.saturating_add(step_count);
                preferences.zoom_steps = zoom_steps.clamp(MIN_ZOOM_STEPS, MAX_ZOOM_STEPS);
            }
            Self::ResetZoom => preferences.zoom_steps = 0,
        }
    }
}
