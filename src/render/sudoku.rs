//! Drawing of Sudoku boards.

use super::cell_outline::compute_outline;
use super::draw_puzzle::DrawPuzzle;
use super::font::FontWeight;
use super::mark_layout::{CentreMarkStyle, list_mark_layouts};
use super::marks::{draw_grid_background, draw_grid_border};
use super::scene::{Bounds, Ink, LineStyle, Point, Scene, Shape, Text, TextAlignment};
use crate::game::sudoku::MarkSource;
use crate::game::{Sudoku, SudokuSession};
use crate::grid::{CellIndex, DigitSet, Geometry};
use crate::sudoku::{Cage, Rules, Switch};

// Line widths on a 9×9 grid.
const DIAGONAL_LINE_WIDTH: f32 = 0.045;
const CELL_LINE_WIDTH: f32 = 0.014;
const REGION_LINE_WIDTH: f32 = 0.046;

const CAGE_LINE_WIDTH: f32 = 0.016;
const CAGE_INSET: f32 = 0.08;
const CAGE_LABEL_SIZE: f32 = 0.22;
const CAGE_LABEL_OFFSET: Point = Point::new(0.06, 0.16);
/// The approximate width of a digit at a font size of 1.
const DIGIT_WIDTH: f32 = 0.62;

impl DrawPuzzle for Sudoku {
    fn draw_board(session: &SudokuSession) -> Scene {
        let mut shapes = draw_background(session.rules());
        shapes.extend(draw_lines(session.rules()));
        for (cell, candidates) in session.geometry().cells().zip(session.compute_candidates()) {
            push_cell_contents(&mut shapes, session, cell, candidates);
        }
        Scene {
            bounds: Bounds::from_grid(session.geometry()),
            shapes,
        }
    }
}

fn push_cell_contents(
    shapes: &mut Vec<Shape>,
    session: &SudokuSession,
    cell: CellIndex,
    candidates: DigitSet,
) {
    let rules = session.rules();
    let contents = session.cells()[cell];
    let corner = Point::from_cell_corner(rules.geometry().coordinates(cell));
    let create_text = |digit, offset, size, weight| Text {
        content: session.symbols().format_digit(digit).to_owned(),
        anchor: corner + offset,
        size,
        weight,
        alignment: TextAlignment::Centre,
    };
    if let Some(digit) = contents.displayed_digit() {
        let size = compute_digit_size(session.symbols().format_digit(digit), rules);
        let (weight, ink) = match contents.clue {
            Some(_) => (FontWeight::Bold, Ink::Strong),
            None if contents.solver_digit.is_some() => (FontWeight::Regular, Ink::Solver),
            None => (FontWeight::Regular, Ink::Accent),
        };
        shapes.push(Shape::Text {
            text: create_text(digit, Point::CELL_CENTRE, size, weight),
            ink,
        });
    }
    let marks = contents.compute_marks(candidates, rules, MarkSource::Manual);
    for mark in list_mark_layouts(marks, CentreMarkStyle::Fixed, rules, session.symbols()) {
        shapes.push(Shape::Text {
            text: create_text(mark.digit, mark.offset, mark.size, FontWeight::Regular),
            ink: Ink::Accent,
        });
    }
}

/// Returns the bottom layer of a board: the background and the extra regions.
pub fn draw_background(rules: &Rules) -> Vec<Shape> {
    let geometry = rules.geometry();
    let mut shapes = vec![draw_grid_background(geometry)];
    for &cell in rules.variant().extra_regions.iter().flatten() {
        shapes.push(Shape::Rectangle {
            bounds: Bounds::from_cell(geometry.coordinates(cell)),
            ink: Ink::Shade,
        });
    }
    shapes
}

/// Returns the diagonals, the cell and region boundaries, and the cages with their sums.
pub fn draw_lines(rules: &Rules) -> Vec<Shape> {
    let length = rules.side() as f32;
    // This keeps the printed width of a line roughly constant as the cells get smaller.
    let width_scale = (length / 9.0).powf(0.7);
    let mut shapes = Vec::new();
    for (switch, start_y, end_y) in [
        (Switch::FallingDiagonal, 0.0, length),
        (Switch::RisingDiagonal, length, 0.0),
    ] {
        if rules.variant().has_switch(switch) {
            let width = DIAGONAL_LINE_WIDTH * width_scale;
            shapes.push(Shape::from_solid_line(
                Point::new(0.0, start_y),
                Point::new(length, end_y),
                width,
                Ink::Faint,
            ));
        }
    }
    for index in 1..rules.side() {
        for line in [GridLine::Vertical(index), GridLine::Horizontal(index)] {
            shapes.push(line.draw_span(0, rules.side(), CELL_LINE_WIDTH * width_scale, Ink::Faint));
        }
    }
    let region_line_width = REGION_LINE_WIDTH * width_scale;
    let vertical_lines = (1..rules.side()).map(GridLine::Vertical);
    for line in vertical_lines.chain((1..rules.side()).map(GridLine::Horizontal)) {
        push_region_boundaries(&mut shapes, rules, line, region_line_width);
    }
    shapes.extend(draw_grid_border(rules.geometry(), region_line_width));
    for cage in &rules.variant().cages {
        push_cage(&mut shapes, cage, rules.geometry());
    }
    shapes
}

/// The interior line before a zero-based column or row.
#[derive(Clone, Copy)]
enum GridLine {
    Vertical(usize),
    Horizontal(usize),
}

impl GridLine {
    /// Returns the two cells that the line separates at `position` along it.
    fn find_adjacent_cells(self, position: usize, geometry: Geometry) -> [CellIndex; 2] {
        match self {
            Self::Vertical(column) => {
                [column - 1, column].map(|column| geometry.cell_at(position, column))
            }
            Self::Horizontal(row) => [row - 1, row].map(|row| geometry.cell_at(row, position)),
        }
    }

    fn draw_span(self, start: usize, end: usize, width: f32, ink: Ink) -> Shape {
        let [start, end] = [start, end].map(|position| match self {
            Self::Vertical(column) => Point::new(column as f32, position as f32),
            Self::Horizontal(row) => Point::new(position as f32, row as f32),
        });
        Shape::from_solid_line(start, end, width, ink)
    }
}

/// Appends each maximal span of `line` that separates two regions.
fn push_region_boundaries(shapes: &mut Vec<Shape>, rules: &Rules, line: GridLine, width: f32) {
    let regions = &rules.variant().regions;
    let is_boundary = |&position: &usize| {
        let [first_cell, second_cell] = line.find_adjacent_cells(position, rules.geometry());
        regions.get(first_cell) != regions.get(second_cell)
    };
    let positions: Vec<usize> = (0..rules.side()).filter(is_boundary).collect();
    for span in positions.chunk_by(|previous, next| previous + 1 == *next) {
        shapes.push(line.draw_span(span[0], span[0] + span.len(), width, Ink::Strong));
    }
}

/// Returns the centre of the text that shows the sum of `cage`.
pub fn locate_cage_label(cage: &Cage, geometry: Geometry) -> Point {
    let length = cage.sum.map_or(0, |sum| sum.to_string().len());
    let half_width = DIGIT_WIDTH * CAGE_LABEL_SIZE * length as f32 / 2.0;
    Point::from_cell_corner(geometry.coordinates(cage.cells[0]))
        + CAGE_LABEL_OFFSET
        + Point::new(half_width, 0.0)
}

fn push_cage(shapes: &mut Vec<Shape>, cage: &Cage, geometry: Geometry) {
    let label = cage.sum.map_or_default(|sum| sum.to_string());
    let corner = Point::from_cell_corner(geometry.coordinates(cage.cells[0]));
    let centre = corner + Point::CELL_CENTRE;
    let label_width = DIGIT_WIDTH * CAGE_LABEL_SIZE * label.len() as f32;
    let label_end = corner + Point::new(CAGE_INSET + label_width, CAGE_INSET + CAGE_LABEL_SIZE);
    for mut segment in compute_outline(&cage.cells, geometry, CAGE_INSET) {
        let Point { x, y } = segment.start;
        let starts_under_label = corner.x < x && x < centre.x && corner.y < y && y < centre.y;
        if cage.sum.is_some() && starts_under_label {
            if segment.is_horizontal() {
                segment.start.x = label_end.x;
            } else {
                segment.start.y = label_end.y;
            }
        }
        shapes.push(Shape::Line {
            segment,
            width: CAGE_LINE_WIDTH,
            style: LineStyle::Dashed,
            ink: Ink::Soft,
        });
    }
    let text = Text {
        content: label,
        anchor: corner + CAGE_LABEL_OFFSET,
        size: CAGE_LABEL_SIZE,
        weight: FontWeight::Bold,
        alignment: TextAlignment::Start,
    };
    shapes.push(Shape::Text {
        text,
        ink: Ink::Strong,
    });
}

/// Returns the font size for a cell whose digit is displayed as `symbol`.
pub fn compute_digit_size(symbol: &str, rules: &Rules) -> f32 {
    if symbol.len() > 1 || !rules.variant().cages.is_empty() {
        0.5
    } else if rules.side() > 9 {
        0.6
    } else {
        0.54
    }
}
