//! Typed cells and digits, shared by every puzzle type.
//!
//! Indices, rows and columns are zero-based, and cells are in row-major order.

mod cell_index;
mod digit;
mod digit_grid;
mod digit_set;
mod geometry;
mod region_map;
#[cfg(test)]
mod tests;

pub use cell_index::CellIndex;
pub use digit::Digit;
pub use digit_grid::{DigitGrid, DigitGridRef};
pub use digit_set::DigitSet;
pub use geometry::{BoxShape, Coordinates, Geometry};
pub use region_map::RegionMap;
