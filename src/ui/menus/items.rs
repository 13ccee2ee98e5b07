//! The kinds of item that menus have.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, ScrollArea, Stroke, Ui, vec2};

use crate::app::{AnyEditor, Board, Command};
use crate::game::dispatch;
use crate::ui::editor_view::{EditorMenu, EditorView, ViewContext};
use crate::ui::shortcuts::list_shortcuts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{edit_with_checkbox, show_scrolling};

/// Shows the items of a menu, which scroll if the window is too low for them.
pub(super) fn show_menu_contents(ui: &mut Ui, add_items: impl FnOnce(&mut Ui)) {
    ui.set_min_width(200.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    // egui's menus mark the focused item only with a fill, whose contrast is too low.
    ui.visuals_mut().widgets.active.bg_stroke = Stroke::new(1.5, Palette::from_ui(ui).accent);
    let height = ui.ctx().content_rect().height() - 64.0;
    let scroll_area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height);
    show_scrolling(ui, scroll_area, add_items);
}

pub(super) fn show_submenu(ui: &mut Ui, label: String, add_items: impl FnOnce(&mut Ui)) {
    let response = ui
        .menu_button(label, |ui| show_menu_contents(ui, add_items))
        .response;
    if response.has_focus() || response.lost_focus() {
        // The key opens the submenu, so it must not also open the next menu.
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::ArrowRight));
    }
}

/// Shows an item, and returns true if it was chosen. The menu then closes, also after Enter.
pub(super) fn add_item(ui: &mut Ui, button: Button<'_>) -> bool {
    let is_clicked = ui.add(button).clicked();
    if is_clicked {
        ui.close();
    }
    is_clicked
}

pub(super) fn show_item(ui: &mut Ui, view: &mut ViewContext<'_>, label: String, command: Command) {
    if add_item(ui, Button::new(label)) {
        view.queue(command);
    }
}

/// Shows an item with a checkbox.
pub(super) fn show_toggle(
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
    label: String,
    mut is_checked: bool,
    command: Command,
) {
    if edit_with_checkbox(ui, &mut is_checked, label) {
        ui.close();
        view.queue(command);
    }
}

/// Shows an item for each of `commands`, with the label and keys of its shortcut.
pub(super) fn show_shortcut_items(ui: &mut Ui, view: &mut ViewContext<'_>, commands: &[Command]) {
    let shortcuts = list_shortcuts();
    for command in commands {
        let shortcut = shortcuts
            .iter()
            .find(|shortcut| shortcut.command == *command);
        let shortcut = shortcut.expect("the command has a shortcut");
        let keys = ui.ctx().format_shortcut(&shortcut.keys[0]);
        if add_item(ui, Button::new(&shortcut.label).shortcut_text(keys)) {
            view.queue(command.clone());
        }
    }
}

/// Shows the items that the editor of `board` adds to `menu`.
pub(super) fn show_editor_items(
    board: &Board,
    menu: EditorMenu,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    for item in dispatch!(AnyEditor, &board.editor, editor => editor.list_menu_items(menu)) {
        let keys = ui
            .ctx()
            .format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, item.key));
        let mut button = Button::new(item.label).shortcut_text(keys);
        if let Some(is_checked) = item.is_checked {
            button = button.selected(is_checked);
        }
        if add_item(ui, button) {
            view.queue(item.command);
        }
    }
}
