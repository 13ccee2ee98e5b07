//! The Watch tab.

use eframe::egui::Key;

use super::TestWindow;
use super::queens::{open_empty_board, open_queens_window};
use crate::test_support::sudoku::EASY_PUZZLE;

fn open_sudoku_search() -> TestWindow {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    window.click("Watch");
    window
}

#[test]
fn step_highlights_the_pseudocode_and_describes_the_move() {
    open_sudoku_search()
        .click("Step")
        .assert_label_visible("Now: take the first empty cell")
        .click("Step")
        .assert_label_visible("Try 1 in row 1, column 3");
}

#[test]
fn back_reverses_a_step_made_with_the_arrow_key() {
    let mut window = open_sudoku_search();
    for _ in 0..4 {
        window.press_key(Key::ArrowRight);
    }
    window
        .assert_label_visible("Not 1 in row 1, column 4: its row has one")
        .click("Back")
        .assert_label_visible("Next is row 1, column 4");
}

#[test]
fn search_skips_to_a_dead_end_a_solution_and_its_end() {
    open_sudoku_search()
        .click("Next dead end")
        .assert_label_visible("Dead end")
        .click("Next solution")
        .assert_label_visible("Solution 1 found")
        .click("Next solution")
        .assert_label_visible("Every possibility has been tried: 1 solution");
}

#[test]
fn restart_resets_the_counters() {
    open_sudoku_search()
        .click("Next solution")
        .click("Restart")
        .assert_label_visible("Placements: 0");
}

#[test]
fn search_and_typing_leave_the_board_unchanged() {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    window
        .click_cell(1, 3)
        .click("Watch")
        .click("Next solution")
        .type_text("7");
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}

#[test]
fn play_runs_until_paused() {
    let mut window = open_queens_window();
    window
        .click("Watch")
        .assert_label_visible("Search tree")
        .queue_click("Play");
    window
        .wait_until(|window| window.has_label("Placements: 1"))
        .click("Pause")
        .assert_label_visible("Play")
        .click("Next solution")
        .assert_label_visible("Placements: 113");
}

#[test]
fn compare_shows_both_searches_beside_the_fast_solver() {
    open_sudoku_search()
        .click("Compare")
        .click("Next solution")
        .assert_label_visible("Fast solver")
        .assert_label_visible("Backtracking, Placements: 4,208")
        .assert_label_visible("Fewest candidates, Placements: 51");
}

#[test]
fn large_board_states_the_size_limit() {
    open_empty_board(65)
        .click("Watch")
        .assert_label_visible("on boards up to 64");
}

#[test]
fn paused_search_requests_no_repaint() {
    // `run` panics if the window keeps requesting repaints.
    open_sudoku_search().click("Step").harness.run();
}
