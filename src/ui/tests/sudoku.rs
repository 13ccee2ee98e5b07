//! Flows on the Sudoku board.

use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::TestWindow;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION};

/// Returns a puzzle with four blanks, in which two digits can be swapped.
fn create_ambiguous_line() -> String {
    let mut line = EASY_SOLUTION.to_owned();
    for index in [32, 35, 41, 44] {
        line.replace_range(index..=index, ".");
    }
    line
}

fn open_easy_puzzle() -> TestWindow {
    TestWindow::from_pasted_text(EASY_PUZZLE)
}

fn count_blanks(window: &TestWindow) -> usize {
    window.format_grid().matches('.').count()
}

#[test]
fn first_start_has_a_puzzle_to_solve() {
    let mut window = TestWindow::new();
    window
        .assert_label_visible("One solution · Easy")
        .click("Solve");
    assert!(window.sudoku_session().is_solved());
}

#[test]
fn idle_window_requests_no_frames() {
    let mut window = TestWindow::new();
    assert!(window.click("Solve").harness.run() <= 2);
}

#[test]
fn running_timer_requests_no_immediate_frames() {
    let mut window = TestWindow::new();
    window.click_cell(1, 2);
    window.wait_until(|window| window.sudoku_session().stats.elapsed_seconds > 0);
    window.harness.run_steps(2);
    assert!(!window.get_repaint_delay().is_zero());
}

#[test]
fn grid_is_typed_in_81_keystrokes() {
    let mut window = TestWindow::new();
    window
        .press_ctrl(Key::N)
        .type_text(&EASY_PUZZLE.replacen('.', "0", 20))
        .assert_label_visible("One solution")
        .assert_label_visible("Fill marks");
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}

#[test]
fn solve_is_one_undo_step() {
    let mut window = open_easy_puzzle();
    assert_eq!(window.press_ctrl(Key::Enter).copy_text(), EASY_SOLUTION);
    assert_eq!(window.press_ctrl(Key::Z).format_grid(), EASY_PUZZLE);
    assert_eq!(window.press_ctrl(Key::Y).format_grid(), EASY_SOLUTION);
}

#[test]
fn keypad_digit_updates_conflicts_and_counts() {
    open_easy_puzzle()
        .click_cell(1, 3)
        .click("Enter 5")
        .assert_label_visible("row 1, column 3, 5, clashes")
        .assert_label_visible("row 1, column 1, clue 5, clashes")
        .assert_label_visible("Enter 5, 5 left")
        .click("Erase")
        .assert_label_visible("row 1, column 3, empty")
        .assert_label_absent("clashes");
}

#[test]
fn keypad_enters_marks_and_colours() {
    open_easy_puzzle()
        .click_cell(1, 3)
        .click("Centre")
        .click("Enter 1")
        .click("Enter 4")
        .assert_label_visible("row 1, column 3, centre marks 1 4")
        .click("Colour")
        .click("Sky")
        .assert_label_visible("centre marks 1 4, sky")
        .click("Undo")
        .click("Undo")
        .assert_label_visible("row 1, column 3, centre marks 1")
        .assert_label_absent("centre marks 1 4");
}

#[test]
fn clue_is_read_only_in_digits_mode() {
    open_easy_puzzle()
        .click_cell(1, 1)
        .type_text("9")
        .assert_label_visible("use the Edit tab")
        .assert_label_visible("row 1, column 1, clue 5");
}

#[test]
fn keyboard_moves_selects_and_changes_the_mode() {
    open_easy_puzzle()
        .press_key(Key::ArrowDown)
        .press_key(Key::ArrowDown)
        .press_key(Key::ArrowRight)
        .press_with_modifiers(Modifiers::SHIFT, Key::ArrowRight)
        .press_ctrl(Key::Num2)
        .assert_label_visible("row 2, column 2, centre marks 2")
        .assert_label_visible("row 2, column 3, centre marks 2")
        .press_key(Key::Space)
        .type_text("7")
        .assert_label_visible("row 2, column 3, centre marks 2, corner marks 7");
}

#[test]
fn physical_digit_keys_work_on_any_layout() {
    let create_event = |key, physical_key| Event::Key {
        key,
        physical_key: Some(physical_key),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    // With NumLock off the keypad's 8 is an arrow, and on AZERTY the 6 key is a minus sign.
    open_easy_puzzle()
        .click_cell(2, 3)
        .send_event(create_event(Key::ArrowUp, Key::Num8))
        .send_event(create_event(Key::Minus, Key::Num6))
        .assert_label_visible("row 1, column 3, 6");
}

#[test]
fn drag_selects_several_cells() {
    let mut window = open_easy_puzzle();
    let [start, end] = ["row 1, column 3,", "row 1, column 4,"]
        .map(|label| window.find_control(label).unwrap().rect().center());
    window
        .drag_pointer(start, end)
        .press_ctrl(Key::Num2)
        .assert_label_visible("row 1, column 3, centre marks 2")
        .assert_label_visible("row 1, column 4, centre marks 2");
}

#[test]
fn digit_hides_the_marks_of_its_peers_until_it_is_undone() {
    open_easy_puzzle()
        .click_menu(&["Edit", "Fill marks"])
        .assert_label_visible("row 2, column 3, centre marks 2 4 7")
        .click_cell(1, 3)
        .type_text("4")
        .assert_label_visible("row 2, column 3, centre marks 2 7")
        .press_ctrl(Key::Z)
        .assert_label_visible("row 2, column 3, centre marks 2 4 7");
}

#[test]
fn restart_removes_the_marks() {
    open_easy_puzzle()
        .click_menu(&["Edit", "Fill marks"])
        .click_menu(&["Edit", "Restart"])
        .assert_label_visible("row 2, column 3, empty");
}

#[test]
fn solve_retains_correct_digits_and_marks_corrected_ones() {
    open_easy_puzzle()
        .click_cell(1, 3)
        .type_text("4")
        .click_cell(1, 4)
        .type_text("2")
        .click("Solve")
        .assert_label_visible("row 1, column 3, 4")
        .assert_label_visible("solved 6 in place of your 2")
        .assert_label_visible("Solved, after changing 1 digit of yours");
}

#[test]
fn solve_prefers_a_solution_with_the_player_digits() {
    TestWindow::from_pasted_text(&create_ambiguous_line())
        .click_cell(4, 6)
        .type_text("3")
        .click("Solve")
        .assert_label_visible("1 solution with your digits")
        .assert_label_visible("row 4, column 9, solved 1");
}

#[test]
fn several_solutions_are_counted_and_browsed() {
    let mut window = TestWindow::from_pasted_text(&create_ambiguous_line());
    window
        .assert_label_visible("Several solutions")
        .assert_label_visible("4 cells are undecided")
        .click("Solve")
        .assert_label_visible("2 solutions")
        .assert_label_visible("1 of 2");
    let first_solution = window.format_grid();
    window.click("Next").assert_label_visible("2 of 2");
    assert_ne!(window.format_grid(), first_solution);
    assert_eq!(
        window
            .harness
            .query_all_by_label_contains(", differs")
            .count(),
        4
    );
    assert_eq!(window.click("Previous").format_grid(), first_solution);
    assert_eq!(
        window.press_ctrl(Key::Z).format_grid(),
        create_ambiguous_line()
    );
}

#[test]
fn unlimited_count_runs_until_it_is_cancelled() {
    let mut window = TestWindow::from_pasted_text(&".".repeat(256));
    window
        .click("Solve")
        .assert_label_visible("At least 1,000 solutions")
        .queue_click("Count them all");
    window
        .wait_until(|window| window.has_label("Counting: "))
        .click("Cancel")
        .assert_label_visible("Cancelled");
}

#[test]
fn typo_is_diagnosed_and_fixed_with_one_click() {
    let mut window = TestWindow::from_pasted_text(&EASY_PUZZLE.replacen("195", "295", 1));
    window
        .assert_label_visible("No solution")
        .assert_label_visible("in the conflict")
        .click("Change r2c4 to 1")
        .assert_label_visible("One solution");
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}

#[test]
fn hint_reports_a_mistake_and_undoes_to_it() {
    open_easy_puzzle()
        .click_cell(1, 3)
        .type_text("4")
        .click_cell(1, 4)
        .type_text("2")
        .click_cell(1, 6)
        .type_text("8")
        .click("Hint")
        .assert_label_absent("mistake")
        .click("Show where")
        .assert_label_visible("The 2 in row 1, column 4 is wrong")
        .click("Go back to my first mistake")
        .assert_label_visible("row 1, column 3, 4")
        .assert_label_visible("row 1, column 6, empty");
}

#[test]
fn puzzle_menu_checks_the_work() {
    open_easy_puzzle()
        .click("Edit")
        .click("Rules")
        .click_menu(&["Puzzle", "Check"])
        .assert_label_visible("No mistakes so far");
}

#[test]
fn hint_is_revealed_in_three_stages() {
    let mut window = open_easy_puzzle();
    window
        .press_ctrl(Key::H)
        .assert_label_visible("Look at")
        .assert_label_absent("Hidden single")
        .click("Which technique?")
        .assert_label_visible("Hidden single")
        .click("Show the step")
        .assert_label_visible("somewhere")
        .click("Apply");
    assert_eq!(count_blanks(&window), 50);
}

#[test]
fn path_is_applied_step_by_step() {
    let mut window = open_easy_puzzle();
    window
        .click("Explain")
        .click("The whole path")
        .assert_label_visible("idden single ×")
        .click("Hidden single ·")
        .click("Apply")
        .click("Apply");
    assert_eq!(count_blanks(&window), 49);
}

#[test]
fn paused_timer_blocks_input_and_completion_reports_the_time() {
    TestWindow::from_pasted_text(&EASY_SOLUTION.replacen('4', ".", 1))
        .click_cell(1, 3)
        .click("Pause the timer")
        .assert_label_absent("row 1, column 1")
        .type_text("4")
        .click("Resume")
        .assert_label_visible("row 1, column 3, empty")
        .type_text("4")
        .assert_label_visible("In 0:");
}

#[test]
fn redundant_clues_are_shown_and_removed() {
    open_easy_puzzle()
        .click("Edit")
        .click("Redundant clues")
        .click("Remove as many as can go")
        .assert_label_visible("One solution")
        .click("Redundant clues")
        .assert_label_visible("Every clue is needed");
}

#[test]
fn rule_switch_changes_the_verdict_until_it_is_undone() {
    open_easy_puzzle()
        .click("Edit")
        .click("Rules")
        .click("Falling diagonal")
        .assert_label_visible("No solution")
        .press_ctrl(Key::Z)
        .assert_label_visible("One solution");
}

#[test]
fn cage_with_an_impossible_sum_is_reported_and_replaced() {
    let mut window = open_easy_puzzle();
    window
        .click("Edit")
        .click("Rules")
        .click_cell(1, 3)
        .press_with_modifiers(Modifiers::SHIFT, Key::ArrowRight)
        .click("Sum")
        .type_text("18")
        .click("Make cage")
        .assert_label_visible("cannot add up to 18")
        .click("Sum")
        .type_text("10")
        .press_key(Key::Enter)
        .assert_label_visible("One solution");
    assert!(window.copy_text().contains("\"cages\""));
}

#[test]
fn cage_sum_must_be_a_number() {
    let mut window = open_easy_puzzle();
    window
        .click("Edit")
        .click("Rules")
        .click_cell(1, 3)
        .click("Sum")
        .type_text("X")
        .click("Make cage")
        .assert_label_visible("The sum must be a whole number");
    assert!(window.sudoku_session().rules().is_plain());
}

#[test]
fn region_of_the_wrong_size_is_reported() {
    open_easy_puzzle()
        .click("Edit")
        .click("Rules")
        .click_cell(1, 4)
        .click("Region 1")
        .assert_label_visible("has 10 cells, and needs 9");
}

#[test]
fn title_field_changes_the_heading() {
    open_easy_puzzle()
        .click("Rename")
        .type_text("Monday")
        .press_key(Key::Enter)
        .assert_label_visible("Monday")
        .click("Rename")
        .press_key(Key::Delete)
        .press_key(Key::Enter)
        .assert_label_visible("Untitled puzzle");
}

#[test]
fn large_grid_accepts_letters() {
    TestWindow::from_pasted_text(&".".repeat(256))
        .click("Details")
        .click("1-9 A-Z")
        .click_cell(1, 1)
        .type_text("G9")
        .assert_label_visible("row 1, column 1, clue G")
        .assert_label_visible("row 1, column 2, clue 9")
        .click("Numbers")
        .assert_label_visible("row 1, column 1, clue 16");
}

#[test]
fn large_grid_accepts_two_figure_numbers() {
    TestWindow::from_pasted_text(&".".repeat(256))
        .click("Details")
        .click("Numbers")
        .type_text("1218")
        .assert_label_visible("row 1, column 1, clue 12")
        .assert_label_visible("row 1, column 2, clue 1")
        .assert_label_visible("row 1, column 3, clue 8");
}

#[test]
fn generator_opens_a_puzzle() {
    TestWindow::new()
        .press_ctrl(Key::G)
        .click("Hard")
        .click("Jigsaw")
        .click("Generate")
        .assert_label_visible("Hard jigsaw")
        .assert_label_visible("One solution · Hard");
}

#[test]
fn library_opens_a_variant() {
    TestWindow::new()
        .press_ctrl(Key::L)
        .click("Variants")
        .click("Medium diagonal")
        .assert_label_visible("Rules: diagonals");
}

#[test]
fn menu_opens_a_famous_puzzle() {
    TestWindow::new()
        .click_menu(&["Puzzle", "Famous puzzles", "Only 17 clues"])
        .assert_label_visible("17 clues");
}

#[test]
fn f1_lists_the_keys() {
    TestWindow::new()
        .press_key(Key::F1)
        .assert_label_visible("Select several")
        .assert_label_absent("Paint a region");
}

#[test]
fn unread_text_is_quoted_without_a_unique_solution() {
    let puzzle = format!("{}{}", &EASY_PUZZLE[..36], ".".repeat(45));
    TestWindow::from_pasted_text(&format!(r#"{{"puzzle":"{puzzle}","mode":"spiral"}}"#))
        .assert_label_visible("spiral")
        .assert_label_visible("The verdict rests only on these rules");
}

#[test]
fn unread_text_is_hidden_with_a_unique_solution() {
    TestWindow::from_pasted_text(&format!(r#"{{"puzzle":"{EASY_PUZZLE}","mode":"spiral"}}"#))
        .assert_label_absent("spiral");
}

#[test]
fn caption_counts_as_unread_text() {
    let puzzle = format!("{}{}", &EASY_PUZZLE[..36], ".".repeat(45));
    TestWindow::from_pasted_text(&format!("{puzzle} Sudoku X"))
        .assert_label_visible("The input also says");
}
