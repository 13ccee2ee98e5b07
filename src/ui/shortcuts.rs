//! The global keyboard shortcuts, which also label the menu items and fill the Keys dialog.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use strum::VariantArray;

use super::editor_view::{EditorMenu, EditorView};
use super::key_press::KeyPress;
use crate::app::{AnyEditor, Board, Command, Dialog, EditorAction, Tab, ViewCommand};
use crate::game::{PuzzleKind, dispatch};
use crate::i18n::{Localize, message};

/// The keys that select the boards, in the order of the puzzle types.
const BOARD_KEYS: [Key; 3] = [Key::F2, Key::F3, Key::F4];
const TAB_KEYS: [(Tab, Key); 5] = [
    (Tab::Play, Key::F5),
    (Tab::Edit, Key::F6),
    (Tab::Explain, Key::F7),
    (Tab::Watch, Key::F8),
    (Tab::List, Key::F12),
];

/// A command with its label and keys.
pub struct Shortcut {
    pub command: Command,
    pub label: String,
    /// Menus show the first.
    pub keys: Vec<KeyboardShortcut>,
}

impl Shortcut {
    fn new(command: impl Into<Command>, label: String, keys: &[KeyboardShortcut]) -> Self {
        Self {
            command: command.into(),
            label,
            keys: keys.to_vec(),
        }
    }
}

const fn with_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn with_command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn without_modifiers(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// Returns every shortcut. One with Shift precedes the same without it, which would also match.
pub fn list_shortcuts() -> Vec<Shortcut> {
    let mut shortcuts = list_puzzle_shortcuts();
    shortcuts.extend(list_document_shortcuts());
    shortcuts.extend(list_window_shortcuts());
    shortcuts
}

fn list_puzzle_shortcuts() -> Vec<Shortcut> {
    // On macOS, Cmd+H hides the window.
    let hint_key = if cfg!(target_os = "macos") {
        Key::I
    } else {
        Key::H
    };
    vec![
        Shortcut::new(
            EditorAction::Solve,
            message!("ui-command-solve"),
            &[with_command(Key::Enter)],
        ),
        Shortcut::new(
            EditorAction::Hint,
            message!("ui-command-hint"),
            &[with_command(hint_key)],
        ),
        Shortcut::new(
            EditorAction::Check,
            message!("ui-command-check"),
            &[with_command(Key::K)],
        ),
        Shortcut::new(
            Command::TogglePause,
            message!("ui-command-pause"),
            &[with_command(Key::T)],
        ),
        Shortcut::new(
            Command::Cancel,
            message!("ui-cancel"),
            &[without_modifiers(Key::Escape)],
        ),
        Shortcut::new(
            Command::NewBoard,
            message!("ui-command-new-board"),
            &[with_command(Key::N)],
        ),
        Shortcut::new(
            Command::ShowNewPuzzleDialog,
            message!("ui-command-new-puzzle"),
            &[with_command(Key::G)],
        ),
        Shortcut::new(
            Command::ShowDialog(Dialog::Library),
            message!("ui-command-library"),
            &[with_command(Key::L)],
        ),
    ]
}

fn list_document_shortcuts() -> Vec<Shortcut> {
    let redo_keys = [with_command(Key::Y), with_command_shift(Key::Z)];
    vec![
        Shortcut::new(
            Command::Open,
            message!("ui-command-open"),
            &[with_command(Key::O)],
        ),
        Shortcut::new(
            Command::SaveAs,
            message!("ui-command-save-as"),
            &[with_command_shift(Key::S)],
        ),
        Shortcut::new(
            Command::Save,
            message!("ui-command-save"),
            &[with_command(Key::S)],
        ),
        Shortcut::new(
            Command::ShowPrintDialog,
            message!("ui-command-print"),
            &[with_command(Key::P)],
        ),
        Shortcut::new(EditorAction::Redo, message!("ui-command-redo"), &redo_keys),
        Shortcut::new(
            EditorAction::Undo,
            message!("ui-command-undo"),
            &[with_command(Key::Z)],
        ),
        Shortcut::new(
            Command::COPY,
            message!("ui-command-copy"),
            &[with_command(Key::C)],
        ),
        Shortcut::new(
            Command::RequestPaste,
            message!("ui-command-paste"),
            &[with_command(Key::V)],
        ),
    ]
}

fn list_window_shortcuts() -> Vec<Shortcut> {
    let zoom_in_keys = [with_command(Key::Plus), with_command(Key::Equals)];
    let mut shortcuts = vec![
        Shortcut::new(
            Command::StepSelection(-1),
            message!("ui-command-previous"),
            &[without_modifiers(Key::PageUp)],
        ),
        Shortcut::new(
            Command::StepSelection(1),
            message!("ui-command-next"),
            &[without_modifiers(Key::PageDown)],
        ),
    ];
    for (&kind, key) in PuzzleKind::VARIANTS.iter().zip(BOARD_KEYS) {
        let label = message!("ui-command-select-board", name = kind.localize());
        shortcuts.push(Shortcut::new(
            Command::SelectBoard(kind),
            label,
            &[without_modifiers(key)],
        ));
    }
    for (tab, key) in TAB_KEYS {
        let label = message!("ui-command-select-tab", name = tab.localize());
        shortcuts.push(Shortcut::new(
            EditorAction::SelectTab(tab),
            label,
            &[without_modifiers(key)],
        ));
    }
    shortcuts.extend([
        Shortcut::new(
            ViewCommand::TogglePanel,
            message!("ui-command-panel"),
            &[without_modifiers(Key::F9)],
        ),
        Shortcut::new(
            ViewCommand::ToggleFullscreen,
            message!("ui-command-fullscreen"),
            &[without_modifiers(Key::F11)],
        ),
        Shortcut::new(
            Command::ShowDialog(Dialog::Settings),
            message!("ui-command-settings"),
            &[with_command(Key::Comma)],
        ),
        Shortcut::new(
            ViewCommand::ResetZoom,
            message!("ui-command-zoom-reset"),
            &[with_command(Key::Num0)],
        ),
        Shortcut::new(
            ViewCommand::Zoom(1),
            message!("ui-command-zoom-in"),
            &zoom_in_keys,
        ),
        Shortcut::new(
            ViewCommand::Zoom(-1),
            message!("ui-command-zoom-out"),
            &[with_command(Key::Minus)],
        ),
        Shortcut::new(
            Command::ShowDialog(Dialog::Shortcuts),
            message!("ui-keys"),
            &[without_modifiers(Key::F1)],
        ),
        Shortcut::new(
            Command::Quit,
            message!("ui-command-quit"),
            &[with_command(Key::Q)],
        ),
    ]);
    shortcuts
}

/// Returns the command of the global shortcut or of the menu item of `board` that `press` triggers.
pub fn find_command(board: &Board, press: KeyPress) -> Option<Command> {
    let is_match = |keys: &KeyboardShortcut| {
        keys.logical_key == press.key && press.modifiers.matches_logically(keys.modifiers)
    };
    let mut shortcuts = list_shortcuts();
    for menu in [EditorMenu::Edit, EditorMenu::View] {
        for item in dispatch!(AnyEditor, &board.editor, editor => editor.list_menu_items(menu)) {
            shortcuts.push(Shortcut::new(
                item.command,
                item.label,
                &[with_command(item.key)],
            ));
        }
    }
    let shortcut = shortcuts
        .into_iter()
        .find(|shortcut| shortcut.keys.iter().any(is_match))?;
    Some(shortcut.command)
}

/// Returns true if a focused text field handles the keys of `command` itself.
pub fn is_text_editing_command(command: &Command) -> bool {
    matches!(
        command,
        Command::Copy { .. }
            | Command::Paste(_)
            | Command::RequestPaste
            | Command::Action(EditorAction::Undo | EditorAction::Redo)
    )
}
