//! The index of a cell.

use std::ops::{Index, IndexMut};

/// The zero-based, row-major index of a cell. It indexes any slice or vector with one element per cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellIndex(u32);

impl CellIndex {
    /// Wraps a row-major `index`.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Returns the row-major index.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

impl<T> Index<CellIndex> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, cell: CellIndex) -> &T {
        &self[cell.get()]
    }
}

impl<T> IndexMut<CellIndex> for [T] {
    #[inline]
    fn index_mut(&mut self, cell: CellIndex) -> &mut T {
        &mut self[cell.get()]
    }
}

impl<T> Index<CellIndex> for Vec<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: CellIndex) -> &T {
        &self[cell.get()]
    }
}

impl<T> IndexMut<CellIndex> for Vec<T> {
    #[inline]
    fn index_mut(&mut self, cell: CellIndex) -> &mut T {
        &mut self[cell.get()]
    }
}
