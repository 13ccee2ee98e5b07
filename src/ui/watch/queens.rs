//! Paints the search of either queens type. A slot is a column, and a value is a row number.

use eframe::egui::{Stroke, StrokeKind};

use super::highlight::{Highlight, is_dead_end, paint_dead_end, paint_discard};
use super::paint_search::PaintSearch;
use crate::game::Session;
use crate::game::queens::{Piece, QueensType};
use crate::grid::{CellIndex, Coordinates, Geometry};
use crate::jobs::watch::Searchable;
use crate::queens::textbook::decode_square;
use crate::render::DrawPuzzle;
use crate::render::queens::draw_piece;
use crate::search::trace::{Frame, Statistics};
use crate::ui::canvas::Canvas;

impl<P: QueensType + DrawPuzzle + Searchable<Puzzle = Session<P>>> PaintSearch for P {
    fn get_puzzle_geometry(puzzle: &Session<P>) -> Geometry {
        puzzle.geometry()
    }

    fn count_placements(puzzle: &Session<P>, statistics: &Statistics, cell: CellIndex) -> u64 {
        let square = puzzle.geometry().coordinates(cell);
        statistics.placement_counts(square.column)[square.row]
    }

    fn paint_frame(canvas: &Canvas, puzzle: &Session<P>, (): &(), frame: &Frame) {
        canvas.paint_shapes(&P::draw_board(puzzle).shapes);
        paint_safe_squares(canvas, frame);
        for assignment in &frame.path {
            let square = decode_square(assignment.slot, assignment.value);
            canvas.paint_shapes(&draw_piece(Piece::SolverQueen, square));
        }
        if let Some(highlight) = Highlight::from_frame(frame, canvas.palette) {
            paint_highlight(canvas, frame, highlight);
        }
    }
}

fn paint_safe_squares(canvas: &Canvas, frame: &Frame) {
    let geometry = canvas.geometry;
    let squares = geometry.cells().map(|cell| geometry.coordinates(cell));
    for square in squares.filter(|square| frame.candidates[square.column] & (1 << square.row) != 0)
    {
        if is_dead_end(frame, square.column) {
            paint_dead_end(canvas, square);
        } else {
            let stroke = Stroke::new(1.5, canvas.palette.success);
            canvas.painter.circle_stroke(
                canvas.cell_rect(square).center(),
                0.09 * canvas.cell_size,
                stroke,
            );
        }
    }
}

fn paint_highlight(canvas: &Canvas, frame: &Frame, highlight: Highlight) {
    let Highlight {
        slot: column,
        discarded_value,
        colour,
    } = highlight;
    let top_rect = canvas.cell_rect(Coordinates { row: 0, column });
    let bottom_rect = canvas.cell_rect(Coordinates {
        row: canvas.geometry.side() - 1,
        column,
    });
    canvas.painter.rect(
        top_rect.union(bottom_rect),
        3,
        colour.gamma_multiply(0.1),
        Stroke::new(2.0, colour),
        StrokeKind::Inside,
    );
    if let Some(value) = discarded_value {
        let square = decode_square(column, value);
        let queen_colour = canvas.palette.card.lerp_to_gamma(colour, 0.55);
        canvas.paint_shapes_in_colour(&draw_piece(Piece::Queen, square), queen_colour);
        let conflicting_square = frame
            .conflicting_slot
            .and_then(|slot| Some(decode_square(slot, frame.values[slot]?)));
        paint_discard(canvas, square, conflicting_square, colour);
    }
}
