//! Opens the state directory of format version 1, which `tests/fixtures/v1/README.md` describes.

use std::sync::Arc;

use eframe::egui::Key;

use super::TestWindow;
use crate::test_support::fixtures::install_v1_state;

fn open_v1_state() -> TestWindow {
    let directory = Arc::new(tempfile::tempdir().unwrap());
    install_v1_state(directory.path());
    TestWindow::in_directory(directory, None)
}

#[test]
fn open_sudoku_has_its_entries_and_redo_stack() {
    let mut window = open_v1_state();
    window
        .assert_label_visible("row 1, column 1, 6")
        .assert_label_visible("row 2, column 6, empty");
    assert!(window.sudoku_session().stats.elapsed_seconds > 0);
    window
        .press_ctrl(Key::Y)
        .assert_label_visible("row 2, column 6, 9");
}

#[test]
fn open_queens_board_has_its_pieces() {
    let mut window = open_v1_state();
    window
        .click("N-Queens")
        .assert_label_visible("row 1, column 2, queen");
    window
        .assert_label_visible("row 2, column 1, blocked")
        .assert_label_visible("row 2, column 2, crossed");
    window.assert_label_visible("row 2, column 4, solver's queen");
}

#[test]
fn pasted_list_shows_its_progress() {
    let mut window = open_v1_state();
    for label in [
        "Puzzle 1 (filled by Solve)",
        "Puzzle 2 (edited)",
        "Puzzle 3 (started)",
    ] {
        window.assert_label_visible(label);
    }
}

#[test]
fn progress_in_a_list_of_variants_is_found() {
    let mut window = open_v1_state();
    window
        .click_menu(&["File", "Recent", "killers.jsonl"])
        .click("Puzzle 2 (started)");
    window.assert_label_visible("row 1, column 1, 3");
}

#[test]
fn progress_on_a_titled_record_is_found() {
    let mut window = open_v1_state();
    window
        .click_menu(&["File", "Recent", "weekly.csv"])
        .assert_label_visible("1. Weekly 1 (started)");
    window.assert_label_visible("row 1, column 1, 4");
}

#[test]
fn every_board_set_aside_is_under_recent_after_another_restart() {
    let mut window = open_v1_state().restart();
    window.click_menu(&["File", "Recent"]);
    for label in [
        "Weekly 1 · weekly.csv",
        "Puzzle 2 · killers.jsonl",
        "Puzzle of 30 clues",
        "8 queens",
        "Puzzle of 28 clues",
        "Puzzle 1 · Pasted list",
        "Puzzle 2 · Pasted list",
    ] {
        window.assert_label_visible(label);
    }
}
