//! A segmented control: one of a few choices, side by side.

use eframe::egui::{Color32, Ui, vec2};

use super::button_item::{ButtonItem, ButtonStyle};
use super::decoration::CONTROL_HEIGHT;
use super::group::{arrange_by_content, show_button_group};

/// Shows labelled `choices` side by side, with `selected` highlighted. Returns the clicked one, even if it is `selected`.
pub fn show_segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    selected: T,
    choices: &[(T, impl AsRef<str>)],
) -> Option<T> {
    let height = CONTROL_HEIGHT.min(ui.max_rect().height().max(22.0));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let track_alpha = if ui.visuals().dark_mode { 90 } else { 13 };
    ui.painter()
        .rect_filled(rect, 9, Color32::from_black_alpha(track_alpha));
    let area = rect.shrink(2.0);
    let create_buttons = |font_size| {
        let create_button = |(choice, label): &(T, _)| ButtonItem {
            font_size,
            ..ButtonItem::new(*choice, AsRef::<str>::as_ref(label).to_owned())
                .with_style(ButtonStyle::Segment)
                .selected(*choice == selected)
        };
        Vec::from_iter(choices.iter().map(create_button))
    };
    // Each segment gets its label's width and an equal share of the rest. The font shrinks if that share is small.
    let compute_padding = |font_size| {
        let buttons = create_buttons(font_size);
        let content_width: f32 = buttons
            .iter()
            .map(|button| button.measure_content(ui))
            .sum();
        (area.width() - content_width) / choices.len() as f32
    };
    let font_size = [13.0, 12.0]
        .into_iter()
        .find(|&font_size| compute_padding(font_size) >= 10.0)
        .unwrap_or(11.0);
    let buttons = arrange_by_content(
        ui,
        area,
        compute_padding(font_size),
        create_buttons(font_size),
    );
    show_button_group(ui, id, buttons)
}

/// Like [`show_segments`], and stores the clicked choice in `value`.
pub fn edit_with_segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[(T, impl AsRef<str>)],
) {
    if let Some(choice) = show_segments(ui, *value, choices) {
        *value = choice;
    }
}
