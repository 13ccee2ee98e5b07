use eframe::egui::{Event, Key, Modifiers};

use super::TestWindow;
use super::queens::play_hints_to_next_queen;
use crate::test_support::queens::{AMBIGUOUS_REGIONS, HARD_REGIONS, SMALL_REGIONS};

const AUTOMATIC_CROSSES: &str = "Cross out squares that a queen rules out";

#[test]
fn clicks_cycle_through_a_cross_and_a_queen() {
    let mut window = TestWindow::from_pasted_text(SMALL_REGIONS);
    for content in ["crossed", "queen", "free"] {
        window
            .click_cell(2, 4)
            .assert_label_visible(&format!("row 2, column 4, {content}, region C"));
    }
}

#[test]
fn automatic_crosses_follow_their_queen_and_their_checkbox() {
    TestWindow::from_pasted_text(SMALL_REGIONS)
        .press_key(Key::Q)
        .assert_label_visible("row 2, column 2, crossed")
        .click(AUTOMATIC_CROSSES)
        .assert_label_visible("row 2, column 2, free")
        .click(AUTOMATIC_CROSSES)
        .press_key(Key::Q)
        .assert_label_visible("row 2, column 2, free");
}

#[test]
fn drag_crosses_every_square_on_its_way_as_one_move() {
    let mut window = TestWindow::from_pasted_text(HARD_REGIONS);
    window.drag_between_cells((2, 1), (2, 7));
    for column in 1..=7 {
        window.assert_label_visible(&format!("row 2, column {column}, crossed"));
    }
    window.press_ctrl(Key::Z).assert_label_absent("crossed");
}

#[test]
fn drag_from_a_cross_erases_crosses() {
    TestWindow::from_pasted_text(HARD_REGIONS)
        .drag_between_cells((2, 1), (2, 7))
        .drag_between_cells((2, 3), (2, 7))
        .assert_label_visible("row 2, column 2, crossed")
        .assert_label_visible("row 2, column 6, free");
}

#[test]
fn conflict_is_named_by_its_cause() {
    TestWindow::from_pasted_text(SMALL_REGIONS)
        .press_key(Key::Q)
        .click_cell(2, 2)
        .assert_label_visible("The queens at row 1, column 1 and row 2, column 2 touch.");
}

#[test]
fn hints_finish_a_hard_board() {
    let mut window = TestWindow::from_pasted_text(HARD_REGIONS);
    window.assert_label_visible("One solution · Hard");
    for _ in 0..7 {
        play_hints_to_next_queen(&mut window);
    }
    window.assert_label_visible("Next puzzle");
}

#[test]
fn explain_lists_the_steps_only_when_asked() {
    TestWindow::from_pasted_text(HARD_REGIONS)
        .click("Explain")
        .assert_label_absent("Confinement")
        .click("The whole path")
        .click("Next")
        .assert_label_visible("Every square left in region C lies in column 7.");
}

#[test]
fn board_is_painted_from_nothing() {
    let mut window = TestWindow::from_pasted_text(SMALL_REGIONS);
    window
        .click("Enter my own")
        .assert_label_visible("16 squares have no region.")
        .drag_between_cells((1, 1), (2, 1))
        .click("Region C")
        .drag_between_cells((2, 4), (4, 4))
        .click("Region D")
        .drag_between_cells((3, 1), (3, 2))
        .drag_between_cells((4, 1), (4, 3))
        .click("Region B")
        .click("Paint the rest as B")
        .assert_label_visible("One solution");
    assert_eq!(window.click("Start playing").copy_text(), SMALL_REGIONS);
}

#[test]
fn letter_paints_the_square_at_the_cursor() {
    TestWindow::from_pasted_text(AMBIGUOUS_REGIONS)
        .click("Edit")
        .assert_label_visible("The queens marked 1 are one solution")
        .press_key(Key::ArrowRight)
        .press_key(Key::D)
        .assert_label_visible("row 1, column 1, free, region D");
}

#[test]
fn short_row_is_reported_and_the_board_stays() {
    let mut window = TestWindow::from_pasted_text(SMALL_REGIONS);
    window
        .paste(&HARD_REGIONS.replace("DDDEEEF", "DDDEEF"))
        .assert_label_visible("line 4: expected 7 squares in row 4, found 6");
    assert_eq!(window.copy_text(), SMALL_REGIONS);
}

#[test]
fn game_survives_a_restart_with_its_history() {
    let mut window = TestWindow::from_pasted_text(SMALL_REGIONS);
    window.click_cell(1, 3).click_cell(1, 3);
    window
        .restart()
        .assert_label_visible("row 1, column 3, queen")
        .press_ctrl(Key::Z)
        .assert_label_visible("row 1, column 3, crossed");
}

#[test]
fn watch_finds_the_solution() {
    TestWindow::from_pasted_text(SMALL_REGIONS)
        .click("Watch")
        .click("Next solution")
        .assert_label_visible("Solution 1 found");
}

#[test]
fn new_puzzle_has_the_chosen_level() {
    TestWindow::from_pasted_text(HARD_REGIONS)
        .click("New puzzle")
        .click("Easy")
        .click("Generate")
        .assert_label_visible("Easy 8×8")
        .assert_label_visible("One solution · Easy");
}

#[test]
fn letter_after_a_click_only_selects_its_region() {
    TestWindow::from_pasted_text(SMALL_REGIONS)
        .click("Edit")
        .click_cell(4, 4)
        .press_key(Key::B)
        .assert_label_visible("row 4, column 4, free, region A")
        .assert_label_visible("Paint the rest as B");
}

#[test]
fn drag_within_one_frame_ends_at_its_release() {
    let mut window = TestWindow::from_pasted_text(HARD_REGIONS);
    let [start, end, later] = [(2, 1), (2, 4), (7, 4)].map(|cell| window.locate_cell(cell));
    window.harness.input_mut().events.extend([
        Event::PointerMoved(start),
        TestWindow::create_button_event(start, true),
        Event::PointerMoved(end),
        TestWindow::create_button_event(end, false),
        Event::PointerMoved(later),
    ]);
    window
        .wait_until_idle()
        .assert_label_visible("row 2, column 3, crossed")
        .assert_label_visible("row 3, column 4, free");
}

#[test]
fn another_size_keeps_the_painted_squares_that_fit() {
    TestWindow::from_pasted_text(SMALL_REGIONS)
        .click("Edit")
        .click("Larger board")
        .assert_label_visible("row 4, column 4, free, region C")
        .assert_label_visible("9 squares have no region.");
}

#[test]
fn shift_and_arrow_paint_the_next_square() {
    TestWindow::from_pasted_text(SMALL_REGIONS)
        .click("Edit")
        .click_cell(1, 1)
        .press_with_modifiers(Modifiers::SHIFT, Key::ArrowRight)
        .assert_label_visible("at row 1, column 2, free, region A");
}

#[test]
fn explanation_of_an_unsolvable_board_ends_with_its_contradiction() {
    TestWindow::from_pasted_text("ABCC\nCCCC\nDDDD\nDDDD\n")
        .click("Explain")
        .click("The whole path")
        .click("Next")
        .assert_label_visible("That is too little room for 2 queens");
}
