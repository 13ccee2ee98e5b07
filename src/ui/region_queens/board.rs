//! The Region Queens board: its painting, pointer input and accessible names.

use eframe::egui::Ui;

use super::view_state::RegionViewState;
use crate::app::queens_game::{GameCommand, Stroke};
use crate::app::region_queens::{RegionCommand, RegionEditor};
use crate::app::{PuzzleEditor, Tab};
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::i18n::message;
use crate::region_queens::format_region_name;
use crate::render::queens::draw_piece;
use crate::render::region_queens::draw_regions;
use crate::render::{FontWeight, Ink, Point, draw_cross};
use crate::ui::board_input::interact_with_board;
use crate::ui::canvas::{Canvas, TextStyle};
use crate::ui::editor_view::ViewContext;
use crate::ui::queens_game::{
    Gesture, GestureArea, add_accessible_squares, describe_piece, paint_board_border,
    paint_competing_solutions, paint_dragged_queen, paint_overlays,
};

/// The smallest font size of a region's letter, in points.
const MIN_LETTER_SIZE: f32 = 9.0;
/// An automatic cross is smaller than the player's.
const AUTOMATIC_CROSS_HALF_WIDTH: f32 = 0.075;

pub fn show_board(
    editor: &RegionEditor,
    state: &mut RegionViewState,
    ui: &Ui,
    view: &mut ViewContext<'_>,
) {
    let (game, session) = (editor.game(), editor.session());
    let geometry = session.geometry();
    let canvas = Canvas::with_rulers(ui, ui.max_rect(), geometry);
    let rect = canvas.bounds();
    let pieces = editor.list_displayed_pieces(view.settings());
    let get_piece = |square: Coordinates| pieces[geometry.cell_at(square.row, square.column)];
    let format_name = |square| format_square_name(editor, square, get_piece(square));
    interact_with_board(ui, rect, view, || match game.cursor() {
        Some(cursor) => message!(
            "board-regions-name-with-cursor",
            square = format_name(cursor)
        ),
        None => message!("board-regions-name"),
    });
    let is_editing = editor.tab() == Tab::Edit;
    let gesture_area = GestureArea {
        canvas: &canvas,
        accepts_press: &|position| rect.contains(position),
        is_draggable: &|square| get_piece(square) == Piece::Queen,
        is_pannable: false,
    };
    for gesture in state.drag.update(ui, view, &gesture_area) {
        if is_editing {
            view.queue_clicked(interpret_painting(editor, state, gesture));
        } else {
            view.queue(RegionCommand::Game(interpret_move(
                editor, state, gesture, get_piece,
            )));
        }
    }
    let squares = geometry.cells().map(|cell| geometry.coordinates(cell));
    add_accessible_squares(ui, &canvas, rect, squares.clone(), format_name);

    canvas.paint_shapes(&draw_regions(session.rules()));
    for square in squares {
        let piece = get_piece(square);
        if piece == Piece::Cross && session.piece_at(square) != Piece::Cross {
            canvas.paint_shapes(&draw_cross(
                Point::from_cell_corner(square),
                AUTOMATIC_CROSS_HALF_WIDTH,
                Ink::Soft,
            ));
        } else {
            canvas.paint_shapes(&draw_piece(piece, square));
        }
        if is_editing && let Some(region) = session.region_at(square) {
            paint_letter(&canvas, square, region);
        }
    }
    if is_editing {
        paint_competing_solutions(game, &canvas);
    }
    paint_overlays(game, &canvas);
    paint_dragged_queen(game, &state.drag, ui, &canvas);
    paint_board_border(editor.outcome(), ui, &canvas, rect);
}

/// A click cycles a square through a cross and a queen. `get_piece` returns what a square displays.
fn interpret_move(
    editor: &RegionEditor,
    state: &mut RegionViewState,
    gesture: Gesture,
    get_piece: impl Fn(Coordinates) -> Piece,
) -> GameCommand {
    match gesture {
        Gesture::Click(square) if get_piece(square) == Piece::Free => GameCommand::TogglePiece {
            square,
            piece: Piece::Cross,
        },
        Gesture::Click(square) => GameCommand::TogglePiece {
            square,
            piece: Piece::Queen,
        },
        Gesture::SecondaryClick(square) => GameCommand::TogglePiece {
            square,
            piece: Piece::Cross,
        },
        Gesture::Drop { source, target } => GameCommand::MoveQueen { source, target },
        Gesture::Stroke { origin, stroke } => state.drag.create_marking_command(
            stroke,
            editor.session().piece_at(origin),
            Piece::Cross,
        ),
    }
}

/// A click or a drag paints the selected region, and a secondary click selects the region under the pointer.
fn interpret_painting(
    editor: &RegionEditor,
    state: &mut RegionViewState,
    gesture: Gesture,
) -> Option<RegionCommand> {
    state.is_typing = false;
    let stroke = match gesture {
        Gesture::Click(square) => Stroke::from_square(square),
        Gesture::Stroke { stroke, .. } => stroke,
        Gesture::SecondaryClick(square) => {
            state.selected_region = editor.session().region_at(square)?;
            return None;
        }
        Gesture::Drop { .. } => return None,
    };
    let region = Some(state.selected_region);
    Some(RegionCommand::Paint { stroke, region })
}

fn paint_letter(canvas: &Canvas, square: Coordinates, region: u8) {
    let size = (MIN_LETTER_SIZE / canvas.cell_size).max(0.2);
    let style = TextStyle::new(size, FontWeight::Regular, canvas.palette.weak_text);
    let centre = canvas.locate_in_cell(square, Point::new(0.06 + size / 2.0, 0.08 + size / 2.0));
    canvas.paint_text(centre, &format_region_name(region.into()), style);
}

fn format_square_name(editor: &RegionEditor, square: Coordinates, piece: Piece) -> String {
    let name = describe_piece(editor.game(), square, piece, false);
    match editor.session().region_at(square) {
        Some(region) => message!(
            "board-regions-square-name",
            square = name,
            region = format_region_name(region.into())
        ),
        None => message!("board-regions-unpainted-square-name", square = name),
    }
}
