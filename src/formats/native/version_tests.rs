//! Version 2 of the format, and its relation to version 1.

use super::{read_document, write_document};
use crate::formats::DocumentError;
use crate::formats::tests::{create_digit_set, read_single_error};
use crate::game::{AnySession, PlayStats};

const VERSION_1_GAME: &str = r#"{"format":"queendoku","version":1,"sudoku":{"side":4,"givens":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"cells":[[1,1,{"notes":[1,3]}]],"seconds":9,"undo":[{"cells":[[1,1,{"notes":[1]}]]}]}}"#;
const VERSION_2_GAME: &str = include_str!("../../../tests/fixtures/v2/game.json");
const VERSION_2_QUEENS: &str = include_str!("../../../tests/fixtures/v2/queens.json");

#[test]
fn version_1_notes_become_centre_marks_also_in_the_history() {
    let Ok(AnySession::Sudoku(mut session)) = read_document(VERSION_1_GAME) else {
        panic!("expected a Sudoku");
    };
    assert_eq!(session.cells()[0].centre_marks, create_digit_set([1, 3]));
    assert!(session.cells()[0].corner_marks.is_empty());
    session.history.undo();
    assert_eq!(session.cells()[0].centre_marks, create_digit_set([1]));
}

#[test]
fn migration_keeps_a_started_game_out_of_the_record() {
    let expected = VERSION_1_GAME
        .replace(r#""version":1"#, r#""version":2"#)
        .replace(r#""seconds":9"#, r#""seconds":9,"unranked":true"#)
        + "\n";
    assert_eq!(
        write_document(&read_document(VERSION_1_GAME).unwrap()),
        expected
    );
}

#[test]
fn version_2_has_both_kinds_of_marks_and_the_stats() {
    let Ok(AnySession::Sudoku(session)) = read_document(VERSION_2_GAME) else {
        panic!("expected a Sudoku");
    };
    assert_eq!(session.cells()[2].centre_marks, create_digit_set([2, 3]));
    assert_eq!(session.cells()[2].corner_marks, create_digit_set([4]));
    let expected = PlayStats {
        elapsed_seconds: 61,
        hint_count: 2,
        is_unranked: true,
    };
    assert_eq!(session.stats, expected);
}

#[test]
fn version_2_is_written_as_it_was_read() {
    for text in [VERSION_2_GAME, VERSION_2_QUEENS] {
        assert_eq!(write_document(&read_document(text).unwrap()), text);
    }
}

#[test]
fn unknown_extension_is_refused_by_name_whatever_its_schema() {
    let text = r#"{"format":"queendoku","version":2,"requires":["spirals"],"spiral":{"turns":3}}"#;
    let name = "spirals".to_owned();
    assert_eq!(
        read_single_error(text).kind,
        DocumentError::UnknownExtension { name }.into()
    );
}

const GIVEN_QUEENS: &str = include_str!("../../../tests/fixtures/v2/given-queens.json");
const REGION_QUEENS: &str = include_str!("../../../tests/fixtures/v2/region-queens.json");

#[test]
fn documents_with_extensions_are_written_back_unchanged() {
    for text in [GIVEN_QUEENS, REGION_QUEENS] {
        assert_eq!(write_document(&read_document(text).unwrap()), text);
    }
}

#[test]
fn given_queen_in_the_history_requires_its_extension() {
    let text = GIVEN_QUEENS
        .replace(r#""free""#, r#""given""#)
        .replace(r#"[1,2,"given"],"#, "");
    assert_eq!(write_document(&read_document(&text).unwrap()), text);
}

#[test]
fn invalid_region_documents_are_rejected() {
    for (old, new, expected) in [
        (
            "[1,2,2,2,",
            "[1,2,2,",
            DocumentError::InvalidRegions { side: 4 },
        ),
        ("[0,2,", "[5,2,", DocumentError::InvalidRegions { side: 4 }),
        ("cross", "blocked", DocumentError::UnexpectedClue),
    ] {
        let error = read_document(&REGION_QUEENS.replace(old, new)).unwrap_err();
        assert_eq!(error.kind, expected.into());
    }
}
