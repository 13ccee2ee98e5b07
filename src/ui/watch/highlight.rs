//! The marks for a search's last step, which all puzzle types share.

use eframe::egui::{Color32, Stroke, StrokeKind};

use crate::render::{self, Ink, LineStyle, Point, Segment};
use crate::search::backtrack::Event;
use crate::search::trace::Frame;
use crate::ui::canvas::{Canvas, CellAddress};
use crate::ui::theme::Palette;

/// The slot of the last step.
#[derive(Clone, Copy)]
pub struct Highlight {
    pub slot: usize,
    /// The value that the step rejected or removed.
    pub discarded_value: Option<usize>,
    pub colour: Color32,
}

impl Highlight {
    /// Returns the highlight of `frame`, or `None` if its last step concerns no slot.
    pub fn from_frame(frame: &Frame, palette: &Palette) -> Option<Self> {
        let (slot, discarded_value, colour) = match get_current_event(frame)? {
            Event::Select { slot } | Event::Place { slot, .. } => (slot, None, palette.accent),
            Event::Reject { slot, value, .. } => (slot, Some(value), palette.warning),
            Event::Backtrack { slot, value } => (slot, Some(value), palette.weak_text),
            Event::DeadEnd { slot } => (slot, None, palette.warning),
            Event::Solved => return None,
        };
        Some(Self {
            slot,
            discarded_value,
            colour,
        })
    }
}

fn get_current_event(frame: &Frame) -> Option<Event> {
    if frame.statistics.is_finished {
        None
    } else {
        frame.statistics.last_event
    }
}

/// Returns true if the last step found no untried value for `slot`.
pub fn is_dead_end(frame: &Frame, slot: usize) -> bool {
    get_current_event(frame) == Some(Event::DeadEnd { slot })
}

/// Paints a border around the board if the search has just found a solution.
pub fn paint_solved_border(canvas: &Canvas, frame: &Frame) {
    if get_current_event(frame) == Some(Event::Solved) {
        let stroke = Stroke::new(3.0, canvas.palette.success);
        canvas
            .painter
            .rect_stroke(canvas.bounds(), 2, stroke, StrokeKind::Outside);
    }
}

/// Paints a cross in `cell`.
pub fn paint_dead_end(canvas: &Canvas, cell: impl CellAddress) {
    let cross = render::draw_cross(canvas.locate_in_cell(cell, Point::ORIGIN), 0.12, Ink::Soft);
    canvas.paint_shapes_in_colour(&cross, canvas.palette.warning);
}

/// Strikes out the content of `cell`, and connects it to the `conflicting_cell` that caused its rejection.
pub fn paint_discard<C: CellAddress>(
    canvas: &Canvas,
    cell: C,
    conflicting_cell: Option<C>,
    colour: Color32,
) {
    let diagonal = Segment::new(
        canvas.locate_in_cell(cell, Point::new(0.24, 0.76)),
        canvas.locate_in_cell(cell, Point::new(0.76, 0.24)),
    );
    canvas.paint_line(diagonal, 0.035, LineStyle::Solid, colour);
    if let Some(conflicting_cell) = conflicting_cell {
        let start = canvas.cell_rect(cell).center();
        let end = canvas.cell_rect(conflicting_cell).center();
        let radius = 0.4 * canvas.cell_size;
        let inset = (end - start).normalized() * radius;
        let stroke = Stroke::new(2.0, colour);
        canvas
            .painter
            .line_segment([start + inset, end - inset], stroke);
        canvas.painter.circle_stroke(end, radius, stroke);
    }
}
