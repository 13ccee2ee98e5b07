//! Converts refutations to steps.

use super::trial::{PropagationLevel, Trial};
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::Justification;
use crate::sudoku::logic::{Step, Technique};

/// A smaller proof has the length penalty of this size.
const MIN_RATED_PROOF_SIZE: usize = 8;

/// Finds the candidates whose assumption leads to a contradiction by the inferences of `level`.
pub fn find_refutations(context: &mut TechniqueContext<'_>, level: PropagationLevel) {
    let (technique, tenths) = match level {
        PropagationLevel::Chains => (Technique::ForcingChains, 80),
        PropagationLevel::Singles => (Technique::ForcingNet, 85),
        PropagationLevel::Groups => (Technique::ForcingNet, 87),
        PropagationLevel::Nested => (Technique::NestedForcingNet, 95),
    };
    let mut root = Trial::new(context.position, context.graph());
    if level >= PropagationLevel::Groups {
        root.mark_inactive_requirements();
    }
    for proof in root.find_proofs(level, context.scope, context.token) {
        let length = proof.size.max(MIN_RATED_PROOF_SIZE);
        let eliminations = vec![proof.refutation.assumption];
        let step = Step::from_eliminations(technique, eliminations, || {
            Justification::Refutation(proof.refutation)
        });
        context
            .steps
            .extend(step.map(|step| step.with_rating_tenths(tenths).with_length_penalty(length)));
    }
}
