//! Makes the rows of the list one tab stop, with the arrow keys inside.

use eframe::egui::{
    EventFilter, FocusDirection, Id, Key, Modifiers, Rect, Response, Role, Sense, Ui, WidgetInfo,
};

use crate::app::Command;
use crate::app::collection::{CollectionState, ListScope};
use crate::i18n::message;
use crate::ui::editor_view::ViewContext;

/// Makes `rect` the tab stop of the rows, and handles its keys while it has the focus.
pub(super) fn interact_with_rows(
    state: &CollectionState,
    rect: Rect,
    ui: &Ui,
    view: &mut ViewContext<'_>,
) -> Response {
    let response = ui.interact(
        rect,
        Id::unique("list-rows"),
        Sense::focusable_noninteractive(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::List, true, message!("list-rows")));
    if !response.has_focus() || view.is_input_blocked {
        return response;
    }
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let filter = EventFilter {
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    for (key, offset) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
        if is_pressed(key) {
            // The filter does not apply in the first frame with the focus.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            view.queue(Command::StepSelection(offset));
        }
    }
    if let Some(last_row) = state.count_rows(ListScope::All).checked_sub(1) {
        for (key, row) in [(Key::Home, 0), (Key::End, last_row)] {
            if is_pressed(key) {
                view.queue(Command::SelectRecord(state.get_record_index(row)));
            }
        }
    }
    // The board takes the focus that no widget has. It must not also receive this key.
    if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
        response.surrender_focus();
    }
    response
}
