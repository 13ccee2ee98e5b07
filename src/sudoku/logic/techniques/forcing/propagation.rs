//! Propagates assumptions until they reach a contradiction or a fixpoint.

use std::rc::Rc;

use super::trial::{Cause, Contradiction, Proof, PropagationLevel, Trial};
use crate::grid::DigitSet;
use crate::search::CancellationToken;
use crate::search::bits::{iter_bitset, iter_word_bits};
use crate::sudoku::logic::context::SearchScope;

/// Nested trials are expensive, so their search stops after this many proofs.
const MAX_NESTED_PROOF_COUNT: usize = 4;
/// The number of assumptions between checks of the cancellation token, if the trials are not nested.
const CANCELLATION_CHECK_INTERVAL: usize = 128;

impl Trial<'_> {
    /// Returns refutations of undecided candidates. With [`SearchScope::Easiest`] and no nesting, each is smaller than
    /// the previous one.
    pub fn find_proofs(
        &self,
        level: PropagationLevel,
        scope: SearchScope,
        token: &CancellationToken,
    ) -> Vec<Proof> {
        let is_nested = level == PropagationLevel::Nested;
        let mut trial = self.clone();
        let mut proofs: Vec<Proof> = Vec::new();
        // A candidate that is true in a trial without a contradiction cannot lead to one either.
        let mut is_irrefutable = vec![false; self.decisions.len()];
        let undecided_candidates =
            (0..self.decisions.len()).filter(|&candidate| self.is_undecided(candidate));
        for (iteration, candidate) in undecided_candidates.enumerate() {
            let has_enough_proofs = is_nested && proofs.len() >= MAX_NESTED_PROOF_COUNT;
            let must_check_token =
                is_nested || iteration.is_multiple_of(CANCELLATION_CHECK_INTERVAL);
            if has_enough_proofs || must_check_token && token.check().is_err() {
                break;
            }
            if is_irrefutable[candidate] {
                continue;
            }
            trial.reset_to(self);
            if let Err(contradiction) = trial.propagate_assumption(candidate, level, token) {
                let size_limit = match proofs.last() {
                    Some(proof) if scope == SearchScope::Easiest && !is_nested => proof.size,
                    _ => usize::MAX,
                };
                proofs.extend(trial.extract_proof(
                    candidate,
                    contradiction,
                    self.decision_count,
                    size_limit,
                ));
            } else {
                for &implied_candidate in &trial.true_candidates {
                    is_irrefutable[implied_candidate] = true;
                }
            }
        }
        proofs
    }

    /// Makes `assumption` true and propagates to a fixpoint, always applying the cheapest inferences first.
    fn propagate_assumption(
        &mut self,
        assumption: usize,
        level: PropagationLevel,
        token: &CancellationToken,
    ) -> Result<(), Contradiction> {
        self.assign_true(assumption, Cause::Assumed);
        let mut queue_index = 0;
        loop {
            while let Some(&candidate) = self.true_candidates.get(queue_index) {
                queue_index += 1;
                let cause = Cause::Excluded {
                    candidate: candidate as u32,
                };
                for (word_index, &word) in self.graph.exclusions.row(candidate).iter().enumerate() {
                    for other in iter_word_bits(word_index, word & self.live_candidates[word_index])
                    {
                        self.eliminate_candidate(other, cause, level)?;
                    }
                }
            }
            let previous_count = self.decision_count;
            if level >= PropagationLevel::Groups {
                self.propagate_locked_candidates(level)?;
            }
            if level >= PropagationLevel::Groups && self.decision_count == previous_count {
                self.propagate_sums(level)?;
            }
            if level == PropagationLevel::Nested && self.decision_count == previous_count {
                self.apply_nested_proof(token)?;
            }
            if self.decision_count == previous_count {
                return Ok(());
            }
        }
    }

    /// Eliminates what every live candidate of a requirement excludes, for requirements with two or three of them.
    fn propagate_locked_candidates(
        &mut self,
        level: PropagationLevel,
    ) -> Result<(), Contradiction> {
        let mut exclusions = vec![0; self.live_candidates.len()];
        for requirement in 0..self.live_counts.len() {
            let live_count = self.live_counts[requirement];
            if live_count == self.inactive_counts[requirement] || !(2..=3).contains(&live_count) {
                continue;
            }
            self.inactive_counts[requirement] = live_count;
            let candidates = self
                .graph
                .requirement_candidates
                .get(requirement)
                .iter()
                .copied();
            self.graph.intersect_exclusions(
                candidates.filter(|&candidate| self.is_live(candidate)),
                &mut exclusions,
            );
            for (word, live_word) in exclusions.iter_mut().zip(&self.live_candidates) {
                *word &= live_word;
            }
            let cause = Cause::Locked {
                requirement: requirement as u32,
            };
            for candidate in iter_bitset(exclusions.iter().copied()) {
                self.eliminate_candidate(candidate, cause, level)?;
            }
        }
        Ok(())
    }

    /// Eliminates the candidates whose digit is in no feasible combination of a sum.
    fn propagate_sums(&mut self, level: PropagationLevel) -> Result<(), Contradiction> {
        let sums = self.position.rules.sums();
        if sums.is_empty() {
            return Ok(());
        }
        let mut possible_digits = Vec::from_iter(self.position.grid().iter().map(DigitSet::from));
        for index in iter_bitset(self.live_candidates.iter().copied()) {
            let candidate = self.graph.candidates[index];
            possible_digits[candidate.cell].insert(candidate.digit);
        }
        for (sum_index, sum) in sums.iter().enumerate() {
            let combinations = sum.iter_feasible_combinations(&possible_digits);
            let supported_digits =
                combinations.fold(DigitSet::EMPTY, |union, combination| union | combination);
            let cause = Cause::SumMismatch {
                sum: sum_index as u32,
            };
            for candidate in self.iter_cell_candidates(&sum.cells) {
                if self.is_undecided(candidate)
                    && !supported_digits.contains(self.graph.candidates[candidate].digit)
                {
                    self.eliminate_candidate(candidate, cause, level)?;
                }
            }
        }
        Ok(())
    }

    /// Eliminates the undecided candidate that has the smallest refutation by singles, if there is one.
    fn apply_nested_proof(&mut self, token: &CancellationToken) -> Result<(), Contradiction> {
        let Some(proof) = self
            .find_proofs(PropagationLevel::Singles, SearchScope::Easiest, token)
            .pop()
        else {
            return Ok(());
        };
        let candidate = proof.assumption;
        let cause = Cause::Refuted {
            proof: self.nested_proofs.len() as u32,
        };
        self.nested_proofs.push(Rc::new(proof));
        self.eliminate_candidate(candidate, cause, PropagationLevel::Nested)
    }
}
