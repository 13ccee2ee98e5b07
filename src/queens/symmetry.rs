//! Solutions under rotation and reflection.

use super::board::Board;

/// The number of rotations and reflections of a square. A symmetry is a combination of the three bits below.
pub(super) const SYMMETRY_COUNT: u8 = 8;
const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;

/// Iterates over the images of the solution `columns` under the eight symmetries, starting with the identity.
pub fn iter_symmetric_images(columns: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let last_index = columns.len().saturating_sub(1);
    (0..SYMMETRY_COUNT).map(move |symmetry| {
        let mut image = vec![0; columns.len()];
        for (mut row, mut column) in columns.iter().copied().enumerate() {
            if symmetry & TRANSPOSE != 0 {
                std::mem::swap(&mut row, &mut column);
            }
            if symmetry & MIRROR_ROWS != 0 {
                row = last_index - row;
            }
            if symmetry & MIRROR_COLUMNS != 0 {
                column = last_index - column;
            }
            image[row] = column;
        }
        image
    })
}

/// Returns true if no image of the solution `columns` both solves `board` and is lexicographically smaller.
pub fn is_canonical(board: &Board, columns: &[usize]) -> bool {
    iter_symmetric_images(columns)
        .skip(1)
        .all(|image| image.as_slice() >= columns || !board.is_consistent_with(&image))
}
