//! Routes keys, clipboard events and dropped files.

use eframe::egui::{Context, Event};

use super::board_input::get_board_id;
use super::board_views::BoardViews;
use super::editor_view::{EditorView, ViewContext};
use super::key_press::KeyPress;
use super::menus;
use super::shortcuts::{find_command, is_text_editing_command};
use super::watch::handle_watch_key;
use crate::app::{AnyEditor, Board, Command, Tab, Workspace};
use crate::game::dispatch;

/// The widget that has the keyboard focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FocusTarget {
    Board,
    Control,
    TextField,
}

impl FocusTarget {
    pub fn from_context(context: &Context) -> Self {
        if context.text_edit_focused() {
            Self::TextField
        } else if context.memory(|memory| memory.focused().is_none_or(|id| id == get_board_id())) {
            Self::Board
        } else {
            Self::Control
        }
    }
}

/// Takes the Ctrl shortcuts out of the input before a text field sees them. It would read Ctrl+K and Ctrl+H as deletions.
pub fn take_shortcuts_from_text_field(
    board: &Board,
    context: &Context,
    view: &mut ViewContext<'_>,
) {
    let mut remaining_events = Vec::new();
    for event in context.input_mut(|input| std::mem::take(&mut input.events)) {
        let command = match KeyPress::from_events(&event, None) {
            Some(press) if press.modifiers.command => find_command(board, press),
            _ => None,
        };
        match command {
            Some(command) if !is_text_editing_command(&command) => view.queue(command),
            _ => remaining_events.push(event),
        }
    }
    context.input_mut(|input| input.events = remaining_events);
}

/// Queues the commands for this frame's input. A key that is no global shortcut goes to Watch or the active board.
///
/// `initial_focus` is the focus before this frame's widgets. One that used a key and lost the focus keeps that key.
pub fn handle_input(
    workspace: &Workspace,
    boards: &mut BoardViews,
    initial_focus: FocusTarget,
    context: &Context,
    view: &mut ViewContext<'_>,
) {
    let dropped_path = context.input(|input| {
        input
            .raw
            .dropped_files
            .first()
            .map(|file| file.path().to_owned())
    });
    if let Some(path) = dropped_path {
        view.queue(Command::OpenFile(path));
    }
    let events = context.input(|input| input.events.clone());
    let board = workspace.active_board();
    let focus = initial_focus.max(FocusTarget::from_context(context));
    let is_typing = focus == FocusTarget::TextField;
    let is_watching = board.tab() == Tab::Watch;
    for (index, event) in events.iter().enumerate() {
        let press = KeyPress::from_events(event, events.get(index + 1));
        let is_claimed = press.is_some_and(|press| {
            !is_watching && dispatch!(AnyEditor, &board.editor, editor => editor.claims_key(press))
        });
        // On macOS, Option with a letter types an accent.
        let may_open_menu = !is_claimed && !is_typing;
        if may_open_menu && press.is_some_and(|press| menus::open_menu_for_key(context, press)) {
            continue;
        }
        if view.is_input_blocked {
            continue;
        }
        let command = match (event, press) {
            (Event::Copy, _) => Some(Command::COPY),
            (Event::Paste(text), _) => Some(Command::Paste(text.clone())),
            (_, Some(press)) if !is_claimed => find_command(board, press),
            _ => None,
        };
        let has_focus = focus == FocusTarget::Board;
        match (command, press) {
            (Some(command), _) if is_typing && is_text_editing_command(&command) => {}
            (Some(command), _) => view.queue(command),
            (None, Some(_)) if is_typing => {}
            (None, Some(press)) if is_watching => {
                handle_watch_key(workspace.watch(), press, has_focus, view);
            }
            (None, Some(press)) => boards.handle_key(board, press, has_focus, view),
            (None, None) => {}
        }
    }
}
