//! The N-Queens board: its layout, pointer input and accessible names.

use eframe::egui::Ui;

use super::infeasibility::paint_infeasibility;
use super::minimap::{locate_minimap, show_minimap};
use super::squares::{paint_overview, paint_squares};
use super::view_state::QueensViewState;
use super::viewport::VisibleSquares;
use crate::app::queens::{QueensCommand, QueensEditor};
use crate::app::queens_game::GameCommand;
use crate::app::{PuzzleEditor, Tab};
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::i18n::message;
use crate::ui::board_input::interact_with_board;
use crate::ui::canvas::Canvas;
use crate::ui::editor_view::ViewContext;
use crate::ui::queens_game::{
    Gesture, GestureArea, MIN_DETAILED_SQUARE_SIZE, add_accessible_squares, describe_piece,
    paint_board_border, paint_competing_solutions, paint_dragged_queen, paint_overlays,
};

/// If more squares are visible, a screen reader gets only the name of the cursor's square.
const MAX_ACCESSIBLE_SQUARE_COUNT: usize = 1100;
/// The additional ruler width for row numbers of three or more digits, in points.
const WIDE_RULER_MARGIN: f32 = 14.0;

/// Shows the visible part of the board.
pub fn show_board(
    editor: &QueensEditor,
    state: &mut QueensViewState,
    ui: &Ui,
    view: &mut ViewContext<'_>,
) {
    let size = editor.session().size();
    let mut area = ui.max_rect();
    if size >= 100 {
        area.min.x += WIDE_RULER_MARGIN;
    }
    let unzoomed = Canvas::with_rulers(ui, area, editor.session().geometry());
    let rect = unzoomed.bounds();
    let response = interact_with_board(ui, rect, view, || format_board_name(editor));
    let game = editor.game();
    if let Some(request) = game.scroll_request()
        && state.applied_scroll_request != Some(request)
    {
        state.applied_scroll_request = Some(request);
        state.viewport.scroll_to(request.square);
    }
    let can_pan = state.drag.dragged_queen().is_none();
    let canvas = state
        .viewport
        .apply_input(ui, &response, &unzoomed, can_pan);
    let visible_squares = VisibleSquares::new(&canvas, rect);
    let is_editing = editor.tab() == Tab::Edit;
    let movable_queen = if is_editing {
        Piece::Given
    } else {
        Piece::Queen
    };
    let has_minimap = visible_squares.row_count() < size / 2;
    let gesture_area = GestureArea {
        canvas: &canvas,
        accepts_press: &|position| {
            rect.contains(position) && !(has_minimap && locate_minimap(rect).contains(position))
        },
        is_draggable: &|square| editor.session().piece_at(square) == movable_queen,
        is_pannable: state.viewport.is_zoomed(),
    };
    for gesture in state.drag.update(ui, view, &gesture_area) {
        let command = interpret_gesture(editor, state, gesture);
        view.queue_clicked(command.map(QueensCommand::Game));
    }
    if visible_squares.square_count() <= MAX_ACCESSIBLE_SQUARE_COUNT {
        let format_name = |square| format_square_name(editor, square);
        add_accessible_squares(ui, &canvas, rect, visible_squares.iter(), format_name);
    }

    canvas.painter.rect_filled(rect, 0, canvas.palette.card);
    if canvas.cell_size < MIN_DETAILED_SQUARE_SIZE {
        paint_overview(editor, &mut state.overview, &canvas);
    } else {
        paint_squares(editor, &canvas, &visible_squares);
        if is_editing && editor.has_clues() {
            paint_competing_solutions(game, &canvas);
        }
    }
    paint_infeasibility(editor, &canvas);
    paint_overlays(game, &canvas);
    paint_dragged_queen(game, &state.drag, ui, &canvas);
    paint_board_border(editor.outcome(), ui, &canvas, rect);
    if has_minimap {
        show_minimap(editor, &mut state.viewport, ui, &canvas, rect);
    }
}

/// A stroke marks squares, or unmarks them if it starts on a mark.
fn interpret_gesture(
    editor: &QueensEditor,
    state: &mut QueensViewState,
    gesture: Gesture,
) -> Option<GameCommand> {
    let (clicked_piece, mark) = match editor.tab() {
        Tab::Edit => (state.edit_tool, Piece::Blocked),
        _ => (state.play_tool, Piece::Cross),
    };
    Some(match gesture {
        Gesture::Click(square) => GameCommand::TogglePiece {
            square,
            piece: clicked_piece,
        },
        Gesture::SecondaryClick(square) => GameCommand::TogglePiece {
            square,
            piece: mark,
        },
        Gesture::Drop { source, target } => GameCommand::MoveQueen { source, target },
        Gesture::Stroke { origin, .. } if editor.session().piece_at(origin).is_queen() => {
            return None;
        }
        Gesture::Stroke { origin, stroke } => {
            state
                .drag
                .create_marking_command(stroke, editor.session().piece_at(origin), mark)
        }
    })
}

fn format_board_name(editor: &QueensEditor) -> String {
    match editor.game().cursor() {
        Some(cursor) => message!(
            "board-name-with-cursor",
            square = format_square_name(editor, cursor)
        ),
        None => message!("board-name"),
    }
}

fn format_square_name(editor: &QueensEditor, square: Coordinates) -> String {
    let piece = editor.session().piece_at(square);
    describe_piece(
        editor.game(),
        square,
        piece,
        editor.attacks().is_attacked(square),
    )
}
