use std::assert_matches;

use crate::grid::{Digit, DigitSet};
use crate::sudoku::{Puzzle, PuzzleError, Rules, Symbols};
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE, create_classic_puzzle, create_digit, parse_grid,
};

#[test]
fn wrong_number_of_clue_cells_is_rejected() {
    assert_matches!(
        Puzzle::new(Rules::classic().clone(), parse_grid("123")),
        Err(PuzzleError::CellCountMismatch {
            expected: 81,
            actual: 3
        })
    );
}

#[test]
fn clue_greater_than_the_side_is_rejected() {
    let rules = Rules::from_side(4).unwrap().clone();
    assert_matches!(
        Puzzle::new(rules, parse_grid(".5..............")),
        Err(PuzzleError::ClueOutOfRange { digit, side: 4, .. }) if digit.get() == 5
    );
}

#[test]
fn wrong_number_of_exclusion_sets_is_rejected() {
    assert_matches!(
        create_classic_puzzle(EASY_PUZZLE).with_exclusions(vec![DigitSet::EMPTY; 80]),
        Err(PuzzleError::CellCountMismatch { actual: 80, .. })
    );
}

#[test]
fn solution_solves_its_puzzle() {
    let puzzle = create_classic_puzzle(EASY_PUZZLE);
    assert!(
        puzzle
            .as_ref()
            .is_solved_by(parse_grid(EASY_SOLUTION).as_ref())
    );
}

#[test]
fn grid_with_blanks_is_not_a_solution() {
    let puzzle = create_classic_puzzle(EASY_PUZZLE);
    assert!(!puzzle.as_ref().is_solved_by(puzzle.clues()));
}

#[test]
fn grid_that_changes_a_clue_is_not_a_solution() {
    let puzzle = create_classic_puzzle(HARDEST_PUZZLE);
    assert!(
        !puzzle
            .as_ref()
            .is_solved_by(parse_grid(EASY_SOLUTION).as_ref())
    );
}

#[test]
fn grid_with_an_excluded_digit_is_not_a_solution() {
    let excluded = vec![DigitSet::from_digit(create_digit(4)); 81];
    let puzzle = create_classic_puzzle(EASY_PUZZLE)
        .with_exclusions(excluded)
        .unwrap();
    assert!(
        !puzzle
            .as_ref()
            .is_solved_by(parse_grid(EASY_SOLUTION).as_ref())
    );
}

#[test]
fn single_character_symbols_round_trip_in_lower_case() {
    for symbols in [Symbols::DigitsThenLetters, Symbols::Hex, Symbols::Letters] {
        for digit in (1..=Digit::MAX).map(create_digit) {
            let text = symbols.format_digit(digit).to_lowercase();
            assert_eq!(symbols.parse_digit(text.as_bytes()[0]), Some(digit));
        }
    }
}

#[test]
fn number_symbols_are_decimal() {
    for value in 1..=Digit::MAX {
        assert_eq!(
            Symbols::Numbers.format_digit(create_digit(value)),
            value.to_string()
        );
    }
}
