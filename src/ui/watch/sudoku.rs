//! Paints a Sudoku search. A slot is a cell, and a value is a digit.

use eframe::egui::Color32;

use super::highlight::{Highlight, is_dead_end, paint_dead_end, paint_discard};
use super::paint_search::PaintSearch;
use crate::game::Sudoku;
use crate::grid::{CellIndex, Digit, DigitSet, Geometry};
use crate::render::mark_layout::compute_fixed_layout;
use crate::render::sudoku::{compute_digit_size, draw_background, draw_lines};
use crate::render::{FontWeight, Point};
use crate::search::trace::{Frame, Statistics};
use crate::sudoku::{Puzzle, Symbols};
use crate::ui::canvas::{Canvas, TextStyle};

/// Candidates are illegible in cells narrower than this, in points.
const MIN_CANDIDATE_CELL_SIZE: f32 = 24.0;

impl PaintSearch for Sudoku {
    fn get_puzzle_geometry(puzzle: &Puzzle) -> Geometry {
        puzzle.rules().geometry()
    }

    fn count_placements(_: &Puzzle, statistics: &Statistics, cell: CellIndex) -> u64 {
        statistics.placement_counts(cell.get()).iter().sum()
    }

    fn paint_frame(canvas: &Canvas, puzzle: &Puzzle, symbols: &Symbols, frame: &Frame) {
        let highlight = Highlight::from_frame(frame, canvas.palette);
        canvas.paint_shapes(&draw_background(puzzle.rules()));
        if let Some(highlight) = highlight {
            canvas.fill_cell(
                CellIndex::new(highlight.slot),
                highlight.colour.gamma_multiply(0.18),
            );
        }
        canvas.paint_shapes(&draw_lines(puzzle.rules()));
        let painter = CellPainter {
            canvas,
            puzzle,
            symbols: *symbols,
            frame,
            highlight,
        };
        for cell in canvas.geometry.cells() {
            painter.paint_cell(cell);
        }
        if let Some(highlight) = highlight {
            canvas.paint_cell_border(CellIndex::new(highlight.slot), highlight.colour);
        }
    }
}

struct CellPainter<'a> {
    canvas: &'a Canvas,
    puzzle: &'a Puzzle,
    symbols: Symbols,
    frame: &'a Frame,
    highlight: Option<Highlight>,
}

impl CellPainter<'_> {
    fn paint_cell(&self, cell: CellIndex) {
        let Self { canvas, frame, .. } = self;
        let candidates = DigitSet::from_bits(frame.candidates[cell] as u32);
        if let Some(highlight) = self.highlight
            && highlight.slot == cell.get()
            && let Some(value) = highlight.discarded_value
        {
            self.paint_value(cell, value, highlight.colour);
            paint_discard(
                canvas,
                cell,
                frame.conflicting_slot.map(CellIndex::new),
                highlight.colour,
            );
        } else if let Some(value) = frame.values[cell] {
            let colour = if self.is_clue(cell) {
                canvas.palette.text
            } else {
                canvas.palette.success
            };
            self.paint_value(cell, value, colour);
        } else if candidates.is_empty() || is_dead_end(frame, cell.get()) {
            paint_dead_end(canvas, cell);
        } else if canvas.cell_size >= MIN_CANDIDATE_CELL_SIZE {
            self.paint_candidates(cell, candidates);
        }
    }

    fn is_clue(&self, cell: CellIndex) -> bool {
        self.puzzle.clues().get(cell).is_some()
    }

    fn paint_value(&self, cell: CellIndex, value: usize, colour: Color32) {
        let symbol = self.symbols.format_digit(Digit::from_index(value - 1));
        let weight = if self.is_clue(cell) {
            FontWeight::Bold
        } else {
            FontWeight::Regular
        };
        let style = TextStyle::new(
            compute_digit_size(symbol, self.puzzle.rules()),
            weight,
            colour,
        );
        self.canvas.paint_text(
            self.canvas.locate_in_cell(cell, Point::CELL_CENTRE),
            symbol,
            style,
        );
    }

    fn paint_candidates(&self, cell: CellIndex, candidates: DigitSet) {
        for digit in candidates.iter() {
            let layout = compute_fixed_layout(digit, candidates, self.puzzle.rules(), self.symbols);
            let style = TextStyle::new(
                layout.size,
                FontWeight::Regular,
                self.canvas.palette.weak_text,
            );
            let centre = self.canvas.locate_in_cell(cell, layout.offset);
            self.canvas
                .paint_text(centre, self.symbols.format_digit(digit), style);
        }
    }
}
