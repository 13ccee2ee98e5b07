//! Conversion from the backtracker's slots and values to squares.

use crate::grid::Coordinates;

/// Returns the square that `value` in `slot` represents.
#[inline]
pub fn decode_square(slot: usize, value: usize) -> Coordinates {
    Coordinates {
        row: value - 1,
        column: slot,
    }
}

/// Converts the value of each slot to the column of each row's queen.
pub fn decode_solution(values: &[usize]) -> Vec<usize> {
    let mut columns = vec![0; values.len()];
    for (slot, &value) in values.iter().enumerate() {
        let queen = decode_square(slot, value);
        columns[queen.row] = queen.column;
    }
    columns
}
