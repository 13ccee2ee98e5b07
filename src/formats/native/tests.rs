use std::assert_matches;
use std::fs;
use std::path::{Path, PathBuf};

use super::{find_newer_feature, is_native_document, read_document, write_document};
use crate::formats::tests::{create_digit_set, create_easy_session, read_single_error};
use crate::formats::{DocumentError, JsonError, ReadErrorKind};
use crate::game::queens::Piece;
use crate::game::sudoku::{Cell, CellColour};
use crate::game::{AnySession, Metadata, QueensSession, SudokuSession};
use crate::grid::{CellIndex, Coordinates, Digit};
use crate::sudoku::{Cage, ExtraRule, RulesError, Switch, Symbols, Variant};
use crate::test_support::sudoku::{create_cells, parse_grid};

fn get_fixture_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/documents")
}

fn read_fixture(file_name: &str) -> AnySession {
    read_document(&fs::read_to_string(get_fixture_directory().join(file_name)).unwrap()).unwrap()
}

fn read_sudoku_fixture(file_name: &str) -> SudokuSession {
    let AnySession::Sudoku(session) = read_fixture(file_name) else {
        panic!("{file_name} is not a Sudoku");
    };
    session
}

fn read_queens_fixture(file_name: &str) -> QueensSession {
    let AnySession::Queens(session) = read_fixture(file_name) else {
        panic!("{file_name} is not a queens board");
    };
    session
}

fn create_document(fields: &str) -> String {
    format!("{{\"format\":\"queendoku\",\"version\":2,{fields}}}\n")
}

/// Returns a document with an empty 4×4 and the additional `fields`.
fn create_sudoku_document(fields: &str) -> String {
    create_document(&format!(
        r#""sudoku":{{"side":4,"givens":{:?},{fields}}}"#,
        [0; 16]
    ))
}

fn read_error(text: &str) -> ReadErrorKind {
    read_document(text).unwrap_err().kind
}

#[test]
fn every_v1_document_is_written_back_whole() {
    let entries = Vec::from_iter(get_fixture_directory().read_dir().unwrap());
    assert_eq!(entries.len(), 9);
    for entry in entries {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        let expected = text.replacen(r#""version":1"#, r#""version":2"#, 1);
        let written = write_document(&read_document(&text).unwrap());
        assert_eq!(written.replace(r#","unranked":true"#, ""), expected);
    }
}

#[test]
fn v1_metadata_is_read() {
    let expected = Metadata {
        title: Some("Tuesday \"№ 1\"".to_owned()),
        author: Some("Jo".to_owned()),
        rating: Some("Mild".to_owned()),
        rules_text: Some("First line\nSecond line".to_owned()),
        unread_text: None,
    };
    assert_eq!(*read_fixture("every-field.json").metadata(), expected);
}

#[test]
fn v1_cells_are_read() {
    let mut expected = [Cell::default(); 16];
    expected[0].clue = Digit::new(1);
    expected[1].player_digit = Digit::new(2);
    expected[1].solver_digit = Digit::new(3);
    expected[1].colour = Some(CellColour::Pink);
    expected[11].excluded = create_digit_set([2, 3]);
    expected[11].centre_marks = create_digit_set([1, 4]);
    expected[15].clue = Digit::new(4);
    assert_eq!(read_sudoku_fixture("every-field.json").cells(), expected);
}

#[test]
fn v1_rules_are_read() {
    let regions = [0, 0, 0, 0, 1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 3].map(Some);
    let expected = Variant {
        side: 4,
        regions: regions.into_iter().chain([None]).collect(),
        switches: vec![
            Switch::FallingDiagonal,
            Switch::RisingDiagonal,
            Switch::DisjointGroups,
            Switch::AntiKnight,
            Switch::AntiKing,
        ],
        extra_regions: vec![create_cells([5, 6, 9, 10])],
        cages: vec![
            Cage {
                cells: create_cells([0, 1]),
                sum: Some(3),
            },
            Cage {
                cells: create_cells([12, 13]),
                sum: None,
            },
        ],
    };
    assert_eq!(
        *read_sudoku_fixture("every-field.json").rules().variant(),
        expected
    );
}

#[test]
fn v1_undo_stack_restores_rules_and_clues() {
    let mut session = read_sudoku_fixture("every-field.json");
    assert!(session.history.undo());
    assert!(session.rules().is_plain());
    assert!(session.history.undo());
    assert_eq!(session.cells()[0].clue, Digit::new(2));
    assert!(!session.history.undo());
}

#[test]
fn v1_redo_stack_restores_rules_and_digits() {
    let mut session = read_sudoku_fixture("every-field.json");
    assert!(session.history.redo());
    assert_eq!(session.rules().variant().switches, [Switch::AntiKing]);
    assert_eq!(session.cells()[4].player_digit, Digit::new(4));
    assert!(!session.history.redo());
}

#[test]
fn v1_symbols_are_read() {
    for (file_name, expected) in [
        ("played.json", Symbols::DigitsThenLetters),
        ("symbols-numbers.json", Symbols::Numbers),
        ("symbols-hex.json", Symbols::Hex),
        ("every-field.json", Symbols::Letters),
    ] {
        assert_eq!(read_sudoku_fixture(file_name).symbols(), expected);
    }
}

#[test]
fn v1_classic_session_is_read() {
    let session = read_sudoku_fixture("played.json");
    let clues = ".4.....5....31...878..2.6......5.1...5.4.2.9...7.3......8.6..724...98....3.....1.";
    assert_eq!(session.to_grid(|cell| cell.clue), parse_grid(clues));
    assert_eq!(session.cells()[9].colour, Some(CellColour::Sky));
    assert_eq!(session.stats.elapsed_seconds, 95);
}

#[test]
fn v1_variants_are_read() {
    for (file_name, expected) in [
        ("diagonal.json", ExtraRule::Diagonals),
        ("jigsaw.json", ExtraRule::JigsawRegions),
        ("killer.json", ExtraRule::KillerCages),
    ] {
        assert_eq!(
            read_sudoku_fixture(file_name)
                .rules()
                .variant()
                .list_extra_rules(),
            [expected]
        );
    }
}

#[test]
fn v1_pieces_are_read() {
    let session = read_queens_fixture("queens-solved.json");
    assert_eq!(session.size(), 6);
    assert_eq!(
        session.piece_at(Coordinates { row: 0, column: 1 }),
        Piece::Queen
    );
    assert_eq!(
        session.cells()[6..10],
        [
            Piece::Blocked,
            Piece::Cross,
            Piece::Free,
            Piece::SolverQueen
        ]
    );
}

#[test]
fn v1_queens_undo_stack_empties_the_board() {
    let mut session = read_queens_fixture("queens-played.json");
    assert_eq!(session.history.undo_stack().len(), 4);
    while session.history.undo() {}
    assert_eq!(session.cells(), [Piece::Free; 64]);
}

#[test]
fn queens_redo_stack_round_trips() {
    let text =
        create_document(r#""queens":{"size":4,"squares":[],"redo":[{"cells":[[3,3,"cross"]]}]}"#);
    let session = read_document(&text).unwrap();
    assert_eq!(write_document(&session), text);
    let AnySession::Queens(mut session) = session else {
        panic!("the document is not a queens board");
    };
    assert!(session.history.redo());
    assert_eq!(session.cells()[CellIndex::new(10)], Piece::Cross);
}

#[test]
fn empty_strings_are_missing_metadata() {
    let text =
        create_document(r#""title":"","author":"","rating":"","prose":"","queens":{"size":4}"#);
    assert_eq!(
        *read_document(&text).unwrap().metadata(),
        Metadata::default()
    );
}

#[test]
fn written_document_is_recognized() {
    let text = write_document(&create_easy_session().into());
    assert!(is_native_document(&text));
    assert_eq!(find_newer_feature(&text), None);
}

#[test]
fn newer_version_is_rejected_whatever_its_schema() {
    let error = read_single_error(r#"{"format": "queendoku", "version": 3, "sudoku": 1}"#);
    assert_eq!(
        error.kind,
        DocumentError::NewerVersion { version: 3 }.into()
    );
}

#[test]
fn missing_version_is_rejected() {
    assert_eq!(
        read_error(r#"{"format":"queendoku","queens":{"size":4}}"#),
        DocumentError::InvalidHeader.into()
    );
}

#[test]
fn document_without_a_puzzle_is_rejected() {
    assert_eq!(
        read_error(&create_document(r#""title":"T""#)),
        DocumentError::WrongPuzzleCount { count: 0 }.into()
    );
}

#[test]
fn document_with_two_puzzles_is_rejected() {
    insta::assert_snapshot!(
        read_error(&create_document(r#""sudoku":{},"queens":{}"#)),
        @r#"expected exactly one of the keys "sudoku", "queens" or "region_queens", found 2"#
    );
}

#[test]
fn unknown_rule_is_rejected() {
    assert_matches!(
        read_error(&create_sudoku_document(r#""rules":{"thermometers":[]}"#)),
        ReadErrorKind::Json(JsonError::Invalid { .. })
    );
}

#[test]
fn invalid_cells_are_rejected_with_their_cause() {
    for (fields, expected) in [
        (
            r#""cells":[[5,1,{}]]"#,
            DocumentError::CellOutOfRange {
                row_number: 5,
                column_number: 1,
                side: 4,
            },
        ),
        (
            r#""undo":[{"cells":[[1,0,{}]]}]"#,
            DocumentError::CellOutOfRange {
                row_number: 1,
                column_number: 0,
                side: 4,
            },
        ),
        (
            r#""cells":[[2,3,{}],[1,1,{}],[2,3,{}]]"#,
            DocumentError::DuplicateCell {
                row_number: 2,
                column_number: 3,
            },
        ),
        (
            r#""cells":[[1,1,{"notes":[5]}]]"#,
            DocumentError::DigitOutOfRange { digit: 5, side: 4 },
        ),
        (
            r#""cells":[[1,1,{"colour":7}]]"#,
            DocumentError::UnknownColour { colour: 7 },
        ),
    ] {
        assert_eq!(
            read_error(&create_sudoku_document(fields)),
            expected.into(),
            "{fields}"
        );
    }
}

#[test]
fn wrong_number_of_givens_is_rejected() {
    let text = create_document(r#""sudoku":{"side":4,"givens":[1]}"#);
    assert_eq!(
        read_error(&text),
        DocumentError::WrongGivenCount { count: 1, side: 4 }.into()
    );
}

#[test]
fn sudoku_side_out_of_range_is_rejected() {
    let text = create_document(r#""sudoku":{"side":4000000000}"#);
    assert_eq!(
        read_error(&text),
        RulesError::SideOutOfRange {
            side: 4_000_000_000
        }
        .into()
    );
}

#[test]
fn queens_size_out_of_range_is_rejected() {
    let text = create_document(r#""queens":{"size":1001}"#);
    assert_eq!(
        read_error(&text),
        ReadErrorKind::QueensSizeOutOfRange { size: 1001 }
    );
}

#[test]
fn rules_in_a_queens_move_are_rejected() {
    let text = create_document(r#""queens":{"size":4,"undo":[{"cells":[],"rules":{}}]}"#);
    assert_eq!(read_error(&text), DocumentError::UnexpectedRules.into());
}
