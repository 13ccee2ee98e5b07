//! Lists whose file has player entries.

use super::driver::TestWorkspace;
use crate::app::Command;
use crate::app::collection::ListScope;
use crate::formats::native::write_document;
use crate::test_support::collection::{enter_digit, get_entered_digit, parse_session};
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

/// Opens `saved.json`, which has one record of [`EASY_PUZZLE`] for each of `digits`. 0 stands for no entry in cell 2.
fn open_attempts(driver: &mut TestWorkspace, digits: &[u8]) {
    let format_attempt = |&digit: &u8| {
        let mut session = parse_session(EASY_PUZZLE);
        if digit != 0 {
            session = enter_digit(session, digit);
        }
        write_document(&session.into())
    };
    let text: String = digits.iter().map(format_attempt).collect();
    driver.open_lines("saved.json", &[&text]);
}

fn create_workspace_with_attempts(digits: &[u8]) -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    open_attempts(&mut driver, digits);
    driver
}

/// Enters a 4 in cell 2 of [`EASY_PUZZLE`] as the first record of `a.txt`.
fn create_workspace_with_other_list() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("a.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .enter_digit(2, 4);
    driver
}

/// Returns the player's digit in cell 2 of each exported row.
fn export_digits(driver: &TestWorkspace) -> Vec<u8> {
    let collection = driver.workspace.active_collection().unwrap();
    let selection = collection.to_selection(ListScope::All);
    selection
        .iter_sessions()
        .map(|session| get_entered_digit(&session.unwrap().try_into().unwrap()))
        .collect()
}

#[test]
fn open_session_of_another_list_does_not_hide_file_entries() {
    let mut driver = create_workspace_with_other_list();
    open_attempts(&mut driver, &[1, 2]);
    assert_eq!(driver.get_digit(2), 1);
    assert_eq!(export_digits(&driver), [1, 2]);
}

#[test]
fn stored_session_of_another_list_does_not_hide_file_entries() {
    let mut driver = create_workspace_with_other_list();
    driver.send(Command::NewBoard);
    open_attempts(&mut driver, &[1, 2]);
    assert_eq!(driver.get_digit(2), 1);
    assert_eq!(export_digits(&driver), [1, 2]);
    let collection = driver.workspace.active_collection().unwrap().collection();
    assert_eq!(collection.get_status(0), None);
}

#[test]
fn session_that_no_record_shows_is_offered_back() {
    let mut driver = create_workspace_with_other_list();
    open_attempts(&mut driver, &[1, 2]);
    assert!(driver.workspace.sessions().restore_offer.is_some());
}

#[test]
fn session_restored_from_recent_is_not_assigned_to_a_record_with_entries() {
    let mut driver = create_workspace_with_other_list();
    driver.send(Command::NewBoard);
    open_attempts(&mut driver, &[1, 2]);
    driver.send(driver.create_restore_command(0));
    assert_eq!(driver.get_digit(2), 4);
    assert_eq!(export_digits(&driver), [1, 2]);
}

#[test]
fn work_on_one_attempt_leaves_the_other() {
    let mut driver = create_workspace_with_attempts(&[1, 2]);
    driver.enter_digit(2, 4).send(Command::SelectRecord(1));
    assert_eq!(driver.get_digit(2), 2);
    assert_eq!(export_digits(&driver), [4, 2]);
}

#[test]
fn each_attempt_keeps_its_own_work_after_a_restart() {
    let mut driver = create_workspace_with_attempts(&[1, 2]);
    driver.enter_digit(2, 4).send(Command::SelectRecord(1));
    driver.enter_digit(2, 6).send(Command::NewBoard);
    let mut driver = driver.restart();
    assert_eq!(export_digits(&driver), [4, 6]);
    assert_eq!(driver.send(Command::SelectRecord(0)).get_digit(2), 4);
    assert_eq!(driver.send(Command::SelectRecord(1)).get_digit(2), 6);
}

#[test]
fn record_without_entries_does_not_take_the_session_of_an_attempt() {
    let mut driver = create_workspace_with_attempts(&[1, 0]);
    driver.enter_digit(2, 4).send(Command::SelectRecord(1));
    assert_eq!(export_digits(&driver), [4, 0]);
    assert_eq!(driver.send(Command::SelectRecord(0)).get_digit(2), 4);
}

#[test]
fn untouched_board_does_not_hide_the_entries_of_a_rewritten_file() {
    let mut driver = create_workspace_with_attempts(&[1, 2]);
    open_attempts(&mut driver, &[4, 2]);
    assert_eq!(driver.get_digit(2), 4);
}

#[test]
fn restored_board_with_file_entries_ignores_the_session_of_another_list() {
    let mut driver = create_workspace_with_other_list();
    open_attempts(&mut driver, &[1, 2]);
    assert_eq!(driver.restart().get_digit(2), 1);
}

#[test]
fn restored_board_keeps_its_file_entries_after_its_list_was_closed() {
    let mut driver = create_workspace_with_other_list();
    open_attempts(&mut driver, &[1, 2]);
    driver.send(Command::CloseList);
    assert_eq!(driver.restart().get_digit(2), 1);
}

#[test]
fn restored_board_without_entries_does_not_take_the_session_of_an_attempt() {
    let mut driver = create_workspace_with_attempts(&[1, 0]);
    driver.enter_digit(2, 4).send(Command::SelectRecord(1));
    assert_eq!(export_digits(&driver.restart()), [4, 0]);
}
