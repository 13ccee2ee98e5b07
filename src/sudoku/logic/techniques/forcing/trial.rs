//! The state of one assumption: which candidates are decided, in what order and why.
//!
//! Candidates and requirements are indices into the `CandidateGraph`.

use std::rc::Rc;

use crate::grid::CellIndex;
use crate::search::bits::{is_bit_set, set_bit};
use crate::sudoku::logic::Position;
use crate::sudoku::logic::graph::CandidateGraph;
use crate::sudoku::logic::justification::Refutation;

/// The inferences that a trial may use. Each level includes the previous ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PropagationLevel {
    /// Singles of requirements that initially had two candidates, so that every consequence is a simple chain.
    Chains,
    /// All singles.
    Singles,
    /// Locked candidates and cage sums.
    Groups,
    /// Trials within the trial.
    Nested,
}

/// The reason for the value of a candidate.
#[derive(Clone, Copy)]
pub enum Cause {
    Assumed,
    /// True, as the last candidate of `requirement`.
    Single {
        requirement: u32,
    },
    /// False, because `candidate` is true.
    Excluded {
        candidate: u32,
    },
    /// False, because every remaining candidate of `requirement` excludes it.
    Locked {
        requirement: u32,
    },
    /// False, because no combination of `sum` contains its digit.
    SumMismatch {
        sum: u32,
    },
    /// False, by an element of [`Trial::nested_proofs`].
    Refuted {
        proof: u32,
    },
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub cause: Cause,
    /// The one-based position in the order of decisions.
    pub sequence_number: u32,
}

impl Decision {
    /// The entry of an undecided candidate.
    const NONE: Self = Self {
        cause: Cause::Assumed,
        sequence_number: 0,
    };
}

/// No candidate can satisfy `requirement`.
#[derive(Clone, Copy)]
pub struct Contradiction {
    pub requirement: usize,
}

pub struct Proof {
    /// The refuted candidate.
    pub assumption: usize,
    pub refutation: Refutation,
    /// The number of decisions, including those of nested proofs.
    pub size: usize,
    /// The candidates whose values the proof takes from the enclosing trial.
    pub premises: Vec<usize>,
}

#[derive(Clone)]
pub struct Trial<'a> {
    pub position: &'a Position,
    pub graph: &'a CandidateGraph,
    /// The bit set of the candidates that are not false.
    pub live_candidates: Vec<u64>,
    /// For each requirement, the number of its live candidates.
    pub live_counts: Vec<u8>,
    /// For each requirement, its live count when its candidates last had no common exclusion to apply.
    pub inactive_counts: Vec<u8>,
    /// One entry for each candidate.
    pub decisions: Vec<Decision>,
    pub decision_count: u32,
    /// In the order of their decisions.
    pub true_candidates: Vec<usize>,
    pub nested_proofs: Vec<Rc<Proof>>,
}

impl<'a> Trial<'a> {
    pub fn new(position: &'a Position, graph: &'a CandidateGraph) -> Self {
        let mut live_candidates = vec![0; graph.exclusions.words_per_row];
        for candidate in 0..graph.candidates.len() {
            set_bit(&mut live_candidates, candidate);
        }
        let count_candidates =
            |requirement| graph.requirement_candidates.get(requirement).len() as u8;
        Self {
            position,
            graph,
            live_candidates,
            live_counts: (0..graph.requirements.len())
                .map(count_candidates)
                .collect(),
            inactive_counts: vec![0; graph.requirements.len()],
            decisions: vec![Decision::NONE; graph.candidates.len()],
            decision_count: 0,
            true_candidates: Vec::new(),
            nested_proofs: Vec::new(),
        }
    }

    /// Records the requirements whose candidates have no common exclusion, so that every derived trial skips them
    /// until they change.
    pub fn mark_inactive_requirements(&mut self) {
        let mut exclusions = vec![0; self.live_candidates.len()];
        for requirement in 0..self.live_counts.len() {
            let candidates = self.graph.requirement_candidates.get(requirement);
            self.graph
                .intersect_exclusions(candidates.iter().copied(), &mut exclusions);
            if exclusions.iter().all(|&word| word == 0) {
                self.inactive_counts[requirement] = self.live_counts[requirement];
            }
        }
    }

    /// Copies the state of `parent` without allocating, and clears the queue of true candidates.
    #[inline]
    pub fn reset_to(&mut self, parent: &Self) {
        self.live_candidates
            .copy_from_slice(&parent.live_candidates);
        self.live_counts.copy_from_slice(&parent.live_counts);
        self.inactive_counts
            .copy_from_slice(&parent.inactive_counts);
        self.decisions.copy_from_slice(&parent.decisions);
        self.decision_count = parent.decision_count;
        self.true_candidates.clear();
        self.nested_proofs.clone_from(&parent.nested_proofs);
    }

    #[inline]
    pub fn is_undecided(&self, candidate: usize) -> bool {
        self.decisions[candidate].sequence_number == Decision::NONE.sequence_number
    }

    #[inline]
    pub fn is_live(&self, candidate: usize) -> bool {
        is_bit_set(&self.live_candidates, candidate)
    }

    #[inline]
    fn record_decision(&mut self, candidate: usize, cause: Cause) {
        self.decision_count += 1;
        self.decisions[candidate] = Decision {
            cause,
            sequence_number: self.decision_count,
        };
    }

    #[inline]
    pub fn assign_true(&mut self, candidate: usize, cause: Cause) {
        self.record_decision(candidate, cause);
        self.true_candidates.push(candidate);
    }

    #[inline(always)]
    fn assign_false(&mut self, candidate: usize, cause: Cause) {
        self.record_decision(candidate, cause);
        self.live_candidates[candidate / 64] &= !(1 << (candidate % 64));
    }

    /// Makes `candidate` false, and makes true the singles that result.
    #[inline(always)]
    pub fn eliminate_candidate(
        &mut self,
        candidate: usize,
        cause: Cause,
        level: PropagationLevel,
    ) -> Result<(), Contradiction> {
        // Eliminating a single violates its requirement. The trial ends, so the old cause can be overwritten.
        if !self.is_undecided(candidate) {
            let Cause::Single { requirement } = self.decisions[candidate].cause else {
                return Ok(());
            };
            self.assign_false(candidate, cause);
            return Err(Contradiction {
                requirement: requirement as usize,
            });
        }
        self.assign_false(candidate, cause);
        for &requirement in self.graph.candidate_requirements.get(candidate) {
            self.live_counts[requirement] -= 1;
            if self.live_counts[requirement] > 1 {
                continue;
            }
            let candidates = self.graph.requirement_candidates.get(requirement);
            let Some(single) = candidates
                .iter()
                .copied()
                .find(|&other| self.is_live(other))
            else {
                return Err(Contradiction { requirement });
            };
            if (level > PropagationLevel::Chains || candidates.len() == 2)
                && self.is_undecided(single)
            {
                self.assign_true(
                    single,
                    Cause::Single {
                        requirement: requirement as u32,
                    },
                );
            }
        }
        Ok(())
    }

    /// Iterates over the candidates of `cells`, live or not.
    pub fn iter_cell_candidates(
        &self,
        cells: &'a [CellIndex],
    ) -> impl Iterator<Item = usize> + use<'a> {
        let candidates = &self.graph.candidates;
        cells.iter().flat_map(|&cell| {
            let start = candidates.partition_point(|candidate| candidate.cell < cell);
            let end = candidates.partition_point(|candidate| candidate.cell <= cell);
            start..end
        })
    }
}
