//! Focus, pointer and key handling that all boards share.

use eframe::egui::{
    Event, EventFilter, FocusDirection, Id, Key, PointerButton, Pos2, Rect, Response, Role, Sense,
    Ui, WidgetInfo,
};

use super::editor_view::ViewContext;

/// A press of the primary pointer button.
#[derive(Clone, Copy, Debug)]
pub struct PointerPress {
    /// The pointer's position on the screen.
    pub position: Pos2,
    /// True if Ctrl or Shift was held.
    pub extends_selection: bool,
}

/// The cursor movement of an arrow key, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrowOffset {
    /// Positive is down.
    pub rows: isize,
    /// Positive is right.
    pub columns: isize,
}

/// Returns the widget ID of the board.
pub fn get_board_id() -> Id {
    Id::unique("board")
}

/// Makes `rect` the board: a single tab stop that has the keyboard focus whenever no other widget does.
///
/// `format_name` returns its accessible name.
pub fn interact_with_board(
    ui: &Ui,
    rect: Rect,
    view: &ViewContext<'_>,
    format_name: impl Fn() -> String,
) -> Response {
    let response = ui.interact(rect, get_board_id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, format_name()));
    let is_tab_pressed = ui.input(|input| input.key_pressed(Key::Tab));
    ui.memory_mut(|memory| {
        if view.is_input_blocked {
            memory.surrender_focus(response.id);
        } else if memory.focused().is_none() && !is_tab_pressed {
            memory.request_focus(response.id);
        }
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        memory.set_focus_lock_filter(response.id, filter);
        if memory.has_focus(response.id) && !is_tab_pressed {
            // The filter takes effect only one frame after the widget gains the focus.
            memory.move_focus(FocusDirection::None);
        }
    });
    if !list_primary_presses(ui, &response).is_empty() {
        response.request_focus();
    }
    response
}

/// Returns this frame's presses of the primary button on the widget of `response`.
pub fn list_primary_presses(ui: &Ui, response: &Response) -> Vec<PointerPress> {
    let is_target = response.is_pointer_button_down_on()
        || response.clicked_by(PointerButton::Primary)
        || response.drag_stopped();
    if !is_target {
        return Vec::new();
    }
    let to_press = |event: &Event| match *event {
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: true,
            modifiers,
        } => Some(PointerPress {
            position: pos,
            extends_selection: modifiers.command || modifiers.shift,
        }),
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(to_press).collect())
}

/// Returns the cursor movement of `key`, or `None` if it is no arrow key.
pub fn parse_arrow_key(key: Key) -> Option<ArrowOffset> {
    match key {
        Key::ArrowLeft => Some(ArrowOffset {
            rows: 0,
            columns: -1,
        }),
        Key::ArrowRight => Some(ArrowOffset {
            rows: 0,
            columns: 1,
        }),
        Key::ArrowUp => Some(ArrowOffset {
            rows: -1,
            columns: 0,
        }),
        Key::ArrowDown => Some(ArrowOffset {
            rows: 1,
            columns: 0,
        }),
        _ => None,
    }
}
