//! Paints the digit and the pencil marks of one cell.

use eframe::egui::{Color32, Rect, Stroke, vec2};

use crate::app::PuzzleEditor;
use crate::app::sudoku::SudokuEditor;
use crate::game::sudoku::{Cell, Marks};
use crate::grid::{CellIndex, Digit};
use crate::render::mark_layout::{CentreMarkStyle, list_mark_layouts};
use crate::render::sudoku::compute_digit_size;
use crate::render::{FontWeight, LineStyle, Point, Segment};
use crate::storage::Settings;
use crate::ui::canvas::{Canvas, TextStyle};
use crate::ui::theme::CellFill;

/// The appearance of a pencil mark.
#[derive(Clone, Copy)]
pub struct MarkStyle {
    weight: FontWeight,
    colour: Color32,
    /// True if the mark is cut out of a patch of `colour`.
    is_inverted: bool,
}

impl MarkStyle {
    pub fn regular(colour: Color32) -> Self {
        Self {
            weight: FontWeight::Regular,
            colour,
            is_inverted: false,
        }
    }

    pub fn bold(colour: Color32) -> Self {
        Self {
            weight: FontWeight::Bold,
            ..Self::regular(colour)
        }
    }

    pub fn inverted(colour: Color32) -> Self {
        Self {
            is_inverted: true,
            ..Self::bold(colour)
        }
    }
}

/// Returns the arrangement of the player's centre marks.
pub fn select_centre_style(settings: Settings) -> CentreMarkStyle {
    if settings.has_fixed_mark_positions {
        CentreMarkStyle::Fixed
    } else {
        CentreMarkStyle::Centred
    }
}

/// Paints cell contents with the symbols and rules of `editor`.
#[derive(Clone, Copy)]
pub struct CellPainter<'a> {
    pub editor: &'a SudokuEditor,
    pub canvas: &'a Canvas,
}

impl CellPainter<'_> {
    /// Paints a clue in bold, the player's digit in the accent colour, or the solver's digit smaller and with a dot.
    pub fn paint_digit(self, cell: CellIndex, contents: Cell, has_conflict: bool) {
        let Some(digit) = contents.displayed_digit() else {
            return;
        };
        let canvas = self.canvas;
        let palette = canvas.palette;
        let symbol = self.format_digit(digit);
        let size = compute_digit_size(symbol, self.editor.session().rules());
        let (size, weight, colour) = if contents.clue.is_some() {
            (size, FontWeight::Bold, palette.text)
        } else if contents.solver_digit.is_some() {
            (0.88 * size, FontWeight::Regular, palette.success)
        } else {
            (size, FontWeight::Regular, palette.accent)
        };
        let locate = |x, y| canvas.locate_in_cell(cell, Point::new(x, y));
        if has_conflict {
            let style = TextStyle::new(size, weight, palette.warning);
            canvas.paint_text(locate(0.5, 0.5), symbol, style);
            let underline = Segment::new(locate(0.3, 0.8), locate(0.7, 0.8));
            canvas.paint_line(underline, 0.04, LineStyle::Solid, palette.warning);
        } else {
            canvas.paint_text(
                locate(0.5, 0.5),
                symbol,
                TextStyle::new(size, weight, colour),
            );
            if contents.solver_digit.is_some() {
                let centre = canvas.to_screen(locate(0.5, 0.8));
                let radius = (0.022 * canvas.cell_size).max(1.0);
                canvas.painter.circle_filled(centre, radius, colour);
            }
        }
        if contents.is_corrected()
            && let Some(player_digit) = contents.player_digit
        {
            self.paint_replaced_digit(cell, player_digit);
        }
    }

    /// Paints `digit` struck through in the top right corner.
    pub fn paint_replaced_digit(self, cell: CellIndex, digit: Digit) {
        let colour = self.canvas.palette.warning;
        let rect = self.canvas.paint_text(
            self.canvas.locate_in_cell(cell, Point::new(0.83, 0.2)),
            self.format_digit(digit),
            TextStyle::new(0.27, FontWeight::Bold, colour),
        );
        let x_range = rect.expand(2.0).x_range();
        self.canvas
            .painter
            .hline(x_range, rect.center().y, Stroke::new(1.3, colour));
    }

    /// Paints `digit` as one that a step or a repair puts in `cell`.
    pub fn paint_new_digit(self, cell: CellIndex, digit: Digit) {
        let symbol = self.format_digit(digit);
        let size = compute_digit_size(symbol, self.editor.session().rules());
        let style = TextStyle::new(size, FontWeight::Bold, self.canvas.palette.success);
        self.canvas.paint_text(
            self.canvas.locate_in_cell(cell, Point::CELL_CENTRE),
            symbol,
            style,
        );
    }

    /// Paints each of `marks` in the style that `select_style` returns for its digit.
    pub fn paint_marks(
        self,
        cell: CellIndex,
        marks: Marks,
        centre_style: CentreMarkStyle,
        select_style: impl Fn(Digit) -> MarkStyle,
    ) {
        let canvas = self.canvas;
        let session = self.editor.session();
        for mark in list_mark_layouts(marks, centre_style, session.rules(), session.symbols()) {
            let MarkStyle {
                weight,
                mut colour,
                is_inverted,
            } = select_style(mark.digit);
            let symbol = self.format_digit(mark.digit);
            let centre = canvas.locate_in_cell(cell, mark.offset);
            if is_inverted {
                let size = mark.size * canvas.cell_size * vec2(0.6 * symbol.len() as f32, 1.05);
                canvas.painter.rect_filled(
                    Rect::from_center_size(canvas.to_screen(centre), size),
                    2,
                    colour,
                );
                colour = canvas.palette.card;
            }
            canvas.paint_text(centre, symbol, TextStyle::new(mark.size, weight, colour));
        }
    }

    /// Fills `cell`. One in an extra region stays distinct from its neighbours.
    pub fn fill_cell(self, cell: CellIndex, fill: CellFill) {
        let palette = self.canvas.palette;
        let mut extra_regions = self.editor.session().rules().variant().extra_regions.iter();
        let colour = if extra_regions.any(|cells| cells.contains(&cell)) {
            palette.resolve_shaded_fill(fill)
        } else {
            palette.resolve_fill(fill)
        };
        self.canvas.fill_cell(cell, colour);
    }

    /// Paints a circle of `radius` cell widths around the centre of `cell`.
    pub fn paint_ring(self, cell: CellIndex, radius: f32, colour: Color32) {
        self.canvas.painter.circle_stroke(
            self.canvas.cell_rect(cell).center(),
            radius * self.canvas.cell_size,
            Stroke::new(1.8, colour),
        );
    }

    pub fn format_digit(self, digit: Digit) -> &'static str {
        self.editor.session().symbols().format_digit(digit)
    }
}
