use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::driver::TestWorkspace;
use crate::app::{AnyEditor, Command, Event};
use crate::game::Metadata;
use crate::grid::CellIndex;
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

/// Opens `a.txt` and enters a 4 in cell 2 of its first record, [`EASY_PUZZLE`].
fn create_workspace_with_progress() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("a.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .enter_digit(2, 4);
    driver
}

#[test]
fn progress_returns_when_its_record_is_selected_again() {
    let mut driver = create_workspace_with_progress();
    assert_eq!(
        driver.send(Command::StepSelection(1)).format_clues(),
        HARDEST_PUZZLE
    );
    assert_eq!(driver.send(Command::StepSelection(-1)).get_digit(2), 4);
}

#[test]
fn progress_is_shared_with_the_same_puzzle_in_another_list() {
    let mut driver = create_workspace_with_progress();
    driver
        .open_lines("b.txt", &[HARDEST_PUZZLE, EASY_PUZZLE])
        .send(Command::SelectRecord(1));
    assert_eq!(driver.get_digit(2), 4);
    assert_eq!(driver.format_title(), "Puzzle 2");
}

#[test]
fn list_that_was_unavailable_keeps_its_progress_after_a_copy_was_opened() {
    let mut driver = create_workspace_with_progress();
    fs::remove_file(driver.resolve_path("a.txt")).unwrap();
    driver
        .open_lines("copy.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .send(Command::NewBoard);
    let mut driver = driver.restart();
    assert_eq!(
        driver
            .open_lines("a.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
            .get_digit(2),
        4
    );
}

#[test]
fn shared_session_takes_the_labels_of_the_selected_record() {
    let mut driver = create_workspace_with_progress();
    driver.open_lines("b.txt", &[&format!("{EASY_PUZZLE} Monday"), HARDEST_PUZZLE]);
    assert_eq!(driver.get_digit(2), 4);
    assert_eq!(driver.format_title(), "Monday");
}

#[test]
fn relabelled_session_keeps_its_editor_state() {
    let mut driver = create_workspace_with_progress();
    driver.open_lines("b.txt", &[&format!("{EASY_PUZZLE} Monday"), HARDEST_PUZZLE]);
    let board = driver.workspace.active_board();
    let AnyEditor::Sudoku(editor) = &board.editor else {
        unreachable!()
    };
    assert_eq!(editor.selection().cells(), [CellIndex::new(2)]);
    assert_eq!(board.revision(), 1);
}

#[test]
fn shared_session_keeps_a_title_that_the_player_set() {
    let mut driver = create_workspace_with_progress();
    driver.set_title("Mine");
    driver.open_lines("b.txt", &[&format!("{EASY_PUZZLE} Monday"), HARDEST_PUZZLE]);
    assert_eq!(driver.format_title(), "Mine");
}

#[test]
fn open_session_is_renumbered_when_its_list_was_reordered() {
    let driver = create_workspace_with_progress();
    fs::write(
        driver.resolve_path("a.txt"),
        format!("{HARDEST_PUZZLE}\n{EASY_PUZZLE}\n"),
    )
    .unwrap();
    let driver = driver.restart();
    assert_eq!(driver.get_digit(2), 4);
    assert_eq!(driver.format_title(), "Puzzle 2");
}

#[test]
fn unreadable_record_leaves_the_board() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("a.txt", &[EASY_PUZZLE, &HARDEST_PUZZLE[1..]])
        .send(Command::SelectRecord(1));
    assert_eq!(driver.format_clues(), EASY_PUZZLE);
    assert_eq!(driver.workspace.format_alerts().len(), 1);
}

#[test]
fn another_record_of_the_list_is_not_offered_back() {
    let mut driver = create_workspace_with_progress();
    driver.send(Command::SelectRecord(1));
    assert!(driver.workspace.sessions().restore_offer.is_none());
}

/// Returns a directory whose newest autosave is an untouched record, and whose older one has a 4 in its cell 2.
fn create_directory_with_older_progress() -> Arc<TempDir> {
    let first = create_workspace_with_progress();
    let mut second = TestWorkspace::in_directory(first.directory.clone());
    assert_eq!(second.send(Command::SelectRecord(0)).get_digit(2), 0);
    first.exit();
    second.exit()
}

#[test]
fn untouched_board_takes_stored_progress_that_is_listed_before_the_list_opens() {
    let driver = TestWorkspace::in_directory(create_directory_with_older_progress());
    assert_eq!(driver.get_digit(2), 4);
}

#[test]
fn untouched_board_takes_stored_progress_that_is_listed_after_the_list_opens() {
    let mut driver = TestWorkspace::start_without_waiting(create_directory_with_older_progress());
    driver.workspace.run_deferred_jobs();
    driver.send_without_waiting(Event::PollJobs);
    assert!(driver.workspace.active_collection().is_some());
    assert_eq!(driver.send(Event::PollJobs).get_digit(2), 4);
}

#[test]
fn untouched_board_takes_stored_progress_while_its_list_is_unavailable() {
    let directory = create_directory_with_older_progress();
    fs::remove_file(directory.path().join("a.txt")).unwrap();
    assert_eq!(TestWorkspace::in_directory(directory).get_digit(2), 4);
}

#[test]
fn rules_text_that_the_player_typed_survives_another_record_and_a_restart() {
    let mut driver = TestWorkspace::new();
    let metadata = Metadata {
        rules_text: Some("No knights".to_owned()),
        ..Metadata::default()
    };
    driver
        .open_lines("a.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .send(Command::EditMetadata(Box::new(metadata.clone())))
        .send(Command::SelectRecord(1));
    let mut driver = driver.restart();
    driver.send(Command::SelectRecord(0));
    assert_eq!(driver.sudoku_session().metadata, metadata);
}
