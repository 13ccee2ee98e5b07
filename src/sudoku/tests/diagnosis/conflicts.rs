use proptest::prelude::*;

use super::support::{
    arbitrary_puzzle_with_verdict, compute_diagnosis, count_solutions_after_change, create_puzzle,
};
use crate::grid::{CellIndex, Digit};
use crate::sudoku::Puzzle;
use crate::sudoku::diagnosis::{ClueChange, Conflict, ConflictCause};
use crate::sudoku::solver::Verdict;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, count_reference_solutions, create_cells, create_digit,
};

fn find_conflict(puzzle: &Puzzle) -> Conflict {
    compute_diagnosis(puzzle).conflict.unwrap()
}

fn retain_clues(puzzle: &Puzzle, cells: &[CellIndex]) -> Puzzle {
    let mut reduced_puzzle = puzzle.clone();
    for cell in puzzle.rules().geometry().cells() {
        if !cells.contains(&cell) {
            reduced_puzzle.set_clue(cell, None);
        }
    }
    reduced_puzzle
}

/// Returns true if `cell` is filled, or if `digit` is excluded from it or is the clue of a peer.
fn is_eliminated(puzzle: &Puzzle, cell: CellIndex, digit: Digit) -> bool {
    let clues = puzzle.clues();
    clues.get(cell).is_some()
        || puzzle.excluded()[cell].contains(digit)
        || !puzzle
            .rules()
            .compute_candidates(clues, cell)
            .contains(digit)
}

proptest! {
    #![proptest_config(create_proptest_config(48))]

    #[test]
    fn conflict_is_a_minimal_unsatisfiable_set(puzzle in arbitrary_puzzle_with_verdict(Verdict::None)) {
        let cells = find_conflict(&puzzle).clues;
        let reduced_puzzle = retain_clues(&puzzle, &cells);
        prop_assert_eq!(count_reference_solutions(&reduced_puzzle, 1), 0);
        for cell in cells {
            let removal = ClueChange { cell, digit: None };
            prop_assert_ne!(count_solutions_after_change(&reduced_puzzle, removal), 0);
        }
    }

    #[test]
    fn cause_follows_from_the_clues_and_forced_digits(puzzle in arbitrary_puzzle_with_verdict(Verdict::None)) {
        let conflict = find_conflict(&puzzle);
        let mut position = retain_clues(&puzzle, &conflict.clues);
        for single in &conflict.forced_digits {
            prop_assert!(!is_eliminated(&position, single.cell, single.digit));
            position.set_clue(single.cell, Some(single.digit));
        }
        let is_violated = match conflict.cause {
            ConflictCause::NoCandidates { cell } => {
                puzzle.rules().digits().iter().all(|digit| is_eliminated(&position, cell, digit))
            }
            ConflictCause::NoCell { digit, house } => house.cells.iter().all(|&cell| {
                position.clues().get(cell) != Some(digit) && is_eliminated(&position, cell, digit)
            }),
            ConflictCause::Duplicate => puzzle.rules().find_conflicts(position.clues()) == conflict.clues,
            _ => conflict.forced_digits.is_empty(),
        };
        prop_assert!(is_violated);
    }
}

#[test]
fn duplicate_needs_two_clues() {
    let conflict = find_conflict(&create_puzzle(9, &EASY_PUZZLE.replace("53.", "535")));
    assert_eq!(conflict.cause, ConflictCause::Duplicate);
    assert_eq!(conflict.clues, create_cells([0, 2]));
}

#[test]
fn cell_without_candidates_needs_nine_clues() {
    let rows = [
        "...12...3",
        ".4.......",
        "..5......",
        "6........",
        "7...1....",
        ".......2.",
        "8........",
        "9.....3..",
    ];
    let puzzle = create_puzzle(9, &rows.concat());
    let conflict = find_conflict(&puzzle);
    assert_eq!(conflict.clues.len(), 9);
    assert_eq!(
        conflict.list_violated_cells(puzzle.rules()),
        create_cells([0])
    );
}

#[test]
fn nearly_full_grid_has_a_direct_conflict() {
    // The 4 of row 1, column 3 is typed in column 1, and the other 4 of that column is missing.
    let line = EASY_SOLUTION
        .replacen("534", "43.", 1)
        .replacen("426", ".26", 1);
    let conflict = find_conflict(&create_puzzle(9, &line));
    assert_eq!(conflict.forced_digits, []);
    assert!(conflict.clues.len() <= 5, "{conflict:?}");
}

#[test]
fn digit_without_a_cell_points_at_the_house() {
    let rows = [
        "2........",
        "...1.....",
        "......1..",
        ".1.......",
        ".........",
        ".........",
        "..1......",
    ];
    let puzzle = create_puzzle(9, &rows.concat());
    let conflict = find_conflict(&puzzle);
    let expected = ConflictCause::NoCell {
        digit: create_digit(1),
        house: puzzle.rules().houses()[0].clone(),
    };
    assert_eq!(conflict.cause, expected);
    assert_eq!(conflict.clues.len(), 5);
}
