//! The lines of a search's pseudocode, with the one that is being executed.

use super::describe::DescribeSearch;
use crate::i18n::message;
use crate::jobs::watch::Subject;
use crate::search::backtrack::{Algorithm, Event};
use crate::search::trace::Frame;

/// One line of pseudocode.
#[derive(Debug)]
pub struct PseudocodeLine {
    pub text: String,
    /// True if the line is in the body of the loop over values.
    pub is_indented: bool,
    /// True if the line produced the last step.
    pub is_current: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Statement {
    CheckSolved,
    SelectSlot,
    IterateValues,
    RejectValue,
    PlaceValue,
    Backtrack,
    DeadEnd,
}

impl Statement {
    fn from_event(event: Event) -> Self {
        match event {
            Event::Solved => Self::CheckSolved,
            Event::Select { .. } => Self::SelectSlot,
            Event::Reject { .. } => Self::RejectValue,
            Event::Place { .. } => Self::PlaceValue,
            Event::Backtrack { .. } => Self::Backtrack,
            Event::DeadEnd { .. } => Self::DeadEnd,
        }
    }

    fn is_in_loop(self) -> bool {
        matches!(self, Self::RejectValue | Self::PlaceValue | Self::Backtrack)
    }
}

/// Returns the pseudocode of `algorithm` on `subject`, at the step of `frame`.
pub fn list_pseudocode_lines<P: DescribeSearch>(
    subject: &Subject<P>,
    algorithm: Algorithm,
    frame: &Frame,
) -> Vec<PseudocodeLine> {
    let pseudocode = P::create_pseudocode(&subject.puzzle, algorithm);
    let last_statement = frame.statistics.last_event.map(Statement::from_event);
    let statements = [
        (Statement::CheckSolved, Some(pseudocode.check_solved)),
        (Statement::SelectSlot, Some(pseudocode.select_slot)),
        (Statement::IterateValues, Some(pseudocode.iterate_values)),
        (Statement::RejectValue, pseudocode.reject_value),
        (Statement::PlaceValue, Some(pseudocode.place_value)),
        (Statement::Backtrack, Some(pseudocode.backtrack)),
        (Statement::DeadEnd, Some(message!("watch-code-dead-end"))),
    ];
    let lines = statements.into_iter().filter_map(|(statement, text)| {
        Some(PseudocodeLine {
            text: text?,
            is_indented: statement.is_in_loop(),
            is_current: !frame.statistics.is_finished && last_statement == Some(statement),
        })
    });
    lines.collect()
}
