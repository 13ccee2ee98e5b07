//! Keyboard layouts, Tab stops and menus.

use eframe::egui::{Event, Key, Modifiers};

use super::TestWindow;
use crate::test_support::sudoku::EASY_PUZZLE;

/// Presses a key in row 1, column 3, whose candidates are 1, 2 and 4.
fn press_in_cell(
    key: Key,
    physical_key: Key,
    modifiers: Modifiers,
    text: Option<&str>,
) -> TestWindow {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    window.click_cell(1, 3);
    let events = &mut window.harness.input_mut().events;
    events.push(TestWindow::create_key_event(
        key,
        Some(physical_key),
        modifiers,
    ));
    events.extend(text.map(|text| Event::Text(text.to_owned())));
    window.wait_until_idle();
    window
}

#[test]
fn shift_with_a_digit_key_is_a_corner_mark_on_a_us_layout() {
    press_in_cell(Key::Exclamationmark, Key::Num1, Modifiers::SHIFT, Some("!"))
        .assert_label_visible("row 1, column 3, corner marks 1");
    press_in_cell(Key::Num2, Key::Num2, Modifiers::SHIFT, Some("@"))
        .assert_label_visible("row 1, column 3, corner marks 2");
}

#[test]
fn shift_types_the_digit_itself_on_azerty() {
    press_in_cell(Key::Num1, Key::Num1, Modifiers::SHIFT, Some("1"))
        .assert_label_visible("row 1, column 3, 1");
}

#[test]
fn typed_digit_precedes_the_key_position_on_programmer_dvorak() {
    press_in_cell(Key::Num1, Key::Num5, Modifiers::SHIFT, Some("1"))
        .assert_label_visible("row 1, column 3, 1");
}

#[test]
fn alt_with_a_digit_is_a_corner_mark() {
    press_in_cell(Key::Num4, Key::Num4, Modifiers::ALT, Some("4"))
        .assert_label_visible("row 1, column 3, corner marks 4");
}

#[test]
fn ctrl_with_the_azerty_minus_key_is_a_mark_and_not_a_zoom() {
    let mut window = press_in_cell(Key::Minus, Key::Num6, Modifiers::COMMAND, None);
    window.assert_label_visible("already rules out 6");
    assert_eq!(window.workspace().context().preferences.zoom_steps, 0);
}

#[test]
fn ctrl_0_resets_the_zoom() {
    let mut window = TestWindow::new();
    assert_eq!(
        window
            .press_ctrl(Key::Minus)
            .workspace()
            .context()
            .preferences
            .zoom_steps,
        -1
    );
    assert_eq!(
        window
            .press_ctrl(Key::Num0)
            .workspace()
            .context()
            .preferences
            .zoom_steps,
        0
    );
}

#[test]
fn ctrl_0_is_a_mark_where_0_is_a_digit() {
    TestWindow::from_pasted_text(&".".repeat(256))
        .click("Details")
        .click("Hex")
        .press_ctrl(Key::Num0)
        .assert_label_visible("row 1, column 1, centre marks 0");
}

#[test]
fn ctrl_a_selects_every_cell() {
    TestWindow::new()
        .press_ctrl(Key::A)
        .assert_label_visible("81 cells selected");
}

#[test]
fn each_tab_has_a_key() {
    let mut window = TestWindow::new();
    for (key, expected_label) in [
        (Key::F6, "Start playing"),
        (Key::F7, "The whole path"),
        (Key::F8, "Next dead end"),
        (Key::F5, "Fill marks"),
    ] {
        window.press_key(key).assert_label_visible(expected_label);
    }
}

#[test]
fn each_group_of_buttons_is_one_tab_stop() {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    let labels = [(); 10].map(|()| window.press_key(Key::Tab).get_focused_label());
    let expected = [
        "Rename",
        "Play",
        "Enter 1, 6 left",
        "Digit",
        "Where a digit fits",
        "Hint",
        "File",
        "Sudoku",
        "New puzzle",
        "Sudoku board",
    ];
    assert_eq!(labels, expected);
}

#[test]
fn arrow_keys_move_inside_the_pad() {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    window
        .click_cell(1, 3)
        .press_tab_until("Enter 1")
        .press_key(Key::ArrowDown)
        .press_key(Key::ArrowRight)
        .press_key(Key::ArrowLeft)
        .press_key(Key::Enter)
        .assert_label_visible("row 1, column 3, 4");
}

#[test]
fn menu_is_opened_and_used_from_the_keyboard() {
    let mut window = TestWindow::new();
    window
        .press_with_modifiers(Modifiers::ALT, Key::H)
        .press_key(Key::ArrowDown)
        .press_key(Key::ArrowDown)
        .press_key(Key::Enter)
        .assert_label_visible("Open Font Licence")
        .press_key(Key::Escape)
        .assert_label_absent("About Queendoku");
}

#[test]
fn arrow_keys_move_from_menu_to_menu() {
    TestWindow::new()
        .press_key(Key::F10)
        .assert_label_visible("Open by path")
        .press_key(Key::ArrowRight)
        .assert_label_visible("Copy clues only")
        .assert_label_absent("Open by path")
        .press_key(Key::ArrowDown)
        .press_key(Key::ArrowRight)
        .assert_label_visible("Famous puzzles")
        .press_key(Key::Escape)
        .assert_label_absent("Famous puzzles");
}

#[test]
fn right_arrow_opens_a_submenu() {
    let mut window = TestWindow::new();
    window.press_with_modifiers(Modifiers::ALT, Key::P);
    for key in [
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::Enter,
    ] {
        window.press_key(key);
    }
    assert!(window.sudoku_session().metadata.author.is_some());
    window.assert_label_absent("Famous puzzles");
}

#[test]
fn arrow_chooses_a_level_and_enter_generates() {
    TestWindow::new()
        .press_ctrl(Key::G)
        .press_tab_until("Medium")
        .press_key(Key::ArrowRight)
        .press_key(Key::Enter)
        .assert_label_visible("One solution · Hard");
}

#[test]
fn enter_in_the_title_field_does_not_reach_the_board() {
    TestWindow::new()
        .press_key(Key::F6)
        .click("Rename")
        .type_text("A")
        .press_key(Key::Enter)
        .assert_label_visible("Start playing");
}

#[test]
fn shortcut_in_a_text_field_deletes_no_text() {
    let mut window = TestWindow::new();
    window
        .click("Rename")
        .type_text("AB")
        .press_key(Key::Home)
        .press_ctrl(Key::K)
        .assert_label_visible("No mistakes so far");
    assert_eq!(window.workspace().active_board().format_title(), "AB");
}
