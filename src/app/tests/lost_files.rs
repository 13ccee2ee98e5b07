//! Saved documents and autosaves that are changed or deleted behind the workspace.

use std::fs;

use super::driver::TestWorkspace;
use super::files::create_saved_workspace;
use crate::app::{Command, Event};
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

/// Replaces the board, and checks that Recent brings back its digit and its history.
#[track_caller]
fn assert_board_is_retained(mut driver: TestWorkspace) {
    driver.send(Command::NewBoard);
    driver.send(driver.create_restore_command(0));
    assert_eq!(driver.get_digit(2), 4);
    assert!(driver.workspace.active_board().can_undo());
}

#[test]
fn board_whose_file_was_deleted_is_retained() {
    let driver = create_saved_workspace();
    fs::remove_file(driver.resolve_path("game.json")).unwrap();
    assert_board_is_retained(driver);
}

#[test]
fn board_whose_file_changed_with_the_same_length_and_time_is_retained() {
    let driver = create_saved_workspace();
    let path = driver.resolve_path("game.json");
    let modified = path.metadata().unwrap().modified().unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace(r#""digit":4"#, r#""digit":2"#)).unwrap();
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(modified).unwrap();
    assert_board_is_retained(driver);
}

#[test]
fn board_whose_file_was_replaced_between_runs_is_retained() {
    let driver = create_saved_workspace().restart();
    fs::write(driver.resolve_path("game.json"), HARDEST_PUZZLE).unwrap();
    assert_board_is_retained(driver.restart());
}

#[test]
fn closed_board_whose_file_was_deleted_is_listed_by_another_window() {
    let first = create_saved_workspace();
    let mut second = TestWorkspace::in_directory(first.directory.clone());
    drop(first);
    fs::remove_file(second.resolve_path("game.json")).unwrap();
    assert_eq!(
        second.send(Event::WindowFocused).list_recent_titles().len(),
        1
    );
}

#[test]
fn board_becomes_unsaved_when_the_window_finds_its_file_deleted() {
    let mut driver = create_saved_workspace();
    fs::remove_file(driver.resolve_path("game.json")).unwrap();
    driver.send(Event::WindowFocused);
    assert!(driver.workspace.sessions().has_unsaved_work());
}

#[test]
fn board_stays_saved_if_its_file_is_rewritten_with_the_same_content() {
    let mut driver = create_saved_workspace();
    let path = driver.resolve_path("game.json");
    fs::write(
        &path,
        format!("\u{feff} {}", fs::read_to_string(&path).unwrap()),
    )
    .unwrap();
    assert_eq!(driver.send(Command::NewBoard).list_recent_titles(), [""; 0]);
}

#[test]
fn record_opens_afresh_after_its_autosave_was_deleted() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("a.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .enter_digit(2, 4)
        .send(Command::SelectRecord(1));
    let mut driver = driver.restart();
    fs::remove_dir_all(driver.resolve_path("state")).unwrap();
    driver.send(Command::SelectRecord(0));
    assert_eq!(driver.workspace.format_alerts().len(), 1);
    assert_eq!(
        driver.send(Command::SelectRecord(0)).format_clues(),
        EASY_PUZZLE
    );
}
