//! Paints the overlays: conflicts, the answer to Hint or Check, competing solutions and the cursor.

use eframe::egui::{Stroke, Ui};

use super::gesture::DragState;
use super::step_painter::{StepPainter, paint_badge, paint_labelled_queen, paint_queen};
use crate::app::Tab;
use crate::app::queens_game::{Feedback, QueensGame};
use crate::game::queens::{Piece, QueensType};
use crate::grid::Coordinates;
use crate::queens::{Conflict, ConflictCause};
use crate::render::queens::draw_piece;
use crate::ui::canvas::Canvas;

/// Squares narrower than this, in points, are too small for a crown.
pub const MIN_DETAILED_SQUARE_SIZE: f32 = 10.0;

pub fn paint_overlays<P: QueensType>(game: &QueensGame<P>, canvas: &Canvas) {
    let palette = canvas.palette;
    let layout = game.analysis().layout.as_ref();
    if let (Some(shown), Some(layout)) = (game.shown_step(), layout) {
        StepPainter::new(canvas, layout, &shown.position)
            .paint_step(shown, game.tab == Tab::Explain);
        return;
    }
    // Edit does not display the queens of a board with regions.
    if !P::HAS_REGIONS || game.tab != Tab::Edit {
        for conflict in game.conflicts().iter().take(4 * canvas.geometry.side()) {
            paint_conflict(game, conflict, canvas);
        }
    }
    if let Some(cursor) = game.cursor() {
        canvas.paint_cell_border(cursor, palette.accent);
    }
    match game.feedback() {
        Some(&Feedback::Suggestion(square)) => {
            paint_queen(canvas, square, palette.success);
            canvas.paint_cell_border(square, palette.success);
        }
        Some(Feedback::Checked(mistakes)) => {
            for &square in &mistakes.queens {
                paint_queen(canvas, square, palette.warning);
            }
            for &square in &mistakes.crosses {
                let cross = draw_piece(Piece::Cross, square);
                canvas.paint_shapes_in_colour(&cross, palette.warning);
            }
            for &square in mistakes.queens.iter().chain(&mistakes.crosses) {
                canvas.paint_cell_border(square, palette.warning);
                paint_badge(canvas, square, "!", palette.warning);
            }
        }
        _ => {}
    }
}

/// Recolours both queens. It outlines their region if that is the cause, and otherwise joins them with a line.
fn paint_conflict<P: QueensType>(game: &QueensGame<P>, conflict: &Conflict, canvas: &Canvas) {
    let colour = canvas.palette.warning;
    let [start, end] = conflict
        .queens
        .map(|queen| canvas.cell_rect(queen).center());
    if conflict.cause == ConflictCause::Region
        && let Some(layout) = &game.analysis().layout
    {
        let region = layout.get_region(conflict.queens[0]);
        canvas.paint_square_outline(layout.get_region_squares(region), 0.07, colour);
    } else {
        let inset = (end - start).normalized() * 0.36 * canvas.cell_size;
        let stroke = Stroke::new((canvas.cell_size / 18.0).clamp(1.0, 4.0), colour);
        canvas
            .painter
            .line_segment([start + inset, end - inset], stroke);
    }
    if canvas.cell_size >= MIN_DETAILED_SQUARE_SIZE {
        for queen in conflict.queens {
            canvas
                .paint_shapes_in_colour(&draw_piece(game.session().piece_at(queen), queen), colour);
        }
    }
}

/// Paints two solutions of a puzzle that has several. The queens in which they differ are numbered.
pub fn paint_competing_solutions<P: QueensType>(game: &QueensGame<P>, canvas: &Canvas) {
    let Some([first, second]) = game
        .analysis()
        .assessment
        .as_ref()
        .and_then(|assessment| assessment.solutions.first_chunk())
    else {
        return;
    };
    let palette = canvas.palette;
    for (first, second) in Coordinates::iter_columns(first).zip(Coordinates::iter_columns(second)) {
        if first != second {
            for (square, label, colour) in [
                (first, "1", palette.success),
                (second, "2", palette.warning),
            ] {
                paint_labelled_queen(canvas, square, label, colour);
            }
        } else if !game.session().piece_at(first).is_clue() {
            paint_queen(
                canvas,
                first,
                palette.weak_text.lerp_to_gamma(palette.card, 0.3),
            );
        }
    }
}

/// Paints the queen that is being dragged under the pointer, and marks the square that it would land on.
pub fn paint_dragged_queen<P: QueensType>(
    game: &QueensGame<P>,
    drag: &DragState,
    ui: &Ui,
    canvas: &Canvas,
) {
    let (Some(source), Some(pointer)) = (drag.dragged_queen(), ui.pointer_latest_pos()) else {
        return;
    };
    canvas.fill_cell(source, canvas.palette.card.gamma_multiply(0.7));
    if let Some(target) = canvas.find_cell(pointer)
        && game.session().cells()[target].is_replaceable()
    {
        canvas.paint_cell_border(target, canvas.palette.accent);
    }
    let moved_canvas = Canvas {
        origin: canvas.origin + (pointer - canvas.cell_rect(source).center()),
        painter: canvas.painter.clone(),
        ..*canvas
    };
    moved_canvas.paint_shapes(&draw_piece(game.session().piece_at(source), source));
}
