//! The row above the board: the ways to get a puzzle, Undo and Redo.

use eframe::egui::{Rect, Ui};

use super::editor_view::ViewContext;
use super::widgets::{
    ButtonItem, ButtonStyle, Icon, arrange_by_content, arrange_row, show_button_group,
};
use crate::app::{Board, Command, Dialog, EditorAction, Tab, ViewCommand};

use crate::i18n::message;

const ICON_BUTTON_WIDTH: f32 = 30.0;
const BUTTON_PADDING: f32 = 16.0;
/// The width, in points, at which every button has its label.
pub const FULL_TOOLBAR_WIDTH: f32 = 470.0;

/// A way to get a puzzle.
#[derive(Clone, Copy)]
enum PuzzleSource {
    Generator,
    Entry,
    File,
    Library,
}

pub fn show_toolbar(board: &Board, ui: &Ui, rect: Rect, view: &mut ViewContext<'_>) {
    let mut history_buttons = vec![
        ButtonItem::from_icon(
            Command::from(EditorAction::Undo),
            Icon::Undo,
            message!("ui-command-undo"),
        )
        .enabled(board.can_undo()),
        ButtonItem::from_icon(
            EditorAction::Redo.into(),
            Icon::Redo,
            message!("ui-command-redo"),
        )
        .enabled(board.can_redo()),
    ];
    if view.preferences.is_panel_hidden {
        let name = message!("ui-show-panel");
        history_buttons.insert(
            0,
            ButtonItem::from_icon(ViewCommand::TogglePanel.into(), Icon::Panel, name),
        );
    }
    let history_rect =
        rect.with_min_x(rect.right() - ICON_BUTTON_WIDTH * history_buttons.len() as f32);
    let sources = list_source_buttons(ui, rect.with_max_x(history_rect.left()).width());
    let buttons = arrange_by_content(ui, rect, BUTTON_PADDING, sources);
    match show_button_group(ui, ui.make_persistent_id("sources"), buttons) {
        Some(PuzzleSource::Generator) => view.queue(Command::ShowNewPuzzleDialog),
        Some(PuzzleSource::Entry) => {
            view.queue(Command::NewBoard);
            view.queue(EditorAction::SelectTab(Tab::Edit));
        }
        Some(PuzzleSource::File) => view.queue(Command::Open),
        Some(PuzzleSource::Library) => view.queue(Command::ShowDialog(Dialog::Library)),
        None => {}
    }
    let buttons = arrange_row(history_rect, 0.0, history_buttons);
    view.queue_clicked(show_button_group(
        ui,
        ui.make_persistent_id("history"),
        buttons,
    ));
}

/// Returns the buttons. From the last, they lose their labels until they fit in `width`.
fn list_source_buttons(ui: &Ui, width: f32) -> Vec<ButtonItem<PuzzleSource>> {
    let sources = [
        (
            PuzzleSource::Generator,
            Icon::Plus,
            message!("ui-source-generator"),
        ),
        (
            PuzzleSource::Entry,
            Icon::Pencil,
            message!("ui-source-entry"),
        ),
        (
            PuzzleSource::File,
            Icon::Directory,
            message!("ui-source-file"),
        ),
        (
            PuzzleSource::Library,
            Icon::Grid,
            message!("ui-source-library"),
        ),
    ];
    let mut buttons = Vec::from_iter(sources.into_iter().map(|(source, icon, label)| ButtonItem {
        icon: Some(icon),
        ..ButtonItem::new(source, label).with_style(ButtonStyle::Flat)
    }));
    for index in (0..buttons.len()).rev() {
        let widths = buttons
            .iter()
            .map(|button| button.measure_content(ui) + BUTTON_PADDING);
        if widths.sum::<f32>() > width {
            buttons[index].name = Some(std::mem::take(&mut buttons[index].label));
        }
    }
    buttons
}
