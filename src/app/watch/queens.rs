//! The wording of the searches of both queens types. A slot is a column, and a value is a row number.

use super::describe::{DescribeSearch, Pseudocode};
use crate::game::Session;
use crate::game::queens::{Piece, QueensType};
use crate::i18n::message;
use crate::jobs::watch::Searchable;
use crate::queens::textbook::decode_square;
use crate::search::backtrack::{Algorithm, Assignment};
use crate::search::trace::Frame;

impl<P: QueensType + Searchable<Puzzle = Session<P>>> DescribeSearch for P {
    fn create_pseudocode(_: &Session<P>, algorithm: Algorithm) -> Pseudocode {
        let rejection = if P::HAS_REGIONS {
            message!("watch-queens-regions-reject")
        } else {
            message!("watch-queens-plain-reject")
        };
        match algorithm {
            Algorithm::Backtracking => Pseudocode {
                check_solved: message!("watch-queens-check-solved"),
                select_slot: message!("watch-queens-plain-select"),
                iterate_values: message!("watch-queens-plain-iterate"),
                reject_value: Some(rejection),
                place_value: message!("watch-queens-plain-place"),
                backtrack: message!("watch-queens-plain-backtrack"),
            },
            Algorithm::FewestCandidates => Pseudocode {
                check_solved: message!("watch-queens-check-solved"),
                select_slot: message!("watch-queens-fewest-select"),
                iterate_values: message!("watch-queens-fewest-iterate"),
                reject_value: None,
                place_value: message!("watch-queens-fewest-place"),
                backtrack: message!("watch-queens-fewest-backtrack"),
            },
        }
    }

    fn format_slot(_: &Session<P>, slot: usize) -> String {
        message!("watch-queens-slot", column = slot + 1)
    }

    fn format_assignment(_: &Session<P>, (): &(), assignment: Assignment) -> String {
        message!(
            "watch-queens-assignment",
            row = assignment.value,
            column = assignment.slot + 1
        )
    }

    fn create_position(session: &Session<P>, frame: &Frame) -> Session<P> {
        let mut pieces = session.to_search_start().cells().to_vec();
        for assignment in &frame.path {
            let square = decode_square(assignment.slot, assignment.value);
            pieces[session.geometry().cell_at(square.row, square.column)] = Piece::SolverQueen;
        }
        session.with_cells(pieces)
    }

    fn format_candidate_legend() -> String {
        message!("watch-queens-legend")
    }
}
