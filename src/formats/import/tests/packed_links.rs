use std::assert_matches;

use super::support::{ClueBytes, parse_bytes};
use crate::formats::tests::{create_digit_set, read_single_error, read_single_session};
use crate::formats::{GridError, ReadErrorKind};
use crate::grid::Digit;
use crate::test_support::sudoku::EASY_PUZZLE;

/// Returns two digits in `radix` for each of `values`.
fn encode_pairs(values: impl Iterator<Item = u32>, radix: u32) -> String {
    let digits = values.flat_map(|value| [value / radix, value % radix]);
    digits
        .map(|digit| char::from_digit(digit, radix).unwrap())
        .collect()
}

/// Asserts that `link` is the easy puzzle, with the player's 4 in its third cell and the notes 2 and 6 in its fourth.
fn assert_position(link: &str) {
    let session = read_single_session(link);
    assert_eq!(session.clue_bytes(), parse_bytes(EASY_PUZZLE));
    assert_eq!(session.cells()[2].player_digit, Digit::new(4));
    assert_eq!(session.cells()[3].centre_marks, create_digit_set([2, 6]));
}

#[test]
fn sudokuwiki_link_in_base_36_gives_clues_digits_and_notes() {
    let values = parse_bytes(EASY_PUZZLE)
        .into_iter()
        .enumerate()
        .map(|cell| match cell {
            (2, _) => 4 + 9,
            (_, 0) => 0b10_0010 + 18,
            (_, clue) => clue.into(),
        });
    assert_position(&format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
        encode_pairs(values, 36)
    ));
}

#[test]
fn sudokuwiki_link_in_base_32_gives_clues_digits_and_notes() {
    let values = parse_bytes(EASY_PUZZLE)
        .into_iter()
        .enumerate()
        .map(|cell| match cell {
            (2, _) => 1 << 4,
            (_, 0) => 0b10_0010 << 1,
            (_, clue) => (1 << clue) + 1,
        });
    assert_position(&format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd={}",
        encode_pairs(values, 32)
    ));
}

#[test]
fn sudoku_exchange_link_counts_the_blanks_after_each_digit() {
    // N is 3 and two blanks, l is 7 and four, o is six blanks, and x is 9 and five.
    let link = format!(
        "https://sudokuexchange.com/play/?s=5Nl{}x&d=2",
        "o".repeat(11)
    );
    let expected = format!("53..7{}9.....", ".".repeat(70));
    assert_eq!(
        read_single_session(link).clue_bytes(),
        parse_bytes(&expected)
    );
}

#[test]
fn truncated_link_is_rejected() {
    for link in [
        "https://sudokuexchange.com/play/?s=5Nl",
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0503",
    ] {
        assert_matches!(
            read_single_error(link).kind,
            ReadErrorKind::Grid(GridError::WrongCellCount { .. })
        );
    }
}
