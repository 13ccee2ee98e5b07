//! Constraint propagation for any side and rules: singles, locked candidates and cage sums.

use crate::grid::{CellIndex, DigitSet};
use crate::sudoku::{PuzzleRef, Rules};

/// The candidates violate the rules.
pub struct Contradiction {
    /// The cell at which the violation was detected.
    pub cell: CellIndex,
}

/// The digits removed from the cells of one house since each rule last examined it.
#[derive(Clone, Copy, Default)]
struct RemovedDigits {
    since_hidden_singles: DigitSet,
    since_locked_candidates: DigitSet,
}

pub struct Propagator<'a> {
    rules: &'a Rules,
    /// Cells that have one candidate, which has not yet been removed from their peers.
    pending_singles: Vec<CellIndex>,
    has_changed: bool,
    /// One element per house.
    removed_digits: Vec<RemovedDigits>,
}

impl<'a> Propagator<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            pending_singles: Vec::new(),
            has_changed: false,
            removed_digits: vec![RemovedDigits::default(); rules.houses().len()],
        }
    }

    /// Returns the candidates that remain after propagating the clues and exclusions of `puzzle`.
    pub fn propagate_clues(
        &mut self,
        puzzle: PuzzleRef<'_>,
    ) -> Result<Vec<DigitSet>, Contradiction> {
        let mut candidates = vec![self.rules.digits(); self.rules.cell_count()];
        self.pending_singles.clear();
        for cell in self.rules.geometry().cells() {
            self.restrict_cell(&mut candidates, cell, puzzle.allowed_digits(cell))?;
        }
        self.propagate_to_fixpoint(&mut candidates)?;
        Ok(candidates)
    }

    /// Restricts `cell` to `digits`, and propagates.
    pub fn propagate_assumption(
        &mut self,
        candidates: &mut [DigitSet],
        cell: CellIndex,
        digits: DigitSet,
    ) -> Result<(), Contradiction> {
        self.pending_singles.clear();
        self.removed_digits.fill(RemovedDigits::default());
        self.restrict_cell(candidates, cell, digits)?;
        self.propagate_to_fixpoint(candidates)
    }

    #[inline(always)]
    fn restrict_cell(
        &mut self,
        candidates: &mut [DigitSet],
        cell: CellIndex,
        digits: DigitSet,
    ) -> Result<(), Contradiction> {
        let remaining = candidates[cell] & digits;
        if remaining == candidates[cell] {
            return Ok(());
        }
        let removed = candidates[cell] - remaining;
        for &house in self.rules.house_indices(cell) {
            let removed_digits = &mut self.removed_digits[house];
            removed_digits.since_hidden_singles |= removed;
            removed_digits.since_locked_candidates |= removed;
        }
        candidates[cell] = remaining;
        self.has_changed = true;
        if remaining.is_empty() {
            return Err(Contradiction { cell });
        }
        if remaining.is_single() {
            self.pending_singles.push(cell);
        }
        Ok(())
    }

    fn restrict_cells(
        &mut self,
        candidates: &mut [DigitSet],
        cells: &[CellIndex],
        digits: DigitSet,
    ) -> Result<(), Contradiction> {
        cells
            .iter()
            .try_for_each(|&cell| self.restrict_cell(candidates, cell, digits))
    }

    /// Applies the rules in order of cost. A rule runs only if the cheaper ones changed nothing.
    fn propagate_to_fixpoint(&mut self, candidates: &mut [DigitSet]) -> Result<(), Contradiction> {
        let rules = self.rules;
        loop {
            while let Some(cell) = self.pending_singles.pop() {
                let other_digits = rules.digits() - candidates[cell];
                self.restrict_cells(candidates, rules.peers(cell), other_digits)?;
            }
            self.has_changed = false;
            for (index, house) in rules.houses().iter().enumerate() {
                let removed = std::mem::take(&mut self.removed_digits[index].since_hidden_singles);
                if !removed.is_empty() {
                    self.require_digits(candidates, &house.cells, removed)?;
                }
            }
            if !self.has_changed {
                self.propagate_sums(candidates)?;
            }
            if !self.has_changed {
                self.propagate_locked_candidates(candidates)?;
            }
            if !self.has_changed {
                return Ok(());
            }
        }
    }

    /// Requires each of `digits` in one of `cells`, and places each digit that is a candidate of only one cell.
    #[inline(always)]
    fn require_digits(
        &mut self,
        candidates: &mut [DigitSet],
        cells: &[CellIndex],
        digits: DigitSet,
    ) -> Result<(), Contradiction> {
        let mut seen_once = DigitSet::EMPTY;
        let mut seen_twice = DigitSet::EMPTY;
        let mut placed = DigitSet::EMPTY;
        for &cell in cells {
            let cell_digits = candidates[cell];
            seen_twice |= seen_once & cell_digits;
            seen_once |= cell_digits;
            placed |= if cell_digits.is_single() {
                cell_digits
            } else {
                DigitSet::EMPTY
            };
        }
        if !(digits - seen_once).is_empty() {
            let unsolved_cell = cells.iter().find(|&&cell| !candidates[cell].is_single());
            let cell = *unsolved_cell.unwrap_or(&cells[0]);
            return Err(Contradiction { cell });
        }
        for digit in (digits - seen_twice - placed).iter() {
            // If an earlier digit took the only cell, restricting any other cell yields the contradiction.
            let only_cell = cells.iter().find(|&&cell| candidates[cell].contains(digit));
            let cell = *only_cell.unwrap_or(&cells[0]);
            self.restrict_cell(candidates, cell, DigitSet::from_digit(digit))?;
        }
        Ok(())
    }

    fn propagate_sums(&mut self, candidates: &mut [DigitSet]) -> Result<(), Contradiction> {
        for sum in self.rules.sums() {
            let mut possible_digits = DigitSet::EMPTY;
            let mut required_digits = self.rules.digits();
            for combination in sum.iter_feasible_combinations(candidates) {
                possible_digits |= combination;
                required_digits &= combination;
            }
            self.restrict_cells(candidates, &sum.cells, possible_digits)?;
            self.require_digits(candidates, &sum.cells, required_digits)?;
        }
        Ok(())
    }

    /// The shared cells of two houses hold the same digits for both, so the two remainders have equal digit sets.
    fn propagate_locked_candidates(
        &mut self,
        candidates: &mut [DigitSet],
    ) -> Result<(), Contradiction> {
        let removed_by_house: Vec<DigitSet> = self
            .removed_digits
            .iter_mut()
            .map(|removed| std::mem::take(&mut removed.since_locked_candidates))
            .collect();
        for overlap in self.rules.overlaps() {
            // A digit that is not a candidate of a shared cell cannot be locked in the shared cells.
            let removed = removed_by_house[overlap.houses[0]] | removed_by_house[overlap.houses[1]];
            let lacks_removed_digits = |&cell: &CellIndex| (candidates[cell] & removed).is_empty();
            if removed.is_empty() || overlap.shared.iter().all(lacks_removed_digits) {
                continue;
            }
            let [first_cells, second_cells] = &overlap.remainders;
            let first_digits = unite_candidates(candidates, first_cells);
            let second_digits = unite_candidates(candidates, second_cells);
            if first_digits != second_digits {
                self.restrict_cells(candidates, first_cells, second_digits)?;
                self.restrict_cells(candidates, second_cells, first_digits)?;
            }
        }
        Ok(())
    }
}

/// Returns the union of the candidates of `cells`.
#[inline]
pub fn unite_candidates(candidates: &[DigitSet], cells: &[CellIndex]) -> DigitSet {
    cells
        .iter()
        .fold(DigitSet::EMPTY, |union, &cell| union | candidates[cell])
}
