//! The positions of pencil marks inside a Sudoku cell.

use super::scene::Point;
use crate::game::sudoku::Marks;
use crate::grid::{Digit, DigitSet};
use crate::sudoku::{Rules, Symbols};

/// The largest font size of a mark on a grid up to 9×9, in cell units.
const MAX_MARK_SIZE: f32 = 0.25;
/// The equivalent for larger grids, whose cells are smaller.
const MAX_LARGE_GRID_MARK_SIZE: f32 = 0.36;
/// The widest line of centre marks, which keeps those of adjacent cells apart.
const MAX_LINE_WIDTH: f32 = 0.8;
/// The advance of a character at a font size of 1.
const CHARACTER_WIDTH: f32 = 0.62;
/// The positions of corner marks, as fractions of their frame. The corners fill first.
const CORNER_SLOTS: [(f32, f32); 8] = [
    (0.0, 0.0),
    (1.0, 0.0),
    (0.0, 1.0),
    (1.0, 1.0),
    (0.5, 0.0),
    (0.5, 1.0),
    (0.0, 0.5),
    (1.0, 0.5),
];

/// How centre marks are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CentreMarkStyle {
    /// As lines of text in the middle of the cell.
    Centred,
    /// Each digit in a slot of its own, unless corner marks need those slots.
    Fixed,
}

/// The position and font size of a pencil mark.
#[derive(Clone, Copy, Debug)]
pub struct MarkLayout {
    pub digit: Digit,
    /// The offset from the top left corner of the cell to the centre of the mark.
    pub offset: Point,
    pub size: f32,
}

/// The part of a cell that marks can use.
#[derive(Clone, Copy)]
struct MarkArea {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

impl MarkArea {
    /// On a grid with cages, the margins leave space for the outline and the sum.
    fn from_rules(rules: &Rules) -> Self {
        let has_cages = !rules.variant().cages.is_empty();
        let top = if has_cages { 0.27 } else { 0.06 };
        let margin = if has_cages { 0.11 } else { 0.06 };
        Self {
            left: margin,
            top,
            width: 1.0 - 2.0 * margin,
            height: 1.0 - top - margin,
        }
    }
}

/// Returns the layout of each of `marks`.
pub fn list_mark_layouts(
    marks: Marks,
    style: CentreMarkStyle,
    rules: &Rules,
    symbols: Symbols,
) -> Vec<MarkLayout> {
    let mut layouts = list_corner_layouts(marks.corner, rules, symbols);
    // Two-figure numbers cannot be told apart in a line of text.
    let has_long_symbols = symbols == Symbols::Numbers && rules.side() > 9;
    let is_fixed = style == CentreMarkStyle::Fixed || has_long_symbols;
    if is_fixed && marks.corner.is_empty() {
        let digits = marks.centre.iter();
        layouts
            .extend(digits.map(|digit| compute_fixed_layout(digit, marks.centre, rules, symbols)));
    } else {
        let character_count = if has_long_symbols { 2.5 } else { 1.0 };
        layouts.extend(list_centred_layouts(marks, character_count, rules));
    }
    layouts
}

/// Returns the layout of `digit`, which is one of a cell's `digits`, in a grid of slots.
///
/// Up to a side of 9, each digit has a fixed slot. On larger grids the marks are packed into as few slots as possible,
/// so that a small set is legible.
pub fn compute_fixed_layout(
    digit: Digit,
    digits: DigitSet,
    rules: &Rules,
    symbols: Symbols,
) -> MarkLayout {
    let (slot_index, slot_count, max_size) = if rules.side() <= 9 {
        (digit.index(), rules.side(), 0.22)
    } else {
        let lower_digits = digits & DigitSet::full(digit.index());
        (lower_digits.len(), digits.len().max(4), 0.4)
    };
    let column_count = (slot_count - 1).isqrt() + 1;
    let area = MarkArea::from_rules(rules);
    let slot_width = area.width / column_count as f32;
    let slot_height = area.height / slot_count.div_ceil(column_count) as f32;
    let column = (slot_index % column_count) as f32;
    let row = (slot_index / column_count) as f32;
    let size = (0.95 * slot_width.min(slot_height)).min(max_size);
    MarkLayout {
        digit,
        offset: Point::new(
            area.left + (column + 0.5) * slot_width,
            area.top + (row + 0.5) * slot_height,
        ),
        size: shrink_long_symbol(size, digit, symbols),
    }
}

fn shrink_long_symbol(size: f32, digit: Digit, symbols: Symbols) -> f32 {
    size / (symbols.format_digit(digit).len() as f32).sqrt()
}

fn get_max_size(rules: &Rules) -> f32 {
    if rules.side() <= 9 {
        MAX_MARK_SIZE
    } else {
        MAX_LARGE_GRID_MARK_SIZE
    }
}

fn list_corner_layouts(digits: DigitSet, rules: &Rules, symbols: Symbols) -> Vec<MarkLayout> {
    if digits.len() > CORNER_SLOTS.len() {
        let compute_layout = |digit| compute_fixed_layout(digit, digits, rules, symbols);
        return digits.iter().map(compute_layout).collect();
    }
    let area = MarkArea::from_rules(rules);
    let size = (0.9 * get_max_size(rules)).min(area.height / 3.0);
    // The digits ascend in reading order over the slots that are in use.
    let mut slots = CORNER_SLOTS[..digits.len()].to_vec();
    slots.sort_by(|left, right| left.1.total_cmp(&right.1).then(left.0.total_cmp(&right.0)));
    let create_layout = |(digit, (x, y)): (Digit, (f32, f32))| MarkLayout {
        digit,
        offset: Point::new(
            area.left + size / 2.0 + x * (area.width - size),
            area.top + size / 2.0 + y * (area.height - size),
        ),
        size: shrink_long_symbol(size, digit, symbols),
    };
    digits.iter().zip(slots).map(create_layout).collect()
}

/// Lays out the centre marks in the number of lines that allows the largest font. Each is `character_count` wide.
fn list_centred_layouts(marks: Marks, character_count: f32, rules: &Rules) -> Vec<MarkLayout> {
    let digits = Vec::from_iter(marks.centre.iter());
    if digits.is_empty() {
        return Vec::new();
    }
    let area = MarkArea::from_rules(rules);
    let height = if marks.corner.is_empty() {
        area.height
    } else {
        0.42 * area.height
    };
    let advance = CHARACTER_WIDTH * character_count;
    let mut size = 0.0;
    let mut line_length = digits.len();
    for line_count in 1..=digits.len().isqrt() + 1 {
        let length = digits.len().div_ceil(line_count);
        let fitted_size = (area.width.min(MAX_LINE_WIDTH) / (advance * length as f32))
            .min(height / line_count as f32)
            .min(get_max_size(rules));
        if fitted_size > size {
            size = fitted_size;
            line_length = length;
        }
    }
    let line_count = digits.len().div_ceil(line_length) as f32;
    let mut layouts = Vec::new();
    for (line_index, line) in digits.chunks(line_length).enumerate() {
        let y = area.top + area.height / 2.0 + (line_index as f32 + 0.5 - line_count / 2.0) * size;
        for (index, &digit) in line.iter().enumerate() {
            let x = 0.5 + (index as f32 + 0.5 - line.len() as f32 / 2.0) * advance * size;
            let offset = Point::new(x, y);
            layouts.push(MarkLayout {
                digit,
                offset,
                size,
            });
        }
    }
    layouts
}
