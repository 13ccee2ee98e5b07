use std::assert_matches;

use crate::formats::import::{DetectedContent, detect_content};
use crate::formats::{QueensTextError, ReadError, ReadErrorKind};
use crate::game::PuzzleKind;
use crate::test_support::sudoku::EASY_PUZZLE;

/// Returns the type of the first puzzle in `text`.
fn detect_kind(text: &str, preferred_kind: PuzzleKind) -> Result<PuzzleKind, ReadError> {
    match detect_content(text.as_bytes(), preferred_kind)? {
        DetectedContent::Sessions(mut reader) => Ok(reader.next().unwrap()?.kind()),
        DetectedContent::Records(mut reader) => {
            reader
                .next()
                .unwrap()
                .get(0)
                .puzzle()
                .map_err(ReadError::clone)?;
            Ok(PuzzleKind::Sudoku)
        }
    }
}

#[test]
fn empty_grid_has_the_preferred_type() {
    for kind in [PuzzleKind::Sudoku, PuzzleKind::Queens] {
        assert_eq!(detect_kind(&".........\n".repeat(9), kind), Ok(kind));
    }
}

#[test]
fn sudoku_overrides_the_preferred_type() {
    assert_eq!(
        detect_kind(EASY_PUZZLE, PuzzleKind::Queens),
        Ok(PuzzleKind::Sudoku)
    );
}

#[test]
fn queen_overrides_the_preferred_type() {
    assert_eq!(
        detect_kind(".Q..\n....\n....\n....", PuzzleKind::Sudoku),
        Ok(PuzzleKind::Queens)
    );
}

#[test]
fn invalid_board_with_a_queen_gives_a_queens_error() {
    assert_matches!(
        detect_kind(".Q..\n....", PuzzleKind::Sudoku)
            .unwrap_err()
            .kind,
        ReadErrorKind::QueensText(QueensTextError::TooFewRows {
            expected: 4,
            found: 2
        })
    );
}

#[test]
fn queens_document_is_native() {
    let text = r#"{"format":"queendoku","version":1,"queens":{"size":4}}"#;
    let content = detect_content(text.as_bytes(), PuzzleKind::Sudoku).unwrap();
    assert!(matches!(
        content,
        DetectedContent::Sessions(reader) if reader.is_native
    ));
}

#[test]
fn matrix_of_zeros_and_ones_is_a_queens_board() {
    let text = format!("1 0 0 0 0 0 0 0 0\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(8));
    assert_eq!(
        detect_kind(&text, PuzzleKind::Sudoku),
        Ok(PuzzleKind::Queens)
    );
}

#[test]
fn digits_in_captions_do_not_hide_queens_boards() {
    let text = "Solution 2345\n0100\n0001\n1000\n0010\n".repeat(20);
    assert_eq!(
        detect_kind(&text, PuzzleKind::Sudoku),
        Ok(PuzzleKind::Queens)
    );
}

#[test]
fn count_before_a_sudoku_is_not_a_queens_board() {
    let text = format!("1\n\n{EASY_PUZZLE}\n");
    assert_eq!(
        detect_kind(&text, PuzzleKind::Queens),
        Ok(PuzzleKind::Sudoku)
    );
}
