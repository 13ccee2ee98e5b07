//! Paints the session with its selection and the results of its jobs.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use eframe::egui::{Color32, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::cell_painter::{CellPainter, MarkStyle, select_centre_style};
use super::diagnosis_painter::paint_diagnosis;
use crate::app::sudoku::{DetailLevel, Hint};
use crate::app::{PuzzleEditor, Tab};
use crate::game::sudoku::{CellColour, Marks};
use crate::grid::{CellIndex, DigitSet};
use crate::render::sudoku::draw_lines;
use crate::render::{FontWeight, Ink, Point, draw_cross};
use crate::storage::Settings;
use crate::sudoku::Rules;
use crate::ui::canvas::{Canvas, TextStyle};
use crate::ui::theme::CellFill;

const COMPLETION_ANIMATION_DURATION: Duration = Duration::from_millis(1400);
const RING_RADIUS: f32 = 0.39;

/// Paints everything above the board's background, except the selection's outline.
pub fn paint_session(painter: CellPainter<'_>, settings: Settings, mistakes: &[CellIndex]) {
    let CellPainter { editor, canvas } = painter;
    for (cell, fill) in canvas
        .geometry
        .cells()
        .zip(select_fills(painter, settings, mistakes))
    {
        if let Some(fill) = fill {
            painter.fill_cell(cell, fill);
        }
    }
    if let Some(completion_time) = editor.completion_time() {
        paint_completion(canvas, completion_time);
    }
    canvas.paint_shapes(&draw_lines(editor.session().rules()));
    paint_cell_contents(painter, settings);
    if let Some(hint) = editor.visible_hint() {
        let cells = list_hinted_cells(hint, editor.session().rules());
        canvas.paint_outline(&cells, 0.05, canvas.palette.success);
    }
    if let Some(diagnosis) = editor.visible_diagnosis() {
        paint_diagnosis(painter, diagnosis);
    }
    paint_markers(painter, mistakes);
}

/// Returns the fill of each cell. A later rule takes precedence over an earlier one.
fn select_fills(
    painter: CellPainter<'_>,
    settings: Settings,
    mistakes: &[CellIndex],
) -> Vec<Option<CellFill>> {
    let editor = painter.editor;
    let session = editor.session();
    let mut fills = vec![None; session.cells().len()];
    if settings.shades_peers
        && let Some(cell) = editor.selection().single_cell()
    {
        for &peer in session.rules().peers(cell) {
            fills[peer] = Some(CellFill::Peer);
        }
    }
    if let Some(hint) = editor.visible_hint() {
        for cell in list_hinted_cells(hint, session.rules()) {
            fills[cell] = Some(CellFill::Success);
        }
    }
    let highlighted_digit = editor.highlighted_digit();
    for cell in session.geometry().cells() {
        if highlighted_digit.is_some()
            && session.cells()[cell].displayed_digit() == highlighted_digit
        {
            fills[cell] = Some(CellFill::Match);
        } else if editor.is_filtered_cell(cell, settings) {
            fills[cell] = Some(CellFill::Success);
        }
    }
    for &cell in editor.selection().cells() {
        fills[cell] = Some(CellFill::Selected);
    }
    for (fill, contents) in fills.iter_mut().zip(session.cells()) {
        *fill = contents.colour.map(CellFill::Colour).or(*fill);
    }
    let conflict = editor
        .visible_diagnosis()
        .and_then(|diagnosis| diagnosis.conflict.as_ref());
    let violated_cells =
        conflict.map_or_default(|conflict| conflict.list_violated_cells(session.rules()));
    for &cell in editor
        .visible_conflicts(settings)
        .iter()
        .chain(mistakes)
        .chain(&violated_cells)
    {
        fills[cell] = Some(CellFill::Warning);
    }
    fills
}

/// Paints a highlight that moves diagonally across the board once, and a border.
fn paint_completion(canvas: &Canvas, completion_time: Instant) {
    let palette = canvas.palette;
    let progress = completion_time
        .elapsed()
        .div_duration_f32(COMPLETION_ANIMATION_DURATION);
    for cell in canvas.geometry.cells() {
        let coordinates = canvas.geometry.coordinates(cell);
        let diagonal_position =
            (coordinates.row + coordinates.column) as f32 / (2 * canvas.geometry.side()) as f32;
        let intensity = (1.0 - 4.0 * (1.6 * progress - 0.3 - diagonal_position).abs()).max(0.0);
        let fill = palette.resolve_fill(CellFill::Success);
        canvas.fill_cell(cell, fill.gamma_multiply(0.3 + 0.7 * intensity));
    }
    let bounds = canvas.bounds();
    let border = Rect::from_center_size(bounds.center(), bounds.size() + Vec2::splat(7.0));
    canvas.painter.rect_stroke(
        border,
        4,
        Stroke::new(2.0, palette.success),
        StrokeKind::Middle,
    );
    if progress < 1.0 {
        canvas.painter.ctx().request_repaint();
    }
}

fn paint_cell_contents(painter: CellPainter<'_>, settings: Settings) {
    let CellPainter { editor, canvas } = painter;
    let palette = canvas.palette;
    let variant = editor.session().rules().variant();
    let highlighted_digit = editor.highlighted_digit();
    let possible_digits = editor.visible_possible_digits();
    let conflicts = editor.visible_conflicts(settings);
    let has_region_numbers = editor.tab() == Tab::Edit && variant.is_jigsaw();
    let centre_style = select_centre_style(settings);
    for cell in canvas.geometry.cells() {
        let contents = editor.session().cells()[cell];
        painter.paint_digit(cell, contents, conflicts.contains(&cell));
        if let Some(possible_digits) = possible_digits
            && possible_digits[cell].len() > 1
            && contents.displayed_digit().is_none()
        {
            let marks = Marks {
                centre: possible_digits[cell],
                corner: DigitSet::EMPTY,
            };
            painter.paint_marks(cell, marks, centre_style, |_| {
                MarkStyle::bold(palette.warning)
            });
            canvas.paint_outline(&[cell], 0.04, palette.warning);
        } else {
            painter.paint_marks(
                cell,
                editor.compute_marks(cell, settings),
                centre_style,
                |digit| {
                    if Some(digit) == highlighted_digit {
                        MarkStyle::inverted(palette.accent)
                    } else {
                        MarkStyle::regular(palette.accent)
                    }
                },
            );
        }
        if let Some(colour) = contents.colour {
            paint_colour_symbol(canvas, cell, colour);
        }
        if editor.is_filtered_cell(cell, settings) {
            paint_corner_flag(canvas, cell);
        }
        if has_region_numbers && let Some(region) = variant.regions.get(cell) {
            let size = (9.0 / canvas.cell_size).max(0.17);
            canvas.paint_text(
                canvas.locate_in_cell(cell, Point::new(0.86, 0.87)),
                &(region + 1).to_string(),
                TextStyle::new(size, FontWeight::Regular, palette.weak_text),
            );
        }
    }
}

/// Paints a small shape that identifies `colour`, so that the hue is not the only cue. A letter would look like a mark.
fn paint_colour_symbol(canvas: &Canvas, cell: CellIndex, colour: CellColour) {
    let (corner_count, is_filled): (u8, bool) = match colour {
        CellColour::Orange => (12, true),
        CellColour::Sky => (12, false),
        CellColour::Green => (3, true),
        CellColour::Yellow => (3, false),
        CellColour::Blue => (4, true),
        CellColour::Pink => (4, false),
    };
    let centre = canvas.to_screen(canvas.locate_in_cell(cell, Point::new(0.68, 0.9)));
    let radius = (0.05 * canvas.cell_size).max(2.0);
    let locate_corner = |index: u8| {
        let angle = TAU * (f32::from(index) / f32::from(corner_count) - 0.25);
        centre + radius * Vec2::angled(angle)
    };
    let points = (0..corner_count).map(locate_corner).collect();
    let outline_colour = canvas.palette.weak_text;
    let fill = if is_filled {
        outline_colour
    } else {
        Color32::TRANSPARENT
    };
    canvas.painter.add(Shape::convex_polygon(
        points,
        fill,
        Stroke::new(1.0, outline_colour),
    ));
}

/// Paints a triangle in the corner of a filtered cell, so that its fill is not the only cue.
fn paint_corner_flag(canvas: &Canvas, cell: CellIndex) {
    let corner = canvas.cell_rect(cell).right_bottom();
    let length = 0.16 * canvas.cell_size;
    let points = vec![
        corner,
        corner + length * Vec2::LEFT,
        corner + length * Vec2::UP,
    ];
    canvas.painter.add(Shape::convex_polygon(
        points,
        canvas.palette.success,
        Stroke::NONE,
    ));
}

/// Returns the area that `hint` refers to or, once it is fully revealed, the cells that it changes.
fn list_hinted_cells(hint: &Hint, rules: &Rules) -> Vec<CellIndex> {
    let step = hint.step();
    if hint.detail_level == DetailLevel::Full {
        let changes = step.placements.iter().chain(&step.eliminations);
        changes.map(|candidate| candidate.cell).collect()
    } else {
        step.list_focus_cells(rules)
    }
}

/// Marks a defective region or cage, `mistakes`, differences between solutions, and redundant clues.
fn paint_markers(painter: CellPainter<'_>, mistakes: &[CellIndex]) {
    let CellPainter { editor, canvas } = painter;
    let palette = canvas.palette;
    if let Some(defect) = &editor.analysis().defect {
        canvas.paint_outline(&defect.cells, 0.04, palette.warning);
    }
    for &cell in mistakes {
        let corner = canvas.locate_in_cell(cell, Point::new(0.34, -0.34));
        canvas.paint_shapes_in_colour(&draw_cross(corner, 0.07, Ink::Soft), palette.warning);
    }
    for &cell in editor.results().differing_cells() {
        painter.paint_ring(cell, RING_RADIUS, palette.success);
    }
    for &cell in editor.analysis().redundant_clues.iter().flatten() {
        painter.paint_ring(cell, RING_RADIUS, palette.warning);
    }
}
