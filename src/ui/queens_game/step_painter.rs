//! Draws a logic step on a queens board.
//!
//! The houses of the step keep their colours, and the rest of the board is dimmed. Rings are the candidates that the
//! argument starts from, and large crosses are the ones that it eliminates.

use std::ops::RangeInclusive;

use eframe::egui::{Color32, Stroke};

use crate::app::queens_game::ShownStep;
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::queens::logic::{
    Chain, HouseKind, HouseSet, Justification, Layout, Position, SquareSet,
};
use crate::region_queens::format_region_name;
use crate::render::queens::draw_piece;
use crate::render::{FontWeight, LineStyle, Point, Segment};
use crate::ui::canvas::{Canvas, TextStyle};

/// The opacity of the paper that covers the squares outside a step.
const DIMMING_OPACITY: f32 = 0.55;
/// The smallest radius of a badge, in points.
const MIN_BADGE_RADIUS: f32 = 7.0;
/// If a wipe-out has more attacks, only those of its first square are drawn, since the lines would hide the board.
const MAX_ATTACK_LINE_COUNT: usize = 12;
const ASSUMPTION_LABEL: &str = "?";

pub(super) fn paint_queen(canvas: &Canvas, square: Coordinates, colour: Color32) {
    canvas.paint_shapes_in_colour(&draw_piece(Piece::Queen, square), colour);
}

pub(super) fn paint_labelled_queen(
    canvas: &Canvas,
    square: Coordinates,
    label: &str,
    colour: Color32,
) {
    paint_queen(canvas, square, colour);
    paint_badge(canvas, square, label, colour);
}

/// Paints `text` on a disc in the top right corner of `square`.
pub(super) fn paint_badge(canvas: &Canvas, square: Coordinates, text: &str, colour: Color32) {
    paint_disc(canvas, square, 1.0, text, colour);
}

/// Paints `text` on a disc at the top of `square`: at its left edge for a `side` of -1, and at its right edge for 1.
fn paint_disc(canvas: &Canvas, square: Coordinates, side: f32, text: &str, colour: Color32) {
    let radius = (MIN_BADGE_RADIUS / canvas.cell_size).clamp(0.17, 0.3);
    let offset = 0.47 - radius;
    let centre = canvas.locate_in_cell(square, Point::new(0.5 + side * offset, 0.5 - offset));
    canvas
        .painter
        .circle_filled(canvas.to_screen(centre), radius * canvas.cell_size, colour);
    let style = TextStyle::new(1.4 * radius, FontWeight::Bold, canvas.palette.card);
    canvas.paint_text(centre, text, style);
}

pub(super) struct StepPainter<'a> {
    canvas: &'a Canvas,
    layout: &'a Layout,
    position: &'a Position,
}

impl<'a> StepPainter<'a> {
    pub fn new(canvas: &'a Canvas, layout: &'a Layout, position: &'a Position) -> Self {
        Self {
            canvas,
            layout,
            position,
        }
    }

    /// Paints `shown`. A chain has only the house of its current stage, unless `includes_earlier_stages`.
    pub fn paint_step(&self, shown: &ShownStep, includes_earlier_stages: bool) {
        let palette = self.canvas.palette;
        let step = &shown.step;
        let (sources, targets) = match step.justification {
            Justification::LastSquare(queen) => (queen.house.into(), None),
            Justification::Confinement { sources, targets } => (sources, Some(targets)),
            Justification::WipeOut(house) => (house.into(), None),
            Justification::Chain(ref chain) if shown.stage > 0 => {
                let first_stage = if includes_earlier_stages {
                    1
                } else {
                    shown.stage
                };
                return self.paint_chain(chain, first_stage..=shown.stage);
            }
            Justification::Chain(Chain { assumption, .. })
            | Justification::Search { assumption, .. } => {
                return paint_labelled_queen(
                    self.canvas,
                    assumption,
                    ASSUMPTION_LABEL,
                    palette.warning,
                );
            }
        };
        let source_squares = self.layout.collect_squares(sources);
        if shown.stage == 0 {
            self.dim_other_squares(source_squares);
            self.outline_houses(sources, palette.success);
            self.name_regions(sources);
            return;
        }
        let target_squares = targets.map_or_default(|targets| self.layout.collect_squares(targets));
        self.dim_other_squares(source_squares | target_squares | step.eliminations);
        if let Some(targets) = targets {
            self.canvas
                .paint_square_outline(target_squares, 0.0, palette.accent);
            self.name_regions(targets);
        }
        self.outline_houses(sources, palette.success);
        if let Some(square) = step.placement() {
            paint_queen(self.canvas, square, palette.success);
        } else {
            for square in (self.position.candidates & source_squares).iter() {
                self.paint_ring(square);
            }
        }
        if let Justification::WipeOut(_) = step.justification {
            let candidates = self.position.candidates & source_squares;
            let has_few_lines = candidates.len() * step.eliminations.len() <= MAX_ATTACK_LINE_COUNT;
            let square_count = if has_few_lines { usize::MAX } else { 1 };
            for square in step.eliminations.iter().take(square_count) {
                self.paint_attacks(square, candidates, palette.warning);
            }
        }
        for square in step.eliminations.iter() {
            self.paint_cross(square);
        }
        self.name_regions(sources);
    }

    /// Paints the houses of the one-based `stages` of `chain`, with the attacks that leave each one square or none.
    fn paint_chain(&self, chain: &Chain, stages: RangeInclusive<usize>) {
        let palette = self.canvas.palette;
        let mut queens = vec![(
            chain.assumption,
            ASSUMPTION_LABEL.to_owned(),
            palette.warning,
        )];
        for (index, link) in chain.links.iter().enumerate().take(*stages.end()) {
            queens.push((link.square, (index + 1).to_string(), palette.success));
        }
        let houses = Vec::from_iter(stages.map(|stage| match chain.links.get(stage - 1) {
            Some(link) => (link.house, palette.success),
            None => (chain.emptied_house, palette.warning),
        }));
        let queen_squares = SquareSet::from_iter(queens.iter().map(|&(square, ..)| square));
        let squares = houses.iter().fold(queen_squares, |squares, &(house, _)| {
            squares | self.layout.get_squares(house)
        });
        self.dim_other_squares(squares);
        for &(house, colour) in &houses {
            self.outline_houses(house.into(), colour);
        }
        let mut remaining = (self.position.candidates & squares) - queen_squares;
        for (queen, label, colour) in queens {
            let attacked = remaining & self.layout.compute_attacks(queen);
            remaining = remaining - attacked;
            self.paint_attacks(queen, attacked, colour);
            for square in attacked.iter() {
                let style = TextStyle::new(0.38, FontWeight::Bold, colour);
                let centre = self.canvas.locate_in_cell(square, Point::new(0.5, 0.55));
                self.canvas.paint_text(centre, &format!("×{label}"), style);
            }
            paint_labelled_queen(self.canvas, queen, &label, colour);
        }
        for (house, _) in houses {
            self.name_regions(house.into());
        }
    }

    fn dim_other_squares(&self, squares: SquareSet) {
        let colour = self.canvas.palette.card.gamma_multiply(DIMMING_OPACITY);
        for square in (SquareSet::full(self.layout.size()) - squares).iter() {
            self.canvas.fill_cell(square, colour);
        }
    }

    fn outline_houses(&self, houses: HouseSet, colour: Color32) {
        for house in houses.iter() {
            self.canvas
                .paint_square_outline(self.layout.get_squares(house), 0.06, colour);
        }
    }

    /// Paints the letter of each region of `houses` in its first square that is no candidate, or else in its first.
    fn name_regions(&self, houses: HouseSet) {
        if houses.kind != HouseKind::Region {
            return;
        }
        for house in houses.iter() {
            let squares = self.layout.get_squares(house);
            let mut eliminated_squares = (squares - self.position.candidates).iter();
            if let Some(square) = eliminated_squares.next().or(squares.iter().next()) {
                let name = format_region_name(house.index);
                paint_disc(self.canvas, square, -1.0, &name, self.canvas.palette.text);
            }
        }
    }

    /// Joins `queen` to each of `targets` that it does not attack only through its region.
    fn paint_attacks(&self, queen: Coordinates, targets: SquareSet, colour: Color32) {
        let canvas = self.canvas;
        let stroke = Stroke::new((0.025 * canvas.cell_size).max(1.0), colour);
        let start = canvas.cell_rect(queen).center();
        for target in targets.iter() {
            let rows = queen.row.abs_diff(target.row);
            let columns = queen.column.abs_diff(target.column);
            if self.layout.has_regions() && rows.min(columns) > 0 && rows.max(columns) > 1 {
                continue;
            }
            let end = canvas.cell_rect(target).center();
            let inset = (end - start).normalized() * 0.34 * canvas.cell_size;
            canvas
                .painter
                .line_segment([start + inset, end - inset], stroke);
        }
    }

    fn paint_ring(&self, square: Coordinates) {
        let canvas = self.canvas;
        let stroke = Stroke::new((0.06 * canvas.cell_size).max(1.5), canvas.palette.success);
        let centre = canvas.cell_rect(square).center();
        canvas
            .painter
            .circle_stroke(centre, 0.2 * canvas.cell_size, stroke);
    }

    fn paint_cross(&self, square: Coordinates) {
        let canvas = self.canvas;
        for (start_y, end_y) in [(0.28, 0.72), (0.72, 0.28)] {
            let segment = Segment::new(
                canvas.locate_in_cell(square, Point::new(0.28, start_y)),
                canvas.locate_in_cell(square, Point::new(0.72, end_y)),
            );
            canvas.paint_line(segment, 0.085, LineStyle::Solid, canvas.palette.warning);
        }
    }
}
