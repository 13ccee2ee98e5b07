//! What the caller knows about the input.

use crate::grid::BoxShape;

/// Facts that settle an ambiguity. By default, each is inferred from the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The arrangement of each puzzle's cells.
    pub layout: Option<GridLayout>,
    /// The side of every puzzle.
    pub side: Option<usize>,
    /// The boxes of every puzzle that has no map of regions.
    pub box_shape: Option<BoxShape>,
}

/// An arrangement of a grid's cells in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridLayout {
    /// All cells in sequence.
    Line,
    /// One line or array per row.
    Rows,
    /// A row, a column and a digit per clue.
    Triples,
}

impl ReadOptions {
    /// Returns the side that `side` or `box_shape` requires.
    pub(super) fn find_side(self) -> Option<usize> {
        let box_area = self
            .box_shape
            .map(|shape| shape.height.saturating_mul(shape.width));
        self.side.or(box_area)
    }

    /// Returns true unless another layout is required.
    pub(super) fn allows(self, layout: GridLayout) -> bool {
        self.layout.is_none_or(|required| required == layout)
    }
}
