//! The accessible names of the squares, and the border of the board.

use eframe::egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use crate::app::Outcome;
use crate::app::queens_game::QueensGame;
use crate::game::queens::{Piece, QueensType};
use crate::grid::Coordinates;
use crate::i18n::message;
use crate::ui::canvas::Canvas;

/// Gives each of `squares` its name for a screen reader. Their areas are clipped to `viewport_rect`.
pub fn add_accessible_squares(
    ui: &Ui,
    canvas: &Canvas,
    viewport_rect: Rect,
    squares: impl Iterator<Item = Coordinates>,
    format_name: impl Fn(Coordinates) -> String,
) {
    for square in squares {
        let rect = canvas.cell_rect(square).intersect(viewport_rect);
        let response = ui.interact(rect, ui.make_persistent_id(square), Sense::hover());
        // egui calls the closure only while accessibility is active.
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, format_name(square)));
    }
}

/// Returns the coordinates of `square` and the name of the `piece` that it displays.
pub fn describe_piece<P: QueensType>(
    game: &QueensGame<P>,
    square: Coordinates,
    piece: Piece,
    is_attacked: bool,
) -> String {
    let mut conflicts = game.conflicts().iter();
    let content = match piece {
        Piece::Queen if conflicts.any(|conflict| conflict.queens.contains(&square)) => {
            "attacked-queen"
        }
        Piece::Queen => "queen",
        Piece::Given => "given-queen",
        Piece::SolverQueen => "solver-queen",
        Piece::Blocked => "blocked",
        Piece::Cross => "cross",
        Piece::Free if is_attacked => "attacked",
        Piece::Free => "free",
    };
    message!(
        "board-square-name",
        row = square.row_number(),
        column = square.column_number(),
        content = content
    )
}

/// Paints the border around `rect`, which is green once the board shows a solution, and the rulers.
pub fn paint_board_border(outcome: Outcome, ui: &Ui, canvas: &Canvas, rect: Rect) {
    let stroke = match outcome {
        Outcome::Unfinished => Stroke::new(2.0, canvas.palette.text),
        Outcome::SolvedByPlayer | Outcome::FilledBySolver => {
            Stroke::new(3.0, canvas.palette.success)
        }
    };
    ui.painter()
        .rect_stroke(rect, 0, stroke, StrokeKind::Outside);
    canvas.paint_rulers(ui.painter(), rect);
}
