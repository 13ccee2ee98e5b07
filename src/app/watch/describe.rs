//! The wording of a search: what a puzzle type provides, and the sentence for each step.

use crate::game::Session;
use crate::i18n::message;
use crate::jobs::watch::{Searchable, Subject};
use crate::search::backtrack::{Algorithm, Assignment, Event, Violation};
use crate::search::trace::Frame;

/// The statements of a search that depend on its puzzle type and algorithm.
pub struct Pseudocode {
    pub check_solved: String,
    pub select_slot: String,
    pub iterate_values: String,
    /// `None` if the algorithm tries only valid values.
    pub reject_value: Option<String>,
    pub place_value: String,
    pub backtrack: String,
}

/// A puzzle type whose searches can be described.
pub trait DescribeSearch: Searchable {
    /// Returns the pseudocode of `algorithm` on `puzzle`.
    fn create_pseudocode(puzzle: &Self::Puzzle, algorithm: Algorithm) -> Pseudocode;

    /// Returns a noun phrase for `slot`, such as "column 3".
    fn format_slot(puzzle: &Self::Puzzle, slot: usize) -> String;

    /// Returns a noun phrase for `assignment`, such as "a queen in row 1, column 3".
    fn format_assignment(
        puzzle: &Self::Puzzle,
        options: &Self::Options,
        assignment: Assignment,
    ) -> String;

    /// Returns the puzzle of `session` with the assignments of `frame` as the solver's entries.
    fn create_position(session: &Session<Self>, frame: &Frame) -> Session<Self>;

    /// Returns the sentence that explains how the board marks candidates.
    fn format_candidate_legend() -> String;
}

/// Returns the name of `algorithm`.
pub fn format_algorithm_name(algorithm: Algorithm) -> String {
    match algorithm {
        Algorithm::Backtracking => message!("watch-algorithm-backtracking"),
        Algorithm::FewestCandidates => message!("watch-algorithm-fewest-candidates"),
    }
}

/// Returns the sentence for the step that led to `frame`.
pub fn describe_step<P: DescribeSearch>(
    subject: &Subject<P>,
    options: &P::Options,
    frame: &Frame,
) -> String {
    let solution_count = frame.statistics.counts.solutions;
    if frame.statistics.is_finished {
        return message!("watch-step-finished", count = solution_count);
    }
    let Some(event) = frame.statistics.last_event else {
        return message!("watch-step-ready");
    };
    let format_slot = |slot| P::format_slot(&subject.puzzle, slot);
    let format_assignment =
        |slot, value| P::format_assignment(&subject.puzzle, options, Assignment { slot, value });
    match event {
        Event::Select { slot } => {
            message!(
                "watch-step-select",
                slot = format_slot(slot),
                count = frame.candidates[slot].count_ones()
            )
        }
        Event::Reject {
            slot,
            value,
            violation,
        } => describe_rejection(format_assignment(slot, value), violation),
        Event::Place { slot, value } => message!(
            "watch-step-place",
            assignment = format_assignment(slot, value)
        ),
        Event::Backtrack { slot, value } => message!(
            "watch-step-backtrack",
            assignment = format_assignment(slot, value)
        ),
        Event::DeadEnd { slot } => {
            message!(
                "watch-step-dead-end",
                slot = format_slot(slot),
                count = frame.candidates[slot].count_ones()
            )
        }
        Event::Solved => message!("watch-step-solved", number = solution_count),
    }
}

fn describe_rejection(assignment: String, violation: Violation) -> String {
    let violation = match violation {
        Violation::Row => "row",
        Violation::Column => "column",
        Violation::Box => "box",
        Violation::Region => "region",
        Violation::Adjacent => "adjacent",
        Violation::Diagonal => "diagonal",
        Violation::Peer => "peer",
        Violation::Sum => "sum",
        Violation::Forbidden => "forbidden",
    };
    message!(
        "watch-step-reject",
        assignment = assignment,
        violation = violation
    )
}
