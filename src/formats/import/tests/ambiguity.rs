//! Input with several interpretations gives the one that is a puzzle, or an error that offers each.

use std::assert_matches;

use super::support::{
    ClueBytes, SAMPLE, format_bytes, format_square, parse_bytes, read_diagnostics,
};
use crate::formats::import::{GridLayout, ReadOptions, Reader};
use crate::formats::tests::{read_records, read_single_error, read_single_session};
use crate::formats::{Ambiguity, Convention, DiagnosticKind, Doubt, GridError, ReadErrorKind};
use crate::game::SudokuSession;
use crate::grid::BoxShape;
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{RulesError, Symbols, Variant};
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, generate_minimal_puzzles};

const TALL: BoxShape = BoxShape {
    height: 3,
    width: 2,
};
const WIDE: BoxShape = BoxShape {
    height: 2,
    width: 3,
};

/// It has one solution with tall boxes, and several with wide ones.
const AMBIGUOUS_SIX: &str = "...2.......42..3..3........5.61...32";

/// It has one solution with tall boxes, and a conflict with wide ones.
const TALL_SIX: &str = ".325645.463146.152316.256452.3251346";

const QUEENS_MATRIX: &str = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";

fn read_with_options(
    text: &str,
    options: ReadOptions,
) -> Vec<Result<SudokuSession, ReadErrorKind>> {
    let batch = Reader::new(text.as_bytes())
        .with_options(options)
        .next()
        .unwrap();
    batch
        .iter()
        .map(|record| record.to_session().map_err(|error| error.kind.clone()))
        .collect()
}

fn create_side_option(side: usize) -> ReadOptions {
    ReadOptions {
        side: Some(side),
        ..ReadOptions::default()
    }
}

fn create_layout_option(layout: GridLayout) -> ReadOptions {
    ReadOptions {
        layout: Some(layout),
        ..ReadOptions::default()
    }
}

#[track_caller]
fn read_ambiguity(text: &str) -> Ambiguity {
    match read_single_error(text).kind {
        ReadErrorKind::Ambiguous(ambiguity) => ambiguity,
        other => panic!("{other}"),
    }
}

/// Returns the easy puzzle under a header, without its row at `missing_index`.
fn format_header_and_eight_rows(missing_index: usize) -> String {
    let rows = SAMPLE.format_joined("0", " ");
    let mut lines = Vec::from_iter(rows.lines());
    lines.remove(missing_index);
    format!("1 2 3 4 5 6 7 8 9\n{}", lines.join("\n"))
}

#[test]
fn tall_boxes_are_taken_if_only_they_give_a_solution() {
    for text in [TALL_SIX.to_owned(), format_square(TALL_SIX, " ")] {
        assert_eq!(
            *read_single_session(&text).rules().variant(),
            Variant::with_boxes(TALL)
        );
        assert_eq!(
            read_diagnostics(&text),
            [DiagnosticKind::Reinterpreted(Convention::Boxes(TALL))]
        );
    }
}

#[test]
fn boxes_are_ambiguous_if_the_wide_ones_give_several_solutions_and_the_tall_ones_one() {
    let ambiguity = read_ambiguity(AMBIGUOUS_SIX);
    let conventions = Vec::from_iter(ambiguity.choices.iter().map(|(convention, _)| *convention));
    assert_eq!(conventions, [WIDE, TALL].map(Convention::Boxes));
}

#[test]
fn box_option_settles_the_boxes() {
    for shape in [WIDE, TALL] {
        let options = ReadOptions {
            box_shape: Some(shape),
            ..ReadOptions::default()
        };
        let session = read_with_options(AMBIGUOUS_SIX, options).remove(0).unwrap();
        assert_eq!(*session.rules().variant(), Variant::with_boxes(shape));
    }
}

#[test]
fn box_comment_settles_the_boxes_of_the_next_puzzle_only() {
    let records = read_records(format!("# boxes 3x2\n{AMBIGUOUS_SIX}\n{AMBIGUOUS_SIX}\n"));
    assert_matches!(&records[..], [Ok(session), Err(_)] if *session.rules().variant() == Variant::with_boxes(TALL));
}

#[test]
fn puzzle_with_one_solution_keeps_its_wide_boxes() {
    for puzzle in generate_minimal_puzzles(6, VariantKind::Classic, 1, 200) {
        assert_eq!(
            read_single_session(puzzle.clues().to_string()).to_puzzle(),
            puzzle
        );
    }
}

#[test]
fn zero_is_a_digit_beside_another_blank() {
    for side in [9, 16] {
        let puzzle = generate_minimal_puzzles(side, VariantKind::Classic, 1, 1).remove(0);
        let clues = puzzle.clues().as_bytes();
        for (blank, separator) in [(".", " "), ("-1", ","), ("", ","), ("_", "\t")] {
            let format_cell = |&value: &u8| {
                value
                    .checked_sub(1)
                    .map_or(blank.to_owned(), |number| number.to_string())
            };
            let format_row =
                |row: &[u8]| Vec::from_iter(row.iter().map(format_cell)).join(separator) + "\n";
            let session =
                read_single_session(String::from_iter(clues.chunks(side).map(format_row)));
            assert_eq!(
                (session.to_puzzle(), session.symbols()),
                (puzzle.clone(), Symbols::Hex)
            );
        }
    }
}

#[test]
fn zero_is_a_blank_if_it_leaves_no_solution_as_a_digit() {
    let clues = EASY_SOLUTION.replace('9', ".");
    let typed = clues.replacen("534678", "004678", 1);
    assert_eq!(
        read_single_session(&typed).clue_bytes(),
        parse_bytes(&clues.replacen("53", "..", 1))
    );
}

#[test]
fn header_above_eight_rows_is_ambiguous() {
    for missing_index in 0..9 {
        assert_eq!(
            read_ambiguity(&format_header_and_eight_rows(missing_index)).doubt,
            Doubt::HeaderRow
        );
    }
}

#[test]
fn choice_without_the_header_has_the_missing_row_empty() {
    for missing_index in [0, 8] {
        let mut expected = parse_bytes(EASY_PUZZLE);
        expected[9 * missing_index..][..9].fill(0);
        assert_eq!(
            read_ambiguity(&format_header_and_eight_rows(missing_index)).choices[1]
                .1
                .clue_bytes(),
            expected
        );
    }
}

#[test]
fn first_row_that_counts_upward_is_a_row_if_there_is_a_solution() {
    let clues = format!("123456789{}", ".".repeat(72));
    assert_eq!(
        read_single_session(format_square(&clues, " ")).clue_bytes(),
        parse_bytes(&clues)
    );
}

#[test]
fn size_option_confirms_the_first_row() {
    assert_matches!(
        read_with_options(&format_header_and_eight_rows(0), create_side_option(9))[..],
        [Ok(_)]
    );
}

#[test]
fn queens_matrix_is_not_a_sudoku() {
    assert_eq!(read_ambiguity(QUEENS_MATRIX).doubt, Doubt::QueensMatrix);
}

#[test]
fn queens_matrix_is_not_a_sudoku_with_any_blank_or_on_one_line() {
    let cells = String::from_iter(
        [0, 2, 5, 7, 1, 3, 8, 6, 4]
            .map(|column| ".".repeat(column) + "1" + &".".repeat(8 - column)),
    );
    for text in [
        format_square(&cells, " "),
        cells.replace('.', "0"),
        QUEENS_MATRIX.replace([' ', '\n'], ""),
        format!("{cells} solution"),
    ] {
        assert_eq!(read_ambiguity(&text).doubt, Doubt::QueensMatrix, "{text}");
    }
    assert_matches!(
        read_records(format!("{cells}\n").repeat(3))[..],
        [Err(_), Err(_), Err(_)]
    );
}

#[test]
fn header_above_three_rows_of_a_4x4_is_ambiguous() {
    let text = "1 2 3 4\n1 0 0 0\n0 0 2 0\n0 3 0 0\n";
    assert_eq!(read_ambiguity(text).doubt, Doubt::HeaderRow);
}

#[test]
fn layout_option_confirms_that_a_matrix_is_a_sudoku() {
    assert_matches!(
        read_with_options(QUEENS_MATRIX, create_layout_option(GridLayout::Rows))[..],
        [Ok(_)]
    );
}

#[test]
fn options_choose_between_one_16x16_and_sixteen_4x4() {
    let text = "1...2.....3....4\n".repeat(16);
    assert_eq!(read_with_options(&text, create_side_option(16)).len(), 1);
    assert_eq!(
        read_with_options(&text, create_layout_option(GridLayout::Rows)).len(),
        1
    );
    let lines = Reader::new(text.as_bytes()).with_options(create_layout_option(GridLayout::Line));
    assert_eq!(
        lines
            .map(|batch| batch.len() - batch.count_errors())
            .sum::<usize>(),
        16
    );
}

#[test]
fn size_option_gives_the_side_of_triples() {
    let session = read_with_options("2\n1 1 5\n6 6 1\n", create_side_option(6))
        .remove(0)
        .unwrap();
    assert_eq!(session.rules().side(), 6);
}

#[test]
fn puzzle_of_another_side_than_the_option_is_rejected() {
    let expected = GridError::UnexpectedSide {
        found: 9,
        expected: 6,
    };
    assert_eq!(
        read_with_options(EASY_PUZZLE, create_side_option(6)),
        [Err(expected.into())]
    );
}

#[test]
fn solution_before_its_puzzle_is_not_another_puzzle() {
    let rows = [EASY_SOLUTION, EASY_PUZZLE].map(|cells| format_square(cells, " "));
    for text in [
        format!("Solution:\n{}\nPuzzle:\n{}", rows[0], rows[1]),
        rows.join("\n"),
        format!(r#"{{"full": "{EASY_SOLUTION}", "puzzle": "{EASY_PUZZLE}"}}"#),
        format!("{EASY_SOLUTION}\n{EASY_PUZZLE}\n"),
        format!("<s><a>{EASY_SOLUTION}</a><b>{EASY_PUZZLE}</b></s>"),
    ] {
        assert_eq!(
            read_single_session(text).clue_bytes(),
            parse_bytes(EASY_PUZZLE)
        );
    }
}

#[test]
fn grid_beyond_the_largest_side_is_one_error_that_names_its_side() {
    for side in [26, 36, 49, 81] {
        let format_row = |row: usize| {
            Vec::from_iter((0..side).map(|column| ((row + column) % 3 * column / 2).to_string()))
                .join(" ")
                + "\n"
        };
        let error = read_single_error(String::from_iter((0..side).map(format_row)));
        assert_eq!(error.kind, RulesError::SideOutOfRange { side }.into());
    }
}

#[test]
fn nested_arrays_beyond_the_largest_side_are_one_error() {
    let rows = Vec::from_iter((0..36).map(|row| [row; 36]));
    assert_eq!(
        read_single_error(format!("{rows:?}")).kind,
        RulesError::SideOutOfRange { side: 36 }.into()
    );
}

#[test]
fn four_puzzles_on_one_sheet_are_not_an_18x18() {
    let pair = SAMPLE.format_rows("0", |_, cells| format!("{0}   {0}", cells.join(" ")));
    assert_matches!(
        read_records(pair.repeat(2))[..],
        [Ok(_), Ok(_), Ok(_), Ok(_)]
    );
}

#[test]
fn header_above_five_rows_of_a_6x6_is_ambiguous() {
    let text = format_square(
        &format!("123456{}", "1.....".to_owned() + &".".repeat(24)),
        " ",
    );
    assert_eq!(read_ambiguity(&text).doubt, Doubt::HeaderRow);
}

#[test]
fn array_is_read_box_by_box_if_only_that_gives_a_solution() {
    let clues = parse_bytes(EASY_PUZZLE);
    let get_box = |index: usize| {
        (0..9).map(move |offset| index / 3 * 27 + index % 3 * 3 + offset / 3 * 9 + offset % 3)
    };
    let text = format!(
        "{:?}",
        Vec::from_iter((0..9).flat_map(get_box).map(|index| clues[index]))
    );
    assert_eq!(
        format_bytes(&read_single_session(&text).clue_bytes()),
        EASY_PUZZLE
    );
    assert_eq!(
        read_diagnostics(&text),
        [DiagnosticKind::Reinterpreted(Convention::BoxOrder)]
    );
}
