//! The Settings dialog. Each change applies at once.

use eframe::egui::Ui;
use strum::VariantArray;

use super::buttons::{DialogOutcome, show_close_bar};
use crate::app::ViewCommand;
use crate::i18n::{Localize, message};
use crate::storage::ThemePreference;
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::{edit_with_checkbox, edit_with_segments, show_section_label};

impl Localize for ThemePreference {
    fn localize(&self) -> String {
        match self {
            Self::System => message!("ui-theme-system"),
            Self::Light => message!("ui-theme-light"),
            Self::Dark => message!("ui-theme-dark"),
            Self::HighContrast => message!("ui-theme-high-contrast"),
        }
    }
}

pub fn show_settings(ui: &mut Ui, view: &mut ViewContext<'_>) -> DialogOutcome {
    let mut settings = view.settings();
    ui.heading(message!("ui-settings-heading"));
    for (value, label) in [
        (
            &mut settings.has_automatic_candidates,
            message!("ui-settings-automatic-candidates"),
        ),
        (
            &mut settings.has_fixed_mark_positions,
            message!("ui-settings-fixed-marks"),
        ),
        (
            &mut settings.marks_wrong_digits,
            message!("ui-settings-check-as-i-go"),
        ),
        (
            &mut settings.marks_conflicts,
            message!("ui-settings-conflicts"),
        ),
        (&mut settings.shades_peers, message!("ui-settings-peers")),
        (
            &mut settings.has_automatic_crosses,
            message!("ui-settings-automatic-crosses"),
        ),
        (
            &mut settings.is_timer_visible,
            message!("ui-settings-timer"),
        ),
    ] {
        edit_with_checkbox(ui, value, label);
    }
    show_section_label(ui, message!("ui-settings-theme"));
    let themes = Vec::from_iter(
        ThemePreference::VARIANTS
            .iter()
            .map(|&theme| (theme, theme.localize())),
    );
    edit_with_segments(ui, &mut settings.theme, &themes);
    if settings != view.settings() {
        view.queue(ViewCommand::SetSettings(settings));
    }
    show_close_bar(ui)
}
