//! The input and output of one run of a finder.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::hash::Hash;

use super::graph::CandidateGraph;
use super::{Position, Step};
use crate::grid::{CellIndex, DigitSet};
use crate::search::CancellationToken;

/// Which steps the caller needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchScope {
    /// A finder may omit every step but its easiest.
    Easiest,
    All,
}

/// The step that a sum yielded when its cells last had these `candidates`.
#[derive(Clone, Default)]
pub struct CachedSumStep {
    pub candidates: Vec<DigitSet>,
    pub step: Option<Step>,
}

/// What a finder reads, and where it stores its steps.
pub struct TechniqueContext<'a> {
    pub position: &'a Position,
    pub token: &'a CancellationToken,
    pub scope: SearchScope,
    /// The candidates when this finder last found nothing, or empty if it has not failed yet. Only a pattern that
    /// involves a later change can be new.
    pub last_failed_candidates: &'a [DigitSet],
    /// Built on first use and shared by all finders in one position.
    pub lazy_graph: &'a OnceCell<CandidateGraph>,
    /// One entry for each sum, retained between positions.
    pub sum_cache: &'a mut Vec<CachedSumStep>,
    pub steps: Vec<Step>,
}

impl<'a> TechniqueContext<'a> {
    pub fn graph(&self) -> &'a CandidateGraph {
        self.lazy_graph
            .get_or_init(|| CandidateGraph::new(self.position))
    }

    /// Returns the digits removed from `cell` since the finder last failed, or all digits if it has not failed yet.
    #[inline]
    pub fn removed_digits(&self, cell: CellIndex) -> DigitSet {
        match self.last_failed_candidates.get(cell.get()) {
            Some(&old_digits) => old_digits - self.position.candidates[cell],
            None => self.position.rules.digits(),
        }
    }

    /// Returns the union of [`Self::removed_digits`]. A single-digit finder can skip all other digits.
    pub fn compute_changed_digits(&self) -> DigitSet {
        if self.last_failed_candidates.is_empty() {
            return self.position.rules.digits();
        }
        let cells = self
            .last_failed_candidates
            .iter()
            .zip(&self.position.candidates);
        cells.fold(DigitSet::EMPTY, |changed, (&old, &new)| {
            changed | (old - new)
        })
    }

    /// Returns true if a finder that yields its steps easiest first may stop.
    pub fn has_enough_steps(&self) -> bool {
        self.scope == SearchScope::Easiest && !self.steps.is_empty()
    }
}

/// Inserts `items` into `set`. Returns true if at least one of them is new.
#[inline]
pub fn insert_all<T: Copy + Eq + Hash>(set: &mut HashSet<T>, items: &[T]) -> bool {
    let mut has_new_item = false;
    for &item in items {
        has_new_item |= set.insert(item);
    }
    has_new_item
}
