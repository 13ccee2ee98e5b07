//! Paints the squares and their pieces, individually or as one texture.

use eframe::egui::{Color32, ColorImage, Pos2, Rect, TextureFilter, TextureOptions, pos2};

use super::view_state::OverviewTexture;
use super::viewport::VisibleSquares;
use crate::app::queens::QueensEditor;
use crate::app::{Outcome, PuzzleEditor};
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::render::queens::{draw_piece, is_dark_square};
use crate::render::{FontWeight, Ink, Point};
use crate::ui::canvas::{Canvas, TextStyle};

/// Paints each of `squares` with its piece, or its number of solutions if the heatmap is visible.
pub fn paint_squares(editor: &QueensEditor, canvas: &Canvas, squares: &VisibleSquares) {
    let palette = canvas.palette;
    let explained_pieces = editor.game().explained_pieces();
    let pieces = explained_pieces.unwrap_or(editor.session().cells());
    let heatmap = if explained_pieces.is_none() {
        editor.heatmap()
    } else {
        None
    };
    let is_finished = explained_pieces.is_none() && editor.outcome() != Outcome::Unfinished;
    let max_count = heatmap.map_or(1, |counts| find_max_count(counts, pieces));
    for square in squares.iter() {
        let cell = canvas.geometry.cell_at(square.row, square.column);
        let piece = pieces[cell];
        let solution_count = match heatmap {
            Some(counts) if !piece.is_binding_queen() => counts[cell],
            _ => 0,
        };
        if solution_count > 0 {
            let intensity = 0.08 + 0.32 * solution_count as f32 / max_count as f32;
            canvas.fill_cell(
                square,
                palette.card.lerp_to_gamma(palette.success, intensity),
            );
        } else if is_dark_square(square) {
            canvas.fill_cell(square, palette.resolve_ink(Ink::DarkSquare));
        }
        match piece {
            Piece::Free if solution_count > 0 => {
                paint_solution_count(canvas, square, solution_count);
            }
            Piece::Free | Piece::Cross if is_finished => {}
            Piece::Free if explained_pieces.is_none() && editor.attacks().is_attacked(square) => {
                let radius = (0.05 * canvas.cell_size).max(2.0);
                let colour = palette.weak_text;
                canvas
                    .painter
                    .circle_filled(canvas.cell_rect(square).center(), radius, colour);
            }
            _ => canvas.paint_shapes(&draw_piece(piece, square)),
        }
    }
}

/// Returns the largest of `counts`, at least 1. It ignores the binding queens.
fn find_max_count(counts: &[u128], pieces: &[Piece]) -> u128 {
    let squares = counts
        .iter()
        .zip(pieces)
        .filter(|&(_, &piece)| !piece.is_binding_queen());
    squares.map(|(&count, _)| count).fold(1, u128::max)
}

fn paint_solution_count(canvas: &Canvas, square: Coordinates, solution_count: u128) {
    let text = solution_count.to_string();
    let size = (1.3 / text.len() as f32).min(0.3);
    let style = TextStyle::new(size, FontWeight::Regular, canvas.palette.text);
    canvas.paint_text(
        canvas.locate_in_cell(square, Point::CELL_CENTRE),
        &text,
        style,
    );
}

/// Paints the whole board as one texture, which is kept in `cache`, and the queens as dots.
pub fn paint_overview(editor: &QueensEditor, cache: &mut Option<OverviewTexture>, canvas: &Canvas) {
    let revision = editor.revision();
    cache.take_if(|texture| texture.revision != revision);
    let texture = cache.get_or_insert_with(|| {
        let options = TextureOptions {
            magnification: TextureFilter::Nearest,
            ..TextureOptions::LINEAR
        };
        let handle =
            canvas
                .painter
                .ctx()
                .load_texture("queens", create_overview_image(editor), options);
        OverviewTexture { handle, revision }
    });
    let uv_rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    canvas.painter.image(
        texture.handle.id(),
        canvas.bounds(),
        uv_rect,
        canvas.palette.weak_text,
    );

    let session = editor.session();
    for &queen in editor.game().queens().iter().take(2 * session.size()) {
        let centre = canvas.cell_rect(queen).center();
        let radius = 0.42 * canvas.cell_size;
        let (min_radius, colour) = match session.piece_at(queen) {
            Piece::Given => (2.5, canvas.palette.text),
            Piece::Queen => (2.5, canvas.palette.accent),
            _ => (1.2, canvas.palette.success),
        };
        canvas
            .painter
            .circle_filled(centre, radius.max(min_radius), colour);
    }
}

/// Returns one translucent white pixel per square, so that a tint adapts the image to either theme.
fn create_overview_image(editor: &QueensEditor) -> ColorImage {
    let session = editor.session();
    let geometry = session.geometry();
    let pixels = geometry
        .cells()
        .zip(session.cells())
        .map(|(cell, piece)| match piece {
            Piece::Blocked => Color32::WHITE,
            Piece::Cross => Color32::from_white_alpha(120),
            _ if editor.attacks().is_attacked(geometry.coordinates(cell)) => {
                Color32::from_white_alpha(40)
            }
            _ => Color32::TRANSPARENT,
        });
    ColorImage::new([session.size(); 2], pixels.collect())
}
