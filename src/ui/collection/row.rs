//! One row of the list.

use eframe::egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use super::row_text::{format_row_detail, format_row_status, format_row_title};
use crate::app::Command;
use crate::app::collection::CollectionState;
use crate::i18n::message;
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::{Palette, get_regular_font};
use crate::ui::widgets::paint_truncated_text;

const TEXT_MARGIN: f32 = 8.0;
const DETAIL_FONT_SIZE: f32 = 11.5;
/// The width of the bar that marks the selected row.
const MARKER_WIDTH: f32 = 3.0;

/// Shows the record at `index` in the whole of `ui`. It takes clicks, and the list around it takes the keyboard.
pub(super) fn show_row(
    state: &CollectionState,
    index: usize,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let puzzle = state.collection().get_puzzle(index);
    let analysis = state.get_analysis(index);
    let title = format_row_title(state.collection(), index);
    let status = format_row_status(state.collection(), index);
    let detail = format_row_detail(puzzle, analysis);
    let is_selected = state.selected_index() == Some(index);

    let rect = ui.max_rect();
    let response = ui.allocate_rect(rect, Sense::CLICK);
    response.widget_info(|| {
        let title = match &status {
            Some(status) => message!("list-row-with-status", title = &title, status = status),
            None => title.clone(),
        };
        let name = message!("list-row", title = title, detail = &detail);
        WidgetInfo::selected(Role::Button, true, is_selected, name)
    });
    if response.clicked() {
        view.queue(Command::SelectRecord(index));
    }

    let palette = Palette::from_ui(ui);
    if is_selected || response.hovered() {
        ui.painter().rect_filled(rect, 6, palette.tint);
    }
    if is_selected {
        let marker = rect
            .with_max_x(rect.left() + MARKER_WIDTH)
            .shrink2(vec2(0.0, 4.0));
        ui.painter().rect_filled(marker, 1, palette.accent);
    }
    if puzzle.is_err() {
        response.on_hover_text(&detail);
    }
    let (mut title_rect, detail_rect) = rect
        .shrink2(vec2(TEXT_MARGIN, 4.0))
        .split_top_bottom_at_fraction(0.5);
    // The status is painted first, so that a long title is truncated in its place.
    if let Some(status) = status {
        let status_rect = ui.painter().text(
            title_rect.right_center(),
            Align2::RIGHT_CENTER,
            status,
            get_regular_font(DETAIL_FONT_SIZE),
            palette.text,
        );
        title_rect.set_right(status_rect.left() - 4.0);
    }
    paint_truncated_text(ui, title_rect, title, 13.0, palette.text);
    let detail_colour = if puzzle.is_err() || analysis.is_broken() {
        palette.warning
    } else {
        palette.weak_text
    };
    paint_truncated_text(ui, detail_rect, detail, DETAIL_FONT_SIZE, detail_colour);
}
