//! Scores a repair without solving.
//!
//! By Bayes' rule, the probability of a repair is proportional to the prior probability of the repaired puzzle times
//! the probability that copying it gives the typed puzzle. A score is the natural logarithm of that product. The
//! constants are estimates: they are not fitted to recorded typing errors.

use super::candidates::are_consecutive_clues;
use super::repair::{CageChange, Placement, Repair};
use super::symmetry::SymmetryTable;
use crate::grid::{CellIndex, Digit};
use crate::sudoku::PuzzleRef;

// The relative frequency of each kind of typing error.
const CHANGED_DIGIT_RATE: f64 = 0.3;
const MISSING_CLUE_RATE: f64 = 0.25;
const MOVED_CLUE_RATE: f64 = 0.22;
const SHIFTED_CLUES_RATE: f64 = 0.08;
const CONSECUTIVE_SWAP_RATE: f64 = 0.09;
const DISTANT_SWAP_RATE: f64 = 0.01;
const EXTRA_CLUE_RATE: f64 = 0.05;
const CHANGED_SUM_RATE: f64 = 0.5;

/// The pairs of digits that look alike in print.
const SIMILAR_DIGITS: [[u8; 2]; 7] = [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [6, 8], [6, 9]];
/// The weight of a similar digit or an adjacent key, relative to any other wrong digit.
const SIMILAR_DIGIT_WEIGHT: f64 = 2.0;
/// The factor by which one more clue raises the probability that a random set of clues has only one solution.
const UNIQUENESS_GROWTH_FACTOR: f64 = 3.0;
/// The score that a nearly symmetric pattern loses for each clue whose image is blank: odds of about 1,000 to 1.
const MISMATCH_PENALTY: f64 = 7.0;

/// A repair and its score. Scores are comparable only within one diagnosis.
#[derive(Clone)]
pub struct ScoredRepair {
    pub repair: Repair,
    pub score: f64,
}

/// Sorts `repairs` by descending score. Equal scores keep their order.
pub fn sort_by_score(repairs: &mut [ScoredRepair]) {
    repairs.sort_by(|left, right| right.score.total_cmp(&left.score));
}

/// Scores the repairs of one typed puzzle.
pub struct LikelihoodModel<'a> {
    puzzle: PuzzleRef<'a>,
    symmetries: SymmetryTable,
    /// The number of clues, or 1 if there are none.
    clue_count: f64,
    /// The number of blank cells, or 1 if there are none.
    blank_count: f64,
    /// The score of an exact symmetry. The number of symmetric patterns is about the square root of that of all.
    symmetry_score: f64,
}

impl<'a> LikelihoodModel<'a> {
    pub fn new(puzzle: PuzzleRef<'a>) -> Self {
        let clue_count = puzzle.clue_count();
        let blank_count = puzzle.rules.cell_count() - clue_count;
        let compute_log_factor = |index| ((blank_count + index) as f64 / index as f64).ln();
        let log_pattern_count: f64 = (1..=clue_count).map(compute_log_factor).sum();
        Self {
            puzzle,
            symmetries: SymmetryTable::new(puzzle.rules.geometry()),
            clue_count: clue_count.max(1) as f64,
            blank_count: blank_count.max(1) as f64,
            symmetry_score: log_pattern_count / 2.0,
        }
    }

    pub fn score_repair(&self, repair: Repair) -> ScoredRepair {
        let score = self.score_pattern(&repair) + self.compute_error_probability(&repair).ln();
        ScoredRepair { repair, score }
    }

    /// Returns the logarithm of the prior probability of the repaired pattern of clues, up to a constant.
    fn score_pattern(&self, repair: &Repair) -> f64 {
        let mut clues = self.puzzle.clues.to_grid();
        for change in repair.list_clue_changes() {
            clues.set(change.cell, change.digit);
        }
        let score_symmetry = |mismatch_count: usize| {
            (self.symmetry_score - MISMATCH_PENALTY * mismatch_count as f64).max(0.0)
        };
        let mismatch_counts = self.symmetries.iter_mismatch_counts(clues.as_ref());
        let symmetry_score: f64 = mismatch_counts.map(score_symmetry).sum();
        // There are more valid puzzles with one more clue, so each of them is less probable.
        let clue_penalty = (UNIQUENESS_GROWTH_FACTOR * self.blank_count / self.clue_count).ln();
        match repair {
            Repair::MissingClue(_) => symmetry_score - clue_penalty,
            Repair::ExtraClue(_) => symmetry_score + clue_penalty,
            _ => symmetry_score,
        }
    }

    /// Returns the rate of the kind of error that `repair` undoes, times the share of this error within its kind.
    fn compute_error_probability(&self, repair: &Repair) -> f64 {
        let clue_count = self.clue_count;
        match *repair {
            Repair::ChangedDigit { clue, new_digit } => {
                CHANGED_DIGIT_RATE * self.compute_digit_share(new_digit, clue.digit) / clue_count
            }
            Repair::MissingClue(_) => MISSING_CLUE_RATE / clue_count,
            Repair::ExtraClue(clue) => EXTRA_CLUE_RATE * self.compute_extra_clue_share(clue),
            Repair::MovedClue { clue, target } => {
                MOVED_CLUE_RATE * self.compute_offset_share(clue.cell, target) / clue_count
            }
            // A clue starts about two consecutive pairs, and about two runs that can shift.
            Repair::SwappedClues { first, second }
                if are_consecutive_clues(self.puzzle, first.cell, second.cell) =>
            {
                CONSECUTIVE_SWAP_RATE / (2.0 * clue_count)
            }
            Repair::SwappedClues { .. } => DISTANT_SWAP_RATE / (clue_count * clue_count / 2.0),
            Repair::ShiftedClues { .. } => SHIFTED_CLUES_RATE / (2.0 * clue_count),
            Repair::ChangedCageSum(change) => {
                let cage_count = self.puzzle.rules.variant().cages.len() as f64;
                CHANGED_SUM_RATE * compute_sum_share(change) / cage_count
            }
        }
    }

    /// Returns the probability that a wrong digit in place of `intended` is `typed`.
    fn compute_digit_share(&self, intended: Digit, typed: Digit) -> f64 {
        let get_weight = |other: Digit| {
            let pair = [intended.min(other).get(), intended.max(other).get()];
            if pair[1] - pair[0] == 1 || SIMILAR_DIGITS.contains(&pair) {
                SIMILAR_DIGIT_WEIGHT
            } else {
                1.0
            }
        };
        let digits = self.puzzle.rules.digits().iter();
        let wrong_digits = digits.filter(|&digit| digit != intended);
        get_weight(typed) / wrong_digits.map(get_weight).sum::<f64>()
    }

    /// Returns the probability that an extra clue is `clue`. Half of them repeat a clue that shares an edge.
    fn compute_extra_clue_share(&self, clue: Placement) -> f64 {
        let is_repetition = self.puzzle.clues.iter_filled().any(|(cell, digit)| {
            digit == clue.digit && matches!(self.measure_offset(clue.cell, cell), [0, 1] | [1, 0])
        });
        if is_repetition {
            0.5 / (4.0 * self.clue_count)
        } else {
            0.5 / (self.blank_count * self.puzzle.rules.side() as f64)
        }
    }

    /// Returns the probability that a clue typed one cell off `intended` is in `typed`.
    fn compute_offset_share(&self, typed: CellIndex, intended: CellIndex) -> f64 {
        match self.measure_offset(typed, intended) {
            [0, _] => 0.3,
            [_, 0] => 0.15,
            _ => 0.025,
        }
    }

    /// Returns the distances between two cells in rows and in columns.
    fn measure_offset(&self, first: CellIndex, second: CellIndex) -> [usize; 2] {
        let geometry = self.puzzle.rules.geometry();
        let [first, second] = [first, second].map(|cell| geometry.coordinates(cell));
        [
            first.row.abs_diff(second.row),
            first.column.abs_diff(second.column),
        ]
    }
}

/// Returns the probability that a wrong sum in place of `change.new_sum` is `change.old_sum`.
fn compute_sum_share(change: CageChange) -> f64 {
    let [typed_tens, typed_units] = [change.old_sum / 10, change.old_sum % 10];
    let [intended_tens, intended_units] = [change.new_sum / 10, change.new_sum % 10];
    let has_one_wrong_numeral = typed_tens == intended_tens || typed_units == intended_units;
    let is_transposed = typed_tens == intended_units && typed_units == intended_tens;
    let is_truncated = change.old_sum == intended_tens;
    if has_one_wrong_numeral && change.old_sum.abs_diff(change.new_sum) == 1 {
        0.15
    } else if has_one_wrong_numeral || is_transposed || is_truncated {
        0.05
    } else {
        0.005
    }
}
