//! Single buttons and rows of buttons.

use eframe::egui::{Button, Label, Response, RichText, Stroke, Ui, UiBuilder, vec2};

use super::button_item::ButtonItem;
use super::decoration::{CONTROL_HEIGHT, paint_focus_ring_in_colour};
use super::group::{arrange_row, show_button_group};
use crate::i18n::message;
use crate::ui::theme::{Palette, get_bold_font};

/// Shows a button in the accent colour.
pub fn show_primary_button(ui: &mut Ui, label: String) -> Response {
    let palette = Palette::from_ui(ui);
    let text = RichText::new(label)
        .font(get_bold_font(14.0))
        .color(palette.card);
    let response = ui.add(Button::new(text).fill(palette.accent).stroke(Stroke::NONE));
    paint_focus_ring_in_colour(ui, &response, palette.text);
    response
}

/// Shows `buttons` at equal widths across the panel. Returns the value of the clicked one.
pub fn show_button_row<T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = ButtonItem<T>>,
) -> Option<T> {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    show_button_group(ui, id, arrange_row(rect, 6.0, Vec::from_iter(buttons)))
}

/// The content of [`show_pager`].
pub struct Pager<T> {
    /// The text between the buttons.
    pub position: String,
    /// The value of the Previous button, or `None` to disable it.
    pub previous: Option<T>,
    /// The value of the Next button, or `None` to disable it.
    pub next: Option<T>,
}

/// Shows Previous, a position and Next. Returns the value of the clicked button.
pub fn show_pager<T>(ui: &mut Ui, pager: Pager<T>) -> Option<T> {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let button_width = 0.28 * rect.width();
    let label_rect = rect.shrink2(vec2(button_width, 0.0));
    let position = Label::new(RichText::new(pager.position).size(12.5)).truncate();
    ui.new_child(UiBuilder::new().max_rect(label_rect))
        .add_sized(label_rect.size(), position);
    let create_button = |value: Option<T>, label| {
        let is_enabled = value.is_some();
        ButtonItem::new(value, label).enabled(is_enabled)
    };
    let buttons = vec![
        (
            rect.with_max_x(label_rect.left()),
            create_button(pager.previous, message!("board-previous")),
        ),
        (
            rect.with_min_x(label_rect.right()),
            create_button(pager.next, message!("board-next")),
        ),
    ];
    show_button_group(ui, id, buttons).flatten()
}
