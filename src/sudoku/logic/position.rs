//! The grid and candidates in which steps are found and to which they are applied.

use super::{Candidate, Step};
use crate::grid::{CellIndex, Digit, DigitGrid, DigitGridRef, DigitSet};
use crate::search::bits::iter_set_bits;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::solver::{Solver, Verdict};
use crate::sudoku::{HouseKind, PuzzleRef, Rules};

/// Whether a puzzle's clues, without its excluded digits, are known to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// They are, so techniques may assume a unique solution.
    Proven,
    /// They may have any number of solutions.
    Unknown,
}

/// A partly filled grid with its candidates.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) rules: Rules,
    grid: DigitGrid,
    /// The set is empty for a filled cell.
    pub(super) candidates: Vec<DigitSet>,
    /// For each house and digit, a cell mask: bit `i` is set if the house's cell `i` has the candidate.
    cell_masks: Vec<u32>,
    /// The digits that are known to determine a unique solution. `None` disables the uniqueness techniques.
    pub(super) unique_clues: Option<DigitGrid>,
    empty_cell_count: usize,
    has_contradiction: bool,
}

impl Position {
    /// Returns the initial position of `puzzle`.
    pub fn start(puzzle: PuzzleRef<'_>, uniqueness: Uniqueness) -> Self {
        let unique_clues = match uniqueness {
            Uniqueness::Proven => Some(puzzle.clues),
            Uniqueness::Unknown => None,
        };
        Self::new(puzzle, puzzle.clues, &[], unique_clues)
    }

    /// Returns the position of a game in progress. `grid` contains the clues and the player's digits, and a cell with
    /// non-empty `notes` has only those candidates. The solver is used only to test for a unique solution.
    ///
    /// # Errors
    /// Returns [`Interrupted`] if `token` is cancelled or times out.
    pub fn resume(
        puzzle: PuzzleRef<'_>,
        grid: DigitGridRef<'_>,
        notes: &[DigitSet],
        token: &CancellationToken,
    ) -> Result<Self, Interrupted> {
        if puzzle.rules.is_plain() {
            let mut solver = Solver::new(token);
            for clues in [puzzle.clues, grid] {
                let unrestricted_puzzle = PuzzleRef {
                    rules: puzzle.rules,
                    clues,
                    excluded: &[],
                };
                if solver.solve(unrestricted_puzzle)?.verdict == Verdict::Unique {
                    return Ok(Self::new(puzzle, grid, notes, Some(clues)));
                }
            }
        }
        Ok(Self::new(puzzle, grid, notes, None))
    }

    fn new(
        puzzle: PuzzleRef<'_>,
        grid: DigitGridRef<'_>,
        notes: &[DigitSet],
        unique_clues: Option<DigitGridRef<'_>>,
    ) -> Self {
        let rules = puzzle.rules;
        let compute_candidates = |cell: CellIndex| {
            if grid.get(cell).is_some() {
                return DigitSet::EMPTY;
            }
            let digits = puzzle.allowed_digits(cell) & rules.compute_candidates(grid, cell);
            match notes.get(cell.get()) {
                Some(&noted_digits) if !noted_digits.is_empty() => digits & noted_digits,
                _ => digits,
            }
        };
        let candidates = Vec::from_iter(rules.geometry().cells().map(compute_candidates));
        let has_cell_without_candidates = grid
            .iter()
            .zip(&candidates)
            .any(|(digit, digits)| digit.is_none() && digits.is_empty());
        // Swapping digits around a rectangle preserves rows, columns and boxes, but not other constraints.
        let unique_clues = if rules.is_plain() { unique_clues } else { None };
        Self {
            rules: rules.clone(),
            grid: grid.to_grid(),
            cell_masks: compute_cell_masks(rules, &candidates),
            candidates,
            unique_clues: unique_clues.map(DigitGridRef::to_grid),
            empty_cell_count: grid.cell_count() - grid.count_filled(),
            has_contradiction: has_cell_without_candidates
                || !rules.find_conflicts(grid).is_empty(),
        }
    }

    /// Returns the clues and the placed digits.
    pub fn grid(&self) -> DigitGridRef<'_> {
        self.grid.as_ref()
    }

    /// Returns the candidates of each cell. A filled cell has none.
    pub fn candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    /// Returns the number of empty cells.
    pub fn empty_cell_count(&self) -> usize {
        self.empty_cell_count
    }

    /// Returns true if the grid is full and satisfies the rules.
    pub fn is_solved(&self) -> bool {
        self.empty_cell_count == 0 && self.rules.find_conflicts(self.grid()).is_empty()
    }

    /// Returns true if digits conflict or an empty cell has no candidate.
    pub(super) fn has_contradiction(&self) -> bool {
        self.has_contradiction
    }

    /// Applies the eliminations and placements of `step`, which must have been found in this position.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in &step.eliminations {
            self.remove_candidates(cell, DigitSet::from_digit(digit));
        }
        for &Candidate { cell, digit } in &step.placements {
            self.grid.set(cell, Some(digit));
            self.empty_cell_count -= 1;
            self.remove_candidates(cell, self.rules.digits());
            for peer_index in 0..self.rules.peers(cell).len() {
                let peer = self.rules.peers(cell)[peer_index];
                self.remove_candidates(peer, DigitSet::from_digit(digit));
            }
        }
    }

    #[inline]
    fn remove_candidates(&mut self, cell: CellIndex, digits: DigitSet) {
        let removed_digits = self.candidates[cell] & digits;
        if removed_digits.is_empty() {
            return;
        }
        self.candidates[cell] -= removed_digits;
        self.has_contradiction |= self.candidates[cell].is_empty() && self.is_blank(cell);
        for &house in self.rules.house_indices(cell) {
            let index_in_house = self.rules.houses()[house]
                .cells
                .partition_point(|&other| other < cell);
            for digit in removed_digits.iter() {
                self.cell_masks[house * self.rules.side() + digit.index()] &=
                    !(1 << index_in_house);
            }
        }
    }

    #[inline]
    pub(super) fn is_blank(&self, cell: CellIndex) -> bool {
        self.grid.as_bytes()[cell] == 0
    }

    /// Returns the candidates of an empty `cell`, or the digit of a filled one.
    #[inline]
    pub(super) fn possible_digits(&self, cell: CellIndex) -> DigitSet {
        self.candidates[cell] | DigitSet::from(self.grid.get(cell))
    }

    /// Returns [`Self::possible_digits`] for each cell.
    pub(super) fn list_possible_digits(&self) -> Vec<DigitSet> {
        let cells = self.candidates.iter().zip(self.grid.iter());
        cells
            .map(|(&digits, digit)| digits | DigitSet::from(digit))
            .collect()
    }

    #[inline]
    pub(super) fn is_box_or_region(&self, house: usize) -> bool {
        matches!(
            self.rules.houses()[house].kind,
            HouseKind::Box | HouseKind::Region
        )
    }

    /// Returns the union of the candidates of `cells`.
    #[inline]
    pub(super) fn merge_candidates(&self, cells: &[CellIndex]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, &cell| {
            digits | self.candidates[cell]
        })
    }

    /// Returns the cell mask of each digit in `house`.
    #[inline]
    pub(super) fn cell_masks(&self, house: usize) -> &[u32] {
        &self.cell_masks[house * self.rules.side()..][..self.rules.side()]
    }

    #[inline]
    pub(super) fn cell_mask(&self, house: usize, digit: Digit) -> u32 {
        self.cell_masks(house)[digit.index()]
    }

    /// Iterates over the cells of `house` that `cell_mask` selects.
    #[inline]
    pub(super) fn iter_masked_cells(
        &self,
        house: usize,
        cell_mask: u32,
    ) -> impl Iterator<Item = CellIndex> + Clone {
        iter_set_bits(cell_mask).map(move |index| self.rules.houses()[house].cells[index])
    }

    /// Iterates over the cells of `house` that have the candidate `digit`.
    #[inline]
    pub(super) fn iter_digit_cells(
        &self,
        house: usize,
        digit: Digit,
    ) -> impl Iterator<Item = CellIndex> + Clone {
        self.iter_masked_cells(house, self.cell_mask(house, digit))
    }

    /// Returns the candidates of `cells` whose digit is in `digits`.
    pub(super) fn list_candidates(
        &self,
        cells: impl IntoIterator<Item = CellIndex>,
        digits: DigitSet,
    ) -> Vec<Candidate> {
        let iter_candidates = |cell: CellIndex| {
            (self.candidates[cell] & digits)
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        cells.into_iter().flat_map(iter_candidates).collect()
    }

    /// Returns the candidates for `digit` in the common peers of `cells`, or none if `cells` is empty.
    pub(super) fn list_common_peer_candidates(
        &self,
        cells: &[CellIndex],
        digit: Digit,
    ) -> Vec<Candidate> {
        let Some((&first_cell, other_cells)) = cells.split_first() else {
            return Vec::new();
        };
        let peers = self.rules.peers(first_cell).iter().copied();
        let mut candidates = self.list_candidates(peers, DigitSet::from_digit(digit));
        candidates.retain(|candidate| {
            other_cells
                .iter()
                .all(|&cell| self.rules.are_peers(cell, candidate.cell))
        });
        candidates
    }
}

fn compute_cell_masks(rules: &Rules, candidates: &[DigitSet]) -> Vec<u32> {
    let mut cell_masks = vec![0; rules.houses().len() * rules.side()];
    for (house, house_masks) in rules
        .houses()
        .iter()
        .zip(cell_masks.chunks_mut(rules.side()))
    {
        for (index, &cell) in house.cells.iter().enumerate() {
            for digit in candidates[cell].iter() {
                house_masks[digit.index()] |= 1 << index;
            }
        }
    }
    cell_masks
}
