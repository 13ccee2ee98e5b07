//! The keyboard cursor, and the requests to scroll the view.

use crate::grid::{Coordinates, Geometry};

/// A request that the view scroll to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrollRequest {
    /// The square to make visible.
    pub square: Coordinates,
    /// Distinguishes repeated requests for the same square.
    sequence_number: u64,
}

#[derive(Default)]
pub(super) struct Cursor {
    /// `None` until the first click or arrow key.
    pub square: Option<Coordinates>,
    pub scroll_request: Option<ScrollRequest>,
}

impl Cursor {
    /// Moves by the offsets, wrapping at the edges, or to the top left square if there is no cursor yet.
    pub fn move_by(&mut self, geometry: Geometry, row_offset: isize, column_offset: isize) {
        let square = self.square.map_or_default(|square| {
            let cell = geometry.cell_at(square.row, square.column);
            geometry.coordinates(geometry.offset_wrapping(cell, row_offset, column_offset))
        });
        self.square = Some(square);
        self.request_scroll(square);
    }

    pub fn request_scroll(&mut self, square: Coordinates) {
        let sequence_number = self
            .scroll_request
            .map_or(0, |request| request.sequence_number + 1);
        self.scroll_request = Some(ScrollRequest {
            square,
            sequence_number,
        });
    }
}
