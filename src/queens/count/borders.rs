//! Divides the count of an empty board by the positions of the queens on its four edges, up to symmetry.

use crate::grid::Coordinates;
use crate::queens::masks::RowMasks;
use crate::queens::symmetry::{SYMMETRY_COUNT, iter_symmetric_images};
use crate::search::bits::iter_set_bits;
use crate::search::{CancellationToken, Interrupted};

/// The positions of the queens on the four edges. A corner queen is on two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Border {
    top_column: u8,
    bottom_column: u8,
    left_row: u8,
    right_row: u8,
}

/// An equivalence class of borders under rotation and reflection.
#[derive(Clone, Copy, Debug)]
pub struct BorderClass {
    /// The smallest border in the class.
    pub representative: Border,
    pub border_count: u8,
}

/// Returns the classes of all borders whose queens do not attack each other.
pub fn list_border_classes(size: usize) -> Vec<BorderClass> {
    let mut classes = Vec::new();
    let last_index = size - 1;
    let iter_allowed_rows = |masks: RowMasks, column: usize| {
        (0..size).filter(move |&row| masks.is_allowed(Coordinates { row, column }))
    };
    // A representative has its top queen in the left half.
    for top_column in 0..size.div_ceil(2) {
        let Some(masks) = RowMasks::empty(size).with_queen(0, top_column) else {
            continue;
        };
        for bottom_column in iter_set_bits(masks.allowed_columns[last_index]) {
            let Some(masks) = masks.with_queen(last_index, bottom_column) else {
                continue;
            };
            for left_row in iter_allowed_rows(masks, 0) {
                let Some(masks) = masks.with_queen(left_row, 0) else {
                    continue;
                };
                for right_row in iter_allowed_rows(masks, last_index) {
                    let border = Border {
                        top_column: top_column as u8,
                        bottom_column: bottom_column as u8,
                        left_row: left_row as u8,
                        right_row: right_row as u8,
                    };
                    classes.extend(border.to_class(size));
                }
            }
        }
    }
    classes
}

impl Border {
    /// Returns the image whose first rows allow the fewest squares, and which therefore has the smallest search tree.
    pub fn find_cheapest_image(self, size: usize) -> RowMasks {
        let estimate_cost = |masks: &RowMasks| {
            iter_set_bits(masks.empty_rows)
                .take(size / 2 - 1)
                .map(|row| u64::from(masks.allowed_columns[row].count_ones()))
                .fold(1, u64::saturating_mul)
        };
        self.compute_images(size)
            .into_iter()
            .map(|image| image.to_masks(size))
            .min_by_key(estimate_cost)
            .expect("a border has eight images")
    }

    /// Returns the number of pairs of a solution with this border and a non-identity symmetry that fixes it, for
    /// Burnside's lemma.
    ///
    /// No reflection fixes a solution, so only solutions that are invariant under a 180° rotation are searched.
    pub fn count_rotation_fixed_points(
        self,
        size: usize,
        token: &CancellationToken,
    ) -> Result<u64, Interrupted> {
        if self.mirror_columns(size).mirror_rows(size) != self {
            return Ok(0);
        }
        count_centrosymmetric_fixed_points(self.to_masks(size), token)
    }

    /// Returns `None` unless this border is the representative of its class.
    fn to_class(self, size: usize) -> Option<BorderClass> {
        let images = self.compute_images(size);
        if images.iter().any(|&image| image < self) {
            return None;
        }
        let stabilizer_order = images.iter().filter(|&&image| image == self).count() as u8;
        Some(BorderClass {
            representative: self,
            border_count: SYMMETRY_COUNT / stabilizer_order,
        })
    }

    fn to_masks(self, size: usize) -> RowMasks {
        RowMasks::empty(size)
            .with_queen(0, self.top_column.into())
            .and_then(|masks| masks.with_queen(size - 1, self.bottom_column.into()))
            .and_then(|masks| masks.with_queen(self.left_row.into(), 0))
            .and_then(|masks| masks.with_queen(self.right_row.into(), size - 1))
            .expect("the queens of a border do not attack each other")
    }

    fn compute_images(self, size: usize) -> [Self; SYMMETRY_COUNT as usize] {
        let transposed = self.transpose();
        [
            self,
            self.mirror_columns(size),
            self.mirror_rows(size),
            self.mirror_columns(size).mirror_rows(size),
            transposed,
            transposed.mirror_columns(size),
            transposed.mirror_rows(size),
            transposed.mirror_columns(size).mirror_rows(size),
        ]
    }

    fn transpose(self) -> Self {
        Self {
            top_column: self.left_row,
            bottom_column: self.right_row,
            left_row: self.top_column,
            right_row: self.bottom_column,
        }
    }

    fn mirror_columns(self, size: usize) -> Self {
        let last_index = size as u8 - 1;
        Self {
            top_column: last_index - self.top_column,
            bottom_column: last_index - self.bottom_column,
            left_row: self.right_row,
            right_row: self.left_row,
        }
    }

    fn mirror_rows(self, size: usize) -> Self {
        self.transpose().mirror_columns(size).transpose()
    }
}

/// Completes `masks` with pairs of opposite queens, and sums the non-identity symmetries that fix each solution.
fn count_centrosymmetric_fixed_points(
    masks: RowMasks,
    token: &CancellationToken,
) -> Result<u64, Interrupted> {
    let Some(row) = iter_set_bits(masks.empty_rows).next() else {
        let solution = masks.to_solution();
        return Ok(iter_symmetric_images(&solution)
            .skip(1)
            .filter(|image| *image == solution)
            .count() as u64);
    };
    token.check()?;
    let last_index = masks.size - 1;
    iter_set_bits(masks.allowed_columns[row])
        .filter_map(|column| {
            masks
                .with_queen(row, column)?
                .with_queen(last_index - row, last_index - column)
        })
        .map(|masks| count_centrosymmetric_fixed_points(masks, token))
        .sum()
}
