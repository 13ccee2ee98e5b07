use proptest::prelude::*;

use super::support::{
    arbitrary_puzzle, arbitrary_puzzle_with_verdict, compute_diagnosis,
    count_solutions_after_change, create_puzzle,
};
use crate::grid::{Digit, DigitSet};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::diagnosis::{
    ClueChange, find_redundant_clues, find_removable_clues, stream_diagnosis,
};
use crate::sudoku::solver::Verdict;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{EASY_PUZZLE, count_reference_solutions, create_classic_puzzle};

proptest! {
    #![proptest_config(create_proptest_config(24))]

    #[test]
    fn verdict_matches_the_reference(puzzle in arbitrary_puzzle()) {
        let expected = Verdict::from_count(count_reference_solutions(&puzzle, 2));
        prop_assert_eq!(compute_diagnosis(&puzzle).verdict, expected);
    }

    #[test]
    fn possible_digits_are_those_of_some_solution(puzzle in arbitrary_puzzle_with_verdict(Verdict::Multiple)) {
        let possible_digits = compute_diagnosis(&puzzle).possible_digits;
        for cell in puzzle.rules().geometry().cells() {
            let is_possible = |&digit: &Digit| {
                puzzle.clues().get(cell).is_none_or(|clue| clue == digit)
                    && count_solutions_after_change(&puzzle, ClueChange { cell, digit: Some(digit) }) > 0
            };
            let expected: DigitSet = puzzle.rules().digits().iter().filter(is_possible).collect();
            prop_assert_eq!(possible_digits[cell], expected);
        }
    }
}

#[test]
fn blank_grid_allows_every_digit_in_every_cell() {
    let diagnosis = compute_diagnosis(&create_puzzle(4, ""));
    assert_eq!(diagnosis.possible_digits, [DigitSet::full(4); 16]);
}

#[test]
fn conflict_is_streamed_before_the_repairs() {
    let puzzle = create_puzzle(4, "1134341221434321");
    let mut results = Vec::new();
    let diagnosis = stream_diagnosis(
        puzzle.as_ref(),
        &CancellationToken::default(),
        &mut |result| {
            results.push(result.clone());
        },
    );
    let diagnosis = diagnosis.unwrap();
    assert_eq!(results[0].conflict, diagnosis.conflict);
    assert_eq!(results[0].repairs, []);
    assert!(results.iter().any(|result| result.repairs.len() == 1));
    assert!(results.iter().all(|result| !result.is_complete));
    assert!(diagnosis.is_complete);
}

#[test]
fn cancellation_interrupts_the_repair_search() {
    let puzzle = create_puzzle(4, "1134341221434321");
    let token = CancellationToken::default();
    let result = stream_diagnosis(puzzle.as_ref(), &token, &mut |_| token.cancel());
    assert_eq!(result, Err(Interrupted));
}

#[test]
fn erasing_the_removable_clues_leaves_a_minimal_puzzle() {
    let token = CancellationToken::default();
    let mut puzzle = create_classic_puzzle(EASY_PUZZLE);
    let removable_cells = find_removable_clues(puzzle.as_ref(), &token).unwrap();
    assert_ne!(removable_cells, []);
    for cell in removable_cells {
        puzzle.set_clue(cell, None);
    }
    assert_eq!(count_reference_solutions(&puzzle, 2), 1);
    assert_eq!(
        find_redundant_clues(puzzle.as_ref(), &token),
        Ok(Vec::new())
    );
}
