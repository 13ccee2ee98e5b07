//! The keys that both queens boards share.

use eframe::egui::Key;

use super::game_view::GameView;
use crate::app::Tab;
use crate::app::queens_game::{Feedback, GameCommand, Stroke};
use crate::game::queens::Piece;
use crate::ui::board_input::parse_arrow_key;
use crate::ui::editor_view::ViewContext;
use crate::ui::key_press::KeyPress;

/// Handles a `press` that is not specific to the puzzle type. `has_focus` is true unless another widget has the focus.
pub fn handle_shared_key<E: GameView>(
    editor: &E,
    press: KeyPress,
    has_focus: bool,
    view: &mut ViewContext<'_>,
) {
    let game = editor.get_game();
    let square = game.cursor().unwrap_or_default();
    let is_editing = game.tab == Tab::Edit;
    let has_hint = matches!(
        game.feedback(),
        Some(Feedback::Step(_) | Feedback::Suggestion(_) | Feedback::WrongQueenWarning)
    );
    let toggle = |piece| GameCommand::TogglePiece { square, piece };
    let old_piece = game.session().piece_at(square);
    let command = match press.key {
        Key::Enter if has_focus && has_hint => GameCommand::AdvanceHint,
        Key::Enter | Key::Space if has_focus && !is_editing => toggle(Piece::Queen),
        Key::Q if !is_editing => toggle(Piece::Queen),
        Key::X if !is_editing => toggle(Piece::Cross),
        Key::Delete | Key::Backspace if old_piece.is_clue() == is_editing => {
            GameCommand::ReplacePieces {
                stroke: Stroke::from_square(square),
                old_piece,
                new_piece: Piece::Free,
            }
        }
        key if has_focus && let Some(offset) = parse_arrow_key(key) => GameCommand::MoveCursor {
            row_offset: offset.rows,
            column_offset: offset.columns,
        },
        _ => return,
    };
    view.queue(E::wrap_command(command));
}
