//! Extracts from a failed trial the decisions on which its contradiction depends.

use super::trial::{Cause, Contradiction, Proof, Trial};
use crate::search::bits::{is_bit_set, set_bit};
use crate::sudoku::logic::justification::{Inference, Refutation, Requirement};

impl Trial<'_> {
    /// Returns the proof that `assumption` leads to `contradiction`, or `None` as soon as its size reaches `size_limit`.
    /// The first `inherited_count` decisions belong to the enclosing trial and become premises.
    pub fn extract_proof(
        &self,
        assumption: usize,
        contradiction: Contradiction,
        inherited_count: u32,
        size_limit: usize,
    ) -> Option<Proof> {
        let mut stack = Vec::with_capacity(64);
        stack.extend(
            self.graph
                .requirement_candidates
                .get(contradiction.requirement),
        );
        let mut dependencies = Vec::with_capacity(64);
        let mut visited_candidates = vec![0; self.live_candidates.len()];
        let mut size = 0;
        while let Some(candidate) = stack.pop() {
            if is_bit_set(&visited_candidates, candidate) {
                continue;
            }
            set_bit(&mut visited_candidates, candidate);
            dependencies.push(candidate);
            let decision = self.decisions[candidate];
            if decision.sequence_number > inherited_count {
                size += match decision.cause {
                    Cause::Refuted { proof } => self.nested_proofs[proof as usize].size,
                    _ => 1,
                };
                if size >= size_limit {
                    return None;
                }
                self.push_antecedents(candidate, &mut stack);
            }
        }
        let get_sequence_number = |&candidate: &usize| self.decisions[candidate].sequence_number;
        dependencies.sort_unstable_by_key(get_sequence_number);
        let premise_count = dependencies
            .partition_point(|candidate| get_sequence_number(candidate) <= inherited_count);
        let consequences = dependencies[premise_count..].iter();
        let refutation = Refutation {
            assumption: self.graph.candidates[assumption],
            inferences: consequences
                .filter_map(|&candidate| self.build_inference(candidate))
                .collect(),
            violated_requirement: self.graph.requirements[contradiction.requirement],
        };
        dependencies.truncate(premise_count);
        Some(Proof {
            assumption,
            refutation,
            size,
            premises: dependencies,
        })
    }

    /// Pushes the candidates on which the decision of `candidate` directly depends.
    #[inline]
    fn push_antecedents(&self, candidate: usize, stack: &mut Vec<usize>) {
        let decision = self.decisions[candidate];
        let iter_candidates = |requirement: u32| {
            self.graph
                .requirement_candidates
                .get(requirement as usize)
                .iter()
                .copied()
        };
        match decision.cause {
            Cause::Assumed => {}
            Cause::Excluded { candidate: other } => stack.push(other as usize),
            Cause::Single { requirement } => {
                stack.extend(iter_candidates(requirement).filter(|&other| other != candidate));
            }
            Cause::Locked { requirement } => {
                let exclusions = self.graph.exclusions.row(candidate);
                stack.extend(
                    iter_candidates(requirement).filter(|&other| !is_bit_set(exclusions, other)),
                );
            }
            Cause::SumMismatch { sum } => {
                let was_false = |&other: &usize| {
                    !self.is_live(other)
                        && self.decisions[other].sequence_number < decision.sequence_number
                };
                let cells = &self.position.rules.sums()[sum as usize].cells;
                stack.extend(self.iter_cell_candidates(cells).filter(was_false));
            }
            Cause::Refuted { proof } => stack.extend(&self.nested_proofs[proof as usize].premises),
        }
    }

    /// Returns `None` for the assumption and for a direct exclusion, which an explanation leaves implicit.
    fn build_inference(&self, candidate_index: usize) -> Option<Inference> {
        let graph = self.graph;
        let candidate = graph.candidates[candidate_index];
        match self.decisions[candidate_index].cause {
            Cause::Assumed | Cause::Excluded { .. } => None,
            Cause::Single { requirement } => {
                let find_cause = |&other: &usize| match self.decisions[other].cause {
                    Cause::Excluded { candidate: cause } if other != candidate_index => {
                        Some(graph.candidates[cause as usize])
                    }
                    _ => None,
                };
                let alternatives = graph
                    .requirement_candidates
                    .get(requirement as usize)
                    .iter();
                Some(Inference::Single {
                    candidate,
                    requirement: graph.requirements[requirement as usize],
                    causes: alternatives.filter_map(find_cause).collect(),
                })
            }
            Cause::Locked { requirement } => match graph.requirements[requirement as usize] {
                Requirement::House { house, digit } => Some(Inference::Locked {
                    candidate,
                    house,
                    digit,
                }),
                // The live candidates of one cell have no live exclusion in common.
                Requirement::Cell(_) => None,
            },
            Cause::SumMismatch { sum } => Some(Inference::SumMismatch {
                candidate,
                sum: sum as usize,
            }),
            Cause::Refuted { proof } => Some(Inference::Refuted(
                self.nested_proofs[proof as usize].refutation.clone(),
            )),
        }
    }
}
