//! Unique, hidden and avoidable rectangles: deadly patterns in two rows, two columns and two boxes.

use super::extra_candidates::{find_extra_candidate_steps, iter_shared_houses};
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::Justification;
use crate::sudoku::logic::{Position, Step, Technique};

pub fn find_unique_rectangles(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    let Some(clues) = &position.unique_clues else {
        return;
    };
    let clues = clues.as_bytes();
    let geometry = position.rules.geometry();
    let box_shape = geometry.default_box_shape();
    let line_pairs =
        (0..geometry.side()).flat_map(|second| (0..second).map(move |first| (first, second)));
    for (top, bottom) in line_pairs.clone() {
        let is_one_band = top / box_shape.height == bottom / box_shape.height;
        let has_no_clue = |column: usize| {
            clues[geometry.cell_at(top, column)] == 0
                && clues[geometry.cell_at(bottom, column)] == 0
        };
        for (left, right) in line_pairs
            .clone()
            .filter(|&(left, right)| has_no_clue(left) && has_no_clue(right))
        {
            let is_one_stack = left / box_shape.width == right / box_shape.width;
            if is_one_band != is_one_stack {
                let cells = [
                    geometry.cell_at(top, left),
                    geometry.cell_at(top, right),
                    geometry.cell_at(bottom, right),
                    geometry.cell_at(bottom, left),
                ];
                find_digit_pairs(position, cells, &mut context.steps);
            }
        }
    }
}

/// Examines each pair of digits that could occupy the two diagonals of `cells`.
fn find_digit_pairs(position: &Position, cells: [CellIndex; 4], steps: &mut Vec<Step>) {
    let domains = cells.map(|cell| position.possible_digits(cell));
    for first_digit in (domains[0] & domains[2]).iter() {
        for second_digit in (domains[1] & domains[3]).iter() {
            let digits = DigitSet::from_iter([first_digit, second_digit]);
            let rectangle = Rectangle {
                position,
                cells,
                domains,
                digits,
            };
            let is_duplicate = first_digit > second_digit && rectangle.is_complete();
            if first_digit != second_digit && !is_duplicate {
                rectangle.find_steps(steps);
            }
        }
    }
}

struct Rectangle<'a> {
    position: &'a Position,
    /// The corners, clockwise.
    cells: [CellIndex; 4],
    /// The possible digits of each corner.
    domains: [DigitSet; 4],
    digits: DigitSet,
}

impl Rectangle<'_> {
    /// Returns true if every corner still has both digits.
    fn is_complete(&self) -> bool {
        self.domains
            .iter()
            .all(|&domain| (self.digits - domain).is_empty())
    }

    /// Returns true if `corner` has no extra candidate.
    fn is_floor(&self, corner: usize) -> bool {
        (self.domains[corner] - self.digits).is_empty()
    }

    fn find_steps(&self, steps: &mut Vec<Step>) {
        let floor_count = (0..4).filter(|&corner| self.is_floor(corner)).count();
        if !(1..4).contains(&floor_count) {
            return;
        }
        let is_avoidable = self.cells.iter().any(|&cell| !self.position.is_blank(cell));
        let mut technique = if is_avoidable {
            Technique::AvoidableRectangle
        } else {
            Technique::UniqueRectangle
        };
        let mut new_steps =
            find_extra_candidate_steps(self.position, &self.cells, self.digits, technique);
        if floor_count < 3 {
            let has_floor_edge =
                (0..4).any(|corner| self.is_floor(corner) && self.is_floor((corner + 1) % 4));
            if !is_avoidable && !has_floor_edge {
                technique = Technique::HiddenRectangle;
            }
            new_steps.extend(self.find_forcing_step(technique));
        }
        // Sudoku Explainer implements only complete rectangles, so the others take the hidden rectangle's rating.
        if !self.is_complete() {
            for step in &mut new_steps {
                step.rating = Technique::HiddenRectangle.base_rating();
            }
        }
        steps.append(&mut new_steps);
    }

    /// Eliminates each digit of a roof corner that would force the pattern: types 4 and 6, and the hidden rectangle.
    fn find_forcing_step(&self, technique: Technique) -> Option<Step> {
        let mut eliminations = Vec::new();
        for corner in (0..4).filter(|&corner| !self.is_floor(corner)) {
            let candidates = self
                .position
                .list_candidates([self.cells[corner]], self.digits);
            eliminations.extend(
                candidates
                    .into_iter()
                    .filter(|candidate| self.forces_pattern(corner, candidate.digit)),
            );
        }
        Step::from_eliminations(technique, eliminations, || {
            Justification::ForcedDeadlyPattern {
                cells: self.cells.to_vec(),
                digits: self.digits,
            }
        })
    }

    /// Returns true if `digit` in `start_corner` forces the other three corners into the deadly pattern.
    fn forces_pattern(&self, start_corner: usize, digit: Digit) -> bool {
        let other_digit = (self.digits - DigitSet::from_digit(digit))
            .first()
            .unwrap_or(digit);
        let pattern_digits: [Digit; 4] = std::array::from_fn(|corner| {
            if corner % 2 == start_corner % 2 {
                digit
            } else {
                other_digit
            }
        });
        let mut is_forced: [bool; 4] = std::array::from_fn(|corner| {
            corner == start_corner
                || self.position.grid().get(self.cells[corner]) == Some(pattern_digits[corner])
        });
        // Three passes reach the fixpoint, because at most three corners can change.
        for corner in (0..3 * 4).map(|offset| (start_corner + offset) % 4) {
            is_forced[corner] |= [(corner + 1) % 4, (corner + 3) % 4]
                .into_iter()
                .any(|adjacent| {
                    let adjacent_lacks_digit = is_forced[adjacent] || is_forced[(corner + 2) % 4];
                    is_forced[adjacent] && self.is_floor(corner)
                        || adjacent_lacks_digit
                            && self.is_confined_to_edge(pattern_digits[corner], corner, adjacent)
                });
        }
        is_forced == [true; 4]
    }

    /// Returns true if a house of both corners has the candidate `digit`, and only in those corners.
    fn is_confined_to_edge(&self, digit: Digit, first_corner: usize, second_corner: usize) -> bool {
        let first = self.cells[first_corner];
        let second = self.cells[second_corner];
        iter_shared_houses(self.position, first, second).any(|house| {
            self.position.cell_mask(house, digit) != 0
                && self
                    .position
                    .iter_digit_cells(house, digit)
                    .all(|cell| cell == first || cell == second)
        })
    }
}
