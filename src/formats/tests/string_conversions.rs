use std::assert_matches;

use super::{create_easy_session, create_puzzle_with_exclusion, format_session};
use crate::formats::export::SudokuFormat;
use crate::formats::{ReadError, ReadErrorKind};
use crate::queens::Board;
use crate::sudoku::Puzzle;
use crate::sudoku::generator::VariantKind;
use crate::test_support::sudoku::{
    EASY_PUZZLE, HARDEST_PUZZLE, create_classic_puzzle, generate_minimal_puzzles, parse_grid,
};

#[test]
fn plain_puzzle_is_displayed_as_one_line() {
    assert_eq!(create_classic_puzzle(EASY_PUZZLE).to_string(), EASY_PUZZLE);
}

#[test]
fn grid_is_displayed_with_letters_above_nine() {
    assert_eq!(parse_grid("10ap").to_string(), "1.AP");
}

#[test]
fn puzzle_parses_from_a_framed_grid() {
    let text = format_session(SudokuFormat::Forum, &create_easy_session());
    assert_eq!(text.parse(), Ok(create_classic_puzzle(EASY_PUZZLE)));
}

#[test]
fn puzzle_of_each_variant_round_trips() {
    for variant in [
        VariantKind::Classic,
        VariantKind::Diagonal,
        VariantKind::Jigsaw,
        VariantKind::Killer,
    ] {
        let puzzle = generate_minimal_puzzles(6, variant, 1, 1).remove(0);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn puzzle_with_exclusions_round_trips() {
    let puzzle = create_puzzle_with_exclusion();
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

#[test]
fn second_puzzle_is_rejected_with_its_line() {
    assert_matches!(
        format!("{EASY_PUZZLE}\n{HARDEST_PUZZLE}").parse::<Puzzle>(),
        Err(ReadError {
            line: Some(2),
            kind: ReadErrorKind::MultiplePuzzles
        })
    );
}

#[test]
fn empty_text_is_not_a_puzzle() {
    assert_eq!(
        "".parse::<Puzzle>().unwrap_err().kind,
        ReadErrorKind::NoPuzzle
    );
}

#[test]
fn board_is_displayed_as_the_text_that_it_parses_from() {
    let text = ".Q..\n..x.\n....\nx...";
    assert_eq!(text.parse::<Board>().unwrap().to_string(), text);
}
