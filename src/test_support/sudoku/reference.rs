//! A naive solver that serves as the test oracle.
//!
//! It reads only the fields of [`Variant`], the clues and the exclusions, and states every rule independently of the
//! production code. Cells are `usize` indices, and digits are `u8` values with 0 for a blank.

use crate::grid::{CellIndex, DigitGridRef};
use crate::sudoku::{Puzzle, Switch, Variant};

/// Returns the number of solutions of `puzzle`, up to `limit`.
pub fn count_reference_solutions(puzzle: &Puzzle, limit: u64) -> u64 {
    let solver = ReferenceSolver::new(puzzle);
    let mut grid = puzzle.clues().as_bytes().to_vec();
    if !solver.is_consistent(&grid) {
        return 0;
    }
    solver.count_completions(&mut grid, limit)
}

/// Returns true if `grid` is a solution of `puzzle`.
pub fn is_reference_solution(puzzle: &Puzzle, grid: DigitGridRef<'_>) -> bool {
    ReferenceSolver::new(puzzle).is_solution(grid)
}

/// Returns the sets of cells in which no digit may repeat. A region or extra region of the wrong size is ignored.
fn list_distinct_groups(variant: &Variant) -> Vec<Vec<usize>> {
    let side = variant.side;
    let select_cells = |predicate: &dyn Fn(usize, usize) -> bool| {
        Vec::from_iter((0..side * side).filter(|cell| predicate(cell / side, cell % side)))
    };
    let to_indices = |cells: &Vec<CellIndex>| Vec::from_iter(cells.iter().map(|cell| cell.get()));
    let region_indices = Vec::from_iter(variant.regions.iter());
    let mut regions = Vec::new();
    let mut groups = Vec::new();
    for index in 0..side {
        groups.push(select_cells(&|row, _| row == index));
        groups.push(select_cells(&|_, column| column == index));
        regions.push(select_cells(&|row, column| {
            region_indices[row * side + column] == Some(index as u8)
        }));
    }
    groups.extend(regions.clone());
    groups.extend(variant.extra_regions.iter().map(to_indices));
    let mut pairs = Vec::new();
    for switch in &variant.switches {
        match switch {
            Switch::FallingDiagonal => groups.push(select_cells(&|row, column| row == column)),
            Switch::RisingDiagonal => {
                groups.push(select_cells(&|row, column| row + column == side - 1));
            }
            Switch::DisjointGroups => groups.extend((0..side).map(|position| {
                let cells = regions.iter().filter_map(|region| region.get(position));
                cells.copied().collect()
            })),
            Switch::AntiKnight => {
                pairs.extend(list_pairs(side, &[(1, 2), (2, 1), (1, -2), (2, -1)]));
            }
            Switch::AntiKing => pairs.extend(list_pairs(side, &[(1, 1), (1, -1)])),
        }
    }
    groups.retain(|cells| cells.len() == side);
    groups.extend(pairs);
    groups.extend(variant.cages.iter().map(|cage| to_indices(&cage.cells)));
    groups
}

/// Returns every pair of cells that are one of the (row, column) `offsets` apart.
fn list_pairs(side: usize, offsets: &[(usize, isize)]) -> Vec<Vec<usize>> {
    let mut pairs = Vec::new();
    for cell in 0..side * side {
        for &(row_offset, column_offset) in offsets {
            let row = cell / side + row_offset;
            let column = (cell % side).wrapping_add_signed(column_offset);
            if row < side && column < side {
                pairs.push(vec![cell, row * side + column]);
            }
        }
    }
    pairs
}

/// The rules of one puzzle, for checking many grids.
pub struct ReferenceSolver<'a> {
    clues: &'a [u8],
    variant: &'a Variant,
    /// For each cell, the other cells that must have a different digit.
    neighbours: Vec<Vec<usize>>,
    /// For each cell, a mask with bit `d` set if the digit `d` is in range and not excluded.
    allowed_masks: Vec<u32>,
}

impl<'a> ReferenceSolver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let variant = puzzle.rules().variant();
        let mut neighbours = vec![Vec::new(); variant.side * variant.side];
        for group in list_distinct_groups(variant) {
            for &cell in &group {
                neighbours[cell].extend(group.iter().filter(|&&other| other != cell));
            }
        }
        for cells in &mut neighbours {
            cells.sort_unstable();
            cells.dedup();
        }
        let all_digits: u32 = (1..=variant.side).map(|digit| 1 << digit).sum();
        let allowed_masks = puzzle.excluded().iter().map(|excluded| {
            let digits = excluded.iter();
            digits.fold(all_digits, |mask, digit| mask & !(1 << digit.get()))
        });
        Self {
            clues: puzzle.clues().as_bytes(),
            variant,
            neighbours,
            allowed_masks: allowed_masks.collect(),
        }
    }

    pub fn is_solution(&self, grid: DigitGridRef<'_>) -> bool {
        let grid = grid.as_bytes();
        let matches_clue = |(&clue, &digit): (&u8, &u8)| digit != 0 && (clue == 0 || clue == digit);
        grid.len() == self.clues.len()
            && self.clues.iter().zip(grid).all(matches_clue)
            && self.is_consistent(grid)
    }

    fn compute_candidate_mask(&self, grid: &[u8], cell: usize) -> u32 {
        let mut mask = self.allowed_masks[cell];
        for &neighbour in &self.neighbours[cell] {
            mask &= !(1 << grid[neighbour]);
        }
        mask
    }

    /// Returns true if every full cage has its required sum.
    fn has_valid_sums(&self, grid: &[u8]) -> bool {
        self.variant.cages.iter().all(|cage| {
            let mut digits = cage.cells.iter().map(|cell| u32::from(grid[cell.get()]));
            let total: u32 = digits.clone().sum();
            cage.sum.is_none_or(|sum| sum == total) || digits.any(|digit| digit == 0)
        })
    }

    /// Returns true if the digits in `grid` violate no rule.
    fn is_consistent(&self, grid: &[u8]) -> bool {
        let is_valid = |cell| {
            grid[cell] == 0 || self.compute_candidate_mask(grid, cell) & (1 << grid[cell]) != 0
        };
        (0..grid.len()).all(is_valid) && self.has_valid_sums(grid)
    }

    /// Tries every candidate of the blank cell that has the fewest.
    fn count_completions(&self, grid: &mut [u8], limit: u64) -> u64 {
        let most_constrained = (0..grid.len())
            .filter(|&cell| grid[cell] == 0)
            .map(|cell| (cell, self.compute_candidate_mask(grid, cell)))
            .min_by_key(|(_, mask)| mask.count_ones());
        let Some((cell, mask)) = most_constrained else {
            return 1;
        };
        let mut count = 0;
        for digit in (1..=self.variant.side as u8).filter(|digit| mask & (1 << digit) != 0) {
            grid[cell] = digit;
            if count < limit && self.has_valid_sums(grid) {
                count += self.count_completions(grid, limit - count);
            }
        }
        grid[cell] = 0;
        count
    }
}
