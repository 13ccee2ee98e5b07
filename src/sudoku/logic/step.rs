//! One deduction.

use super::justification::{Candidate, Justification, Requirement};
use super::{Position, Rating, Technique};
use crate::grid::{CellIndex, DigitSet};

/// One deduction, with its justification.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The pattern that the step uses.
    pub technique: Technique,
    /// The difficulty of this instance of the pattern.
    pub rating: Rating,
    /// The digits that the step places.
    pub placements: Vec<Candidate>,
    /// The candidates that the step removes, in row-major order.
    pub eliminations: Vec<Candidate>,
    pub(crate) justification: Justification,
}

impl Step {
    /// Returns the step that places `candidate`, the only one that can satisfy `requirement`.
    pub(super) fn from_single(
        technique: Technique,
        candidate: Candidate,
        requirement: Requirement,
    ) -> Self {
        Self {
            technique,
            rating: technique.base_rating(),
            placements: vec![candidate],
            eliminations: Vec::new(),
            justification: Justification::Single {
                candidate,
                requirement,
            },
        }
    }

    /// Returns the step that fills `cell`, if it has exactly one candidate in `position`.
    pub(crate) fn from_naked_single(position: &Position, cell: CellIndex) -> Option<Self> {
        let digit = position.candidates()[cell].to_single()?;
        Some(Self::from_single(
            Technique::NakedSingle,
            Candidate { cell, digit },
            Requirement::Cell(cell),
        ))
    }

    /// Returns `None`, without calling `build_justification`, if `eliminations` is empty.
    pub(super) fn from_eliminations(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        build_justification: impl FnOnce() -> Justification,
    ) -> Option<Self> {
        if eliminations.is_empty() {
            return None;
        }
        eliminations.sort_unstable();
        eliminations.dedup();
        Some(Self {
            technique,
            rating: technique.base_rating(),
            placements: Vec::new(),
            eliminations,
            justification: build_justification(),
        })
    }

    /// Returns the digits of the eliminated candidates.
    pub(crate) fn eliminated_digits(&self) -> DigitSet {
        self.eliminations
            .iter()
            .map(|candidate| candidate.digit)
            .collect()
    }

    pub(super) fn with_rating_tenths(self, tenths: u8) -> Self {
        Self {
            rating: Rating::from_tenths(tenths),
            ..self
        }
    }

    /// Adds Sudoku Explainer's penalty for a chain of `length` inferences: 0.1 for each of the thresholds 4, 6, 8, 12,
    /// 16, 24… that `length` exceeds.
    pub(super) fn with_length_penalty(self, length: usize) -> Self {
        let penalty = (0..16)
            .map(|index| [4, 6][index % 2] << (index / 2))
            .filter(|&threshold| length > threshold)
            .count();
        let tenths = self.rating.tenths() + penalty as u8;
        self.with_rating_tenths(tenths)
    }
}
