//! The small pad that a right click opens at a cell.

use eframe::egui::{Frame, Popup, PopupCloseBehavior, Rect, Stroke, Ui, vec2};

use super::keypad::{count_clue_pad_rows, show_clue_pad, show_play_pad};
use crate::app::PuzzleEditor;
use crate::app::sudoku::{PadKey, SudokuCommand, SudokuEditor};
use crate::game::sudoku::InputMode;
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::Palette;

/// Shows the pad beside `cell_rect`. Returns false once it has closed.
///
/// It stays open while marks are entered, since a cell takes several.
pub fn show_cell_pad(
    editor: &SudokuEditor,
    ui: &Ui,
    cell_rect: Rect,
    view: &mut ViewContext<'_>,
) -> bool {
    let mut is_open = true;
    let mode = editor.input_mode();
    let side = editor.session().rules().side();
    let id = ui.make_persistent_id("cell pad");
    let popup = Popup::new(id, ui.ctx().clone(), cell_rect, ui.layer_id())
        .open_bool(&mut is_open)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .frame(Frame::popup(ui.style()).stroke(Stroke::new(1.5, Palette::from_ui(ui).accent)))
        .gap(2.0);
    popup.show(|ui| {
        let width = if side <= 9 { 220.0 } else { 250.0 };
        let command = if mode == InputMode::Clues {
            let (_, rect) = ui.allocate_space(vec2(width, 32.0 * count_clue_pad_rows(side) as f32));
            show_clue_pad(editor, ui, rect)
        } else {
            let (_, rect) = ui.allocate_space(vec2(width, 0.68 * width));
            show_play_pad(editor, None, ui, rect)
        };
        let is_marking = matches!(mode, InputMode::Corner | InputMode::Centre);
        match command {
            None | Some(SudokuCommand::SetInputMode(_)) => {}
            Some(SudokuCommand::PressPadKey(PadKey::Digit(_))) if is_marking => {}
            Some(_) => ui.close(),
        }
        view.queue_clicked(command);
    });
    is_open
}
