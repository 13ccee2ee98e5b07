//! Paints a conflict, the clues and sums that likely repairs change, and the preview of a repair.

use eframe::egui::{Color32, Stroke};

use super::cell_painter::CellPainter;
use crate::app::PuzzleEditor;
use crate::grid::CellIndex;
use crate::render::sudoku::{draw_lines, locate_cage_label};
use crate::render::{FontWeight, Point};
use crate::sudoku::Cage;
use crate::sudoku::diagnosis::{Diagnosis, Repair};
use crate::ui::canvas::TextStyle;
use crate::ui::theme::CellFill;

/// Outlines the clues of the conflict, and puts a question mark on each clue or sum that a likely repair changes.
pub fn paint_diagnosis(painter: CellPainter<'_>, diagnosis: &Diagnosis) {
    let canvas = painter.canvas;
    let session = painter.editor.session();
    let colour = canvas.palette.warning;
    let Some(conflict) = &diagnosis.conflict else {
        return;
    };
    for &cell in &conflict.clues {
        canvas.paint_outline(&[cell], 0.07, colour);
    }
    let mut suspects: Vec<CellIndex> = Vec::new();
    for repair in diagnosis.repairs.iter().take(Diagnosis::BEST_REPAIR_COUNT) {
        suspects.extend(repair.list_clue_changes().iter().map(|change| change.cell));
        if let Some(change) = repair.to_cage_change() {
            paint_sum_ring(
                painter,
                &session.rules().variant().cages[change.cage_index],
                colour,
            );
        }
    }
    suspects.sort_unstable();
    suspects.dedup();
    for cell in suspects {
        if session.cells()[cell].clue.is_some() {
            let centre = canvas.locate_in_cell(cell, Point::new(0.8, 0.24));
            canvas.paint_text(centre, "?", TextStyle::new(0.26, FontWeight::Bold, colour));
        }
    }
}

fn paint_sum_ring(painter: CellPainter<'_>, cage: &Cage, colour: Color32) {
    let canvas = painter.canvas;
    let centre = canvas.to_screen(locate_cage_label(cage, canvas.geometry));
    canvas
        .painter
        .circle_stroke(centre, 0.22 * canvas.cell_size, Stroke::new(2.0, colour));
}

/// Paints the puzzle as `repair` would leave it. A new clue is green, and the one that it replaces is struck out.
pub fn paint_repair_preview(painter: CellPainter<'_>, repair: &Repair) {
    let canvas = painter.canvas;
    let session = painter.editor.session();
    let colour = canvas.palette.success;
    let repaired = repair.apply_to(painter.editor.analysis().puzzle.as_ref());
    let changes = repair.list_clue_changes();
    let changed_cage = repair
        .to_cage_change()
        .map(|change| &repaired.rules().variant().cages[change.cage_index]);
    let mut changed_cells = Vec::from_iter(changes.iter().map(|change| change.cell));
    changed_cells.extend(changed_cage.iter().flat_map(|cage| &cage.cells));
    for &cell in &changed_cells {
        painter.fill_cell(cell, CellFill::Success);
    }
    canvas.paint_shapes(&draw_lines(repaired.rules()));
    for cell in canvas.geometry.cells() {
        let contents = session.cells()[cell];
        let Some(change) = changes.iter().find(|change| change.cell == cell) else {
            painter.paint_digit(cell, contents, false);
            continue;
        };
        if let Some(digit) = change.digit {
            painter.paint_new_digit(cell, digit);
        }
        if let Some(digit) = contents.clue {
            painter.paint_replaced_digit(cell, digit);
        }
    }
    canvas.paint_outline(&changed_cells, 0.03, colour);
    if let Some(cage) = changed_cage {
        paint_sum_ring(painter, cage, colour);
    }
}
