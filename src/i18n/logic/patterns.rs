//! The arguments for patterns of a fixed structure. Each function returns whole sentences, without the conclusion.

use super::formatter::{StepFormatter, join_sentences};
use crate::grid::{Digit, DigitSet};
use crate::i18n::{join_with_and, join_with_or, message};
use crate::sudoku::logic::justification::{
    Colouring, DeadlyPattern, Fish, LinkedSets, LockedCandidates, Subset, SubsetKind, SueDeCoq,
};
use crate::sudoku::{HouseKind, SumSource};

/// A sum with more combinations reports only their number.
const MAX_LISTED_COMBINATIONS: usize = 6;

/// The labels of almost locked sets, in the explanation and in the figure.
const SET_LABELS: [&str; 3] = ["A", "B", "C"];

impl StepFormatter<'_> {
    pub(super) fn explain_locked_candidates(self, locked: &LockedCandidates) -> String {
        message!(
            "hint-locked-candidates",
            digit = self.format_digit(locked.digit),
            cells = self.join_cells_with_or(&locked.cells),
            base_house = self.format_house(locked.base_house),
            cover_house = self.format_house(locked.cover_house)
        )
    }

    pub(super) fn explain_subset(self, subset: &Subset) -> String {
        let house = self.format_house(subset.house);
        let cells = self.join_cells_with_and(&subset.cells);
        let digits = self.join_digits_with_and(subset.digits);
        match subset.kind {
            SubsetKind::Naked => message!(
                "hint-naked-subset",
                house = house,
                cells = cells,
                digits = digits
            ),
            SubsetKind::Hidden => message!(
                "hint-hidden-subset",
                house = house,
                cells = cells,
                digits = digits
            ),
        }
    }

    pub(super) fn explain_fish(self, fish: &Fish) -> String {
        let digit = self.format_digit(fish.digit);
        let base_lines = self.format_lines(&fish.base_houses);
        let cover_lines = self.format_lines(&fish.cover_houses);
        if fish.fins.is_empty() {
            return message!(
                "hint-fish",
                digit = digit,
                base_lines = base_lines,
                cover_lines = cover_lines
            );
        }
        message!(
            "hint-finned-fish",
            digit = digit,
            base_lines = base_lines,
            cover_lines = cover_lines,
            any_fin = self.join_cells_with_or(&fish.fins),
            all_fins = self.join_cells_with_and(&fish.fins)
        )
    }

    /// Returns a phrase such as `rows 2 and 5`. `houses` must be all rows or all columns.
    fn format_lines(self, houses: &[usize]) -> String {
        let all_houses = self.rules.houses();
        let numbers = join_with_and(
            houses
                .iter()
                .map(|&house| (all_houses[house].index + 1).to_string()),
        );
        if all_houses[houses[0]].kind == HouseKind::Row {
            message!("hint-rows", numbers = numbers)
        } else {
            message!("hint-columns", numbers = numbers)
        }
    }

    pub(super) fn explain_colouring(self, colouring: &Colouring) -> String {
        let premise = message!(
            "hint-colouring",
            digit = self.format_digit(colouring.digit),
            first_group = self.join_cells_with_and(&colouring.groups[0]),
            second_group = self.join_cells_with_and(&colouring.groups[1])
        );
        let consequence = match colouring.conflict {
            Some(cells) => message!(
                "hint-colouring-conflict",
                cells = self.join_cells_with_and(&cells)
            ),
            None => message!("hint-colouring-common-peer"),
        };
        join_sentences(&[premise, consequence])
    }

    pub(super) fn explain_linked_sets(
        self,
        linked_sets: &LinkedSets,
        eliminated_digits: DigitSet,
    ) -> String {
        let descriptions = SET_LABELS
            .into_iter()
            .zip(&linked_sets.sets)
            .map(|(label, set)| {
                message!(
                    "hint-set",
                    label = label,
                    cells = self.join_cells_with_and(&set.cells),
                    digits = self.join_digits_with_and(set.digits)
                )
            });
        let premise = message!("hint-sets", sets = join_with_and(descriptions));
        let consequence = match linked_sets.link_digits[..] {
            [first_link, second_link] if linked_sets.sets.len() == 3 => message!(
                "hint-sets-pivot",
                first_link = self.format_digit(first_link),
                second_link = self.format_digit(second_link),
                digits = self.join_digits_with_and(eliminated_digits)
            ),
            [link] => message!(
                "hint-sets-single-link",
                link = self.format_digit(link),
                digits = self.join_digits_with_and(eliminated_digits)
            ),
            ref links => {
                message!(
                    "hint-sets-double-link",
                    links = self.join_digits_with_and(links.iter().copied().collect())
                )
            }
        };
        join_sentences(&[premise, consequence])
    }

    pub(super) fn explain_sue_de_coq(self, pattern: &SueDeCoq) -> String {
        message!(
            "hint-sue-de-coq",
            count = pattern.cells.len(),
            cells = self.join_cells_with_and(&pattern.cells),
            digits = self.join_digits_with_and(pattern.digits),
            first_house = self.format_house(pattern.houses[0]),
            second_house = self.format_house(pattern.houses[1])
        )
    }

    pub(super) fn explain_deadly_pattern(self, pattern: &DeadlyPattern) -> String {
        let premise = message!(
            "hint-deadly-pattern",
            cells = self.join_cells_with_and(&pattern.cells),
            digits = self.join_digits_with_and(pattern.digits),
            alternatives = self.format_disjunction(&pattern.extra_candidates)
        );
        if pattern.subset_cells.is_empty() {
            return premise;
        }
        let subset = message!(
            "hint-deadly-pattern-subset",
            cells = self.join_cells_with_and(&pattern.subset_cells)
        );
        join_sentences(&[premise, subset])
    }

    pub(super) fn explain_sum_combinations(
        self,
        sum_index: usize,
        combinations: &[DigitSet],
    ) -> String {
        let consequence = if (1..=MAX_LISTED_COMBINATIONS).contains(&combinations.len()) {
            message!(
                "hint-sum-combinations",
                combinations = join_with_or(combinations.iter().copied().map(format_addition))
            )
        } else {
            message!("hint-sum-combination-count", count = combinations.len())
        };
        join_sentences(&[self.explain_sum(sum_index), consequence])
    }

    pub(super) fn explain_sum_digit(self, sum_index: usize, digit: Digit) -> String {
        let consequence = message!("hint-sum-digit", digit = self.format_digit(digit));
        join_sentences(&[self.explain_sum(sum_index), consequence])
    }

    /// Returns the derivation of the total of the sum at `sum_index`.
    fn explain_sum(self, sum_index: usize) -> String {
        let sum = &self.rules.sums()[sum_index];
        let cells = self.join_cells_with_and(&sum.cells);
        let house_total = self.rules.side() * (self.rules.side() + 1) / 2;
        match sum.source {
            SumSource::Cage => message!("hint-sum-cage", cells = cells, total = sum.total),
            SumSource::Innies(house) => message!(
                "hint-sum-innies",
                house = self.format_house(house),
                house_total = house_total,
                cells = cells,
                total = sum.total
            ),
            SumSource::Outies(house) => message!(
                "hint-sum-outies",
                house = self.format_house(house),
                house_total = house_total,
                cage_total = house_total + sum.total as usize,
                cells = cells,
                total = sum.total
            ),
        }
    }
}

/// Returns an expression such as `1+2+4`. The terms are numbers, whatever the puzzle's symbols.
fn format_addition(digits: DigitSet) -> String {
    Vec::from_iter(digits.iter().map(|digit| digit.get().to_string())).join("+")
}
