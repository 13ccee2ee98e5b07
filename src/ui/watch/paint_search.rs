//! The interface between the Watch tab's widgets and a puzzle type.

use crate::app::watch::DescribeSearch;
use crate::grid::{CellIndex, Geometry};
use crate::search::trace::{Frame, Statistics};
use crate::ui::canvas::Canvas;

/// A puzzle type whose searches can be painted.
pub trait PaintSearch: DescribeSearch {
    /// Returns the board of `puzzle`.
    fn get_puzzle_geometry(puzzle: &Self::Puzzle) -> Geometry;

    /// Returns how often the search has placed anything in `cell`.
    fn count_placements(puzzle: &Self::Puzzle, statistics: &Statistics, cell: CellIndex) -> u64;

    /// Paints the board of `puzzle` at the step of `frame`.
    fn paint_frame(canvas: &Canvas, puzzle: &Self::Puzzle, options: &Self::Options, frame: &Frame);
}
