//! Paints a logic step: its houses, cells, candidates and links.

use std::collections::BTreeSet;

use eframe::egui::{Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::cell_painter::{CellPainter, MarkStyle, select_centre_style};
use crate::app::sudoku::PositionedStep;
use crate::app::{PuzzleEditor, Tab};
use crate::game::sudoku::{Cell, CellColour, Marks};
use crate::grid::{CellIndex, DigitSet};
use crate::render::mark_layout::{CentreMarkStyle, compute_fixed_layout};
use crate::render::sudoku::draw_lines;
use crate::render::{FontWeight, Point};
use crate::storage::Settings;
use crate::sudoku::Rules;
use crate::sudoku::logic::{Candidate, Figure, Link, Position, Step};
use crate::ui::canvas::{Canvas, TextStyle};
use crate::ui::theme::CellFill;

/// The colours of a figure's cell groups, in order.
const GROUP_COLOURS: [CellColour; 3] = [CellColour::Yellow, CellColour::Sky, CellColour::Pink];
/// The names by which an explanation refers to the cell groups.
const GROUP_NAMES: [&str; 3] = ["A", "B", "C"];
const LINK_SEGMENT_COUNT: u8 = 48;
const ARROWHEAD_LENGTH: f32 = 7.0;

/// Paints the position before `selected`, and the step's figure, above the board's background.
pub fn paint_step(cell_painter: CellPainter<'_>, selected: PositionedStep<'_>, settings: Settings) {
    let CellPainter { editor, canvas } = cell_painter;
    let rules = editor.session().rules();
    let figure = selected.step.to_figure(rules);
    let houses = figure.houses.iter().map(|&index| &rules.houses()[index]);
    let painter = StepPainter {
        cell_painter,
        canvas,
        rules,
        step: selected.step,
        position: selected.position,
        house_cells: houses
            .flat_map(|house| house.cells.iter().copied())
            .collect(),
        figure,
    };
    painter.paint_cell_backgrounds();
    canvas.paint_shapes(&draw_lines(rules));
    painter.paint_group_names();
    for link in &painter.figure.links {
        painter.paint_link(link);
    }
    painter.paint_candidate_backgrounds();
    painter.paint_position(settings);
    painter.paint_eliminations();
    for &placement in &selected.step.placements {
        painter.paint_placement(placement);
    }
}

/// The screen area of a pencil mark.
struct Circle {
    centre: Pos2,
    radius: f32,
}

struct StepPainter<'a> {
    cell_painter: CellPainter<'a>,
    canvas: &'a Canvas,
    rules: &'a Rules,
    step: &'a Step,
    position: &'a Position,
    figure: Figure,
    /// The cells of the figure's houses.
    house_cells: BTreeSet<CellIndex>,
}

impl StepPainter<'_> {
    fn locate_candidate(&self, Candidate { cell, digit }: Candidate) -> Circle {
        let symbols = self.cell_painter.editor.session().symbols();
        let layout =
            compute_fixed_layout(digit, self.position.candidates()[cell], self.rules, symbols);
        Circle {
            centre: self
                .canvas
                .to_screen(self.canvas.locate_in_cell(cell, layout.offset)),
            radius: 0.62 * layout.size * self.canvas.cell_size,
        }
    }

    fn paint_cell_backgrounds(&self) {
        for &cell in &self.house_cells {
            self.cell_painter.fill_cell(cell, CellFill::Match);
        }
        for (cells, colour) in self.figure.cell_groups.iter().zip(GROUP_COLOURS) {
            for &cell in cells {
                self.cell_painter.fill_cell(cell, CellFill::Colour(colour));
            }
        }
        for placement in &self.step.placements {
            self.cell_painter
                .fill_cell(placement.cell, CellFill::Success);
        }
    }

    fn paint_group_names(&self) {
        if self.figure.cell_groups.len() < 2 {
            return;
        }
        let style = TextStyle::new(0.17, FontWeight::Bold, self.canvas.palette.text);
        for (cells, name) in self.figure.cell_groups.iter().zip(GROUP_NAMES) {
            for &cell in cells {
                let centre = self.canvas.locate_in_cell(cell, Point::new(0.92, 0.09));
                self.canvas.paint_text(centre, name, style);
            }
        }
    }

    /// Paints a slightly curved arrow, which is solid for a strong link and dashed for a weak one.
    fn paint_link(&self, link: &Link) {
        let Circle {
            centre: start,
            radius,
        } = self.locate_candidate(link.from);
        let end = self.locate_candidate(link.to).centre;
        let chord = end - start;
        if chord.length() < 2.6 * radius {
            return;
        }
        let deflection = (0.12 * chord.length()).min(0.5 * self.canvas.cell_size);
        let control_point = start + chord / 2.0 + chord.normalized().rot90() * deflection;
        let points: Vec<Pos2> = (0..=LINK_SEGMENT_COUNT)
            .map(|index| f32::from(index) / f32::from(LINK_SEGMENT_COUNT))
            .map(|t| {
                start
                    .lerp(control_point, t)
                    .lerp(control_point.lerp(end, t), t)
            })
            .filter(|point| point.distance(start) > radius && point.distance(end) > radius)
            .collect();
        let Some(&tip) = points.last() else {
            return;
        };
        let palette = self.canvas.palette;
        let colour = if link.is_strong {
            palette.success
        } else {
            palette.accent
        };
        let stroke = Stroke::new(1.5, colour);
        let tip_to_base = (control_point - end).normalized() * ARROWHEAD_LENGTH;
        let half_width = tip_to_base.rot90() * 0.45;
        let arrowhead = vec![
            tip,
            tip + tip_to_base + half_width,
            tip + tip_to_base - half_width,
        ];
        let painter = &self.canvas.painter;
        painter.add(Shape::convex_polygon(arrowhead, stroke.color, Stroke::NONE));
        if link.is_strong {
            painter.line(points, stroke);
        } else {
            painter.extend(Shape::dashed_line(&points, stroke, 5.0, 4.0));
        }
    }

    /// Paints a square behind each secondary candidate and a disc behind each primary one.
    fn paint_candidate_backgrounds(&self) {
        let palette = self.canvas.palette;
        let is_retained = |candidate: &&Candidate| {
            self.position.candidates()[candidate.cell].contains(candidate.digit)
                && !self.step.eliminations.contains(candidate)
        };
        for &candidate in self.figure.secondary_candidates.iter().filter(is_retained) {
            let Circle { centre, radius } = self.locate_candidate(candidate);
            self.canvas.painter.rect(
                Rect::from_center_size(centre, Vec2::splat(1.9 * radius)),
                2,
                palette.card,
                Stroke::new(1.4, palette.accent),
                StrokeKind::Inside,
            );
        }
        for &candidate in self.figure.primary_candidates.iter().filter(is_retained) {
            let Circle { centre, radius } = self.locate_candidate(candidate);
            self.canvas
                .painter
                .circle_filled(centre, radius, palette.success);
        }
    }

    /// Returns false for a single that follows from the digits alone, without earlier eliminations.
    fn requires_candidates(&self) -> bool {
        let grid = self.position.grid();
        let has_eliminations = |cell| {
            grid.get(cell).is_none()
                && self.position.candidates()[cell] != self.rules.compute_candidates(grid, cell)
        };
        !self.step.eliminations.is_empty() || self.canvas.geometry.cells().any(has_eliminations)
    }

    /// Returns true if the step eliminates candidates, and its argument refers to those of `cell`.
    fn is_involved(&self, cell: CellIndex) -> bool {
        if self.step.eliminations.is_empty() {
            return false;
        }
        let figure = &self.figure;
        let lists = [
            &figure.primary_candidates,
            &figure.secondary_candidates,
            &self.step.eliminations,
        ];
        self.house_cells.contains(&cell)
            || figure.cell_groups.iter().any(|cells| cells.contains(&cell))
            || lists
                .into_iter()
                .flatten()
                .any(|candidate| candidate.cell == cell)
    }

    /// Paints the digits and the candidates. In a hint, a cell that the step does not involve keeps the player's marks.
    fn paint_position(&self, settings: Settings) {
        let painter = self.cell_painter;
        let editor = painter.editor;
        let requires_candidates = self.requires_candidates();
        for cell in self.canvas.geometry.cells() {
            let contents = Cell {
                clue: editor.session().cells()[cell].clue,
                player_digit: self.position.grid().get(cell),
                ..Cell::default()
            };
            painter.paint_digit(cell, contents, false);
            if self
                .step
                .placements
                .iter()
                .any(|placement| placement.cell == cell)
            {
                continue;
            }
            let own_marks = editor.compute_marks(cell, settings);
            let has_own_marks = editor.tab() == Tab::Play && own_marks != Marks::default();
            if requires_candidates && (!has_own_marks || self.is_involved(cell)) {
                let marks = Marks {
                    centre: self.position.candidates()[cell],
                    corner: DigitSet::EMPTY,
                };
                painter.paint_marks(cell, marks, CentreMarkStyle::Fixed, |digit| {
                    self.select_mark_style(Candidate { cell, digit })
                });
            } else if has_own_marks {
                let style = MarkStyle::regular(self.canvas.palette.accent);
                painter.paint_marks(cell, own_marks, select_centre_style(settings), |_| style);
            }
        }
    }

    fn select_mark_style(&self, candidate: Candidate) -> MarkStyle {
        let palette = self.canvas.palette;
        if self.step.eliminations.contains(&candidate) {
            MarkStyle::bold(palette.warning)
        } else if self.figure.primary_candidates.contains(&candidate) {
            MarkStyle::bold(palette.card)
        } else if self.figure.secondary_candidates.contains(&candidate) {
            MarkStyle::bold(palette.accent)
        } else {
            MarkStyle::regular(palette.weak_text)
        }
    }

    fn paint_eliminations(&self) {
        let painter = &self.canvas.painter;
        let stroke = Stroke::new(1.4, self.canvas.palette.warning);
        for &candidate in &self.step.eliminations {
            let Circle { centre, radius } = self.locate_candidate(candidate);
            let half_diagonal = Vec2::new(0.72, -0.72) * radius;
            painter.circle_stroke(centre, radius, stroke);
            painter.line_segment([centre - half_diagonal, centre + half_diagonal], stroke);
        }
    }

    /// Paints the placed digit. In a figure with one house, also rings the digits that exclude it from the other cells.
    fn paint_placement(&self, Candidate { cell, digit }: Candidate) {
        let colour = self.canvas.palette.success;
        self.cell_painter.paint_new_digit(cell, digit);
        self.canvas.paint_cell_border(cell, colour);
        if self.figure.houses.len() != 1 {
            return;
        }
        let grid = self.position.grid();
        for (filled_cell, filled_digit) in grid.iter_filled() {
            let is_excluded = |&house_cell: &CellIndex| {
                grid.get(house_cell).is_none() && self.rules.are_peers(house_cell, filled_cell)
            };
            if filled_digit == digit && self.house_cells.iter().any(is_excluded) {
                self.cell_painter.paint_ring(filled_cell, 0.38, colour);
            }
        }
    }
}
