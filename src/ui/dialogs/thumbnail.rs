//! A button that shows a board and a caption.

use eframe::egui::{Align2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::game::{AnySession, dispatch};
use crate::i18n::message;
use crate::ui::canvas::paint_thumbnail;
use crate::ui::theme::{Palette, get_regular_font};
use crate::ui::widgets::{self, MAX_LINE_CHARACTERS, elide_text};

/// The width at which four buttons fill a wide dialog.
pub const THUMBNAIL_WIDTH: f32 = 161.0;

/// The amount by which a button's height exceeds its width.
pub const THUMBNAIL_EXTRA_HEIGHT: f32 = 15.0;

/// A larger board is not painted: its cells would be about one pixel wide, and could need millions of shapes.
const MAX_PAINTED_SIDE: usize = 100;

/// Shows `session` above `caption`, in a button that is `width` points wide.
pub fn show_thumbnail_button(
    session: &AnySession,
    caption: &str,
    width: f32,
    ui: &mut Ui,
) -> Response {
    let size = vec2(width, width + THUMBNAIL_EXTRA_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, caption));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let palette = Palette::from_ui(ui);
    let fill = if response.hovered() {
        palette.tint
    } else {
        palette.card
    };
    ui.painter().rect_filled(rect, 8, fill);
    let board_rect = Rect::from_min_size(rect.min + vec2(8.0, 6.0), Vec2::splat(width - 16.0));
    if dispatch!(AnySession, session, session => session.geometry().side()) <= MAX_PAINTED_SIDE {
        paint_thumbnail(ui, board_rect, session);
    } else {
        ui.painter().rect_filled(board_rect, 4, palette.background);
        ui.painter().text(
            board_rect.center(),
            Align2::CENTER_CENTER,
            message!("ui-thumbnail-too-large"),
            get_regular_font(12.5),
            palette.text,
        );
    }
    let caption_rect = rect
        .with_min_y(rect.bottom() - 24.0)
        .shrink2(vec2(8.0, 0.0));
    let caption = elide_text(caption, MAX_LINE_CHARACTERS);
    widgets::paint_truncated_text(ui, caption_rect, caption, 12.5, palette.text);
    widgets::paint_focus_ring(ui, &response);
    response
}
