//! The items of each menu.

use eframe::egui::{Button, Key, Ui};
use strum::VariantArray;

use super::items::{
    add_item, show_editor_items, show_item, show_shortcut_items, show_submenu, show_toggle,
};
use super::recent::show_recent_menu;
use crate::app::collection::ListScope;
use crate::app::library::LibrarySection;
use crate::app::{
    Board, BoardContent, Command, Dialog, EditorAction, ExportScope, ViewCommand, Workspace,
};
use crate::formats::export::TextFormat;
use crate::game::PuzzleKind;
use crate::i18n::{Localize, message};
use crate::jobs::export::ExportFormat;
use crate::storage::{Settings, ThemePreference};
use crate::ui::editor_view::{EditorMenu, ViewContext};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Menu {
    File,
    Edit,
    Puzzle,
    View,
    Help,
}

impl Localize for Menu {
    fn localize(&self) -> String {
        match self {
            Self::File => message!("ui-menu-file"),
            Self::Edit => message!("ui-menu-edit"),
            Self::Puzzle => message!("ui-menu-puzzle"),
            Self::View => message!("ui-menu-view"),
            Self::Help => message!("ui-menu-help"),
        }
    }
}

impl Menu {
    /// Returns the key that opens the menu together with Alt.
    pub fn access_key(self) -> Key {
        match self {
            Self::File => Key::F,
            Self::Edit => Key::E,
            Self::Puzzle => Key::P,
            Self::View => Key::V,
            Self::Help => Key::H,
        }
    }

    pub fn show_items(self, workspace: &Workspace, ui: &mut Ui, view: &mut ViewContext<'_>) {
        let board = workspace.active_board();
        match self {
            Self::File => show_file_menu(workspace, ui, view),
            Self::Edit => show_edit_menu(board, ui, view),
            Self::Puzzle => show_puzzle_menu(ui, view),
            Self::View => show_view_menu(board, ui, view),
            Self::Help => {
                show_shortcut_items(ui, view, &[Command::ShowDialog(Dialog::Shortcuts)]);
                show_item(
                    ui,
                    view,
                    message!("ui-command-about"),
                    Command::ShowDialog(Dialog::About),
                );
            }
        }
    }
}

fn show_file_menu(workspace: &Workspace, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let kind = workspace.active_board().kind();
    show_shortcut_items(ui, view, &[Command::NewBoard, Command::Open]);
    show_item(
        ui,
        view,
        message!("ui-command-open-by-path"),
        Command::OpenByPath,
    );
    show_submenu(ui, message!("ui-menu-recent"), |ui| {
        show_recent_menu(&workspace.sessions().recent, ui, view);
    });
    ui.separator();
    show_shortcut_items(ui, view, &[Command::Save, Command::SaveAs]);
    for (label, content) in [
        (message!("ui-menu-export"), BoardContent::Displayed),
        (message!("ui-menu-export-clues"), BoardContent::CluesOnly),
    ] {
        show_submenu(ui, label, |ui| {
            let scope = ExportScope::Board(content);
            show_text_export_items(kind, scope, ui, view);
            for (label, format) in [
                (message!("ui-export-png"), ExportFormat::Png),
                (message!("ui-export-svg"), ExportFormat::Svg),
            ] {
                show_item(ui, view, label, Command::Export { format, scope });
            }
            if content == BoardContent::Displayed {
                show_item(
                    ui,
                    view,
                    message!("ui-export-pdf"),
                    Command::ShowPrintDialog,
                );
            }
        });
    }
    if workspace.active_collection().is_some() {
        show_submenu(ui, message!("ui-menu-export-list"), |ui| {
            let scope = ExportScope::List(ListScope::All);
            let format = ExportFormat::Results;
            show_item(
                ui,
                view,
                message!("ui-export-results"),
                Command::Export { format, scope },
            );
            show_text_export_items(kind, scope, ui, view);
        });
    }
    show_shortcut_items(ui, view, &[Command::ShowPrintDialog]);
    ui.separator();
    show_shortcut_items(
        ui,
        view,
        &[Command::ShowDialog(Dialog::Settings), Command::Quit],
    );
}

fn show_text_export_items(
    kind: PuzzleKind,
    scope: ExportScope,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    for text_format in TextFormat::list(kind) {
        let format = ExportFormat::Text(text_format);
        show_item(
            ui,
            view,
            text_format.localize(),
            Command::Export { format, scope },
        );
    }
}

fn show_edit_menu(board: &Board, ui: &mut Ui, view: &mut ViewContext<'_>) {
    show_shortcut_items(
        ui,
        view,
        &[EditorAction::Undo.into(), EditorAction::Redo.into()],
    );
    ui.separator();
    show_shortcut_items(ui, view, &[Command::COPY]);
    show_copy_formats(
        message!("ui-menu-copy-as"),
        board,
        BoardContent::Displayed,
        ui,
        view,
    );
    let content = BoardContent::CluesOnly;
    show_item(
        ui,
        view,
        message!("ui-command-copy-clues"),
        Command::Copy {
            format: None,
            content,
        },
    );
    show_copy_formats(message!("ui-menu-copy-clues-as"), board, content, ui, view);
    show_shortcut_items(ui, view, &[Command::RequestPaste]);
    ui.separator();
    show_editor_items(board, EditorMenu::Edit, ui, view);
    show_item(
        ui,
        view,
        message!("ui-command-restart"),
        EditorAction::Restart.into(),
    );
}

fn show_copy_formats(
    label: String,
    board: &Board,
    content: BoardContent,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    show_submenu(ui, label, |ui| {
        for text_format in TextFormat::list(board.kind()) {
            let format = Some(text_format);
            show_item(
                ui,
                view,
                text_format.localize(),
                Command::Copy { format, content },
            );
        }
    });
}

fn show_puzzle_menu(ui: &mut Ui, view: &mut ViewContext<'_>) {
    show_shortcut_items(
        ui,
        view,
        &[
            Command::ShowNewPuzzleDialog,
            Command::ShowDialog(Dialog::Library),
        ],
    );
    show_submenu(ui, message!("ui-menu-famous"), |ui| {
        for session in LibrarySection::Famous.load_sessions() {
            let author = session.metadata().author.as_deref().unwrap_or_default();
            if add_item(ui, Button::new(session.localize()).shortcut_text(author)) {
                view.queue(Command::StartSession(Box::new(session)));
            }
        }
    });
    ui.separator();
    let actions = [EditorAction::Hint, EditorAction::Check, EditorAction::Solve];
    show_shortcut_items(ui, view, &actions.map(Command::from));
    ui.separator();
    show_shortcut_items(ui, view, &[Command::TogglePause]);
    show_item(
        ui,
        view,
        message!("times-menu-item"),
        Command::ShowTimesDialog,
    );
}

fn show_view_menu(board: &Board, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let settings = view.settings();
    for &theme in ThemePreference::VARIANTS {
        if ui
            .radio(settings.theme == theme, theme.localize())
            .clicked()
        {
            ui.close();
            view.queue(ViewCommand::SetSettings(Settings { theme, ..settings }));
        }
    }
    ui.separator();
    let toggled = Settings {
        is_timer_visible: !settings.is_timer_visible,
        ..settings
    };
    show_toggle(
        ui,
        view,
        message!("ui-command-timer"),
        settings.is_timer_visible,
        ViewCommand::SetSettings(toggled).into(),
    );
    show_editor_items(board, EditorMenu::View, ui, view);
    ui.separator();
    let commands = [
        ViewCommand::TogglePanel,
        ViewCommand::ToggleFullscreen,
        ViewCommand::Zoom(1),
        ViewCommand::Zoom(-1),
        ViewCommand::ResetZoom,
    ];
    show_shortcut_items(ui, view, &commands.map(Command::from));
}
