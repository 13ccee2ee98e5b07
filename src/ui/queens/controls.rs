//! The fixed controls of a queens board: its size, its zoom and the tool that a click uses.

use eframe::egui::Ui;

use super::view_state::QueensViewState;
use crate::app::queens::{QueensCommand, QueensEditor};
use crate::app::{PuzzleEditor, Tab};
use crate::game::queens::Piece;
use crate::i18n::message;
use crate::queens::MAX_SIZE;
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::{self, ButtonItem, CONTROL_HEIGHT};

/// The smallest board that has zoom buttons.
const MIN_ZOOMABLE_SIZE: usize = 25;
const ROW_GAP: f32 = 8.0;

fn has_zoom_buttons(editor: &QueensEditor) -> bool {
    editor.session().size() >= MIN_ZOOMABLE_SIZE && editor.tab() != Tab::Watch
}

/// Another size replaces the board, so a puzzle offers that only in the Edit tab.
fn has_size_control(editor: &QueensEditor) -> bool {
    !editor.has_clues() || editor.tab() == Tab::Edit
}

fn has_tools(editor: &QueensEditor) -> bool {
    matches!(editor.tab(), Tab::Play | Tab::Edit)
}

/// Returns the height of [`show_controls`].
pub fn measure_controls(editor: &QueensEditor) -> f32 {
    let rows = [has_size_control, has_tools, has_zoom_buttons];
    let row_count = rows.iter().filter(|has_row| has_row(editor)).count();
    (row_count as f32 * (CONTROL_HEIGHT + ROW_GAP) - ROW_GAP).max(0.0)
}

pub fn show_controls(
    editor: &QueensEditor,
    state: &mut QueensViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    if has_size_control(editor) {
        let size = state
            .size_control
            .show(editor.session().size(), 1..=MAX_SIZE, ui);
        view.queue_clicked(size.map(QueensCommand::Resize));
    }
    if editor.tab() == Tab::Edit {
        let tools = [
            (Piece::Blocked, message!("board-tool-blocked")),
            (Piece::Given, message!("board-tool-given")),
        ];
        widgets::edit_with_segments(ui, &mut state.edit_tool, &tools);
    } else if has_tools(editor) {
        let tools = [
            (Piece::Queen, message!("board-tool-queen")),
            (Piece::Cross, message!("board-tool-cross")),
        ];
        widgets::edit_with_segments(ui, &mut state.play_tool, &tools);
    }
    if has_zoom_buttons(editor) {
        let buttons = [
            ButtonItem::new(2.0, message!("board-zoom-in")),
            ButtonItem::new(0.5, message!("board-zoom-out")).enabled(state.viewport.is_zoomed()),
        ];
        if let Some(factor) = widgets::show_button_row(ui, buttons) {
            state.viewport.zoom_by(factor, editor.game().cursor());
        }
    }
}
