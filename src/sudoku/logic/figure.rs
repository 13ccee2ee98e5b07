//! The diagram of a step, as data for a board to draw.

use super::justification::{
    Chain, ChainNode, DeadlyPattern, Fish, Inference, Justification, LinkedSets, Refutation,
    Requirement,
};
use super::{Candidate, Step};
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::sudoku::Rules;

/// An arrow between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The tail.
    pub from: Candidate,
    /// The head.
    pub to: Candidate,
    /// True if the link makes `to` true, and false if it eliminates `to`.
    pub is_strong: bool,
}

/// The diagram of a step, excluding its placements and eliminations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figure {
    /// The indices of the houses from which the argument starts.
    pub houses: Vec<usize>,
    /// Groups of cells that act together. The explanation calls them A, B and C.
    pub cell_groups: Vec<Vec<CellIndex>>,
    /// The candidates that the argument depends on or makes true. They are drawn as circles.
    pub primary_candidates: Vec<Candidate>,
    /// The candidates in the opposite role: false ends of links, fins, the second colour. They are drawn as squares.
    pub secondary_candidates: Vec<Candidate>,
    /// The inferences, in order.
    pub links: Vec<Link>,
}

impl Step {
    /// Returns the cells to which the first stage of a hint refers, or none if it refers to the whole grid.
    pub fn list_focus_cells(&self, rules: &Rules) -> Vec<CellIndex> {
        let list_house_cells = |house: usize| rules.houses()[house].cells.clone();
        match &self.justification {
            Justification::Single { requirement, .. } => match *requirement {
                Requirement::House { house, .. } => list_house_cells(house),
                Requirement::Cell(cell) => vec![cell],
            },
            Justification::LockedCandidates(locked) => list_house_cells(locked.base_house),
            Justification::Subset(subset) => list_house_cells(subset.house),
            Justification::Chain(chain) => chain.links[0].from.cells.clone(),
            Justification::Refutation(refutation) => vec![refutation.assumption.cell],
            _ => self
                .to_figure(rules)
                .cell_groups
                .into_iter()
                .next()
                .unwrap_or_default(),
        }
    }

    /// Returns the diagram. It may contain candidates that a cell no longer has, which must not be drawn.
    pub fn to_figure(&self, rules: &Rules) -> Figure {
        let mut figure = Figure::default();
        match &self.justification {
            Justification::Single { requirement, .. } => match *requirement {
                Requirement::Cell(cell) => figure.houses.extend(rules.house_indices(cell)),
                Requirement::House { house, .. } => figure.houses.push(house),
            },
            Justification::LockedCandidates(locked) => {
                figure.houses.push(locked.base_house);
                figure.primary_candidates = expand_digit(&locked.cells, locked.digit);
            }
            Justification::Subset(subset) => {
                figure.add_locked_set(&[subset.house], &subset.cells, subset.digits);
            }
            Justification::Fish(fish) => figure.add_fish(fish, rules),
            Justification::Colouring(colouring) => {
                figure.primary_candidates = expand_digit(&colouring.groups[0], colouring.digit);
                figure.secondary_candidates = expand_digit(&colouring.groups[1], colouring.digit);
            }
            Justification::Chain(chain) => figure.add_chain(chain),
            Justification::LinkedSets(sets) => {
                figure.add_linked_sets(sets, self.eliminated_digits());
            }
            Justification::SueDeCoq(pattern) => {
                figure.add_locked_set(&pattern.houses, &pattern.cells, pattern.digits);
            }
            Justification::DeadlyPattern(pattern) => figure.add_deadly_pattern(pattern, rules),
            Justification::ForcedDeadlyPattern { cells, digits } => {
                figure.cell_groups.push(cells.clone());
                figure.secondary_candidates = expand_digits(cells, *digits);
            }
            Justification::Bug(candidate) => {
                figure.cell_groups.push(vec![candidate.cell]);
                figure.primary_candidates.push(*candidate);
            }
            Justification::SumCombinations { sum, .. } => {
                figure.cell_groups.push(rules.sums()[*sum].cells.clone());
            }
            Justification::SumDigit { sum, digit } => {
                figure.add_locked_set(&[], &rules.sums()[*sum].cells, DigitSet::from_digit(*digit));
            }
            Justification::Refutation(refutation) => figure.add_refutation(refutation),
        }
        figure
    }
}

impl Figure {
    /// Adds `cells`, which must contain every one of `digits`.
    fn add_locked_set(&mut self, houses: &[usize], cells: &[CellIndex], digits: DigitSet) {
        self.houses.extend(houses);
        self.cell_groups.push(cells.to_vec());
        self.primary_candidates.extend(expand_digits(cells, digits));
    }

    fn add_fish(&mut self, fish: &Fish, rules: &Rules) {
        let base_cells = fish
            .base_houses
            .iter()
            .flat_map(|&house| &rules.houses()[house].cells);
        let body_cells =
            Vec::from_iter(base_cells.copied().filter(|cell| !fish.fins.contains(cell)));
        self.houses.extend(&fish.base_houses);
        self.primary_candidates
            .extend(expand_digit(&body_cells, fish.digit));
        self.secondary_candidates
            .extend(expand_digit(&fish.fins, fish.digit));
    }

    fn add_chain(&mut self, chain: &Chain) {
        let get_middle_candidate = |node: &ChainNode| Candidate {
            cell: node.cells[node.cells.len() / 2],
            digit: node.digit,
        };
        for (index, link) in chain.links.iter().enumerate() {
            self.secondary_candidates
                .extend(expand_digit(&link.from.cells, link.from.digit));
            self.primary_candidates
                .extend(expand_digit(&link.to.cells, link.to.digit));
            self.links.push(Link {
                from: get_middle_candidate(&link.from),
                to: get_middle_candidate(&link.to),
                is_strong: true,
            });
            if chain.is_loop || index + 1 < chain.links.len() {
                let next_link = &chain.links[(index + 1) % chain.links.len()];
                self.links.push(Link {
                    from: get_middle_candidate(&link.to),
                    to: get_middle_candidate(&next_link.from),
                    is_strong: false,
                });
            }
        }
    }

    fn add_linked_sets(&mut self, linked_sets: &LinkedSets, eliminated_digits: DigitSet) {
        let link_digits = linked_sets.link_digits.iter().copied().collect();
        for set in &linked_sets.sets {
            self.cell_groups.push(set.cells.clone());
            self.primary_candidates
                .extend(expand_digits(&set.cells, eliminated_digits));
            self.secondary_candidates
                .extend(expand_digits(&set.cells, link_digits));
        }
    }

    fn add_deadly_pattern(&mut self, pattern: &DeadlyPattern, rules: &Rules) {
        self.cell_groups.push(pattern.cells.clone());
        self.primary_candidates.extend(&pattern.extra_candidates);
        self.primary_candidates
            .extend(expand_digits(&pattern.subset_cells, rules.digits()));
        self.secondary_candidates
            .extend(expand_digits(&pattern.cells, pattern.digits));
    }

    fn add_refutation(&mut self, refutation: &Refutation) {
        match refutation.violated_requirement {
            Requirement::Cell(cell) => self.cell_groups.push(vec![cell]),
            Requirement::House { house, .. } => self.houses.push(house),
        }
        for inference in &refutation.inferences {
            match inference {
                Inference::Single {
                    candidate, causes, ..
                } => {
                    self.primary_candidates.push(*candidate);
                    self.links.extend(causes.iter().map(|&from| Link {
                        from,
                        to: *candidate,
                        is_strong: true,
                    }));
                }
                Inference::Locked { candidate, .. } | Inference::SumMismatch { candidate, .. } => {
                    self.secondary_candidates.push(*candidate);
                }
                Inference::Refuted(nested) => self.secondary_candidates.push(nested.assumption),
            }
        }
    }
}

/// Returns the Cartesian product of `cells` and `digits`.
fn expand_digits(cells: &[CellIndex], digits: DigitSet) -> Vec<Candidate> {
    cells
        .iter()
        .flat_map(|&cell| digits.iter().map(move |digit| Candidate { cell, digit }))
        .collect()
}

fn expand_digit(cells: &[CellIndex], digit: Digit) -> Vec<Candidate> {
    expand_digits(cells, DigitSet::from_digit(digit))
}
