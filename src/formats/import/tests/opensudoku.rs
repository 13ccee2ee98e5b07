use std::assert_matches;

use crate::formats::tests::{create_digit_set, read_single_error, read_single_session};
use crate::formats::{OpenSudokuError, ReadErrorKind, XmlError};
use crate::game::{Labels, SudokuSession};
use crate::grid::Digit;
use crate::test_support::sudoku::EASY_PUZZLE;

/// Reads a saved game of `version` whose cells after the `first_cells` are blank.
fn read_saved_game(version: u8, first_cells: &[&str]) -> SudokuSession {
    let cells = first_cells.concat() + &"0|-|1|".repeat(81 - first_cells.len());
    read_single_session(format!(
        "<opensudoku><game data='version: {version}&#10;{cells}'/></opensudoku>"
    ))
}

#[test]
fn editable_cell_is_the_players_and_any_other_is_a_clue() {
    let session = read_saved_game(1, &["5|-|0|", "4|-|1|"]);
    assert_eq!(session.cells()[0].clue, Digit::new(5));
    assert_eq!(session.cells()[1].clue, None);
    assert_eq!(session.cells()[1].player_digit, Digit::new(4));
}

#[test]
fn notes_of_version_1_are_a_list() {
    assert_eq!(
        read_saved_game(1, &["0|2,6,|1|"]).cells()[0].centre_marks,
        create_digit_set([2, 6])
    );
}

#[test]
fn notes_of_later_versions_are_a_bit_mask() {
    assert_eq!(
        read_saved_game(2, &["0|34|1|"]).cells()[0].centre_marks,
        create_digit_set([2, 6])
    );
}

#[test]
fn version_4_has_two_fields_of_notes() {
    let data = format!("version: 4&#10;5|0|0|0|0|2|32|1|{}", "0|0|0|1|".repeat(79));
    for text in [
        format!("<opensudoku><game data='{data}'/></opensudoku>"),
        format!("<opensudoku2><game cells_data='{data}'/></opensudoku2>"),
    ] {
        let session = read_single_session(text);
        assert_eq!(
            (session.cells()[0].clue, session.cells()[1].centre_marks),
            (Digit::new(5), create_digit_set([2, 6]))
        );
    }
}

#[test]
fn folder_element_gives_the_title() {
    let text = format!(
        "<opensudoku><folder name='A &amp; B'><game data='{EASY_PUZZLE}'/></folder></opensudoku>"
    );
    assert_eq!(
        read_single_session(text).metadata.title.as_deref(),
        Some("A & B")
    );
}

#[test]
fn game_inherits_the_labels_that_it_lacks() {
    let text = format!(
        "<opensudoku><name>All</name><author>Jo &amp; Al</author><level></level>\
         <game data='{EASY_PUZZLE}' name='First' author=''/></opensudoku>"
    );
    let expected = Labels {
        title: Some("First"),
        author: Some("Jo & Al"),
        rating: None,
    };
    assert_eq!(read_single_session(text).metadata.labels(), expected);
}

#[test]
fn short_saved_game_is_rejected() {
    let error = read_single_error("<opensudoku><game data='version: 1 5|-|0|'/></opensudoku>");
    assert_eq!(error.kind, OpenSudokuError::InvalidSavedGame.into());
}

#[test]
fn game_of_another_size_is_rejected() {
    let error = read_single_error("<opensudoku><game data='1200340000000000'/></opensudoku>");
    assert_eq!(error.kind, OpenSudokuError::NotClassic.into());
}

#[test]
fn deep_nesting_is_rejected() {
    assert_eq!(
        read_single_error(format!("<opensudoku>{}", "<a>".repeat(1000))).kind,
        XmlError::TooDeep.into()
    );
}

#[test]
fn unclosed_root_is_rejected() {
    assert_eq!(
        read_single_error("<opensudoku>").kind,
        XmlError::Truncated.into()
    );
}

#[test]
fn mismatched_end_tag_is_rejected() {
    assert_matches!(
        read_single_error("<opensudoku></a>").kind,
        ReadErrorKind::Xml(XmlError::Invalid { .. })
    );
}
