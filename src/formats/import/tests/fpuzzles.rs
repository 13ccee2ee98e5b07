use std::assert_matches;

use serde_json::{Value, json};

use crate::formats::tests::{create_digit_set, read_single_error, read_single_session};
use crate::formats::{FPuzzlesError, ReadErrorKind};
use crate::game::SudokuSession;
use crate::grid::{Coordinates, Digit};
use crate::sudoku::{Cage, RulesError, Switch};
use crate::test_support::sudoku::create_cells;

/// Returns an empty 4×4 in which the value at the JSON `path` is `value`.
fn create_document(path: &[&str], value: Value) -> String {
    let mut document = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    let mut target = &mut document;
    for key in path {
        target = match key.parse::<usize>() {
            Ok(index) => &mut target[index],
            Err(_) => &mut target[key],
        };
    }
    *target = value;
    document.to_string()
}

fn read_with(path: &[&str], value: Value) -> SudokuSession {
    read_single_session(create_document(path, value))
}

fn read_error_with(path: &[&str], value: Value) -> ReadErrorKind {
    read_single_error(create_document(path, value)).kind
}

#[test]
fn given_value_is_a_clue_and_any_other_is_the_players() {
    let session = read_with(
        &["grid", "0"],
        json!([{ "value": 1, "given": true }, { "value": 2 }, {}, {}]),
    );
    assert_eq!(session.cells()[0].clue, Digit::new(1));
    assert_eq!(session.cells()[1].clue, None);
    assert_eq!(session.cells()[1].player_digit, Digit::new(2));
}

#[test]
fn pencil_marks_become_marks_and_exclusions() {
    let cell = json!({ "centerPencilMarks": [1], "cornerPencilMarks": ["2"], "givenPencilMarks": [1, 2, 3] });
    let cell = read_with(&["grid", "0", "0"], cell).cells()[0];
    assert_eq!(cell.centre_marks, create_digit_set([1]));
    assert_eq!(cell.corner_marks, create_digit_set([2]));
    assert_eq!(cell.excluded, create_digit_set([4]));
}

#[test]
fn switch_is_read() {
    assert_eq!(
        read_with(&["antiking"], json!(true))
            .rules()
            .variant()
            .switches,
        [Switch::AntiKing]
    );
}

#[test]
fn killer_cage_is_read() {
    let session = read_with(
        &["killercage"],
        json!([{ "cells": ["R1C2", "R2C2"], "value": "5" }]),
    );
    assert_eq!(
        session.rules().variant().cages,
        [Cage {
            cells: create_cells([1, 5]),
            sum: Some(5)
        }]
    );
}

#[test]
fn small_extra_region_is_a_cage_without_a_sum() {
    let session = read_with(&["extraregion"], json!([{ "cells": ["R1C1", "R4C4"] }]));
    assert_eq!(
        session.rules().variant().cages,
        [Cage {
            cells: create_cells([0, 15]),
            sum: None
        }]
    );
}

#[test]
fn ruleset_is_the_rules_text() {
    assert_eq!(
        read_with(&["ruleset"], json!(" Be kind "))
            .metadata
            .rules_text
            .as_deref(),
        Some("Be kind")
    );
}

#[test]
fn drawings_give_a_rules_text() {
    assert!(
        read_with(&["circle"], json!([{}]))
            .metadata
            .rules_text
            .is_some()
    );
}

#[test]
fn empty_title_is_no_title() {
    assert_eq!(read_with(&["title"], json!("")).metadata.title, None);
}

#[test]
fn only_unsupported_rules_that_are_in_use_are_named() {
    let error = read_single_error(
        r#"{"size": 4, "grid": [[{}]], "thermometer": [{}], "ratio": [{}], "arrow": []}"#,
    );
    insta::assert_snapshot!(
        error,
        @"line 1: the puzzle has rules that Queendoku does not support: ratio (black Kropki dots), thermometer"
    );
}

#[test]
fn digit_above_the_side_is_rejected() {
    assert_eq!(
        read_error_with(&["grid", "1", "2", "value"], json!(5)),
        FPuzzlesError::DigitOutOfRange {
            cell: Coordinates { row: 1, column: 2 },
            side: 4
        }
        .into()
    );
}

#[test]
fn grid_of_another_size_is_rejected() {
    assert_eq!(
        read_error_with(&["size"], json!(6)),
        FPuzzlesError::WrongGridShape { side: 6 }.into()
    );
}

#[test]
fn cage_outside_the_grid_is_rejected() {
    assert_matches!(
        read_error_with(&["killercage"], json!([{ "cells": ["R5C1"] }])),
        ReadErrorKind::FPuzzles(FPuzzlesError::InvalidCellName { .. })
    );
}

#[test]
fn cage_sum_that_is_not_a_number_is_rejected() {
    assert_matches!(
        read_error_with(
            &["killercage"],
            json!([{ "cells": ["R1C1"], "value": "<5" }])
        ),
        ReadErrorKind::FPuzzles(FPuzzlesError::InvalidCageSum { .. })
    );
}

#[test]
fn side_out_of_range_is_rejected() {
    assert_eq!(
        read_error_with(&["size"], json!(36)),
        RulesError::SideOutOfRange { side: 36 }.into()
    );
}

#[test]
fn link_payload_is_decompressed() {
    // The payload is `{"size":4}`.
    let error = read_single_error("https://f-puzzles.com/?load=N4IgzglgXgpiBcAWAvkA&a=1");
    assert_eq!(error.kind, FPuzzlesError::WrongGridShape { side: 4 }.into());
}

#[test]
fn link_to_a_server_is_rejected() {
    assert_eq!(
        read_single_error("https://sudokupad.app/abc123").kind,
        FPuzzlesError::UnsupportedLink.into()
    );
}
