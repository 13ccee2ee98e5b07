//! Places singles until a cell has no candidate or a digit has no cell, and tracks the clues that each step needs.

use std::collections::BTreeSet;

use super::conflict::{Conflict, ConflictCause};
use super::repair::{Placement, list_clues};
use crate::grid::{CellIndex, Digit, DigitGrid, DigitSet};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::{House, PuzzleRef};

/// The filled cells, clues and singles alike, from which a deduction follows.
type Premises = BTreeSet<CellIndex>;

/// A condition that exactly one placement satisfies in every solution.
#[derive(Clone, Copy)]
enum Requirement<'a> {
    /// The cell has a digit.
    Cell(CellIndex),
    /// The house contains the digit.
    House(&'a House, Digit),
}

struct Propagation<'a> {
    puzzle: PuzzleRef<'a>,
    grid: DigitGrid,
    /// One element per cell. It is empty for a filled cell.
    candidates: Vec<DigitSet>,
    /// One element per cell. That of a filled cell includes the cell itself.
    premises: Vec<Premises>,
    /// The placed singles, in order.
    singles: Vec<Placement>,
}

/// Returns the conflict with the fewest clues among those that the fewest rounds of singles reach.
///
/// No two peers in `puzzle` may have the same clue.
pub fn find_propagation_conflict(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
) -> Result<Option<Conflict>, Interrupted> {
    let mut propagation = Propagation::new(puzzle);
    loop {
        token.check()?;
        let mut conflicts = Vec::new();
        let mut singles = Vec::new();
        for requirement in propagation.list_open_requirements() {
            let options = propagation.iter_options(requirement);
            let mut remaining = options.filter(|&option| propagation.is_candidate(option));
            match (remaining.next(), remaining.next()) {
                (None, _) => conflicts.push(propagation.create_conflict(requirement)),
                (Some(single), None) => singles.push((single, requirement)),
                _ => {}
            }
        }
        if !conflicts.is_empty() || singles.is_empty() {
            let conflicts = conflicts.into_iter();
            return Ok(conflicts.min_by_key(|conflict| conflict.clues.len()));
        }
        propagation.place_singles(&singles);
    }
}

impl<'a> Propagation<'a> {
    fn new(puzzle: PuzzleRef<'a>) -> Self {
        let cells = puzzle.rules.geometry().cells();
        let mut propagation = Self {
            puzzle,
            grid: DigitGrid::blank(cells.len()),
            premises: vec![Premises::new(); cells.len()],
            candidates: cells.map(|cell| puzzle.allowed_digits(cell)).collect(),
            singles: Vec::new(),
        };
        for clue in list_clues(puzzle) {
            propagation.place_digit(clue, Premises::new());
        }
        propagation
    }

    fn place_digit(&mut self, Placement { cell, digit }: Placement, mut premises: Premises) {
        premises.insert(cell);
        self.premises[cell] = premises;
        self.grid.set(cell, Some(digit));
        self.candidates[cell] = DigitSet::EMPTY;
        for &peer in self.puzzle.rules.peers(cell) {
            self.candidates[peer].remove(digit);
        }
    }

    /// Places `singles` in ascending order of their number of premises, and skips any that an earlier one eliminates.
    fn place_singles(&mut self, singles: &[(Placement, Requirement<'a>)]) {
        let mut deductions = Vec::new();
        for &(single, requirement) in singles {
            deductions.push((single, self.collect_premises(requirement)));
        }
        deductions.sort_by_key(|(_, premises)| premises.len());
        for (single, premises) in deductions {
            if self.is_candidate(single) {
                self.place_digit(single, premises);
                self.singles.push(single);
            }
        }
    }

    fn is_candidate(&self, placement: Placement) -> bool {
        self.candidates[placement.cell].contains(placement.digit)
    }

    /// Returns the requirements that no filled cell satisfies.
    fn list_open_requirements(&self) -> Vec<Requirement<'a>> {
        let rules = self.puzzle.rules;
        let cells = rules.geometry().cells();
        let blank_cells = cells.filter(|&cell| self.grid.get(cell).is_none());
        let mut requirements = Vec::from_iter(blank_cells.map(Requirement::Cell));
        for house in rules.houses() {
            let placed_digits = house.cells.iter().filter_map(|&cell| self.grid.get(cell));
            for digit in (rules.digits() - placed_digits.collect()).iter() {
                requirements.push(Requirement::House(house, digit));
            }
        }
        requirements
    }

    /// Iterates over the placements that would satisfy `requirement`, including the eliminated ones.
    fn iter_options(&self, requirement: Requirement<'a>) -> impl Iterator<Item = Placement> {
        (0..self.puzzle.rules.side()).map(move |index| match requirement {
            Requirement::Cell(cell) => Placement {
                cell,
                digit: Digit::from_index(index),
            },
            Requirement::House(house, digit) => Placement {
                cell: house.cells[index],
                digit,
            },
        })
    }

    /// Returns the filled cells that eliminate `option`.
    fn list_eliminating_cells(&self, option: Placement) -> Vec<CellIndex> {
        let peers = self.puzzle.rules.peers(option.cell).iter().copied();
        let mut cells =
            Vec::from_iter(peers.filter(|&peer| self.grid.get(peer) == Some(option.digit)));
        if self.grid.get(option.cell).is_some() {
            cells.push(option.cell);
        }
        cells
    }

    /// Returns the premises of the eliminated options of `requirement`, by a greedy set cover.
    fn collect_premises(&self, requirement: Requirement<'a>) -> Premises {
        // An option that the puzzle excludes needs no premise.
        let needs_premise = |&option: &Placement| {
            let excluded = self.puzzle.excluded.get(option.cell.get());
            !self.is_candidate(option) && !excluded.is_some_and(|set| set.contains(option.digit))
        };
        let options = self.iter_options(requirement).filter(needs_premise);
        let mut uncovered =
            Vec::from_iter(options.map(|option| self.list_eliminating_cells(option)));
        let mut premises = Premises::new();
        while let Some(cells) = uncovered.iter().min_by_key(|cells| cells.len()) {
            let compute_cost = |&cell: &CellIndex| {
                let new_count = self.premises[cell].difference(&premises).count();
                let covered_options = uncovered.iter().filter(|cells| cells.contains(&cell));
                new_count as f64 / covered_options.count() as f64
            };
            let cell = *cells
                .iter()
                .min_by(|left, right| compute_cost(left).total_cmp(&compute_cost(right)))
                .expect("a filled cell eliminates every option that needs a premise");
            premises.extend(&self.premises[cell]);
            uncovered.retain(|cells| !cells.iter().any(|cell| premises.contains(cell)));
        }
        premises
    }

    /// Returns the conflict of `requirement`, all of whose options are eliminated.
    fn create_conflict(&self, requirement: Requirement<'a>) -> Conflict {
        let premises = self.collect_premises(requirement);
        let cause = match requirement {
            Requirement::Cell(cell) => ConflictCause::NoCandidates { cell },
            Requirement::House(house, digit) => ConflictCause::NoCell {
                digit,
                house: house.clone(),
            },
        };
        let is_clue = |&cell: &CellIndex| self.puzzle.clues.get(cell).is_some();
        let is_premise = |single: &Placement| premises.contains(&single.cell);
        Conflict {
            cause,
            clues: premises.iter().copied().filter(is_clue).collect(),
            forced_digits: self.singles.iter().copied().filter(is_premise).collect(),
        }
    }
}
