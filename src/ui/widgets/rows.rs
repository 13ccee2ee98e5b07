//! A list of clickable rows of text. It is one Tab stop, and Up and Down move the focus inside it.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, EventFilter, FocusDirection, Id, Key, Memory, Rect, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::decoration::paint_focus_ring;
use crate::ui::theme::{Palette, get_regular_font};

const ROW_HEIGHT: f32 = 26.0;

/// The indices of the rows that the user acts on in this frame.
#[derive(Default)]
pub struct RowEvents {
    pub clicked: Option<usize>,
    /// The row under the pointer, or else the one with the keyboard focus.
    pub pointed: Option<usize>,
    /// The row that an arrow key moved the focus to.
    pub moved_to: Option<usize>,
}

/// Paints one line of `text` in `rect`, truncated with an ellipsis.
pub fn paint_truncated_text(ui: &Ui, rect: Rect, text: String, font_size: f32, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text, get_regular_font(font_size), colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let position = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(position, galley, colour);
}

/// Shows a list of `row_count` rows, and lays out only the visible ones.
pub fn show_text_rows(
    ui: &mut Ui,
    row_count: usize,
    selected_index: Option<usize>,
    colour: Color32,
    format_row: impl Fn(usize) -> String,
) -> RowEvents {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * row_count as f32));
    let get_row_rect = |index: usize| {
        let corner = rect.min + Vec2::DOWN * ROW_HEIGHT * index as f32;
        Rect::from_min_size(corner, vec2(rect.width(), ROW_HEIGHT))
    };
    let previous_index =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), selected_index));
    if selected_index != previous_index
        && let Some(index) = selected_index
    {
        ui.scroll_to_rect(get_row_rect(index), None);
    }
    let mut events = update_focus(ui, id, row_count);
    let stop_index = events.pointed.or(selected_index).unwrap_or(0);
    let visible_range = ui.clip_rect().y_range();
    let palette = Palette::from_ui(ui);
    for index in 0..row_count {
        let row_rect = get_row_rect(index);
        if index != stop_index && !row_rect.y_range().intersects(visible_range) {
            continue;
        }
        let sense = if index == stop_index {
            Sense::click()
        } else {
            Sense::CLICK
        };
        let response = ui.interact(row_rect, id.with(index), sense);
        let is_selected = selected_index == Some(index);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_selected, format_row(index))
        });
        if is_selected {
            let stroke = Stroke::new(1.0, palette.accent);
            ui.painter()
                .rect(row_rect, 6, palette.selection, stroke, StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_filled(row_rect, 6, palette.tint);
        }
        paint_focus_ring(ui, &response);
        paint_truncated_text(
            ui,
            row_rect.shrink2(vec2(6.0, 0.0)),
            format_row(index),
            13.0,
            colour,
        );
        if response.hovered() {
            events.pointed = Some(index);
        }
        if response.clicked() {
            events.clicked = Some(index);
        }
    }
    events
}

/// Moves the focus within the list `id` for Up and Down.
fn update_focus(ui: &Ui, id: Id, row_count: usize) -> RowEvents {
    let focused_id = ui.memory(Memory::focused);
    let Some(previous_index) = (0..row_count).find(|&index| Some(id.with(index)) == focused_id)
    else {
        return RowEvents::default();
    };
    let [up_count, down_count] =
        [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.num_presses(key)));
    let index = (previous_index + down_count)
        .saturating_sub(up_count)
        .min(row_count - 1);
    let filter = EventFilter {
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| {
        if up_count + down_count > 0 {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(id.with(index));
        }
        memory.set_focus_lock_filter(id.with(index), filter);
    });
    RowEvents {
        clicked: None,
        pointed: Some(index),
        moved_to: (index != previous_index).then_some(index),
    }
}
