//! Frames, text styles and the focus ring.

use eframe::egui::{Color32, Frame, Margin, Response, RichText, Stroke, StrokeKind, Ui};

use crate::ui::theme::{Palette, get_bold_font};

/// The height of buttons and segmented controls, in points.
pub const CONTROL_HEIGHT: f32 = 30.0;

/// Returns the frame of a card with an inner `margin`.
pub fn create_card_frame(ui: &Ui, margin: i8) -> Frame {
    let palette = Palette::from_ui(ui);
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.border))
        .corner_radius(12)
        .inner_margin(margin)
}

/// Shows a tinted box for a hint or a result.
pub fn show_callout(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(Palette::from_ui(ui).tint)
        .corner_radius(9)
        .inner_margin(Margin::symmetric(13, 11));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        add_contents(ui);
    });
}

/// Shows `text` in bold.
pub fn show_strong_label(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(get_bold_font(14.5)));
}

/// Shows `text` as small secondary text.
pub fn show_weak_label(ui: &mut Ui, text: impl Into<String>) {
    ui.label(
        RichText::new(text)
            .size(12.5)
            .color(Palette::from_ui(ui).weak_text),
    );
}

/// Shows `text` as the title of a group of controls.
pub fn show_section_label(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(2.0);
    ui.label(
        RichText::new(text)
            .font(get_bold_font(12.5))
            .color(Palette::from_ui(ui).weak_text),
    );
}

/// Paints a ring around the widget of `response` if it has the keyboard focus.
pub fn paint_focus_ring(ui: &Ui, response: &Response) {
    paint_focus_ring_in_colour(ui, response, Palette::from_ui(ui).accent);
}

pub(super) fn paint_focus_ring_in_colour(ui: &Ui, response: &Response, colour: Color32) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            7,
            Stroke::new(2.0, colour),
            StrokeKind::Inside,
        );
    }
}
