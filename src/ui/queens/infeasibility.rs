//! Paints the reason why the board cannot be completed.

use eframe::egui::{Stroke, StrokeKind};

use crate::app::queens::{QueensEditor, Verdict};
use crate::grid::Coordinates;
use crate::queens::InfeasibilityReason;
use crate::ui::canvas::Canvas;

/// Paints nothing if the reason would spoil a puzzle.
pub fn paint_infeasibility(editor: &QueensEditor, canvas: &Canvas) {
    let Verdict::Unsolvable {
        reason: Some(reason),
    } = editor.analysis().verdict()
    else {
        return;
    };
    if !editor.shows_solutions() || editor.game().shown_step().is_some() {
        return;
    }
    let stroke = Stroke::new(
        (canvas.cell_size / 24.0).clamp(1.0, 3.0),
        canvas.palette.warning,
    );
    let last_index = canvas.geometry.side() - 1;
    let highlight_line = |first: Coordinates, last: Coordinates| {
        let rect = canvas.cell_rect(first).union(canvas.cell_rect(last));
        let fill = canvas.palette.warning.gamma_multiply(0.14);
        canvas
            .painter
            .rect(rect, 3, fill, stroke, StrokeKind::Inside);
    };
    match *reason {
        InfeasibilityReason::Row(row) => {
            highlight_line(
                Coordinates { row, column: 0 },
                Coordinates {
                    row,
                    column: last_index,
                },
            );
        }
        InfeasibilityReason::Column(column) => {
            highlight_line(
                Coordinates { row: 0, column },
                Coordinates {
                    row: last_index,
                    column,
                },
            );
        }
        InfeasibilityReason::Queens(ref queens) => {
            for &queen in queens {
                canvas.paint_cell_border(queen, canvas.palette.warning);
            }
        }
        InfeasibilityReason::Size(_) | InfeasibilityReason::Attack(_) => {}
    }
}
