//! Puzzles with typing errors, and short forms of the diagnosis.

use fastrand::Rng;
use proptest::prelude::*;

use crate::grid::{CellIndex, Digit, DigitGrid};
use crate::search::CancellationToken;
use crate::sudoku::diagnosis::{ClueChange, Diagnosis, diagnose_puzzle};
use crate::sudoku::generator::VariantKind;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Puzzle, Rules};
use crate::test_support::sudoku::{
    arbitrary_mutated_puzzle, count_reference_solutions, parse_grid,
};

pub fn compute_diagnosis(puzzle: &Puzzle) -> Diagnosis {
    diagnose_puzzle(puzzle.as_ref(), &CancellationToken::default()).unwrap()
}

/// Returns the plain puzzle whose first cells are `line`, and whose other cells are blank.
pub fn create_puzzle(side: usize, line: &str) -> Puzzle {
    let clues = parse_grid(&format!("{line:.<0$}", side * side));
    Puzzle::new(Rules::from_side(side).unwrap().clone(), clues).unwrap()
}

/// Returns `puzzle` with `sum` in the cage at `cage_index`.
pub fn replace_sum(puzzle: &Puzzle, cage_index: usize, sum: Option<u32>) -> Puzzle {
    let mut variant = puzzle.rules().variant().clone();
    variant.cages[cage_index].sum = sum;
    Puzzle::new(Rules::new(variant).unwrap(), puzzle.clues().to_grid()).unwrap()
}

pub fn count_solutions_after_change(puzzle: &Puzzle, change: ClueChange) -> u64 {
    let mut puzzle = puzzle.clone();
    puzzle.set_clue(change.cell, change.digit);
    count_reference_solutions(&puzzle, 2)
}

/// Generates small puzzles of each variant, with any verdict.
pub fn arbitrary_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        3 => arbitrary_mutated_puzzle(6, VariantKind::Classic),
        1 => arbitrary_mutated_puzzle(6, VariantKind::Diagonal),
        1 => arbitrary_mutated_puzzle(5, VariantKind::Jigsaw),
        1 => arbitrary_mutated_puzzle(4, VariantKind::Killer),
    ]
}

pub fn arbitrary_puzzle_with_verdict(verdict: Verdict) -> impl Strategy<Value = Puzzle> {
    arbitrary_puzzle().prop_filter("another verdict", move |puzzle| {
        Verdict::from_count(count_reference_solutions(puzzle, 2)) == verdict
    })
}

#[derive(Clone, Copy, Debug, strum::VariantArray)]
pub enum TypingError {
    ChangedDigit,
    MissingClue,
    ExtraClue,
    MovedClue,
    SwappedClues,
    ShiftedClues,
}

/// Returns `puzzle` with a random instance of `error`, or `None` if the drawn cells do not allow one.
fn try_mistype_puzzle(puzzle: &Puzzle, error: TypingError, rng: &mut Rng) -> Option<Puzzle> {
    let side = puzzle.rules().side();
    let mut cells = Vec::from_iter(puzzle.clues().iter());
    let index = rng.usize(..cells.len());
    let digit = Some(Digit::from_index(rng.usize(..side)));
    if cells[index].is_none() != matches!(error, TypingError::ExtraClue) {
        return None;
    }
    match error {
        TypingError::ChangedDigit | TypingError::ExtraClue => cells[index] = digit,
        TypingError::MissingClue => cells[index] = None,
        TypingError::MovedClue => {
            let stride = if rng.bool() { 1 } else { side };
            let target = rng.choice([index + stride, index.wrapping_sub(stride)])?;
            puzzle
                .clues()
                .as_bytes()
                .get(target)
                .filter(|&&byte| byte == 0)?;
            cells.swap(index, target);
        }
        TypingError::SwappedClues => {
            let mut later_clues = puzzle.clues().iter_filled();
            let (next_cell, _) = later_clues.find(|&(cell, _)| cell > CellIndex::new(index))?;
            cells.swap(index, next_cell.get());
        }
        TypingError::ShiftedClues => {
            let row_end = index / side * side + side;
            let blank_index = rng.choice(
                (index..row_end)
                    .filter(|&other| cells[other].is_none())
                    .collect::<Vec<_>>(),
            )?;
            cells[index..=blank_index].rotate_right(1);
        }
    }
    let typed_puzzle = Puzzle::new(puzzle.rules().clone(), DigitGrid::from_iter(cells)).unwrap();
    (typed_puzzle.solve().verdict != Verdict::Unique).then_some(typed_puzzle)
}

/// Returns `puzzle` with a random instance of `error`, after which it does not have exactly one solution.
pub fn mistype_puzzle(puzzle: &Puzzle, error: TypingError, seed: u64) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let mut attempts = (0..10_000).filter_map(|_| try_mistype_puzzle(puzzle, error, &mut rng));
    attempts.next().unwrap()
}

/// Returns the index of the repair of `typed` that restores `original`.
pub fn find_true_repair_index(typed: &Puzzle, original: &Puzzle) -> Option<usize> {
    let repairs = compute_diagnosis(typed).repairs;
    let mut puzzles = repairs.iter().map(|repair| repair.apply_to(typed.as_ref()));
    puzzles.position(|puzzle| puzzle == *original)
}
