//! The arguments for chains and refutations, which have one sentence for each inference.

use super::formatter::{StepFormatter, join_sentences};
use crate::i18n::message;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::justification::{Chain, Inference, Refutation, Requirement};

impl StepFormatter<'_> {
    pub(super) fn explain_chain(self, chain: &Chain) -> String {
        let mut sentences = Vec::with_capacity(chain.links.len() + 1);
        for link in &chain.links {
            let premise = self.format_negation(&link.from.cells, link.from.digit);
            let consequence = self.format_assertion(&link.to.cells, link.to.digit);
            let reason = self.format_reason(link.requirement);
            sentences.push(if sentences.is_empty() {
                message!(
                    "hint-chain-first-link",
                    premise = premise,
                    consequence = consequence,
                    reason = reason
                )
            } else {
                message!(
                    "hint-chain-next-link",
                    premise = premise,
                    consequence = consequence,
                    reason = reason
                )
            });
        }
        let ending = if chain.is_loop {
            message!("hint-chain-loop")
        } else {
            let start = &chain.links[0].from;
            let end = &chain.links[chain.links.len() - 1].to;
            message!(
                "hint-chain-ends",
                start = self.format_assertion(&start.cells, start.digit),
                end = self.format_assertion(&end.cells, end.digit)
            )
        };
        join_sentences(&[sentences.join(self.inference_separator()), ending])
    }

    pub(super) fn explain_refutation(self, refutation: &Refutation) -> String {
        let assumption = self.format_candidate(refutation.assumption);
        let violation = self.format_violation(refutation.violated_requirement);
        self.join_inferences(
            message!("hint-refutation-start", assumption = assumption),
            &refutation.inferences,
            message!("hint-refutation-end", violation = violation),
        )
    }

    fn explain_nested_refutation(self, refutation: &Refutation) -> String {
        let assumption = self.format_candidate(refutation.assumption);
        let violation = self.format_violation(refutation.violated_requirement);
        self.join_inferences(
            message!("hint-nested-refutation-start", assumption = assumption),
            &refutation.inferences,
            message!("hint-nested-refutation-end", violation = violation),
        )
    }

    fn join_inferences(
        self,
        first_sentence: String,
        inferences: &[Inference],
        last_sentence: String,
    ) -> String {
        let mut sentences = vec![first_sentence];
        sentences.extend(
            inferences
                .iter()
                .map(|inference| self.explain_inference(inference)),
        );
        join_sentences(&[sentences.join(self.inference_separator()), last_sentence])
    }

    fn explain_inference(self, inference: &Inference) -> String {
        let format_elimination =
            |candidate: &Candidate| self.format_negation(&[candidate.cell], candidate.digit);
        match inference {
            Inference::Single {
                candidate,
                requirement,
                ..
            } => message!(
                "hint-inference-single",
                consequence = self.format_candidate(*candidate),
                reason = self.format_reason(*requirement)
            ),
            Inference::Locked {
                candidate,
                house,
                digit,
            } => message!(
                "hint-inference-locked",
                consequence = format_elimination(candidate),
                digit = self.format_digit(*digit),
                house = self.format_house(*house)
            ),
            Inference::SumMismatch { candidate, sum } => message!(
                "hint-inference-sum",
                consequence = format_elimination(candidate),
                cages = self.format_cages(*sum)
            ),
            Inference::Refuted(nested) => message!(
                "hint-inference-refuted",
                consequence = format_elimination(&nested.assumption),
                refutation = self.explain_nested_refutation(nested)
            ),
        }
    }

    /// Returns a noun phrase for the last candidate of `requirement`.
    fn format_reason(self, requirement: Requirement) -> String {
        match requirement {
            Requirement::Cell(_) => message!("hint-reason-cell"),
            Requirement::House { house, .. } => {
                message!("hint-reason-house", house = self.format_house(house))
            }
        }
    }

    /// Returns the proposition that `requirement` has no candidate.
    fn format_violation(self, requirement: Requirement) -> String {
        match requirement {
            Requirement::Cell(cell) => {
                message!("hint-violation-cell", cell = self.format_cell(cell))
            }
            Requirement::House { house, digit } => {
                message!(
                    "hint-violation-house",
                    house = self.format_house(house),
                    digit = self.format_digit(digit)
                )
            }
        }
    }
}
