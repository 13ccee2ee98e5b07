use crate::formats::export::{Loss, SessionWriter, SudokuFormat, TextFormat};
use crate::formats::tests::{create_easy_session, create_puzzle_with_exclusion, create_session};
use crate::game::{AnySession, Metadata};
use crate::sudoku::{Puzzle, Rules};
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, parse_grid};

const LINE_FORMAT: TextFormat = TextFormat::Sudoku(SudokuFormat::Line);
/// A 4×4 that a reader would take for a fragment of a preceding 9×9.
const FRAGMENT_LIKE_PUZZLE: &str = "1.........2.....";

fn parse_session(line: &str) -> AnySession {
    let rules = Rules::from_side(line.len().isqrt()).unwrap();
    create_session(&Puzzle::new(rules.clone(), parse_grid(line)).unwrap()).into()
}

/// Writes each of `parts` with its own writer, and joins them.
fn write_parts(parts: &[&[&str]]) -> String {
    let mut writer = SessionWriter::new(LINE_FORMAT);
    let mut text = String::new();
    for lines in parts {
        let mut part_writer = SessionWriter::new(LINE_FORMAT);
        let mut output = Vec::new();
        for line in *lines {
            part_writer
                .write_session(parse_session(line), &mut output)
                .unwrap();
        }
        text += &writer.join(part_writer);
        text += str::from_utf8(&output).unwrap();
    }
    text
}

#[test]
fn size_comment_precedes_a_puzzle_that_resembles_a_fragment() {
    let text = write_parts(&[&[EASY_PUZZLE, FRAGMENT_LIKE_PUZZLE]]);
    assert_eq!(
        text,
        format!("{EASY_PUZZLE}\n# 4x4\n{FRAGMENT_LIKE_PUZZLE}\n")
    );
}

#[test]
fn size_comment_separates_a_puzzle_from_its_solution() {
    for pair in [[EASY_PUZZLE, EASY_SOLUTION], [EASY_SOLUTION, EASY_PUZZLE]] {
        assert_eq!(write_parts(&[&pair]), pair.join("\n# 9x9\n") + "\n");
    }
}

#[test]
fn box_comment_precedes_a_puzzle_that_has_one_solution_only_with_transposed_boxes() {
    let line = "...2.......42..3..3........5.61...32";
    assert_eq!(write_parts(&[&[line]]), format!("# boxes 2x3\n{line}\n"));
}

#[test]
fn unambiguous_neighbours_have_no_size_comment() {
    for pair in [
        [EASY_PUZZLE, ".1....2..3....3."],
        [EASY_SOLUTION, EASY_SOLUTION],
    ] {
        assert_eq!(write_parts(&[&pair]), pair.join("\n") + "\n");
    }
}

#[test]
fn joined_parts_equal_one_stream() {
    assert_eq!(
        write_parts(&[
            &[],
            &[EASY_PUZZLE],
            &[],
            &[EASY_SOLUTION, EASY_PUZZLE],
            &[FRAGMENT_LIKE_PUZZLE]
        ]),
        write_parts(&[&[
            EASY_PUZZLE,
            EASY_SOLUTION,
            EASY_PUZZLE,
            FRAGMENT_LIKE_PUZZLE
        ]])
    );
}

#[test]
fn join_accumulates_losses() {
    let session = create_easy_session().with_fallback_metadata(Metadata::from_title("T"));
    let mut part_writer = SessionWriter::new(LINE_FORMAT);
    part_writer
        .write_session(session.into(), &mut Vec::new())
        .unwrap();
    let mut writer = SessionWriter::new(LINE_FORMAT);
    assert_eq!(writer.join(part_writer), "");
    assert_eq!(Vec::from_iter(writer.losses().iter()), [Loss::Labels]);
}

#[test]
fn refused_session_writes_nothing() {
    let mut writer = SessionWriter::new(TextFormat::Sudoku(SudokuFormat::Rows));
    writer
        .write_session(create_easy_session().into(), &mut Vec::new())
        .unwrap();
    let mut output = Vec::new();
    writer
        .write_session(
            create_session(&create_puzzle_with_exclusion()).into(),
            &mut output,
        )
        .unwrap_err();
    assert_eq!(output, b"");
}
