use std::assert_matches;
use std::fs;
use std::sync::Arc;

use super::driver::TestWorkspace;
use super::driver::toggle_first_queen;
use crate::app::collection::{CollectionCommand, ListScope};
use crate::app::queens::QueensCommand;
use crate::app::{Command, Dialog, EditorAction, Effect, Event, ViewCommand};
use crate::collection::{CollectionQuery, RecordFilter};
use crate::game::PuzzleKind;
use crate::storage::{Settings, ThemePreference};
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

fn create_workspace_with_work() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver.paste(EASY_PUZZLE).enter_digit(2, 4);
    driver
}

fn create_workspace_with_failing_autosave() -> TestWorkspace {
    let directory = Arc::new(tempfile::tempdir().unwrap());
    fs::write(directory.path().join("state"), "not a directory").unwrap();
    let mut driver = TestWorkspace::in_directory(directory);
    driver.paste(EASY_PUZZLE);
    driver
}

#[test]
fn replaced_session_with_work_goes_under_recent() {
    let mut driver = create_workspace_with_work();
    driver.send(Command::NewBoard);
    assert_eq!(driver.list_recent_titles(), ["Puzzle of 30 clues"]);
}

#[test]
fn replaced_session_without_work_is_discarded() {
    let mut driver = TestWorkspace::new();
    driver.paste(EASY_PUZZLE).send(Command::NewBoard);
    assert_eq!(driver.restart().list_recent_titles(), [""; 0]);
}

#[test]
fn restored_session_keeps_its_undo_history() {
    let mut driver = create_workspace_with_work();
    driver.send(Command::NewBoard);
    let mut driver = driver.restart();
    driver.send(driver.create_restore_command(0));
    assert_eq!(driver.get_digit(2), 4);
    assert_eq!(driver.send(EditorAction::Undo).get_digit(2), 0);
}

#[test]
fn superseded_restore_leaves_the_session_under_recent() {
    let mut driver = create_workspace_with_work();
    driver.paste(HARDEST_PUZZLE);
    driver.send_without_waiting(driver.create_restore_command(0));
    driver.send(Command::NewBoard);
    assert_eq!(driver.format_clues(), ".".repeat(81));
    assert_eq!(
        driver.restart().list_recent_titles(),
        ["Puzzle of 30 clues"]
    );
}

#[test]
fn repeated_restore_opens_the_session_once() {
    let mut driver = create_workspace_with_work();
    driver.send(Command::NewBoard);
    let command = driver.create_restore_command(0);
    driver.send_without_waiting(command.clone());
    driver.send(command);
    assert_eq!(driver.list_recent_titles(), [""; 0]);
    assert_eq!(driver.restart().get_digit(2), 4);
}

#[test]
fn session_open_in_another_window_is_not_restored() {
    let mut first = create_workspace_with_work();
    first.send(Command::NewBoard);
    let mut second = TestWorkspace::in_directory(first.directory.clone());
    second.send(first.create_restore_command(0));
    assert_eq!(second.get_digit(2), 4);
    first.send(first.create_restore_command(0));
    assert_eq!(first.get_digit(2), 0);
    assert_eq!(first.workspace.format_alerts().len(), 1);
}

#[test]
fn restore_offer_ends_after_many_edits() {
    let mut driver = create_workspace_with_work();
    driver.paste(HARDEST_PUZZLE);
    assert!(driver.workspace.sessions().restore_offer.is_some());
    for _ in 0..11 {
        driver.enter_digit(1, 1);
    }
    assert!(driver.workspace.sessions().restore_offer.is_none());
}

#[test]
fn editor_can_replace_its_session() {
    let mut driver = TestWorkspace::new();
    driver
        .send(Command::SelectBoard(PuzzleKind::Queens))
        .send(QueensCommand::Resize(5));
    assert_eq!(driver.format_title(), "5 queens");
}

#[test]
fn preferences_survive_a_restart() {
    let mut driver = TestWorkspace::new();
    driver
        .send(ViewCommand::SetSettings(Settings {
            theme: ThemePreference::Dark,
            ..Settings::default()
        }))
        .send(ViewCommand::Zoom(2));
    let driver = driver.restart();
    let preferences = &driver.workspace.context().preferences;
    assert_eq!(
        (preferences.settings.theme, preferences.zoom_steps),
        (ThemePreference::Dark, 2)
    );
}

#[test]
fn untouched_board_of_a_second_window_does_not_displace_work() {
    let mut first = TestWorkspace::new();
    first.send(toggle_first_queen());
    let second = TestWorkspace::in_directory(first.directory.clone());
    first.exit();
    let driver = second.restart();
    let board = driver.workspace.sessions().board(PuzzleKind::Queens);
    assert!(board.can_undo());
}

#[test]
fn exit_does_not_repeat_an_autosave() {
    let mut driver = TestWorkspace::new();
    driver
        .send(Command::AdvanceTimer { seconds: 7 })
        .set_title("Mine");
    assert_matches!(driver.workspace.update(Event::Exiting)[..], []);
}

#[test]
fn exit_autosaves_the_elapsed_time() {
    let mut driver = create_workspace_with_work();
    driver.send(Command::AdvanceTimer { seconds: 7 });
    assert_eq!(driver.restart().sudoku_session().stats.elapsed_seconds, 7);
}

#[test]
fn exit_does_not_apply_pending_job_results() {
    let mut driver = TestWorkspace::new();
    driver.open_lines("a.txt", &[EASY_PUZZLE, HARDEST_PUZZLE]);
    let query = CollectionQuery {
        filter: RecordFilter::Unreadable,
        ..CollectionQuery::default()
    };
    driver.send_without_waiting(Command::Collection(CollectionCommand::SetQuery(query)));
    driver.workspace.run_deferred_jobs();
    driver.send_without_waiting(Event::Exiting);
    let collection = driver.workspace.active_collection().unwrap();
    assert_eq!(collection.count_rows(ListScope::All), 2);
}

#[test]
fn idle_poll_has_no_effects() {
    let mut driver = create_workspace_with_work();
    assert_matches!(driver.workspace.update(Event::PollJobs)[..], []);
}

#[test]
fn cancel_discards_the_result_of_a_visible_job() {
    let mut driver = create_workspace_with_work();
    driver.send_without_waiting(Command::Paste(HARDEST_PUZZLE.to_owned()));
    assert_eq!(driver.send(Command::Cancel).format_clues(), EASY_PUZZLE);
}

#[test]
fn closing_asks_while_autosave_fails_and_work_is_unsaved() {
    let mut driver = create_workspace_with_failing_autosave();
    driver.enter_digit(2, 4).send(Event::CloseRequested);
    assert_matches!(
        driver.effects[..],
        [
            ..,
            Effect::CancelClose,
            Effect::ShowDialog(Dialog::ConfirmQuit { .. })
        ]
    );
}

#[test]
fn closing_does_not_ask_without_unsaved_work() {
    let mut driver = create_workspace_with_failing_autosave();
    assert_matches!(driver.workspace.update(Event::CloseRequested)[..], []);
}

#[test]
fn forced_quit_closes_although_autosave_fails() {
    let mut driver = create_workspace_with_failing_autosave();
    driver
        .enter_digit(2, 4)
        .send(Command::ForceQuit)
        .send(Event::CloseRequested);
    assert_matches!(driver.effects[..], [.., Effect::CloseWindow]);
}
