//! Checkboxes and text fields, with outlines strong enough to identify them.

use eframe::egui::{Checkbox, Response, TextEdit, Ui, Widget, vec2};

use crate::ui::theme::Palette;

fn add_outlined(ui: &mut Ui, widget: impl Widget) -> Response {
    let previous_stroke = ui.visuals().widgets.inactive.bg_stroke;
    ui.visuals_mut().widgets.inactive.bg_stroke.color = Palette::from_ui(ui).weak_text;
    let response = ui.add(widget);
    ui.visuals_mut().widgets.inactive.bg_stroke = previous_stroke;
    response
}

/// Shows a checkbox for `value`. Returns true if the user changed it.
pub fn edit_with_checkbox(ui: &mut Ui, value: &mut bool, label: String) -> bool {
    add_outlined(ui, Checkbox::new(value, label)).changed()
}

/// Shows `field`, with `name` as its accessible name and its placeholder.
pub fn show_text_field(ui: &mut Ui, field: TextEdit<'_>, name: String) -> Response {
    let field = field.hint_text(name.as_str()).margin(vec2(8.0, 5.0));
    add_outlined(ui, field).accessible_name(name)
}
