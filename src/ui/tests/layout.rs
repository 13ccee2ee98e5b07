//! No control moves when something appears, and none overlaps another or leaves the window.

use std::collections::BTreeMap;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, Vec2, ViewportCommand, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::TestWindow;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE};

/// The smallest window, the reference size, and 1280×720 at 250% zoom.
const WINDOW_SIZES: [Vec2; 3] = [vec2(800.0, 600.0), vec2(1180.0, 800.0), vec2(512.0, 288.0)];
/// The controls that are visible in every state of the Play and Edit tabs.
const FRAME_LABELS: [&str; 12] = [
    "File",
    "Sudoku",
    "Open",
    "Undo",
    "Rename",
    "Play",
    "Explain",
    "Watch",
    "Hint",
    "Check",
    "Solve",
    "row 9, column 9,",
];

fn open_window(size: Vec2, text: &str) -> TestWindow {
    let mut window = TestWindow::with_size(size);
    window.paste(text);
    window
}

/// Returns the area of each button, tab and checkbox whose label is unique. A pad key is named without its count.
fn locate_controls(window: &TestWindow) -> BTreeMap<String, Rect> {
    let mut rects = BTreeMap::<String, Vec<Rect>>::new();
    for node in window.harness.root().children_recursive() {
        let accessible = node.accesskit_node();
        if matches!(
            accessible.role(),
            Role::Button | Role::Tab | Role::RadioButton | Role::CheckBox
        ) {
            let label = accessible.label().unwrap_or_default();
            let name = label.split(", ").next().unwrap().to_owned();
            rects.entry(name).or_default().push(node.rect());
        }
    }
    rects.retain(|_, rects| rects.len() == 1);
    rects
        .into_iter()
        .map(|(name, rects)| (name, rects[0]))
        .collect()
}

fn locate_frame(window: &TestWindow) -> [Rect; 12] {
    FRAME_LABELS.map(|label| window.find_control(label).unwrap().rect())
}

/// Asserts that `action` shows `expected_label` and moves no control.
#[track_caller]
fn assert_nothing_moves(
    window: &mut TestWindow,
    expected_label: &str,
    action: impl FnOnce(&mut TestWindow),
) {
    let previous_frame = locate_frame(window);
    let previous_rects = locate_controls(window);
    action(window);
    window.assert_label_visible(expected_label);
    assert_eq!(locate_frame(window), previous_frame);
    for (name, rect) in locate_controls(window) {
        if let Some(&previous_rect) = previous_rects.get(&name) {
            assert_eq!(rect, previous_rect, "{name:?} moved");
        }
    }
}

#[test]
fn nothing_moves_through_the_stages_of_a_hint() {
    for size in WINDOW_SIZES {
        let mut window = open_window(size, HARDEST_PUZZLE);
        assert_nothing_moves(&mut window, "Hint 1 of 3", |window| {
            window.click("Hint");
        });
        let expected = window.find_control("Which technique?").unwrap().rect();
        assert_nothing_moves(&mut window, "Hint 2 of 3", |window| {
            window.click("Which technique?");
        });
        assert_eq!(
            window.find_control("Show the step").unwrap().rect(),
            expected
        );
        assert_nothing_moves(&mut window, "Hint 3 of 3", |window| {
            window.click("Show the step");
        });
        assert_eq!(window.find_control("Apply").unwrap().rect(), expected);
    }
}

#[test]
fn nothing_moves_for_a_mistake_a_status_or_an_alert() {
    for size in WINDOW_SIZES {
        let mut window = open_window(size, EASY_PUZZLE);
        assert_nothing_moves(&mut window, "That is a clue", |window| {
            window.click_cell(1, 1).type_text("1");
        });
        assert_nothing_moves(&mut window, "1 mistake", |window| {
            window.click_cell(1, 3).type_text("5").click("Check");
        });
        window.click("Close");
        assert_nothing_moves(&mut window, "Dismiss", |window| {
            window.paste("no puzzle");
        });
    }
}

#[test]
fn nothing_moves_for_a_fault_in_the_puzzle() {
    for size in WINDOW_SIZES {
        let mut window = open_window(size, EASY_PUZZLE);
        window.press_key(Key::F6);
        assert_nothing_moves(&mut window, "No solution", |window| {
            window.click_cell(1, 3).type_text("5");
        });
        window.click("Rules").click_cell(1, 4);
        assert_nothing_moves(&mut window, "has 10 cells", |window| {
            window.find_control("Region 1").unwrap().click_accesskit();
            window.wait_until_idle();
        });
    }
}

#[test]
fn nothing_moves_when_the_puzzle_is_finished() {
    for size in WINDOW_SIZES {
        let mut window = open_window(size, &EASY_SOLUTION.replacen('4', ".", 1));
        assert_nothing_moves(&mut window, "Next puzzle", |window| {
            window.click_cell(1, 3).type_text("4");
        });
    }
}

#[test]
fn frame_is_the_same_in_every_tab() {
    let mut window = open_window(WINDOW_SIZES[0], EASY_PUZZLE);
    let locate = |window: &TestWindow| {
        ["Open", "Explain", "Solve"].map(|label| window.find_control(label).unwrap().rect())
    };
    let expected = locate(&window);
    for key in [Key::F6, Key::F7, Key::F8] {
        assert_eq!(locate(window.press_key(key)), expected);
    }
}

#[test]
fn alert_does_not_cover_the_board() {
    for size in WINDOW_SIZES {
        let window = open_window(size, "no puzzle");
        let board = window.find_control("Sudoku board").unwrap().rect();
        for label in ["Please note", "Dismiss"] {
            assert!(!window.harness.get_by_label(label).rect().intersects(board));
        }
    }
}

#[test]
fn controls_are_inside_the_window_and_apart() {
    for size in WINDOW_SIZES {
        let mut window = open_window(size, EASY_PUZZLE);
        for is_hint_shown in [false, true] {
            if is_hint_shown {
                window.click("Hint");
            }
            let mut rects = locate_controls(&window);
            // These scroll, so they can be outside their viewport.
            rects.retain(|name, _| name != "Where a digit fits" && name != "Two candidates");
            rects.insert(
                "board".to_owned(),
                window.find_control("Sudoku board").unwrap().rect(),
            );
            for (name, rect) in &rects {
                assert!(
                    Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect),
                    "{name} at {size}"
                );
                for (other_name, other_rect) in rects.range(..name.clone()) {
                    assert!(
                        !rect.shrink(0.5).intersects(*other_rect),
                        "{name} and {other_name} at {size}"
                    );
                }
            }
        }
    }
}

#[test]
fn focus_scrolls_into_view() {
    let mut window = open_window(WINDOW_SIZES[2], EASY_PUZZLE);
    let footer_top = window.find_control("Hint").unwrap().rect().top();
    let locate = |window: &TestWindow| window.find_control("Where a digit fits").unwrap().rect();
    assert!(locate(&window).bottom() > footer_top);
    window
        .press_tab_until("Where a digit fits")
        .harness
        .run_steps(5);
    assert!(locate(&window).bottom() < footer_top);
}

#[test]
fn dialogs_fit_under_high_zoom() {
    let size = WINDOW_SIZES[2];
    for key in [Key::Comma, Key::G, Key::L, Key::P] {
        let mut window = TestWindow::with_size(size);
        window.press_ctrl(key);
        let rect = window
            .harness
            .ctx
            .memory(|memory| memory.area_rect(memory.top_modal_layer()?.id))
            .unwrap();
        assert!(
            Rect::from_min_size(Pos2::ZERO, size).contains_rect(rect),
            "{key:?}: {rect}"
        );
    }
}

#[test]
fn panel_is_hidden_until_a_hint_needs_it() {
    TestWindow::new()
        .press_key(Key::F9)
        .assert_label_absent("Fill marks")
        .assert_label_visible("Show the panel")
        .press_ctrl(Key::H)
        .assert_label_visible("Hint 1 of 3");
}

#[test]
fn dragged_panel_keeps_its_width_over_a_restart() {
    let mut window = TestWindow::new();
    let start = window.find_control("Panel width").unwrap().rect().center();
    let end = start - vec2(100.0, 0.0);
    window.drag_pointer(start, end);
    assert_eq!(
        window
            .restart()
            .find_control("Panel width")
            .unwrap()
            .rect()
            .center(),
        end
    );
}

#[test]
fn f11_requests_full_screen() {
    let mut window = TestWindow::new();
    let commands = window.collect_viewport_commands(TestWindow::create_key_event(
        Key::F11,
        None,
        Modifiers::NONE,
    ));
    assert!(commands.contains(&ViewportCommand::Fullscreen(true)));
}

#[test]
fn window_title_follows_the_title() {
    let mut window = TestWindow::new();
    window.click("Rename");
    let commands = window.collect_viewport_commands(Event::Text("Monday".to_owned()));
    assert!(commands.contains(&ViewportCommand::Title("Monday – Queendoku".to_owned())));
}
