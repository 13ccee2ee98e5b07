use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use super::TestWindow;
use crate::sudoku::Puzzle;
use crate::test_support::sudoku::{EASY_PUZZLE, create_classic_puzzle};

const NEWER_DOCUMENT: &str = r#"{"format":"queendoku","version":7}"#;

#[derive(Debug)]
struct DroppedPath(PathBuf);

impl DroppedFile for DroppedPath {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// Opens the file `name`, which has `content` if that is given, and checks the alert and that the board is unchanged.
#[track_caller]
fn assert_open_fails(name: &str, content: Option<&str>, expected_alert: &str) {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    let path = window.resolve_path(name);
    if let Some(content) = content {
        window.write_file(name, content);
    }
    window
        .open_file(&path)
        .assert_label_visible(expected_alert)
        .click("Dismiss");
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}

/// Returns a window whose board was saved as `mine.json` with a 4 in r1c3.
fn create_window_with_saved_board() -> TestWindow {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    let path = window.resolve_path("mine");
    window
        .click_cell(1, 3)
        .type_text("4")
        .press_ctrl(Key::S)
        .submit_path(&path);
    window.assert_label_visible("Saved · mine.json");
    window
}

fn create_window_with_failing_autosave() -> TestWindow {
    let directory = Arc::new(tempfile::tempdir().unwrap());
    fs::write(directory.path().join("state"), "not a directory").unwrap();
    let mut window = TestWindow::in_directory(directory, None);
    window.paste(&format!("{EASY_PUZZLE}\n").repeat(2));
    window
}

#[test]
fn file_argument_is_opened() {
    let directory = Arc::new(tempfile::tempdir().unwrap());
    let path = directory.path().join("tuesday.txt");
    fs::write(&path, EASY_PUZZLE).unwrap();
    let mut window = TestWindow::in_directory(directory, Some(path));
    assert_eq!(
        window.assert_label_visible("tuesday").format_grid(),
        EASY_PUZZLE
    );
}

#[test]
fn dropped_file_is_opened() {
    let mut window = TestWindow::new();
    let path = window.write_file("board.txt", "0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
    window
        .harness
        .input_mut()
        .dropped_files
        .push(Arc::new(DroppedPath(path)));
    window
        .wait_until_idle()
        .assert_label_visible("4 queens")
        .assert_label_visible("row 1, column 2, given queen");
}

#[test]
fn truncated_puzzle_is_reported() {
    let expected_alert = "Could not open short.txt: line 1: expected 81 cells for a 9×9, found 80";
    assert_open_fails("short.txt", Some(&EASY_PUZZLE[1..]), expected_alert);
}

#[test]
fn binary_file_is_reported() {
    assert_open_fails("a.xlsx", Some("PK\0"), "the input is binary");
}

#[test]
fn missing_file_is_reported() {
    assert_open_fails("missing.txt", None, "no such file");
}

#[test]
fn newer_document_is_reported() {
    assert_open_fails("newer.json", Some(NEWER_DOCUMENT), "format version 7");
}

#[test]
fn save_refuses_a_newer_document() {
    let mut window = TestWindow::new();
    let path = window.write_file("newer.json", NEWER_DOCUMENT);
    window
        .press_ctrl(Key::S)
        .submit_path(&path)
        .assert_label_visible("left alone");
    assert_eq!(fs::read_to_string(path).unwrap(), NEWER_DOCUMENT);
}

#[test]
fn save_refuses_a_file_in_another_format() {
    let mut window = TestWindow::new();
    let content = format!("[\"{EASY_PUZZLE}\"]");
    let path = window.write_file("theirs.json", &content);
    window
        .open_file(&path)
        .press_ctrl(Key::S)
        .submit_path(&path)
        .assert_label_visible("never overwrites");
    assert_eq!(fs::read_to_string(path).unwrap(), content);
}

#[test]
#[cfg(target_os = "linux")]
fn save_reports_a_full_disk() {
    let mut window = TestWindow::new();
    let path = window.resolve_path("full.json");
    std::os::unix::fs::symlink("/dev/full", &path).unwrap();
    window
        .press_ctrl(Key::S)
        .submit_path(&path)
        .assert_label_visible("the disk is full");
}

#[test]
fn saved_document_reopens_from_recent_with_its_history() {
    let mut window = create_window_with_saved_board();
    window
        .press_ctrl(Key::N)
        .click_menu(&["File", "Recent", "mine.json"])
        .assert_label_visible("row 1, column 3, 4");
    window
        .press_ctrl(Key::Z)
        .assert_label_visible("row 1, column 3, empty");
}

#[test]
fn save_as_overwrites_only_after_confirmation() {
    let mut window = create_window_with_saved_board();
    let path = window.resolve_path("mine.json");
    let saved_text = fs::read_to_string(&path).unwrap();
    window
        .press_ctrl(Key::N)
        .press_with_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::S)
        .submit_path(&path);
    window.assert_label_visible("Replace mine.json?");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved_text);
    window.click("Replace");
    assert_ne!(fs::read_to_string(&path).unwrap(), saved_text);
}

#[test]
fn save_asks_if_the_file_changed_on_disk() {
    let mut window = create_window_with_saved_board();
    let file = fs::File::options()
        .write(true)
        .open(window.resolve_path("mine.json"))
        .unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    window
        .press_ctrl(Key::S)
        .assert_label_visible("Replace mine.json?");
}

#[test]
fn both_boards_return_after_a_restart() {
    let mut window = TestWindow::new();
    window
        .press_ctrl(Key::N)
        .type_text("12")
        .click("N-Queens")
        .click_cell(2, 2);
    let mut window = window.restart();
    window
        .assert_label_visible("row 2, column 2, queen")
        .press_ctrl(Key::Z);
    window.assert_label_visible("row 2, column 2, free");
    window
        .click("Sudoku")
        .assert_label_visible("row 1, column 2, clue 2");
}

#[test]
fn two_windows_keep_their_own_work() {
    let mut first = TestWindow::from_pasted_text(EASY_PUZZLE);
    let mut second = TestWindow::in_directory(first.directory.clone(), None);
    first.click_cell(1, 3).type_text("4");
    second.paste(EASY_PUZZLE).click_cell(1, 4).type_text("6");
    drop(second);
    first.click_cell(1, 6).type_text("8");
    let mut window = first.restart();
    window
        .assert_label_visible("row 1, column 3, 4")
        .assert_label_visible("row 1, column 4, empty");
    window
        .click_menu(&["File", "Recent", "Puzzle of 30 clues just now"])
        .assert_label_visible("row 1, column 4, 6");
}

#[test]
fn damaged_autosave_is_reported_even_if_a_file_opens() {
    let directory = Arc::new(tempfile::tempdir().unwrap());
    let autosave = directory
        .path()
        .join("state/boards/sudoku-0000000000000001.jsonl");
    fs::create_dir_all(autosave.parent().unwrap()).unwrap();
    fs::write(&autosave, "{\"title\": \"half").unwrap();
    let path = directory.path().join("puzzle.txt");
    fs::write(&path, EASY_PUZZLE).unwrap();
    let mut window = TestWindow::in_directory(directory, Some(path));
    window
        .assert_label_visible("set aside")
        .click("Dismiss")
        .assert_label_absent("set aside");
    assert_eq!(
        fs::read_to_string(autosave.with_extension("damaged")).unwrap(),
        "{\"title\": \"half"
    );
}

#[test]
fn autosave_failure_stays_in_the_status_line() {
    let mut window = create_window_with_failing_autosave();
    window
        .assert_label_visible("before you quit")
        .press_ctrl(Key::N)
        .click("Dismiss");
    window
        .assert_label_absent("before you quit")
        .assert_label_visible("Autosave is failing");
}

#[test]
fn closing_asks_while_autosave_fails() {
    let mut window = create_window_with_failing_autosave();
    window
        .harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    window.wait_until_idle().assert_label_visible("Quit anyway");
}

#[test]
fn export_reports_what_the_format_leaves_out() {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    let path = window.resolve_path("out.ss");
    window
        .click_cell(1, 3)
        .press_ctrl(Key::Num1)
        .click_menu(&["File", "Export", "Simple Sudoku"])
        .submit_path(&path);
    window.assert_label_visible("no room for them: centre marks");
    let exported: Puzzle = fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(exported, create_classic_puzzle(EASY_PUZZLE));
}

#[test]
fn idle_window_requests_no_repaint() {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    window.harness.run_steps(60);
    assert!(!window.harness.ctx.has_requested_repaint());
}
