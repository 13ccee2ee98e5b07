//! The minimap of a zoomed board.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use super::viewport::Viewport;
use crate::app::queens::QueensEditor;
use crate::i18n::message;
use crate::ui::canvas::Canvas;

const MINIMAP_SIZE: f32 = 96.0;

/// Returns the area of the minimap in `viewport_rect`.
pub fn locate_minimap(viewport_rect: Rect) -> Rect {
    let corner = viewport_rect.right_bottom() - Vec2::splat(8.0);
    Rect::from_min_max(corner - Vec2::splat(MINIMAP_SIZE), corner)
}

/// Shows the whole board in a corner of `viewport_rect`, with the visible part outlined. Pressing it pans `viewport`.
pub fn show_minimap(
    editor: &QueensEditor,
    viewport: &mut Viewport,
    ui: &Ui,
    board: &Canvas,
    viewport_rect: Rect,
) {
    let palette = board.palette;

    let minimap = Canvas::new(ui, locate_minimap(viewport_rect), board.geometry);
    let response = ui.interact(
        minimap.bounds(),
        ui.make_persistent_id("minimap"),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("board-minimap")));
    if let Some(pointer) = response.interact_pointer_pos() {
        viewport.set_centre((pointer - minimap.origin) / minimap.cell_size);
        ui.ctx().request_repaint();
    }

    let border = Stroke::new(1.0, palette.weak_text);
    minimap.painter.rect(
        minimap.bounds(),
        0,
        palette.card,
        border,
        StrokeKind::Outside,
    );
    for &queen in editor
        .game()
        .queens()
        .iter()
        .take(2 * board.geometry.side())
    {
        minimap
            .painter
            .circle_filled(minimap.cell_rect(queen).center(), 0.7, palette.weak_text);
    }
    let to_minimap = TSTransform::new(
        minimap.origin.to_vec2(),
        minimap.cell_size / board.cell_size,
    );
    let visible_rect = to_minimap * viewport_rect.translate(-board.origin.to_vec2());
    minimap.painter.rect_stroke(
        visible_rect,
        0,
        Stroke::new(2.0, palette.accent),
        StrokeKind::Outside,
    );
}
