//! Turns the pointer's input on a board into clicks, strokes and dragged queens.

use eframe::egui::{Event, PointerButton, Pos2, Ui};

use crate::app::queens_game::{GameCommand, Stroke};
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::ui::canvas::Canvas;
use crate::ui::editor_view::ViewContext;

/// The number of points per square at which the pointer's path is sampled, so that a fast drag skips no square.
const SAMPLES_PER_SQUARE: f32 = 3.0;
/// On a board that pans, a longer movement between a press and its release is no click. It is in points.
const MAX_CLICK_DISTANCE: f32 = 6.0;

/// What the pointer did.
#[derive(Debug)]
pub enum Gesture {
    /// The primary button was pressed and released on one square.
    Click(Coordinates),
    SecondaryClick(Coordinates),
    /// A drag from `origin` entered the squares of `stroke`, which starts with `origin` unless it is continued.
    Stroke {
        origin: Coordinates,
        stroke: Stroke,
    },
    /// A queen was dragged to another square.
    Drop {
        source: Coordinates,
        target: Coordinates,
    },
}

/// The part of the screen that takes gestures, and what a drag there does.
pub struct GestureArea<'a> {
    pub canvas: &'a Canvas,
    /// Returns true if a press at this position is on the board and on nothing above it.
    pub accepts_press: &'a dyn Fn(Pos2) -> bool,
    /// Returns true if a drag from this square moves its queen.
    pub is_draggable: &'a dyn Fn(Coordinates) -> bool,
    /// True if any other drag pans the board, and so is no stroke.
    pub is_pannable: bool,
}

impl GestureArea<'_> {
    fn find_square(&self, position: Pos2) -> Option<Coordinates> {
        let cell = self.canvas.find_cell(position)?;
        Some(self.canvas.geometry.coordinates(cell))
    }

    /// Returns the squares on the straight path from `start` to `end`.
    fn trace_squares(&self, start: Pos2, end: Pos2) -> Vec<Coordinates> {
        let square_count = start.distance(end) / self.canvas.cell_size;
        let sample_count = (SAMPLES_PER_SQUARE * square_count).ceil().max(1.0);
        let get_sample = |index: usize| start.lerp(end, index as f32 / sample_count);
        let samples = (0..=sample_count as usize).map(get_sample);
        let mut squares = Vec::from_iter(samples.filter_map(|sample| self.find_square(sample)));
        squares.dedup();
        squares
    }
}

/// A press of the primary button that has not been released.
#[derive(Clone, Copy)]
struct Drag {
    origin: Coordinates,
    is_dragging_queen: bool,
    /// False while the release would be a click.
    has_moved: bool,
    press_position: Pos2,
    last_position: Pos2,
}

impl Drag {
    /// Follows the pointer to `position`, and returns the stroke that this makes.
    fn move_to(&mut self, position: Pos2, area: &GestureArea<'_>) -> Option<Gesture> {
        let squares = area.trace_squares(self.last_position, position);
        self.last_position = position;
        if area.is_pannable && !self.is_dragging_queen {
            self.has_moved |= position.distance(self.press_position) > MAX_CLICK_DISTANCE;
            return None;
        }
        if squares.iter().all(|&square| square == self.origin) {
            return None;
        }
        let is_continued = std::mem::replace(&mut self.has_moved, true);
        let stroke = Stroke {
            squares,
            is_continued,
        };
        let origin = self.origin;
        (!self.is_dragging_queen).then_some(Gesture::Stroke { origin, stroke })
    }

    fn release(self, area: &GestureArea<'_>) -> Option<Gesture> {
        let target = area.find_square(self.last_position)?;
        let source = self.origin;
        if self.has_moved {
            (self.is_dragging_queen && target != source).then_some(Gesture::Drop { source, target })
        } else {
            Some(Gesture::Click(source))
        }
    }
}

/// The drag in progress, if any.
#[derive(Default)]
pub struct DragState {
    drag: Option<Drag>,
    /// True if the last stroke started on a mark, and so removes marks.
    is_erasing: bool,
}

impl DragState {
    /// Returns the square of the queen that is being dragged.
    pub fn dragged_queen(&self) -> Option<Coordinates> {
        let drag = self.drag?;
        (drag.is_dragging_queen && drag.press_position != drag.last_position).then_some(drag.origin)
    }

    /// Returns the command that puts `mark` on the free squares of `stroke`, or removes it if the drag began on one.
    pub fn create_marking_command(
        &mut self,
        stroke: Stroke,
        origin_piece: Piece,
        mark: Piece,
    ) -> GameCommand {
        if !stroke.is_continued {
            self.is_erasing = origin_piece == mark;
        }
        let (old_piece, new_piece) = if self.is_erasing {
            (mark, Piece::Free)
        } else {
            (Piece::Free, mark)
        };
        GameCommand::ReplacePieces {
            stroke,
            old_piece,
            new_piece,
        }
    }

    /// Returns this frame's gestures.
    ///
    /// It follows the events in order, since a response has only the last position and misses a drag within one frame.
    pub fn update(
        &mut self,
        ui: &Ui,
        view: &ViewContext<'_>,
        area: &GestureArea<'_>,
    ) -> Vec<Gesture> {
        let find_pressed_square = |position| {
            let is_covered = view.is_input_blocked
                || ui
                    .ctx()
                    .layer_id_at(position)
                    .is_some_and(|layer| layer != ui.layer_id());
            (!is_covered && (area.accepts_press)(position)).then(|| area.find_square(position))?
        };
        let mut gestures = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Secondary,
                    pressed: true,
                    ..
                } => {
                    gestures.extend(find_pressed_square(pos).map(Gesture::SecondaryClick));
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: true,
                    ..
                } => {
                    self.drag = find_pressed_square(pos).map(|origin| Drag {
                        origin,
                        is_dragging_queen: (area.is_draggable)(origin),
                        has_moved: false,
                        press_position: pos,
                        last_position: pos,
                    });
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    ..
                } if let Some(mut drag) = self.drag.take() => {
                    gestures.extend(drag.move_to(pos, area));
                    gestures.extend(drag.release(area));
                }
                Event::PointerMoved(position) if let Some(drag) = &mut self.drag => {
                    gestures.extend(drag.move_to(position, area));
                }
                _ => {}
            }
        }
        // The button may have been released while this board was not shown.
        if !ui.input(|input| input.pointer.primary_down()) {
            self.drag = None;
        }
        gestures
    }
}
