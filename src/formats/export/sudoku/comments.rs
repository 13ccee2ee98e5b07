//! The comments that keep a reader from misinterpreting a puzzle, or from reporting it as ambiguous.

use crate::formats::plausibility::{
    contains_clues, create_box_rules, estimate_verdict, is_completion, list_box_shapes,
    may_be_fragment, may_be_unique,
};
use crate::game::SudokuSession;
use crate::grid::{Digit, DigitGrid};
use crate::search::CancellationToken;
use crate::sudoku::Rules;
use crate::sudoku::solver::Verdict;

use super::pencil_marks::compute_puzzle_marks;

fn collect_clues(session: &SudokuSession) -> DigitGrid {
    session.to_grid(|cell| cell.clue)
}

fn find_verdict(rules: &Rules, clues: &DigitGrid) -> Verdict {
    estimate_verdict(rules, clues.as_bytes(), &CancellationToken::default())
}

pub fn format_size_comment(session: &SudokuSession) -> String {
    let side = session.rules().side();
    format!("# {side}x{side}\n")
}

/// Returns a comment that states the boxes of `clues`, if only the transposed boxes give them exactly one solution.
pub fn format_box_comment(rules: &Rules, clues: &DigitGrid) -> Option<String> {
    (rules.side() != 9).then_some(())?;
    let [shape, transposed] = list_box_shapes(rules.side())[..] else {
        return None;
    };
    let fits_transposed = may_be_unique(clues.as_bytes(), transposed)
        && find_verdict(rules, clues) != Verdict::Unique
        && find_verdict(&create_box_rules(transposed), clues) == Verdict::Unique;
    fits_transposed.then(|| format!("# boxes {}x{}\n", shape.height, shape.width))
}

/// Returns true if the first row of `clues` could be a header above too few rows.
pub fn is_first_row_doubtful(rules: &Rules, clues: &DigitGrid) -> bool {
    let first_row = &clues.as_bytes()[..rules.side()];
    first_row.is_sorted_by(|left, right| left + 1 == *right)
        && find_verdict(rules, clues) == Verdict::None
}

/// Returns true if one of two consecutive grids could be the solution of the other.
pub fn may_be_solution_pair(previous: &SudokuSession, next: &SudokuSession) -> bool {
    let is_full = |session: &SudokuSession| session.cells().iter().all(|cell| cell.clue.is_some());
    if is_full(previous) == is_full(next) {
        return false;
    }
    let (previous, next) = (collect_clues(previous), collect_clues(next));
    is_completion(next.as_bytes(), previous.as_bytes())
        || is_completion(previous.as_bytes(), next.as_bytes())
}

/// Returns true if the line of `next` could be a truncated line in a list of 9×9 puzzles.
pub fn may_be_truncated_line(previous: &SudokuSession, next: &SudokuSession) -> bool {
    previous.rules().side() == 9 && next.rules().side() < 9 && {
        let clues = collect_clues(next);
        may_be_fragment(clues.as_bytes()) && find_verdict(next.rules(), &clues) != Verdict::Unique
    }
}

/// Returns true if the grid of candidates of `next` could be the player's notes on `previous`.
pub fn may_be_notes(previous: &SudokuSession, next: &SudokuSession) -> bool {
    next.has_exclusions() && {
        let singles = Vec::from_iter(
            compute_puzzle_marks(next)
                .into_iter()
                .map(|marks| Digit::encode(marks.to_single())),
        );
        contains_clues(&singles, collect_clues(previous).as_bytes())
    }
}
