//! The row of buttons that ends a dialog.

use eframe::egui::{Align, Key, Layout, Ui, vec2};

use crate::app::Command;
use crate::i18n::message;
use crate::ui::widgets;

/// The state of a dialog after a frame.
pub enum DialogOutcome {
    Open,
    Cancelled,
    Submitted(Command),
}

/// Lays out the buttons of `add_buttons` from right to left.
pub fn show_button_bar(
    ui: &mut Ui,
    add_buttons: impl FnOnce(&mut Ui) -> DialogOutcome,
) -> DialogOutcome {
    ui.add_space(6.0);
    let size = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), add_buttons)
        .inner
}

/// Adds the primary button, which Enter also presses, and Cancel.
pub fn add_submit_buttons(
    ui: &mut Ui,
    label: String,
    create_command: impl FnOnce() -> Command,
) -> DialogOutcome {
    let is_enter_pressed = ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none());
    let is_submit_clicked = widgets::show_primary_button(ui, label).clicked();
    let is_cancel_clicked = ui.button(message!("ui-cancel")).clicked();
    if is_submit_clicked || is_enter_pressed {
        DialogOutcome::Submitted(create_command())
    } else if is_cancel_clicked {
        DialogOutcome::Cancelled
    } else {
        DialogOutcome::Open
    }
}

/// Shows a bar with the primary button and Cancel.
pub fn show_submit_bar(
    ui: &mut Ui,
    label: String,
    create_command: impl FnOnce() -> Command,
) -> DialogOutcome {
    show_button_bar(ui, |ui| add_submit_buttons(ui, label, create_command))
}

/// Shows a bar with only Close.
pub fn show_close_bar(ui: &mut Ui) -> DialogOutcome {
    show_button_bar(ui, |ui| {
        if ui.button(message!("ui-close")).clicked() {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Open
        }
    })
}
