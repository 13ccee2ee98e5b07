//! The three texts of a step, and the sentence that ends a path.

use super::formatter::StepFormatter;
use crate::grid::{CellIndex, DigitSet};
use crate::i18n::message;
use crate::sudoku::SumSource;
use crate::sudoku::logic::justification::{
    Colouring, DeadlyPattern, Fish, Justification, Requirement,
};
use crate::sudoku::logic::{Candidate, SolutionPath, Step, Technique};
use crate::sudoku::solver::Verdict;

impl StepFormatter<'_> {
    /// Returns the first stage of a hint: where to look, without the deduction.
    pub fn format_focus(self, step: &Step) -> String {
        let format_house_focus = |house| message!("hint-focus", subject = self.format_house(house));
        let format_cell_focus =
            |cell| message!("hint-focus", subject = self.format_long_cell(cell));
        match &step.justification {
            Justification::Single { requirement, .. } => match *requirement {
                Requirement::House { house, .. } => format_house_focus(house),
                Requirement::Cell(cell) => format_cell_focus(cell),
            },
            Justification::LockedCandidates(locked) => format_house_focus(locked.base_house),
            Justification::Subset(subset) => format_house_focus(subset.house),
            Justification::Bug(candidate) => format_cell_focus(candidate.cell),
            Justification::Fish(Fish { digit, .. })
            | Justification::Colouring(Colouring { digit, .. }) => {
                message!("hint-focus-digit", digit = self.format_digit(*digit))
            }
            Justification::Chain(chain) => {
                let start = &chain.links[0].from;
                message!(
                    "hint-focus-chain",
                    assumption = self.format_negation(&start.cells, start.digit)
                )
            }
            Justification::LinkedSets(linked_sets) => {
                message!(
                    "hint-focus-sets",
                    cells = self.join_cells_with_and(&linked_sets.sets[0].cells)
                )
            }
            Justification::SueDeCoq(pattern) => message!(
                "hint-focus-intersection",
                first_house = self.format_house(pattern.houses[0]),
                second_house = self.format_house(pattern.houses[1])
            ),
            Justification::DeadlyPattern(DeadlyPattern { cells, .. })
            | Justification::ForcedDeadlyPattern { cells, .. } => {
                message!("hint-focus", subject = self.join_cells_with_and(cells))
            }
            Justification::SumCombinations { sum, .. } | Justification::SumDigit { sum, .. } => {
                message!("hint-focus", subject = self.format_cages(*sum))
            }
            Justification::Refutation(refutation) => {
                message!(
                    "hint-focus-refutation",
                    assumption = self.format_candidate(refutation.assumption)
                )
            }
        }
    }

    /// Returns true if [`Self::format_focus`] names a cell in the notation `r2c3`.
    pub fn focus_uses_notation(self, step: &Step) -> bool {
        match &step.justification {
            Justification::Chain(_)
            | Justification::LinkedSets(_)
            | Justification::DeadlyPattern(_)
            | Justification::ForcedDeadlyPattern { .. }
            | Justification::Refutation(_) => true,
            Justification::SumCombinations { sum, .. } | Justification::SumDigit { sum, .. } => {
                matches!(self.rules.sums()[*sum].source, SumSource::Cage)
            }
            _ => false,
        }
    }

    /// Returns true if [`Self::format_explanation`] names a cell in the notation `r2c3`.
    pub fn explanation_uses_notation(step: &Step) -> bool {
        !matches!(step.justification, Justification::Single { .. })
    }

    /// Returns the conclusion of `step` in a few words.
    pub fn format_headline(self, step: &Step) -> String {
        match (&step.placements[..], &step.eliminations[..]) {
            ([candidate, ..], _) => message!(
                "hint-headline-placement",
                digit = self.format_digit(candidate.digit),
                cell = self.format_long_cell(candidate.cell)
            ),
            (_, [candidate]) => message!(
                "hint-headline-elimination",
                digit = self.format_digit(candidate.digit),
                cell = self.format_long_cell(candidate.cell)
            ),
            (_, eliminations) => message!("hint-headline-eliminations", count = eliminations.len()),
        }
    }

    /// Returns the whole argument for `step`.
    pub fn format_explanation(self, step: &Step) -> String {
        let argument = match &step.justification {
            Justification::Single {
                candidate,
                requirement,
            } => {
                return self.explain_single(step.technique, *candidate, *requirement);
            }
            Justification::LockedCandidates(locked) => self.explain_locked_candidates(locked),
            Justification::Subset(subset) => self.explain_subset(subset),
            Justification::Fish(fish) => self.explain_fish(fish),
            Justification::Colouring(colouring) => self.explain_colouring(colouring),
            Justification::Chain(chain) => self.explain_chain(chain),
            Justification::LinkedSets(linked_sets) => {
                self.explain_linked_sets(linked_sets, step.eliminated_digits())
            }
            Justification::SueDeCoq(pattern) => self.explain_sue_de_coq(pattern),
            Justification::DeadlyPattern(pattern) => self.explain_deadly_pattern(pattern),
            Justification::ForcedDeadlyPattern { cells, digits } => message!(
                "hint-forced-deadly-pattern",
                separator = self.inference_separator(),
                assumption = self.format_disjunction(&step.eliminations),
                cells = self.join_cells_with_and(cells),
                digits = self.join_digits_with_and(*digits)
            ),
            Justification::Bug(candidate) => {
                message!("hint-bug", proposition = self.format_candidate(*candidate))
            }
            Justification::SumCombinations { sum, combinations } => {
                self.explain_sum_combinations(*sum, combinations)
            }
            Justification::SumDigit { sum, digit } => self.explain_sum_digit(*sum, *digit),
            Justification::Refutation(refutation) => self.explain_refutation(refutation),
        };
        message!(
            "hint-explanation",
            argument = argument,
            separator = self.inference_separator(),
            conclusion = self.format_conclusion(step)
        )
    }

    fn explain_single(
        self,
        technique: Technique,
        candidate: Candidate,
        requirement: Requirement,
    ) -> String {
        let cell = self.format_long_cell(candidate.cell);
        let digit = self.format_digit(candidate.digit);
        match requirement {
            Requirement::House { house, .. } if technique == Technique::FullHouse => {
                message!(
                    "hint-full-house",
                    house = self.format_house(house),
                    cell = cell,
                    digit = digit
                )
            }
            Requirement::House { house, .. } => {
                message!(
                    "hint-hidden-single",
                    house = self.format_house(house),
                    cell = cell,
                    digit = digit
                )
            }
            Requirement::Cell(_) => message!("hint-naked-single", cell = cell, digit = digit),
        }
    }

    /// Returns one clause for each group of digits that are eliminated from the same cells.
    fn format_conclusion(self, step: &Step) -> String {
        let mut groups: Vec<(Vec<CellIndex>, DigitSet)> = Vec::new();
        for digit in step.eliminated_digits().iter() {
            let eliminations = step
                .eliminations
                .iter()
                .filter(|candidate| candidate.digit == digit);
            let cells = Vec::from_iter(eliminations.map(|candidate| candidate.cell));
            match groups
                .iter_mut()
                .find(|(group_cells, _)| *group_cells == cells)
            {
                Some((_, digits)) => digits.insert(digit),
                None => groups.push((cells, DigitSet::from_digit(digit))),
            }
        }
        let clauses = groups.iter().map(|(cells, digits)| {
            message!(
                "hint-conclusion",
                cells = self.join_cells_with_and(cells),
                digits = self.join_digits_with_or(*digits)
            )
        });
        let join_clauses =
            |head: String, last: String| message!("hint-conclusion-list", head = head, last = last);
        clauses.reduce(join_clauses).unwrap_or_default()
    }
}

/// Returns the sentence that ends `path`, which starts from a position with this `verdict`.
pub fn format_path_ending(path: &SolutionPath, verdict: Verdict) -> String {
    if path.is_solved {
        message!("hint-ending-solved")
    } else if verdict == Verdict::Multiple {
        message!("hint-ending-multiple-solutions")
    } else {
        message!("hint-ending-no-technique")
    }
}
