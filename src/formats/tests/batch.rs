use super::create_easy_session;
use crate::formats::Batch;
use crate::game::sudoku::InputMode;
use crate::game::{Metadata, SudokuSession};
use crate::grid::{CellIndex, Digit};

#[track_caller]
fn assert_round_trip(session: &SudokuSession) {
    let mut batch = Batch::default();
    batch.push_session(7, session.clone());
    let record = batch.get(0);
    assert_eq!(record.line(), 7);
    assert_eq!(record.labels(), session.metadata.labels());
    assert_eq!(record.rules_text(), session.metadata.rules_text.as_deref());
    assert_eq!(record.to_session().as_ref(), Ok(session));
}

#[test]
fn missing_labels_stay_missing() {
    let mut session = create_easy_session();
    session.metadata.author = Some("Jo".to_owned());
    assert_round_trip(&session);
}

#[test]
fn label_with_a_control_character_is_preserved() {
    assert_round_trip(
        &create_easy_session().with_fallback_metadata(Metadata::from_title("a\u{1f}b")),
    );
}

#[test]
fn rules_text_is_preserved() {
    let mut session = create_easy_session();
    session.metadata.rules_text = Some("No 7 touches a 3.".to_owned());
    assert_round_trip(&session);
}

#[test]
fn elapsed_time_is_preserved() {
    assert_round_trip(&SudokuSession {
        stats: crate::game::PlayStats {
            elapsed_seconds: 5,
            ..Default::default()
        },
        ..create_easy_session()
    });
}

#[test]
fn undone_move_is_preserved() {
    let mut session = create_easy_session();
    session.enter_digit(InputMode::Digits, &[CellIndex::new(2)], Digit::new(4));
    session.history.undo();
    assert_round_trip(&session);
}
