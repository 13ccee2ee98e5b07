//! The verdict, the status line and the count of queens.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use crate::app::Tab;
use crate::app::queens_game::QueensGame;
use crate::game::queens::{Piece, QueensType};
use crate::grid::{Coordinates, Geometry};
use crate::i18n::{Localize, QueensStepFormatter, message};
use crate::queens::Conflict;
use crate::queens::logic::Ending;
use crate::render::Ink;
use crate::render::queens::draw_piece;
use crate::sudoku::solver::Verdict;
use crate::ui::canvas::Canvas;
use crate::ui::editor_view::VerdictLine;
use crate::ui::widgets::{show_callout, show_strong_label};

const MAX_CROWN_SIZE: f32 = 36.0;
const MAX_CROWNS_PER_ROW: usize = 12;

/// Returns the verdict of the puzzle, which says nothing about the player's queens.
pub fn describe_puzzle<P: QueensType>(game: &QueensGame<P>) -> VerdictLine {
    let analysis = game.analysis();
    let mut line = VerdictLine::from_verdict(analysis.verdict(), analysis.is_running());
    line.items
        .extend(analysis.level.map(|level| level.localize_capitalized()));
    line
}

/// Returns the cause of the latest conflict, or else the number of queens.
pub fn format_guidance<P: QueensType>(game: &QueensGame<P>) -> String {
    let conflicts = game.conflicts();
    let is_at_cursor = |conflict: &&Conflict| {
        conflict
            .queens
            .iter()
            .any(|&queen| Some(queen) == game.cursor())
    };
    match conflicts.iter().find(is_at_cursor).or(conflicts.first()) {
        Some(conflict) => conflict.localize(),
        None => message!(
            "board-guidance",
            count = game.queens().len(),
            size = game.session().size()
        ),
    }
}

/// Shows why the puzzle does not have exactly one solution, if it does not.
pub fn show_puzzle_problem<P: QueensType>(game: &QueensGame<P>, ui: &mut Ui) {
    let analysis = game.analysis();
    let (heading, text) = match (analysis.verdict(), analysis.contradiction) {
        (Some(Verdict::Multiple), _) if game.tab == Tab::Edit => (
            message!("play-verdict-multiple"),
            message!("board-competing-solutions"),
        ),
        (Some(Verdict::Multiple), _) => (
            message!("play-verdict-multiple"),
            message!("board-several-solutions"),
        ),
        (Some(Verdict::None), Some(contradiction)) => (
            message!("play-verdict-none"),
            QueensStepFormatter::default().format_ending(Ending::Contradiction(contradiction)),
        ),
        (Some(Verdict::None), None) => (
            message!("play-verdict-none"),
            message!("board-puzzle-unsolvable"),
        ),
        (Some(Verdict::Unique) | None, _) => return,
    };
    show_callout(ui, |ui| {
        show_strong_label(ui, heading);
        ui.label(text);
    });
}

/// Shows a crown for each row of the board. As many are coloured as there are queens.
pub fn show_queen_counter<P: QueensType>(game: &QueensGame<P>, ui: &mut Ui) {
    let size = game.session().size();
    let row_count = size.div_ceil(MAX_CROWNS_PER_ROW);
    let column_count = size.div_ceil(row_count);
    let crown_size = (ui.available_width() / column_count as f32).min(MAX_CROWN_SIZE);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), crown_size * row_count as f32));
    let crown = draw_piece(Piece::Queen, Coordinates::default());
    for index in 0..size {
        let offset = vec2((index % column_count) as f32, (index / column_count) as f32);
        let rect = Rect::from_min_size(area.min + crown_size * offset, Vec2::splat(crown_size));
        let canvas = Canvas::new(ui, rect, Geometry::new(1));
        let is_placed = index < game.queens().len();
        let ink = if is_placed { Ink::Accent } else { Ink::Faint };
        canvas.paint_shapes_in_colour(&crown, canvas.palette.resolve_ink(ink));
    }
}
