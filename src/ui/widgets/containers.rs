//! Areas at fixed positions, and scrolling that follows the keyboard focus.

use eframe::egui::{Align, AsIdSalt, Id, Layout, Memory, Rect, ScrollArea, Ui, UiBuilder, vec2};

/// The space to the right of scrolling content in which its scroll bar floats, in points.
const SCROLL_BAR_MARGIN: f32 = 8.0;

/// Returns a top-down `Ui` in `rect`. The IDs of its widgets depend only on `name`, not on what precedes it.
pub fn create_area(ui: &mut Ui, name: impl AsIdSalt, rect: Rect) -> Ui {
    let builder = UiBuilder::new()
        .scope_id(ui.make_persistent_id(name))
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    ui.new_child(builder)
}

/// Shows `add_contents` in `scroll_area`, and scrolls to a widget of theirs that gains the keyboard focus.
pub fn show_scrolling<R>(
    ui: &mut Ui,
    scroll_area: ScrollArea,
    add_contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let output = scroll_area.show(ui, |ui| {
        let earlier_widget_count = count_widgets(ui);
        let result = add_contents(ui);
        reveal_new_focus(ui, earlier_widget_count);
        result
    });
    output.inner
}

/// Fills `rect` with scrolling content. The scroll bar is to the right of `rect`.
pub fn show_scrolling_area(
    ui: &mut Ui,
    name: impl AsIdSalt,
    rect: Rect,
    add_contents: impl FnOnce(&mut Ui),
) {
    let outer_rect = Rect::from_min_size(rect.min, rect.size() + vec2(SCROLL_BAR_MARGIN, 0.0));
    let scroll_area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    show_scrolling(&mut create_area(ui, name, outer_rect), scroll_area, |ui| {
        ui.set_max_width(rect.width());
        add_contents(ui);
    });
}

/// Returns the number of widgets that the layer of `ui` has so far in this pass.
fn count_widgets(ui: &Ui) -> usize {
    ui.ctx()
        .viewport(|viewport| viewport.this_pass.widgets.get_layer(ui.layer_id()).count())
}

/// Scrolls to the focused widget, once, unless it is among the first `skipped_count` of its layer.
fn reveal_new_focus(ui: &Ui, skipped_count: usize) {
    let focused_id = ui.memory(Memory::focused);
    let focused_rect = ui.ctx().viewport(|viewport| {
        let mut widgets = viewport
            .this_pass
            .widgets
            .get_layer(ui.layer_id())
            .skip(skipped_count);
        widgets
            .find(|widget| Some(widget.id) == focused_id)
            .map(|widget| widget.rect)
    });
    let inner_id = focused_rect.and(focused_id);
    let previous_id: Option<Id> = ui.data_mut(|data| {
        std::mem::replace(
            data.get_temp_mut_or_default(ui.make_persistent_id("focus")),
            inner_id,
        )
    });
    if let Some(rect) = focused_rect
        && inner_id != previous_id
    {
        ui.scroll_to_rect(rect, None);
    }
}
