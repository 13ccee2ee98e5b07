//! The field and the buttons that open an empty board of another size.

use std::ops::RangeInclusive;

use eframe::egui::{Align, Button, DragValue, Layout, Ui, Vec2, vec2};

use crate::i18n::message;
use crate::ui::widgets::CONTROL_HEIGHT;

#[derive(Default)]
pub struct SizeControl {
    /// The value of the field while it is being dragged.
    dragged_size: Option<usize>,
}

impl SizeControl {
    /// Shows `size`, and returns the one of `sizes` that the user asks for instead.
    pub fn show(
        &mut self,
        size: usize,
        sizes: RangeInclusive<usize>,
        ui: &mut Ui,
    ) -> Option<usize> {
        let mut new_size = size;
        let row_size = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(row_size, Layout::left_to_right(Align::Center), |ui| {
            let label = ui.label(message!("board-size"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if show_button(
                    ui,
                    "+",
                    message!("board-size-increase"),
                    size < *sizes.end(),
                ) {
                    new_size = size + 1;
                }
                let mut entered_size = self.dragged_size.unwrap_or(size);
                let field = DragValue::new(&mut entered_size)
                    .range(sizes.clone())
                    .update_while_editing(false);
                let field_response = ui.add_sized([54.0, CONTROL_HEIGHT], field);
                if show_button(
                    ui,
                    "−",
                    message!("board-size-decrease"),
                    size > *sizes.start(),
                ) {
                    new_size = size - 1;
                }
                // The board is resized once, when the drag ends.
                let is_dragged = field_response.labelled_by(label.id).dragged();
                self.dragged_size = is_dragged.then_some(entered_size);
                if !is_dragged && entered_size != size {
                    new_size = entered_size;
                }
            });
        });
        (new_size != size).then_some(new_size)
    }
}

/// Returns true if the button was clicked.
fn show_button(ui: &mut Ui, symbol: &str, accessible_name: String, is_enabled: bool) -> bool {
    let button = Button::new(symbol).min_size(Vec2::splat(CONTROL_HEIGHT));
    let response = ui.add_enabled(is_enabled, button);
    response.accessible_name(accessible_name).clicked()
}
