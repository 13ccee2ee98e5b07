//! The queens and the candidates at one point of a solution.

use super::house::{House, HouseKind, HouseSet};
use super::layout::Layout;
use super::square_set::{MAX_LOGIC_SIZE, SquareSet, create_full_mask};
use crate::grid::Coordinates;
use crate::queens::board::Board;
use crate::search::bits::iter_set_bits;

/// Queens that do not attack each other, and the candidates for the remaining ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub candidates: SquareSet,
    /// For each [`HouseKind`], a bit for each house without a queen.
    open_masks: [u32; 3],
    /// The column of the queen of each row that has one.
    queen_columns: [Option<u8>; MAX_LOGIC_SIZE],
}

/// The number of candidates in each house.
pub(super) struct CandidateCounts([[u16; MAX_LOGIC_SIZE]; 3]);

impl CandidateCounts {
    #[inline]
    pub fn get(&self, house: House) -> usize {
        self.0[house.kind as usize][house.index].into()
    }
}

impl Position {
    /// Returns the position without queens, in which every square is a candidate.
    pub fn empty(layout: &Layout) -> Self {
        let mut open_masks = [create_full_mask(layout.size()); 3];
        if !layout.has_regions() {
            open_masks[HouseKind::Region as usize] = 0;
        }
        Self {
            candidates: SquareSet::full(layout.size()),
            open_masks,
            queen_columns: [None; _],
        }
    }

    /// Returns the position with the queens and the blocked squares of `board`, or `None` if they conflict.
    pub fn from_board(layout: &Layout, board: &Board) -> Option<Self> {
        let mut position = Self::empty(layout);
        for &square in board.blocked_squares() {
            position.candidates.remove(square);
        }
        for &queen in board.queens() {
            if !position.candidates.contains(queen) {
                return None;
            }
            position.place_queen(layout, queen);
        }
        Some(position)
    }

    /// Places a queen on the candidate `queen`, and removes the candidates that it attacks.
    #[inline]
    pub fn place_queen(&mut self, layout: &Layout, queen: Coordinates) {
        self.candidates = self.candidates - layout.compute_attacks(queen);
        self.open_masks[HouseKind::Region as usize] &= !(1 << layout.get_region(queen));
        self.open_masks[HouseKind::Row as usize] &= !(1 << queen.row);
        self.open_masks[HouseKind::Column as usize] &= !(1 << queen.column);
        self.queen_columns[queen.row] = Some(queen.column as u8);
    }

    /// Returns true if every house has its queen.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.open_masks[HouseKind::Row as usize] == 0
    }

    /// Iterates over the queens in row-major order.
    pub fn iter_queens(&self) -> impl Iterator<Item = Coordinates> {
        let rows = self.queen_columns.iter().enumerate();
        rows.filter_map(|(row, &column)| {
            let column = column?.into();
            Some(Coordinates { row, column })
        })
    }

    /// Returns the houses of `kind` that have no queen.
    #[inline]
    pub(super) fn get_open_houses(&self, kind: HouseKind) -> HouseSet {
        let mask = self.open_masks[kind as usize];
        HouseSet { kind, mask }
    }

    /// Iterates over the houses that have no queen, in the order of [`HouseKind`].
    #[inline]
    pub(super) fn iter_open_houses(&self) -> impl Iterator<Item = House> {
        let kinds = HouseKind::ALL.into_iter();
        kinds.flat_map(|kind| self.get_open_houses(kind).iter())
    }

    /// Returns the candidates in `house`.
    #[inline]
    pub fn get_candidates(&self, layout: &Layout, house: House) -> SquareSet {
        self.candidates & layout.get_squares(house)
    }

    #[inline]
    pub(super) fn count_candidates(&self, layout: &Layout) -> CandidateCounts {
        let mut counts = [[0; MAX_LOGIC_SIZE]; 3];
        let [region_counts, row_counts, column_counts] = &mut counts;
        for row in iter_set_bits(self.open_masks[HouseKind::Row as usize]) {
            let region_indices = &layout.region_indices[row];
            let mut row_count = 0;
            for column in iter_set_bits(self.candidates.0[row]) {
                region_counts[usize::from(region_indices[column])] += 1;
                column_counts[column] += 1;
                row_count += 1;
            }
            row_counts[row] = row_count;
        }
        CandidateCounts(counts)
    }

    /// Returns the first open house with the fewest candidates, and their number. Returns `None` if it is solved.
    #[inline]
    pub(super) fn find_smallest_house(&self, layout: &Layout) -> Option<(House, usize)> {
        let counts = self.count_candidates(layout);
        let mut smallest = None;
        let mut smallest_count = usize::MAX;
        for kind in HouseKind::ALL {
            for house in self.get_open_houses(kind).iter() {
                if counts.get(house) < smallest_count {
                    smallest = Some(house);
                    smallest_count = counts.get(house);
                }
            }
        }
        Some((smallest?, smallest_count))
    }
}
