//! A digit or a blank for each cell.
//!
//! A grid is stored as one byte per cell, with 0 for a blank, so that the solver kernels and the file readers use it
//! without conversion. All other code uses the typed accessors.

use super::{CellIndex, Digit};

/// An owned grid of digits and blanks, in row-major order.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitGrid(Vec<u8>);

/// A borrowed [`DigitGrid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DigitGridRef<'a>(&'a [u8]);

impl DigitGrid {
    /// Returns a grid of `cell_count` blanks.
    pub fn blank(cell_count: usize) -> Self {
        Self(vec![0; cell_count])
    }

    /// Wraps `bytes`, each of which must be 0 or a digit.
    #[inline]
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    /// Returns one byte per cell, with 0 for a blank.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Borrows the grid.
    #[inline]
    pub fn as_ref(&self) -> DigitGridRef<'_> {
        DigitGridRef(&self.0)
    }

    /// Returns the digit in `cell`, or `None` for a blank or a cell outside the grid.
    #[inline]
    pub fn get(&self, cell: CellIndex) -> Option<Digit> {
        self.as_ref().get(cell)
    }

    /// Sets or clears `cell`.
    ///
    /// # Panics
    /// Panics if `cell` is outside the grid, as indexing does.
    #[inline]
    pub fn set(&mut self, cell: CellIndex, digit: Option<Digit>) {
        self.0[cell] = Digit::encode(digit);
    }

    /// Iterates over all cells, blanks included.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<Digit>> + Clone {
        self.as_ref().iter()
    }
}

impl FromIterator<Option<Digit>> for DigitGrid {
    fn from_iter<I: IntoIterator<Item = Option<Digit>>>(digits: I) -> Self {
        Self(digits.into_iter().map(Digit::encode).collect())
    }
}

impl<'a> DigitGridRef<'a> {
    /// Wraps `bytes`, each of which must be 0 or a digit.
    #[inline]
    pub(crate) fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// Returns one byte per cell, with 0 for a blank.
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        self.0
    }

    /// Copies the grid.
    #[inline]
    pub fn to_grid(self) -> DigitGrid {
        DigitGrid(self.0.to_vec())
    }

    /// Returns the number of cells.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.0.len()
    }

    /// Returns the digit in `cell`, or `None` for a blank or a cell outside the grid.
    #[inline]
    pub fn get(self, cell: CellIndex) -> Option<Digit> {
        Digit::new(*self.0.get(cell.get())?)
    }

    /// Iterates over all cells, blanks included.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Option<Digit>> + Clone + 'a {
        self.0.iter().map(|&byte| Digit::new(byte))
    }

    /// Iterates over the cells that have a digit.
    #[inline]
    pub fn iter_filled(self) -> impl Iterator<Item = (CellIndex, Digit)> + Clone + 'a {
        self.iter()
            .enumerate()
            .filter_map(|(index, digit)| Some((CellIndex::new(index), digit?)))
    }

    /// Returns the number of cells that have a digit.
    #[inline]
    pub fn count_filled(self) -> usize {
        self.0.iter().filter(|&&byte| byte != 0).count()
    }
}
