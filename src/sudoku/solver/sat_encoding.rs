//! Sudoku as a SAT problem, with one variable for each candidate of an unsolved cell.

use std::collections::HashSet;

use super::propagator::unite_candidates;
use crate::grid::{CellIndex, Digit, DigitGrid, DigitGridRef, DigitSet};
use crate::search::sat::SatSolver;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::{Rules, Sum};

/// Each combination of a sum costs one variable, and one clause for each cell and digit.
const MAX_COMBINATION_COUNT: usize = 50_000;

/// The encoding of a root position. Subsets of it are solved under assumptions, so learned clauses are reused.
pub struct SatEncoding {
    solver: SatSolver,
    root_candidates: Vec<DigitSet>,
    /// The variable of each unsolved cell's lowest candidate. Those of its other candidates follow consecutively.
    first_variables: Vec<usize>,
}

impl SatEncoding {
    /// Returns true if the encoding of `rules` fits in memory. Only very large cages on large grids do not.
    pub fn is_within_size_limit(rules: &Rules) -> bool {
        let combination_counts = rules.sums().iter().map(|sum| sum.combinations.len());
        combination_counts.sum::<usize>() <= MAX_COMBINATION_COUNT
    }

    /// Encodes `rules`. In `root_candidates`, no cell may have the digit of a solved peer.
    pub fn new(rules: &Rules, root_candidates: &[DigitSet]) -> Self {
        let mut encoding = Self {
            solver: SatSolver::default(),
            root_candidates: root_candidates.to_vec(),
            first_variables: Vec::new(),
        };
        for &digits in root_candidates {
            encoding.add_cell(digits);
        }
        for house in rules.houses() {
            for digit in rules.digits().iter() {
                encoding.require_digit(&house.cells, digit, None);
            }
        }
        for cell in rules.geometry().cells() {
            for &peer in rules.peers(cell).iter().filter(|&&peer| peer < cell) {
                encoding.require_different_digits(cell, peer);
            }
        }
        let mut encoded_sums = HashSet::new();
        for sum in rules.sums() {
            let is_new = encoded_sums.insert((&sum.cells, sum.total));
            if is_new {
                encoding.add_sum(sum);
            }
        }
        encoding
    }

    fn add_cell(&mut self, digits: DigitSet) {
        let variable_count = if digits.is_single() { 0 } else { digits.len() };
        let variables = self.solver.add_variables(variable_count);
        self.first_variables.push(variables.start);
        if !variables.is_empty() {
            self.solver.add_exactly_one(&Vec::from_iter(variables));
        }
    }

    /// Returns `None` if `cell` is solved in the root position, or `digit` is not one of its candidates.
    fn find_variable(&self, cell: CellIndex, digit: Digit) -> Option<usize> {
        let digits = self.root_candidates[cell];
        if digits.is_single() || !digits.contains(digit) {
            return None;
        }
        let lower_digits = digits & DigitSet::full(digit.index());
        Some(self.first_variables[cell] + lower_digits.len())
    }

    fn collect_variables(&self, cells: &[CellIndex], digit: Digit) -> Vec<usize> {
        let find_variable = |&cell| self.find_variable(cell, digit);
        cells.iter().filter_map(find_variable).collect()
    }

    /// Requires `digit` in one of `cells`: always, or only if the variable `condition` is true.
    fn require_digit(&mut self, cells: &[CellIndex], digit: Digit, condition: Option<usize>) {
        let is_placed =
            |&cell: &CellIndex| self.root_candidates[cell] == DigitSet::from_digit(digit);
        if !cells.iter().any(is_placed) {
            let variables = self.collect_variables(cells, digit);
            self.solver.add_clause(&variables, condition.as_slice());
        }
    }

    fn require_different_digits(&mut self, first: CellIndex, second: CellIndex) {
        for digit in (self.root_candidates[first] & self.root_candidates[second]).iter() {
            let variables = self.collect_variables(&[first, second], digit);
            self.solver.add_clause(&[], &variables);
        }
    }

    /// Adds a selector variable for each combination, and a variable for each digit that is true if the sum uses it.
    fn add_sum(&mut self, sum: &Sum) {
        let combinations = Vec::from_iter(sum.iter_feasible_combinations(&self.root_candidates));
        let selectors = Vec::from_iter(self.solver.add_variables(combinations.len()));
        self.solver.add_clause(&selectors, &[]);
        for digit in unite_candidates(&self.root_candidates, &sum.cells).iter() {
            let is_used = self.solver.add_variables(1).start;
            self.require_digit(&sum.cells, digit, Some(is_used));
            let mut selectors_with_digit = Vec::new();
            for (&selector, combination) in selectors.iter().zip(&combinations) {
                if combination.contains(digit) {
                    self.solver.add_clause(&[is_used], &[selector]);
                    selectors_with_digit.push(selector);
                } else {
                    self.solver.add_clause(&[], &[selector, is_used]);
                }
            }
            self.solver.add_clause(&selectors_with_digit, &[is_used]);
            for &cell in &sum.cells {
                if self.root_candidates[cell].contains(digit) {
                    let variable = self.find_variable(cell, digit);
                    self.solver.add_clause(&[is_used], variable.as_slice());
                }
            }
        }
    }

    /// Adds a clause that only `solution` violates.
    pub fn block_solution(&mut self, solution: DigitGridRef<'_>) {
        let variables: Vec<usize> = solution
            .iter_filled()
            .filter_map(|(cell, digit)| self.find_variable(cell, digit))
            .collect();
        self.solver.add_clause(&[], &variables);
    }

    /// Returns a solution within `candidates`, which must be a subset of the root position's candidates.
    pub fn find_solution(
        &mut self,
        candidates: &[DigitSet],
        token: &CancellationToken,
    ) -> Result<Option<DigitGrid>, Interrupted> {
        let cells = (0..self.root_candidates.len()).map(CellIndex::new);
        let mut assumed_false = Vec::new();
        for cell in cells.clone() {
            let removed_digits = (self.root_candidates[cell] - candidates[cell]).iter();
            assumed_false
                .extend(removed_digits.filter_map(|digit| self.find_variable(cell, digit)));
        }
        if !self.solver.solve(&assumed_false, token)? {
            return Ok(None);
        }
        Ok(Some(cells.map(|cell| self.decode_cell(cell)).collect()))
    }

    /// Returns the digit of `cell` in the last model.
    fn decode_cell(&self, cell: CellIndex) -> Option<Digit> {
        self.root_candidates[cell].iter().find(|&digit| {
            self.find_variable(cell, digit)
                .is_none_or(|variable| self.solver.is_true(variable))
        })
    }
}
