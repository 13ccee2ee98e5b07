//! Measures how well digits fit a set of rules. Readers choose among interpretations with it, and writers use it to
//! determine whether a puzzle needs a comment that states its size or its boxes.

use crate::grid::{BoxShape, DigitGridRef, Geometry};
use crate::search::CancellationToken;
use crate::sudoku::solver::{Solver, Verdict};
use crate::sudoku::{PuzzleRef, Rules, Variant};

/// Up to this side, a search takes at most milliseconds.
const MAX_SEARCHED_SIDE: usize = 12;

/// No 9×9 with fewer clues has one solution.
pub(super) const MIN_CLUE_COUNT: usize = 17;

pub(super) const CLASSIC_BOXES: BoxShape = BoxShape {
    height: 3,
    width: 3,
};

pub(super) fn count_clues(digits: &[u8]) -> usize {
    digits.iter().filter(|&&digit| digit != 0).count()
}

#[inline]
pub(super) fn has_blanks(digits: &[u8]) -> bool {
    // This is several times faster than `contains`.
    memchr::memchr(0, digits).is_some()
}

/// Returns true if at least a fifth of the cells are filled, as in nearly every puzzle that has one solution.
pub(super) fn has_enough_clues(digits: &[u8]) -> bool {
    count_clues(digits) >= digits.len() / 5
}

/// The digits in each row, column and box, as bit masks.
struct Houses([[u32; Variant::MAX_SIDE]; 3]);

/// The row, the column and the box of a cell.
type HouseIndices = [usize; 3];

impl Houses {
    /// Returns `None` if one of `digits` repeats in a house. Calls `add_blank` for each blank.
    fn from_digits(
        digits: &[u8],
        shape: BoxShape,
        mut add_blank: impl FnMut(HouseIndices),
    ) -> Option<Self> {
        let mut houses = Self([[0; _]; _]);
        for (row, row_digits) in digits.chunks(shape.height * shape.width).enumerate() {
            let first_box = row / shape.height * shape.height;
            for (column, &digit) in row_digits.iter().enumerate() {
                let cell = [row, column, first_box + column / shape.width];
                if digit == 0 {
                    add_blank(cell);
                } else if houses.get_peer_digits(cell) & (1 << digit) == 0 {
                    houses.toggle_digit(cell, digit);
                } else {
                    return None;
                }
            }
        }
        Some(houses)
    }

    fn get_peer_digits(&self, [row, column, box_index]: HouseIndices) -> u32 {
        self.0[0][row] | self.0[1][column] | self.0[2][box_index]
    }

    fn toggle_digit(&mut self, cell: HouseIndices, digit: u8) {
        for (masks, index) in self.0.iter_mut().zip(cell) {
            masks[index] ^= 1 << digit;
        }
    }

    /// Returns the number of ways to fill `blanks` in a 6×6, stopping at 2 or more.
    fn count_solutions(&mut self, blanks: &mut [HouseIndices]) -> usize {
        if blanks.is_empty() {
            return 1;
        }
        // A cell with at most one candidate needs no guess.
        let is_forced = |&cell: &HouseIndices| {
            let candidates = 0b111_1110 & !self.get_peer_digits(cell);
            candidates & candidates.wrapping_sub(1) == 0
        };
        let index = blanks.iter().position(is_forced).unwrap_or(0);
        blanks.swap(0, index);
        let (cell, peer_digits) = (blanks[0], self.get_peer_digits(blanks[0]));
        let mut count = 0;
        for digit in 1..=6 {
            if count < 2 && peer_digits & (1 << digit) == 0 {
                self.toggle_digit(cell, digit);
                count += self.count_solutions(&mut blanks[1..]);
                self.toggle_digit(cell, digit);
            }
        }
        count
    }
}

/// Returns true if a digit repeats in a row, a column or a box of `shape`. `digits` are below 32, and may be a prefix
/// of the grid.
pub(super) fn has_conflicts(digits: &[u8], shape: BoxShape) -> bool {
    Houses::from_digits(digits, shape, |_| {}).is_none()
}

/// Returns false if `digits` certainly lack a unique solution with boxes of `shape`.
///
/// The result is exact for a 6×6, which is searched because it often has no conflicts with the wrong boxes. That takes less time than setting up the
/// general solver.
pub(super) fn may_be_unique(digits: &[u8], shape: BoxShape) -> bool {
    let mut blanks = Vec::with_capacity(digits.len());
    Houses::from_digits(digits, shape, |cell| blanks.push(cell))
        .is_some_and(|mut houses| digits.len() != 36 || houses.count_solutions(&mut blanks) == 1)
}

/// Returns the verdict on `digits` under `rules`, without a search that could take long.
///
/// A grid without conflicts counts as having several solutions if it is sparse, and else as having one if it is large.
pub(super) fn estimate_verdict(rules: &Rules, digits: &[u8], token: &CancellationToken) -> Verdict {
    if rules.side() == 6
        && rules.is_plain()
        && may_be_unique(digits, rules.geometry().default_box_shape())
    {
        return Verdict::Unique;
    }
    let clues = DigitGridRef::from_bytes(digits);
    let is_sparse = !has_enough_clues(digits);
    if is_sparse || rules.side() > MAX_SEARCHED_SIDE {
        return match rules.find_conflicts(clues).is_empty() {
            false => Verdict::None,
            true if is_sparse => Verdict::Multiple,
            true => Verdict::Unique,
        };
    }
    let puzzle = PuzzleRef {
        rules,
        clues,
        excluded: &[],
    };
    let solution = Solver::new(token).solve(puzzle);
    solution.map_or(Verdict::Multiple, |solution| solution.verdict)
}

/// Returns the default boxes of `side`, followed by their transpose if they are not square.
pub(super) fn list_box_shapes(side: usize) -> Vec<BoxShape> {
    list_orientations(Geometry::new(side).default_box_shape())
}

/// Returns `shape`, followed by its transpose if it is not square.
pub(super) fn list_orientations(shape: BoxShape) -> Vec<BoxShape> {
    let mut shapes = vec![
        shape,
        BoxShape {
            height: shape.width,
            width: shape.height,
        },
    ];
    shapes.dedup();
    shapes
}

/// Returns the rules with boxes of `shape`, whose area must be a supported side.
pub(super) fn create_box_rules(shape: BoxShape) -> Rules {
    let side = shape.height * shape.width;
    match Rules::from_side(side) {
        Some(rules) if rules.geometry().default_box_shape() == shape => rules.clone(),
        _ => Rules::new(Variant::with_boxes(shape)).expect("the side is in range"),
    }
}

/// Returns true if `grid` has every clue of `clues`.
#[inline]
pub(super) fn contains_clues(grid: &[u8], clues: &[u8]) -> bool {
    let is_contained = |(&digit, &clue): (&u8, &u8)| clue == 0 || clue == digit;
    grid.len() == clues.len() && grid.iter().zip(clues).all(is_contained)
}

/// Returns true if `grid` is full and extends `clues`, which are a puzzle: neither full nor nearly empty.
#[inline]
pub(super) fn is_completion(grid: &[u8], clues: &[u8]) -> bool {
    !has_blanks(grid) && contains_clues(grid, clues) && has_blanks(clues) && has_enough_clues(clues)
}

/// Returns true if `digits` could be the first or the last cells of a 9×9.
pub(super) fn may_be_fragment(digits: &[u8]) -> bool {
    let reversed = Vec::from_iter(digits.iter().rev().copied());
    digits.len() < 81
        && !(has_conflicts(digits, CLASSIC_BOXES) && has_conflicts(&reversed, CLASSIC_BOXES))
}

/// Returns true if `digits` have no clue other than 1, and one of those in most rows, like a matrix of queens.
pub(super) fn resembles_queens_matrix(digits: &[u8]) -> bool {
    let side = digits.len().isqrt();
    digits.iter().all(|&digit| digit <= 1)
        && digits.chunks(side).all(|row| count_clues(row) <= 1)
        && count_clues(digits) >= side / 2
}
