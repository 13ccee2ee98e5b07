//! Conversion between cell indices and coordinates on a square board.

use super::CellIndex;

/// The zero-based row and column of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinates {
    /// The row, counted from the top.
    pub row: usize,
    /// The column, counted from the left.
    pub column: usize,
}

impl Coordinates {
    /// Iterates over the squares of a queens solution, which has one of `columns` for each row.
    pub(crate) fn iter_columns(columns: &[usize]) -> impl Iterator<Item = Self> + Clone {
        let rows = columns.iter().enumerate();
        rows.map(|(row, &column)| Self { row, column })
    }

    /// Returns the one-based row, as files and messages give it.
    pub const fn row_number(self) -> usize {
        self.row + 1
    }

    /// Returns the one-based column, as files and messages give it.
    pub const fn column_number(self) -> usize {
        self.column + 1
    }
}

/// The dimensions of a Sudoku box, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
}

/// A square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    side: usize,
}

impl Geometry {
    /// Returns the board with `side` rows and columns.
    #[inline]
    pub const fn new(side: usize) -> Self {
        Self { side }
    }

    /// Returns the number of rows, which equals the number of columns.
    #[inline]
    pub const fn side(self) -> usize {
        self.side
    }

    /// Returns the number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side * self.side
    }

    /// Iterates over all cells in row-major order.
    #[inline]
    pub fn cells(self) -> impl ExactSizeIterator<Item = CellIndex> + DoubleEndedIterator + Clone {
        (0..self.cell_count()).map(CellIndex::new)
    }

    /// Returns the cell at the zero-based `row` and `column`, which must be on the board.
    #[inline]
    pub const fn cell_at(self, row: usize, column: usize) -> CellIndex {
        CellIndex::new(row * self.side + column)
    }

    /// Returns the cell at the one-based `row_number` and `column_number`, or `None` if it is outside the board.
    pub fn find_cell(self, row_number: usize, column_number: usize) -> Option<CellIndex> {
        let numbers = 1..=self.side;
        let is_on_board = numbers.contains(&row_number) && numbers.contains(&column_number);
        is_on_board.then(|| self.cell_at(row_number - 1, column_number - 1))
    }

    /// Returns the row and column of `cell`.
    #[inline]
    pub const fn coordinates(self, cell: CellIndex) -> Coordinates {
        Coordinates {
            row: cell.get() / self.side,
            column: cell.get() % self.side,
        }
    }

    /// Returns the cell at an offset from `cell`, wrapping at the edges.
    pub fn offset_wrapping(
        self,
        cell: CellIndex,
        row_offset: isize,
        column_offset: isize,
    ) -> CellIndex {
        let wrap = |index: usize, offset: isize| {
            (index.cast_signed() + offset)
                .rem_euclid(self.side.cast_signed())
                .cast_unsigned()
        };
        let Coordinates { row, column } = self.coordinates(cell);
        self.cell_at(wrap(row, row_offset), wrap(column, column_offset))
    }

    /// Iterates over the cells that share an edge with `cell`.
    pub(crate) fn iter_neighbours(self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        let Coordinates { row, column } = self.coordinates(cell);
        [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ]
        .into_iter()
        .filter(move |&(row, column)| row < self.side && column < self.side)
        .map(move |(row, column)| self.cell_at(row, column))
    }

    /// Returns the box shape that is closest to square and not taller than wide. For a prime side it is one row.
    pub fn default_box_shape(self) -> BoxShape {
        let height = (1..=self.side.isqrt())
            .rfind(|&height| self.side.is_multiple_of(height))
            .unwrap_or(1);
        BoxShape {
            height,
            width: self.side / height,
        }
    }
}
