//! A player's flows: entering a puzzle, marks, hints, settings and the finish.

use eframe::egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use super::TestWindow;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE};

fn open_easy_puzzle() -> TestWindow {
    TestWindow::from_pasted_text(EASY_PUZZLE)
}

fn toggle_setting<'a>(window: &'a mut TestWindow, label: &str) -> &'a mut TestWindow {
    window
        .press_ctrl(Key::Comma)
        .click(label)
        .press_key(Key::Escape)
}

#[test]
fn puzzle_is_entered_by_mouse_and_then_played() {
    TestWindow::new()
        .click("Enter my own")
        .click("Enter 5")
        .click("Blank")
        .click("Enter 3")
        .assert_label_visible("row 1, column 3, clue 3")
        .click("Start playing")
        .click_cell(2, 5)
        .click("Enter 1")
        .assert_label_visible("row 2, column 5, 1");
}

#[test]
fn pad_digit_and_then_a_cell_enters_it() {
    open_easy_puzzle()
        .click("Enter 4")
        .assert_label_visible("Click a cell to enter 4")
        .click_cell(1, 3)
        .assert_label_visible("row 1, column 3, 4");
}

#[test]
fn pad_at_the_cell_stays_open_for_marks_and_closes_for_a_digit() {
    let count_pads = |window: &TestWindow| window.harness.query_all_by_label("Erase").count();
    let click_last = |window: &mut TestWindow, label: &str| {
        let prefixed_nodes = window.harness.query_all_by_label_contains(label);
        prefixed_nodes.last().unwrap().click();
        window.wait_until_idle();
    };
    let mut window = open_easy_puzzle();
    window
        .find_control("row 1, column 3,")
        .unwrap()
        .click_secondary();
    window.wait_until_idle().click("Corner");
    click_last(&mut window, "Enter 2,");
    window
        .assert_label_visible("row 1, column 3, corner marks 2")
        .click("Digit");
    assert_eq!(count_pads(&window), 2);
    click_last(&mut window, "Enter 4,");
    window.assert_label_visible("row 1, column 3, 4");
    assert_eq!(count_pads(&window), 1);
}

#[test]
fn double_click_selects_the_same_digits() {
    let mut window = open_easy_puzzle();
    let pos = window
        .find_control("row 1, column 1,")
        .unwrap()
        .rect()
        .center();
    window.send_event(Event::PointerMoved(pos));
    let events =
        [true, false, true, false].map(|pressed| TestWindow::create_button_event(pos, pressed));
    window.harness.input_mut().events.extend(events);
    window
        .wait_until_idle()
        .assert_label_visible("3 cells selected");
}

#[test]
fn partial_marks_do_not_block_a_hint_and_only_check_judges_them() {
    open_easy_puzzle()
        .click_cell(1, 3)
        .press_ctrl(Key::Num1)
        .press_ctrl(Key::Num2)
        .click("Hint")
        .assert_label_visible("Hint 1 of 3")
        .assert_label_absent("mistake")
        .click("Check")
        .assert_label_visible("No wrong digits")
        .assert_label_visible("belongs in row 1, column 3");
}

#[test]
fn enter_reveals_and_applies_a_hint() {
    let mut window = open_easy_puzzle();
    window.press_ctrl(Key::H);
    for _ in 0..3 {
        window.press_key(Key::Enter);
    }
    assert_eq!(window.format_grid().matches('.').count(), 50);
}

#[test]
fn hint_links_to_the_steps_that_the_marks_show() {
    let mut window = TestWindow::from_pasted_text(HARDEST_PUZZLE);
    window
        .press_ctrl(Key::H)
        .click("Which technique?")
        .click("Show the step")
        .click("Apply")
        .click("Hint")
        .click("Skips 1 step")
        .assert_label_visible("The whole path")
        .click("To the hint")
        .assert_label_visible("Hint 1 of 3");
}

#[test]
fn explain_after_solve_starts_from_the_clues() {
    open_easy_puzzle()
        .click("Solve")
        .click("Explain")
        .assert_label_visible("51 steps from the clues");
}

#[test]
fn finish_gives_the_time_the_hints_and_the_next_puzzle() {
    let mut window = TestWindow::from_pasted_text(&EASY_SOLUTION.replacen('4', ".", 1));
    window
        .click("Hint")
        .click_cell(1, 3)
        .type_text("4")
        .assert_label_visible("with 1 hint")
        .click("Your times")
        .assert_label_visible("Sudoku 9×9")
        .press_key(Key::Escape)
        .click("Next puzzle")
        .assert_label_visible("One solution · Easy");
    assert!(!window.sudoku_session().is_solved());
}

#[test]
fn hidden_timer_counts_without_requesting_frames() {
    let mut window = open_easy_puzzle();
    toggle_setting(&mut window, "Show the timer").click_cell(1, 3);
    window.wait_until(|window| window.sudoku_session().stats.elapsed_seconds > 0);
    window.assert_label_absent("0:0").harness.run();
    assert!(window.get_repaint_delay().as_secs() > 60);
}

#[test]
fn automatic_candidates_survive_a_restart() {
    let mut window = open_easy_puzzle();
    toggle_setting(&mut window, "Show every candidate");
    window
        .restart()
        .assert_label_visible("row 1, column 3, centre marks 1 2 4");
}

#[test]
fn checking_as_i_go_marks_a_wrong_digit() {
    let mut window = open_easy_puzzle();
    window
        .click_cell(1, 3)
        .type_text("1")
        .assert_label_absent("mistake");
    toggle_setting(&mut window, "Check my digits")
        .assert_label_visible("row 1, column 3, 1, mistake");
}

#[test]
fn conflict_marks_can_be_turned_off() {
    let mut window = open_easy_puzzle();
    window
        .click_cell(1, 3)
        .type_text("5")
        .assert_label_visible("clashes");
    toggle_setting(&mut window, "Mark digits that clash").assert_label_absent("clashes");
}

#[test]
fn cells_with_two_candidates_are_highlighted() {
    open_easy_puzzle()
        .click("Two candidates")
        .assert_label_visible("row 1, column 4, empty, highlighted");
}

#[test]
fn pointing_at_a_repair_previews_it_without_changing_the_puzzle() {
    let typed_line = EASY_PUZZLE.replacen("53..7", "53.7.", 1);
    let mut window = TestWindow::from_pasted_text(&typed_line);
    window.find_control("Move").unwrap().hover();
    window
        .wait_until_idle()
        .assert_label_visible("to row 1, column 5");
    assert_eq!(window.format_grid(), typed_line);
    assert_eq!(window.click("Move").format_grid(), EASY_PUZZLE);
    assert_eq!(window.press_ctrl(Key::Z).format_grid(), typed_line);
}

#[test]
fn copy_in_watch_has_the_position_of_the_search() {
    let mut window = open_easy_puzzle();
    window.click("Watch").click("Next dead end");
    assert!(window.copy_text().starts_with("531"));
}

#[test]
fn author_and_rules_are_edited() {
    open_easy_puzzle()
        .click("Edit")
        .click("Details")
        .click("Author")
        .type_text("Me")
        .click("Start playing")
        .assert_label_visible("By Me");
}
