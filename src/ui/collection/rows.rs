//! The list's visible rows and its scroll bar.

use eframe::egui::{Id, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::keyboard::interact_with_rows;
use super::row::show_row;
use crate::app::collection::{CollectionCommand, CollectionState, ListScope, ScrollRequest};
use crate::i18n::message;
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::Palette;
use crate::ui::widgets::{paint_focus_ring, paint_truncated_text};

const ROW_HEIGHT: f32 = 42.0;
/// The height of the rows where the controls leave less, so that the panel around them must scroll.
const MIN_VIEWPORT_HEIGHT: f32 = 2.5 * ROW_HEIGHT;
const SCROLL_BAR_WIDTH: f32 = 10.0;
const THUMB_WIDTH: f32 = 6.0;
const MIN_THUMB_HEIGHT: f32 = 28.0;

/// The scroll position of the list.
#[derive(Default)]
pub struct CollectionViewState {
    /// The offset of the viewport, in rows. An offset in points as an `f32` would be too coarse for millions of rows.
    scroll_offset: f64,
    handled_request: Option<ScrollRequest>,
}

/// The area in which the rows scroll.
struct Viewport {
    rect: Rect,
    row_count: usize,
}

impl Viewport {
    fn height_in_rows(&self) -> f64 {
        f64::from(self.rect.height() / ROW_HEIGHT)
    }

    fn max_offset(&self) -> f64 {
        (self.row_count as f64 - self.height_in_rows()).max(0.0)
    }
}

impl CollectionViewState {
    /// Scrolls by the least distance that shows the requested row, unless `request` has been handled.
    fn handle_request(&mut self, request: ScrollRequest, viewport: &Viewport) {
        if self.handled_request != Some(request) {
            self.handled_request = Some(request);
            let row = request.row as f64;
            self.scroll_offset = self
                .scroll_offset
                .max(row + 1.0 - viewport.height_in_rows())
                .min(row);
        }
    }

    /// Applies the wheel. At either end of the rows it is left to an enclosing scroll area.
    fn handle_wheel(&mut self, viewport: &Viewport, ui: &Ui) {
        let delta = f64::from(ui.input(|input| input.smooth_scroll_delta.y) / ROW_HEIGHT);
        let can_scroll = if delta > 0.0 {
            self.scroll_offset > 0.0
        } else {
            self.scroll_offset < viewport.max_offset()
        };
        if can_scroll && ui.rect_contains_pointer(viewport.rect) {
            self.scroll_offset -= delta;
            ui.input_mut(|input| input.smooth_scroll_delta.y = 0.0);
        }
    }

    fn show_scroll_bar(&mut self, id: Id, viewport: &Viewport, ui: &Ui) {
        let track = viewport
            .rect
            .with_min_x(viewport.rect.right() - SCROLL_BAR_WIDTH);
        let visible_fraction = (viewport.height_in_rows() / viewport.row_count as f64) as f32;
        let thumb_height = (track.height() * visible_fraction).max(MIN_THUMB_HEIGHT);
        let thumb_travel = track.height() - thumb_height;
        let response = ui.interact(track, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::ScrollBar, true, message!("list-scroll-bar"))
        });
        if let Some(pointer) = response.interact_pointer_pos() {
            let fraction = (pointer.y - track.top() - thumb_height / 2.0) / thumb_travel;
            self.scroll_offset = viewport.max_offset() * f64::from(fraction);
        }
        let fraction = (self.scroll_offset / viewport.max_offset()).clamp(0.0, 1.0) as f32;
        let thumb = Rect::from_min_size(
            pos2(
                track.right() - THUMB_WIDTH,
                track.top() + thumb_travel * fraction,
            ),
            vec2(THUMB_WIDTH, thumb_height),
        );
        let palette = Palette::from_ui(ui);
        let colour = if response.hovered() {
            palette.weak_text
        } else {
            palette.border
        };
        ui.painter().rect_filled(thumb, 3, colour);
    }
}

/// Fills the rest of `ui` with rows, and reports a change of the visible records.
pub(super) fn show_rows(
    state: &CollectionState,
    view_state: &mut CollectionViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let height = ui.available_height().max(MIN_VIEWPORT_HEIGHT);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let response = interact_with_rows(state, rect, ui, view);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let viewport = Viewport {
        rect,
        row_count: state.count_rows(ListScope::All),
    };
    view_state.handle_request(state.scroll_request(), &viewport);
    view_state.handle_wheel(&viewport, ui);
    if viewport.max_offset() > 0.0 {
        view_state.show_scroll_bar(id, &viewport, ui);
    }
    let offset = view_state.scroll_offset.clamp(0.0, viewport.max_offset());
    view_state.scroll_offset = offset;
    if viewport.row_count == 0 && !state.is_analyzing() {
        let text_rect = rect.with_max_y(rect.top() + ROW_HEIGHT).shrink(6.0);
        paint_truncated_text(
            ui,
            text_rect,
            message!("list-no-match"),
            12.5,
            Palette::from_ui(ui).weak_text,
        );
    }
    let end_row = ((offset + viewport.height_in_rows()).ceil() as usize).min(viewport.row_count);
    let mut visible_indices = Vec::new();
    for row in offset as usize..end_row {
        let top = rect.top() + (row as f64 - offset) as f32 * ROW_HEIGHT;
        let row_rect = Rect::from_min_max(
            pos2(rect.left(), top),
            pos2(rect.right() - SCROLL_BAR_WIDTH, top + ROW_HEIGHT),
        );
        let mut row_ui = ui.new_child(UiBuilder::new().id_salt(row).max_rect(row_rect));
        row_ui.shrink_clip_rect(rect);
        let index = state.get_record_index(row);
        show_row(state, index, &mut row_ui, view);
        visible_indices.push(index);
    }
    paint_focus_ring(ui, &response);
    if visible_indices != state.visible_indices() {
        view.queue(CollectionCommand::SetVisibleRecords(visible_indices));
    }
}
