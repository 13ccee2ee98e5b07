//! Wording for the diagnosis of a puzzle.

use std::borrow::Cow;

use super::repair::format_repair;
use crate::grid::CellIndex;
use crate::i18n::name_cache::{get_house_name, get_long_cell_name};
use crate::i18n::{join_with_or, message};
use crate::sudoku::diagnosis::{Conflict, ConflictCause, Diagnosis, Repair};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{PuzzleRef, Symbols};

/// The level of detail of [`format_diagnosis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagnosisDetail {
    /// Gives the cause and the number of repairs.
    Counts,
    /// Also lists the best repairs, then the conflicting clues or undecided cells, then the other repairs.
    Lists,
}

/// Returns sentences that state the verdict of `puzzle`, its cause and its repairs.
pub fn format_diagnosis(
    diagnosis: &Diagnosis,
    puzzle: PuzzleRef<'_>,
    symbols: Symbols,
    detail: DiagnosisDetail,
) -> String {
    let formatter = DiagnosisFormatter { puzzle, symbols };
    let cause = match (diagnosis.verdict, &diagnosis.conflict) {
        (Verdict::Unique, _) => return message!("sudoku-diagnosis-unique"),
        (Verdict::None, Some(conflict)) => format_conflict(conflict, puzzle, symbols),
        (Verdict::None, None) => message!("sudoku-diagnosis-none"),
        (Verdict::Multiple, _) if diagnosis.is_complete => message!(
            "sudoku-diagnosis-undecided-count",
            count = diagnosis.iter_undecided_cells().count()
        ),
        (Verdict::Multiple, _) => message!("sudoku-diagnosis-multiple"),
    };
    let repairs = &diagnosis.repairs;
    let mut sentences = vec![cause];
    if diagnosis.is_complete {
        sentences.push(message!(
            "sudoku-diagnosis-repair-count",
            count = repairs.len()
        ));
    }
    if detail == DiagnosisDetail::Lists {
        let (best, others) = repairs.split_at(repairs.len().min(Diagnosis::BEST_REPAIR_COUNT));
        sentences.extend(formatter.format_repairs(best));
        sentences.extend(formatter.format_conflict_clues(diagnosis));
        sentences.extend(formatter.format_undecided_cells(diagnosis));
        if !others.is_empty() {
            sentences.push(message!(
                "sudoku-diagnosis-other-repairs",
                count = others.len()
            ));
            sentences.extend(formatter.format_repairs(others));
        }
    }
    sentences.join(&message!("sudoku-diagnosis-sentence-separator"))
}

/// Returns one sentence that says why `conflict` leaves `puzzle` without a solution.
fn format_conflict(conflict: &Conflict, puzzle: PuzzleRef<'_>, symbols: Symbols) -> String {
    let formatter = DiagnosisFormatter { puzzle, symbols };
    let count = conflict.clues.len();
    let forced_count = conflict.forced_digits.len();
    match (&conflict.cause, &conflict.clues[..]) {
        (&ConflictCause::CageTotal { actual, expected }, _) => message!(
            "sudoku-conflict-cage-total",
            actual = actual,
            expected = expected
        ),
        (&ConflictCause::CageSum { cage_index, sum }, _) => message!(
            "sudoku-conflict-cage-sum",
            cell = formatter.format_location(puzzle.rules.variant().cages[cage_index].cells[0]),
            count = count,
            sum = sum
        ),
        (_, []) if !puzzle.rules.variant().cages.is_empty() && !puzzle.has_exclusions() => {
            message!("sudoku-conflict-cages")
        }
        (_, []) => message!("sudoku-conflict-rules"),
        (_, &[cell]) => message!(
            "sudoku-conflict-one-clue",
            clue = formatter.format_clue(cell)
        ),
        (ConflictCause::Duplicate, &[first, second, ..]) => message!(
            "sudoku-conflict-duplicate",
            first = formatter.format_clue(first),
            second = formatter.format_clue(second)
        ),
        (&ConflictCause::NoCandidates { cell }, _) => message!(
            "sudoku-conflict-no-candidates",
            cell = formatter.format_location(cell),
            count = count,
            forced_count = forced_count
        ),
        (ConflictCause::NoCell { digit, house }, _) => message!(
            "sudoku-conflict-no-cell",
            count = count,
            digit = symbols.format_digit(*digit),
            forced_count = forced_count,
            house = get_house_name(house)
        ),
        (ConflictCause::Search, _) => message!("sudoku-conflict-search", count = count),
    }
}

struct DiagnosisFormatter<'a> {
    puzzle: PuzzleRef<'a>,
    symbols: Symbols,
}

impl DiagnosisFormatter<'_> {
    fn format_location(&self, cell: CellIndex) -> Cow<'static, str> {
        get_long_cell_name(self.puzzle.rules.geometry().coordinates(cell))
    }

    fn format_clue(&self, cell: CellIndex) -> String {
        message!(
            "sudoku-diagnosis-clue",
            digit = self.symbols.format_cell(self.puzzle.clues.get(cell)),
            cell = self.format_location(cell)
        )
    }

    fn format_repairs(&self, repairs: &[Repair]) -> impl Iterator<Item = String> {
        let repairs = repairs.iter();
        repairs.map(|repair| format_repair(repair, self.puzzle, self.symbols))
    }

    /// Returns `None` if there is no conflict, or if its own sentence names its clues.
    fn format_conflict_clues(&self, diagnosis: &Diagnosis) -> Option<String> {
        let conflict = diagnosis.conflict.as_ref()?;
        if conflict.clues.len() < 2 || conflict.cause == ConflictCause::Duplicate {
            return None;
        }
        let list = join_items(conflict.clues.iter().map(|&cell| self.format_clue(cell)));
        Some(message!("sudoku-diagnosis-conflict-clues", list = list))
    }

    fn format_undecided_cells(&self, diagnosis: &Diagnosis) -> Option<String> {
        let format_options = |cell: CellIndex| {
            let digits = diagnosis.possible_digits[cell].iter();
            let digits = digits.map(|digit| self.symbols.format_digit(digit).to_owned());
            message!(
                "sudoku-diagnosis-cell-options",
                cell = self.format_location(cell),
                digits = join_with_or(digits)
            )
        };
        let list = join_items(diagnosis.iter_undecided_cells().map(format_options));
        (!list.is_empty()).then(|| message!("sudoku-diagnosis-undecided-cells", list = list))
    }
}

fn join_items(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(&message!("sudoku-diagnosis-separator"))
}
