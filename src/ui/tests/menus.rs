use std::fs;

use eframe::egui::Key;

use super::TestWindow;

#[test]
fn keys_dialog_lists_global_shortcuts() {
    let mut window = TestWindow::new();
    window
        .press_key(Key::F1)
        .assert_label_visible("Queens board")
        .assert_label_visible("Ctrl+Y, Ctrl+Shift+Z");
}

#[test]
fn escape_closes_a_dialog() {
    let mut window = TestWindow::new();
    window
        .click_menu(&["Help", "About Queendoku"])
        .assert_label_visible("Open Font Licence");
    window
        .press_key(Key::Escape)
        .assert_label_absent("Open Font Licence");
}

#[test]
fn print_dialog_writes_a_pdf() {
    let mut window = TestWindow::new();
    let path = window.resolve_path("sheet.pdf");
    window
        .press_ctrl(Key::P)
        .click("Print…")
        .submit_path(&path)
        .assert_label_visible("Exported · sheet.pdf");
    assert!(fs::read(path).unwrap().starts_with(b"%PDF"));
}

#[test]
fn view_menu_changes_the_theme() {
    let mut window = TestWindow::new();
    window.click_menu(&["View", "Light"]);
    assert!(!window.harness.ctx.global_style().visuals.dark_mode);
}
