use std::fs;

use super::driver::TestWorkspace;
use crate::app::Command;
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

/// Returns a JSON document with `puzzle`, and an unread array for each of `keys`.
fn create_document(puzzle: &str, keys: &[&str]) -> String {
    let arrays = String::from_iter(keys.iter().map(|key| format!(r#","{key}":[[1,2],[3,4]]"#)));
    format!("{{\"puzzle\":\"{puzzle}\"{arrays}}}\n")
}

#[track_caller]
fn assert_only_alert(driver: &TestWorkspace, expected: &str) {
    let alerts = driver.workspace.format_alerts();
    assert!(
        alerts.len() == 1 && alerts[0].contains(expected),
        "{alerts:?}"
    );
}

#[test]
fn diagnostic_does_not_turn_one_puzzle_into_a_list() {
    let mut driver = TestWorkspace::new();
    driver.paste(&create_document(EASY_PUZZLE, &["first"]));
    assert_only_alert(&driver, "\"first\" was not read");
    assert!(driver.workspace.active_collection().is_none());
}

#[test]
fn further_diagnostics_are_counted() {
    let mut driver = TestWorkspace::new();
    driver.paste(
        &(create_document(EASY_PUZZLE, &["first"]) + &create_document(HARDEST_PUZZLE, &["second"])),
    );
    assert_only_alert(&driver, "1 more remark");
}

#[test]
fn diagnostic_in_a_later_batch_is_shown() {
    let mut driver = TestWorkspace::new();
    let path = driver.resolve_path("list.txt");
    let lines = format!("{EASY_PUZZLE}\n").repeat(3000);
    fs::write(
        &path,
        [
            lines.as_bytes(),
            EASY_PUZZLE.as_bytes(),
            b" title \xca\xfd\n",
        ]
        .concat(),
    )
    .unwrap();
    driver.send(Command::OpenFile(path));
    assert_only_alert(&driver, "not UTF-8");
}

#[test]
fn diagnostic_outlasts_the_restoring_of_progress() {
    let mut driver = TestWorkspace::new();
    let text = create_document(EASY_PUZZLE, &["first"]) + &create_document(HARDEST_PUZZLE, &[]);
    driver
        .paste(&text)
        .enter_digit(2, 4)
        .send(Command::NewBoard)
        .paste(&text);
    assert_eq!(driver.get_digit(2), 4);
    assert_only_alert(&driver, "\"first\"");
}

#[test]
fn next_input_clears_the_diagnostic() {
    let mut driver = TestWorkspace::new();
    driver
        .paste(&create_document(EASY_PUZZLE, &["first"]))
        .paste(HARDEST_PUZZLE);
    assert_eq!(driver.workspace.format_alerts(), [""; 0]);
}
