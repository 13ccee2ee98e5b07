//! A group of buttons. It is one Tab stop, and the arrow keys move the focus inside it.

use eframe::egui::accesskit::Action;
use eframe::egui::{
    EventFilter, FocusDirection, Id, Key, Memory, Rect, Response, Sense, Ui, Vec2, vec2,
};

use super::button_item::{ButtonItem, ButtonStyle};

const ARROW_DIRECTIONS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

/// A button with its area on the screen.
pub type PositionedButton<T> = (Rect, ButtonItem<T>);

/// Shows `buttons` as the group `id`. Returns the value of the clicked one.
///
/// As with radio buttons, an arrow key chooses the segment that it moves to, and Enter is left to the dialog.
pub fn show_button_group<T>(ui: &Ui, id: Id, buttons: Vec<PositionedButton<T>>) -> Option<T> {
    let responses = add_button_group(ui, id, &buttons);
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let is_arrow_pressed = is_pressed(Key::ArrowLeft) || is_pressed(Key::ArrowRight);
    for ((_, button), response) in buttons.into_iter().zip(responses) {
        let is_focused_segment = button.style == ButtonStyle::Segment && response.has_focus();
        if is_focused_segment && is_pressed(Key::Enter) {
            response.surrender_focus();
        }
        if button.is_enabled && (response.clicked() || (is_focused_segment && is_arrow_pressed)) {
            return Some(button.value);
        }
    }
    None
}

/// Shows `buttons` as the group `id`, and returns the response of each.
///
/// A disabled button can have the focus, so that the focus stays when a button disables itself.
pub fn add_button_group<T>(ui: &Ui, id: Id, buttons: &[PositionedButton<T>]) -> Vec<Response> {
    let rects = Vec::from_iter(buttons.iter().map(|(rect, _)| *rect));
    let find_button = |predicate: fn(&ButtonItem<T>) -> bool| {
        buttons.iter().position(|(_, button)| predicate(button))
    };
    let stop_index = update_focus(ui, id, &rects)
        .or_else(|| find_button(|button| button.is_selected == Some(true)))
        .or_else(|| find_button(|button| button.is_enabled));
    let mut responses = Vec::new();
    for (index, (rect, button)) in buttons.iter().enumerate() {
        let sense = if stop_index == Some(index) {
            Sense::click()
        } else {
            Sense::CLICK
        };
        let mut response = ui.interact(*rect, id.with(index), sense);
        response.widget_info(|| button.describe());
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.add_action(Action::Focus);
            if !button.is_enabled {
                node.set_disabled();
            }
        });
        if let Some(name) = &button.name
            && button.label.is_empty()
        {
            response = response.on_hover_text(name);
        }
        button.paint(ui, &response);
        responses.push(response);
    }
    responses
}

/// Returns the index of the focused button of the group `id`, after moving the focus for an arrow key.
fn update_focus(ui: &Ui, id: Id, rects: &[Rect]) -> Option<usize> {
    // A screen reader can focus any button, not only the Tab stop.
    for button_id in (0..rects.len()).map(|index| id.with(index)) {
        if ui.input(|input| input.has_accesskit_action_request(button_id, Action::Focus)) {
            ui.memory_mut(|memory| memory.request_focus(button_id));
        }
    }
    let focused_id = ui.memory(Memory::focused)?;
    let mut index = (0..rects.len()).find(|&index| id.with(index) == focused_id)?;
    // In a single row, Up and Down are left to egui, whose menus open with them.
    let has_several_rows = rects.iter().any(|rect| rect.top() >= rects[0].bottom());
    for (key, direction) in ARROW_DIRECTIONS {
        if (direction.y == 0.0 || has_several_rows) && ui.input(|input| input.key_pressed(key)) {
            index = find_neighbour(rects, index, direction).unwrap_or(index);
            ui.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.request_focus(id.with(index));
            });
        }
    }
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: has_several_rows,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id.with(index), filter));
    Some(index)
}

/// Returns the index of the nearest of `rects` in `direction` that is level with the one at `index`.
fn find_neighbour(rects: &[Rect], index: usize, direction: Vec2) -> Option<usize> {
    let origin = rects[index];
    let get_offset = |other: usize| rects[other].center() - origin.center();
    let is_ahead = |&other: &usize| {
        let is_level = if direction.y == 0.0 {
            rects[other].y_range().intersects(origin.y_range())
        } else {
            rects[other].x_range().intersects(origin.x_range())
        };
        is_level && get_offset(other).dot(direction) > 1.0
    };
    let get_distance = |other: usize| rects[other].distance_to_pos(origin.center());
    (0..rects.len())
        .filter(is_ahead)
        .min_by(|&left, &right| get_distance(left).total_cmp(&get_distance(right)))
}

/// Divides `area` into a grid of equal cells with `gap` between them. Returns the first `count`, in row-major order.
pub fn split_into_grid(area: Rect, count: usize, column_count: usize, gap: f32) -> Vec<Rect> {
    let counts = vec2(column_count as f32, count.div_ceil(column_count) as f32);
    let stride = (area.size() + Vec2::splat(gap)) / counts;
    let create_rect = |index: usize| {
        let position = vec2((index % column_count) as f32, (index / column_count) as f32);
        Rect::from_min_size(area.min + position * stride, stride - Vec2::splat(gap))
    };
    (0..count).map(create_rect).collect()
}

/// Positions `buttons` side by side in `area`, at equal widths.
pub fn arrange_row<T>(
    area: Rect,
    gap: f32,
    buttons: Vec<ButtonItem<T>>,
) -> Vec<PositionedButton<T>> {
    let rects = split_into_grid(area, buttons.len(), buttons.len().max(1), gap);
    rects.into_iter().zip(buttons).collect()
}

/// Positions `buttons` from the left of `area`. Each has the width of its content and `padding`.
pub fn arrange_by_content<T>(
    ui: &Ui,
    area: Rect,
    padding: f32,
    buttons: Vec<ButtonItem<T>>,
) -> Vec<PositionedButton<T>> {
    let mut left = area.left();
    let mut positioned_buttons = Vec::new();
    for button in buttons {
        let right = left + button.measure_content(ui) + padding;
        positioned_buttons.push((Rect::from_x_y_ranges(left..=right, area.y_range()), button));
        left = right;
    }
    positioned_buttons
}
