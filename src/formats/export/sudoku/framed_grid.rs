//! A grid with ASCII borders around its boxes.

use std::iter::repeat_n;

use crate::grid::{BoxShape, DigitGridRef, Geometry};
use crate::sudoku::Symbols;

pub fn format_framed_digits(
    grid: DigitGridRef<'_>,
    geometry: Geometry,
    symbols: Symbols,
) -> String {
    let cells = Vec::from_iter(grid.iter().map(|digit| symbols.format_cell(digit)));
    format_framed_cells(&cells, geometry)
}

/// Frames the row-major `cells`, which must be ASCII. Each column is as wide as its widest cell.
pub fn format_framed_cells(cells: &[impl AsRef<str>], geometry: Geometry) -> String {
    let side = geometry.side();
    let BoxShape { height, width } = geometry.default_box_shape();
    let measure_column = |column: usize| {
        let column_cells = cells[column..].iter().step_by(side);
        column_cells
            .map(|cell| cell.as_ref().len())
            .max()
            .unwrap_or(1)
    };
    let column_widths = Vec::from_iter((0..side).map(measure_column));
    let mut border = "+".to_owned();
    for stack_widths in column_widths.chunks(width) {
        border.extend(repeat_n(
            '-',
            stack_widths.iter().sum::<usize>() + width + 1,
        ));
        border.push('+');
    }
    border.push('\n');

    let mut text = String::with_capacity(border.len() * (side + width + 1));
    text += &border;
    for band in cells.chunks(side * height) {
        for row in band.chunks(side) {
            for (box_cells, stack_widths) in row.chunks(width).zip(column_widths.chunks(width)) {
                text += "| ";
                for (cell, column_width) in box_cells.iter().map(AsRef::as_ref).zip(stack_widths) {
                    text += cell;
                    text.extend(repeat_n(' ', column_width + 1 - cell.len()));
                }
            }
            text += "|\n";
        }
        text += &border;
    }
    text
}
