//! Converts key presses to commands.

use eframe::egui::Key;

use crate::app::sudoku::{EntryLayer, SelectionMode, SudokuCommand, SudokuEditor};
use crate::app::{Command, EditorAction, Outcome, PuzzleEditor, Tab};
use crate::grid::Digit;
use crate::ui::board_input::parse_arrow_key;
use crate::ui::key_press::KeyPress;

/// Returns true if `press` is Ctrl or Alt with a digit of this board.
///
/// Such a press precedes any global shortcut on its key, as the minus sign is on AZERTY.
pub fn is_mark_key(editor: &SudokuEditor, press: KeyPress) -> bool {
    match press.numeral() {
        Some(0) => press.modifiers.command && editor.is_zero_a_digit(),
        Some(_) => press.modifiers.command,
        None => press.modifiers.alt && parse_letter_key(editor, press.key).is_some(),
    }
}

/// Returns the command for `press`. The arrow keys, Space and Enter have one only if the board `has_focus`.
pub fn parse_key(editor: &SudokuEditor, press: KeyPress, has_focus: bool) -> Option<Command> {
    let modifiers = press.modifiers;
    let is_editing = editor.tab() == Tab::Edit;
    // Arrows precede numerals, because with NumLock off the keypad's keys are both.
    if let Some(offset) = parse_arrow_key(press.key) {
        let mode = if modifiers.shift {
            SelectionMode::Extend
        } else {
            SelectionMode::Replace
        };
        let command = SudokuCommand::MoveCursor {
            row_offset: offset.rows,
            column_offset: offset.columns,
            mode,
        };
        return has_focus.then(|| command.into());
    }
    let blank = SudokuCommand::EnterDigit(None, EntryLayer::Current);
    let command = match press.key {
        Key::Space | Key::Enter if !has_focus => return None,
        Key::Enter => return Some(select_enter_command(editor)),
        Key::Space if is_editing => blank,
        Key::Space => SudokuCommand::CycleInputMode,
        Key::Delete => blank,
        Key::Backspace => SudokuCommand::Backspace,
        Key::A if modifiers.command => SudokuCommand::SelectAll,
        _ if press.character == Some('.') => blank,
        _ if let Some(numeral) = press.numeral() => {
            SudokuCommand::TypeNumeral(numeral, select_layer(press))
        }
        _ if modifiers.command => return None,
        key => {
            // Shift types the capital letter, which is the digit itself.
            let layer = if modifiers.alt {
                EntryLayer::Corner
            } else {
                EntryLayer::Current
            };
            SudokuCommand::EnterDigit(Some(parse_letter_key(editor, key)?), layer)
        }
    };
    Some(command.into())
}

/// Returns the command of the tab's main button.
fn select_enter_command(editor: &SudokuEditor) -> Command {
    match editor.tab() {
        Tab::Edit => EditorAction::SelectTab(Tab::Play).into(),
        Tab::Explain => SudokuCommand::ApplyStep.into(),
        _ if editor.outcome() == Outcome::SolvedByPlayer => Command::NextPuzzle,
        _ => SudokuCommand::AdvanceHint.into(),
    }
}

/// Returns the layer that the numeral of `press` goes to. Shift selects none if the layout needs it to type the numeral.
fn select_layer(press: KeyPress) -> EntryLayer {
    let modifiers = press.modifiers;
    if modifiers.command {
        EntryLayer::Centre
    } else if modifiers.alt || (modifiers.shift && press.typed_numeral().is_none()) {
        EntryLayer::Corner
    } else {
        EntryLayer::Current
    }
}

fn parse_letter_key(editor: &SudokuEditor, key: Key) -> Option<Digit> {
    let &[letter @ b'A'..=b'Z'] = key.name().as_bytes() else {
        return None;
    };
    let session = editor.session();
    let digit = session.symbols().parse_digit(letter)?;
    session.rules().digits().contains(digit).then_some(digit)
}
