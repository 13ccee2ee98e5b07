use eframe::egui::Key;

use super::TestWindow;
use crate::test_support::sudoku::EASY_PUZZLE;

const SECOND_CHOICE: &str = "First row is a header";

/// Pastes a row that numbers the columns, above eight rows of a puzzle.
fn paste_ambiguous_grid() -> TestWindow {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    window
        .paste("123456789\n530070000\n600195000\n098000060\n800060003\n400803001\n700020006\n060000280\n000419005\n")
        .assert_label_visible(SECOND_CHOICE);
    window
}

#[test]
fn click_opens_a_choice() {
    let mut window = paste_ambiguous_grid();
    window
        .click("As written")
        .assert_label_absent(SECOND_CHOICE);
    assert!(window.format_grid().starts_with("123456789"));
}

#[test]
fn enter_opens_the_first_choice() {
    let mut window = paste_ambiguous_grid();
    window.press_key(Key::Enter);
    assert!(window.format_grid().starts_with("123456789"));
}

#[test]
fn arrow_key_and_end_move_to_the_second_choice() {
    for key in [Key::ArrowRight, Key::End] {
        let mut window = paste_ambiguous_grid();
        window.press_key(key);
        assert_eq!(window.get_focused_label(), SECOND_CHOICE);
    }
}

#[test]
fn escape_keeps_the_active_board() {
    let mut window = paste_ambiguous_grid();
    window
        .press_key(Key::Escape)
        .assert_label_absent(SECOND_CHOICE);
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}

#[test]
fn cancel_keeps_the_active_board() {
    let mut window = paste_ambiguous_grid();
    window.click("Cancel").assert_label_absent(SECOND_CHOICE);
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}
