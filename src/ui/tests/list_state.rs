//! What a list keeps over a restart, its filters by progress, and the record of times.

use std::sync::Arc;

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use super::TestWindow;
use crate::storage::{AutosaveWriter, StorageRequest};
use crate::sudoku::logic::Level;
use crate::test_support::collection::{AMBIGUOUS, UNSOLVABLE};
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION};
use crate::test_support::times::create_game;

/// Pastes a list whose first puzzle lacks only the 4 in row 1, column 3.
fn paste_list() -> TestWindow {
    let nearly_solved = EASY_SOLUTION.replacen("534", "53.", 1);
    TestWindow::from_pasted_text(&format!(
        "{nearly_solved} first\n{EASY_PUZZLE} second\n{AMBIGUOUS} third\n{UNSOLVABLE} fourth\n"
    ))
}

#[test]
fn filters_search_and_order_return_after_a_restart() {
    let mut window = paste_list();
    window
        .click("Unsolved")
        .click_menu(&["Show", "Broken"])
        .click_menu(&["Sort", "Reversed"])
        .click("Find a label or number")
        .type_text("3");
    let query = window
        .workspace()
        .active_collection()
        .unwrap()
        .query()
        .clone();
    assert!(query.is_reversed);
    let mut window = window.restart();
    window
        .assert_label_visible("1 shown of 4")
        .assert_label_visible("3. third: 24 clues · several solutions");
    assert_eq!(
        *window.workspace().active_collection().unwrap().query(),
        query
    );
}

#[test]
fn level_filter_returns_after_a_restart_without_another_analysis() {
    let mut window = paste_list();
    window
        .click_menu(&["Show", "Easy"])
        .assert_label_visible("2 with one solution");
    window
        .restart()
        .assert_label_visible("2 shown of 4")
        .assert_label_visible("2. second: 30 clues · unique · 1.2 easy")
        .assert_label_absent("2 with one solution");
}

#[test]
fn finished_puzzle_stays_under_unsolved_until_a_restart() {
    let mut window = paste_list();
    window
        .click("Unsolved")
        .click_cell(1, 3)
        .type_text("4")
        .assert_label_visible("1. first (solved)")
        .press_key(Key::PageDown)
        .press_ctrl(Key::Enter)
        .assert_label_visible("2. second (filled by Solve)")
        .assert_label_visible("1. first (solved)");
    window
        .restart()
        .assert_label_visible("3 shown of 4")
        .assert_label_visible("2. second (filled by Solve)");
}

#[test]
fn rows_are_one_tab_stop_with_arrow_keys_inside() {
    let mut window = paste_list();
    window.harness.get_by_label("Rate all").focus();
    window.wait_until_idle().press_key(Key::Tab);
    for (key, expected) in [
        (Key::ArrowDown, "second"),
        (Key::End, "fourth"),
        (Key::ArrowUp, "third"),
        (Key::Home, "first"),
    ] {
        window.press_key(key);
        assert_eq!(window.workspace().active_board().format_title(), expected);
        assert!(window.harness.get_by_label("Puzzles").is_focused());
    }
    window.press_key(Key::Tab);
    assert!(!window.harness.get_by_label("Puzzles").is_focused());
    assert!(
        !window
            .harness
            .query_all_by_label_contains(" clues · unique")
            .any(|row| row.is_focused())
    );
}

#[test]
fn enter_in_the_rows_moves_the_focus_to_the_board() {
    let mut window = paste_list();
    window.harness.get_by_label("Puzzles").focus();
    window.wait_until_idle().press_key(Key::Enter);
    let focused_id = window.harness.ctx.memory(eframe::egui::Memory::focused);
    assert_eq!(focused_id, Some(crate::ui::board_input::get_board_id()));
}

#[test]
fn empty_record_of_times_says_how_to_get_one() {
    TestWindow::new()
        .click_menu(&["Puzzle", "Your times…"])
        .assert_label_visible("Finish a puzzle");
}

#[test]
fn times_of_an_earlier_run_are_listed_by_level() {
    let directory = Arc::new(tempfile::tempdir().unwrap());
    let (mut writer, _) = AutosaveWriter::open(&directory.path().join("state"));
    for (level, seconds) in [(Level::Hard, 600), (Level::Hard, 720), (Level::Easy, 65)] {
        writer.handle_request(StorageRequest::RecordGame(create_game(level, seconds)));
    }
    writer.flush();
    let mut window = TestWindow::in_directory(directory, None);
    window.click_menu(&["Puzzle", "Your times…"]);
    for label in ["Sudoku 9×9", "Easy", "1:05", "Hard", "10:00", "11:00"] {
        window.assert_label_visible(label);
    }
}
