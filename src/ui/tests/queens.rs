//! The queens board and its panel.

use eframe::egui::Key;

use super::TestWindow;

/// Returns a window that shows the initial queens board, which is empty and of size 8.
pub fn open_queens_window() -> TestWindow {
    let mut window = TestWindow::new();
    window.click("N-Queens");
    window
}

/// Returns a window that shows an empty queens board of `size`.
pub fn open_empty_board(size: usize) -> TestWindow {
    let mut window = open_queens_window();
    window.paste(&format!("{}\n", ".".repeat(size)).repeat(size));
    window
}

fn count_queens(window: &TestWindow) -> usize {
    window.queens_session().find_all_queens().len()
}

#[test]
fn empty_board_shows_its_solution_counts() {
    open_queens_window()
        .assert_label_visible("92 solutions")
        .assert_label_visible("12 distinct");
}

#[test]
fn queen_attacks_squares_and_reduces_the_count() {
    open_queens_window()
        .click_cell(1, 1)
        .assert_label_visible("row 2, column 2, attacked")
        .assert_label_visible("4 solutions keep your queens");
}

#[test]
fn attacking_queens_cannot_be_completed() {
    open_queens_window()
        .click_cell(1, 1)
        .click_cell(3, 3)
        .assert_label_visible("row 3, column 3, queen under attack")
        .assert_label_visible("attack each other")
        .click("Solve")
        .assert_label_visible("This board cannot be completed");
}

#[test]
fn second_click_removes_a_queen() {
    open_queens_window()
        .click_cell(3, 3)
        .click_cell(3, 3)
        .assert_label_visible("row 3, column 3, free")
        .assert_label_visible("92 solutions");
}

#[test]
fn solve_and_next_are_undone_in_one_step() {
    let mut window = open_queens_window();
    window
        .click_cell(1, 1)
        .assert_label_visible("– of 4")
        .click("Solve")
        .assert_label_visible("row 2, column 5, solver's queen")
        .assert_label_visible("1 of 4")
        .click("Next")
        .assert_label_visible("row 2, column 6, solver's queen");
    assert_eq!(count_queens(&window), 8);
    window.press_ctrl(Key::Z);
    assert_eq!(count_queens(&window), 1);
}

#[test]
fn click_in_the_edit_tab_blocks_a_square() {
    open_queens_window()
        .click("Edit")
        .click_cell(2, 3)
        .assert_label_visible("row 2, column 3, blocked");
}

#[test]
fn keyboard_places_queens_blocks_and_crosses() {
    let mut window = open_queens_window();
    for key in [
        Key::ArrowRight,
        Key::Enter,
        Key::ArrowDown,
        Key::B,
        Key::F5,
        Key::ArrowDown,
        Key::X,
    ] {
        window.press_key(key);
    }
    window
        .assert_label_visible("row 1, column 1, queen")
        .assert_label_visible("row 2, column 1, blocked")
        .assert_label_visible("Queens board, at row 3, column 1, crossed");
    assert!(window.copy_text().starts_with("Q.......\nx.......\n"));
}

/// Follows hints until one has placed a queen.
pub(super) fn play_hints_to_next_queen(window: &mut TestWindow) {
    loop {
        window.click("Hint");
        if window.has_label("Show the step") {
            window.click("Show the step");
        }
        while window.has_label("Go on") {
            window.click("Go on");
        }
        if window.has_label("Place it") {
            window.click("Place it");
            return;
        }
        window.press_key(Key::F5).click("Hint");
    }
}

#[test]
fn puzzle_shows_no_solution_and_no_dead_end_unasked() {
    TestWindow::from_pasted_text(".Q..\n....\n....\n....")
        .click_cell(4, 1)
        .assert_label_visible("One solution · Easy")
        .assert_label_absent("Solution 1")
        .assert_label_absent("No solution")
        .click("Hint")
        .click("Show where")
        .assert_label_visible("The queen at row 4, column 1 is wrong.");
}

#[test]
fn click_does_not_lift_a_given_queen() {
    TestWindow::from_pasted_text(".Q..\n....\n....\n....")
        .click_cell(1, 2)
        .assert_label_visible("row 1, column 2, given queen")
        .assert_label_visible("belongs to the puzzle");
}

#[test]
fn edit_tab_gives_a_queen() {
    open_queens_window()
        .click("Edit")
        .click("Given queen")
        .click_cell(2, 3)
        .assert_label_visible("row 2, column 3, given queen");
}

#[test]
fn queen_is_dragged_as_one_move() {
    open_queens_window()
        .click_cell(1, 1)
        .drag_between_cells((1, 1), (3, 6))
        .assert_label_visible("row 3, column 6, queen")
        .assert_label_absent("row 1, column 1, queen")
        .press_ctrl(Key::Z)
        .assert_label_visible("row 1, column 1, queen");
}

#[test]
fn hints_lead_to_a_solution() {
    let mut window = open_queens_window();
    for _ in 0..8 {
        play_hints_to_next_queen(&mut window);
    }
    window.assert_label_visible("8 of 8 queens placed");
}

#[test]
fn check_gives_the_reason_that_there_is_no_solution() {
    open_queens_window()
        .click("Check")
        .assert_label_visible("No mistakes so far")
        .click_cell(1, 1)
        .click_cell(2, 2)
        .click("Explain")
        .assert_label_visible("attack each other");
}

#[test]
fn gallery_shows_a_solution_of_a_later_page() {
    open_queens_window()
        .click("Later")
        .click("Solution 14")
        .assert_label_visible("14 of 92");
}

#[test]
fn distinct_filter_returns_to_the_first_page() {
    open_queens_window()
        .click("Later")
        .click("Only the distinct ones")
        .click("Solution 12")
        .assert_label_visible("12 of 12");
}

#[test]
fn random_solution_is_shown_over_the_heatmap() {
    open_queens_window()
        .click("Explain")
        .click("Shade squares")
        .click("Play")
        .click("Random")
        .assert_label_visible("solver's queen");
}

#[test]
fn resized_board_can_be_restored() {
    open_queens_window()
        .click_cell(2, 2)
        .click("Larger board")
        .assert_label_visible("352 solutions")
        .click("Bring back")
        .assert_label_visible("row 2, column 2, queen");
}

#[test]
fn unsolvable_size_is_explained() {
    open_empty_board(3).assert_label_visible("no way to put 3 queens");
}

#[test]
fn long_count_pauses_resumes_and_cancels() {
    let mut window = open_empty_board(20);
    window.queue_click("Count the solutions");
    for (expected_label, button) in [
        (" left", "Pause"),
        ("Resume", "Resume"),
        ("Pause", "Cancel"),
    ] {
        window.wait_until(|window| {
            window.has_label(expected_label) && window.has_label("Counting: ")
        });
        window.queue_click(button);
    }
    window.wait_until_idle().assert_label_visible("Cancelled");
}

#[test]
fn largest_board_is_solved() {
    let mut window = open_empty_board(1000);
    window.press_key(Key::Enter).click("Solve").click("Zoom in");
    assert_eq!(count_queens(&window), 1000);
}

#[test]
fn zoomed_view_follows_the_cursor() {
    open_empty_board(100)
        .press_key(Key::ArrowLeft)
        .click("Zoom in")
        .click("Zoom in")
        .assert_label_visible("Map of the board")
        .assert_label_visible("row 2, column 2, free")
        .click_cell(1, 1)
        .press_key(Key::ArrowLeft)
        .assert_label_visible("row 2, column 99,")
        .assert_label_absent("row 2, column 2,");
}

#[test]
fn idle_board_requests_no_repaint() {
    // `run` panics if the window keeps requesting repaints.
    open_queens_window().click("Solve").harness.run();
}

#[test]
fn watched_board_can_be_resized() {
    open_queens_window()
        .click("Watch")
        .click("Smaller board")
        .assert_label_visible("7 queens")
        .assert_label_visible("Next dead end");
}

#[test]
fn block_key_only_opens_the_edit_tab_of_a_puzzle() {
    TestWindow::from_pasted_text(".Q..\n....\n....\n....")
        .click_cell(1, 2)
        .press_key(Key::B)
        .assert_label_visible("Start playing")
        .assert_label_visible("row 1, column 2, given queen");
}
