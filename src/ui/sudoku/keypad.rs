//! The on-screen pads: one for playing, and one for entering clues.

use eframe::egui::{Rect, Ui};
use strum::VariantArray;

use crate::app::PuzzleEditor;
use crate::app::sudoku::{PadKey, SudokuCommand, SudokuEditor};
use crate::game::sudoku::{CellColour, InputMode};
use crate::grid::Digit;
use crate::i18n::{Localize, message};
use crate::ui::theme::{CellFill, Palette};
use crate::ui::widgets::{ButtonItem, PositionedButton, show_button_group, split_into_grid};

/// The share of the playing pad's width that the digits take. The input modes have the rest.
const DIGIT_WIDTH_FRACTION: f32 = 0.66;
/// A key that is lower than this, in points, has no room for the number of remaining digits.
const MIN_BADGE_KEY_HEIGHT: f32 = 34.0;

/// Returns the height of the playing pad in a panel whose body has `body_height`.
pub fn measure_play_pad(body_height: f32) -> f32 {
    (0.48 * body_height)
        .clamp(140.0, 250.0)
        .min(body_height)
        .round()
}

/// Returns the number of rows of the pad for clues, whose keys are the digits and Blank.
pub fn count_clue_pad_rows(side: usize) -> usize {
    match side {
        ..=5 => 1,
        6..=11 => 2,
        12..=17 => 3,
        _ => 4,
    }
}

fn select_gap(editor: &SudokuEditor, rect: Rect) -> f32 {
    if editor.session().rules().side() <= 9 && rect.width() > 250.0 {
        7.0
    } else {
        4.0
    }
}

/// Shows the digits, Erase, the input modes and any `extra_button` in `rect`. Returns the command of the clicked one.
pub fn show_play_pad(
    editor: &SudokuEditor,
    extra_button: Option<ButtonItem<SudokuCommand>>,
    ui: &Ui,
    rect: Rect,
) -> Option<SudokuCommand> {
    let gap = select_gap(editor, rect);
    let (digits_column, modes_column) = rect.split_left_right_at_fraction(DIGIT_WIDTH_FRACTION);
    let modes_column = modes_column.with_min_x(modes_column.left() + 1.6 * gap);
    let side_count = 4 + usize::from(extra_button.is_some());
    let side_rects = split_into_grid(modes_column, side_count, 1, gap);
    let erase_rect = Rect::from_x_y_ranges(
        digits_column.x_range(),
        side_rects[side_count - 1].y_range(),
    );
    let keys_area = digits_column.with_max_y(erase_rect.top() - gap);

    let keys = list_digit_keys(editor, ui);
    let column_count = (keys.len() - 1).isqrt() + 1;
    let rects = split_into_grid(keys_area, keys.len(), column_count, gap);
    let mut buttons = position_keys(rects, keys);
    buttons.push((
        erase_rect,
        create_key(editor, PadKey::Erase, message!("play-key-erase")),
    ));
    let clicked_key = show_button_group(ui, ui.make_persistent_id("keys"), buttons);

    let create_mode_button = |mode, label| {
        ButtonItem::new(SudokuCommand::SetInputMode(mode), label)
            .selected(editor.input_mode() == mode)
    };
    let mode_buttons = [
        create_mode_button(InputMode::Digits, message!("play-mode-digit")),
        create_mode_button(InputMode::Corner, message!("play-mode-corner")),
        create_mode_button(InputMode::Centre, message!("play-mode-centre")),
        create_mode_button(InputMode::Colour, message!("play-mode-colour")),
    ];
    let buttons = side_rects
        .into_iter()
        .zip(mode_buttons.into_iter().chain(extra_button))
        .collect();
    show_button_group(ui, ui.make_persistent_id("modes"), buttons).or(clicked_key)
}

/// Shows the digits and Blank in `rect`. Returns the command of the clicked key.
pub fn show_clue_pad(editor: &SudokuEditor, ui: &Ui, rect: Rect) -> Option<SudokuCommand> {
    let keys = list_digit_keys(editor, ui);
    let key_count = keys.len() + 1;
    let column_count = key_count.div_ceil(count_clue_pad_rows(keys.len()));
    let rects = split_into_grid(rect, key_count, column_count, select_gap(editor, rect));
    let blank_key = (
        rects[keys.len()],
        create_key(editor, PadKey::Erase, message!("play-key-blank")),
    );
    let mut buttons = position_keys(rects, keys);
    buttons.push(blank_key);
    show_button_group(ui, ui.make_persistent_id("keys"), buttons)
}

/// Pairs `keys` with `rects`, and fits the text of each key to its size.
fn position_keys(
    rects: Vec<Rect>,
    keys: Vec<ButtonItem<SudokuCommand>>,
) -> Vec<PositionedButton<SudokuCommand>> {
    let mut buttons = Vec::from_iter(rects.into_iter().zip(keys));
    for (rect, key) in &mut buttons {
        if key.badge.is_some() {
            key.font_size = (0.42 * rect.height()).clamp(13.0, 26.0).round();
        }
        if rect.height() < MIN_BADGE_KEY_HEIGHT || rect.width() < MIN_BADGE_KEY_HEIGHT + 8.0 {
            key.badge = None;
        }
    }
    buttons
}

fn create_key(editor: &SudokuEditor, key: PadKey, label: String) -> ButtonItem<SudokuCommand> {
    ButtonItem::new(SudokuCommand::PressPadKey(key), label)
        .selected(editor.active_key() == Some(key))
}

/// Returns a key for each digit or, in Colour mode, for each colour.
fn list_digit_keys(editor: &SudokuEditor, ui: &Ui) -> Vec<ButtonItem<SudokuCommand>> {
    let palette = Palette::from_ui(ui);
    if editor.input_mode() == InputMode::Colour {
        let create_colour_key = |(index, &colour): (usize, &CellColour)| ButtonItem {
            fill: Some(palette.resolve_fill(CellFill::Colour(colour))),
            font_size: 12.0,
            ..create_key(
                editor,
                PadKey::Digit(Digit::from_index(index)),
                colour.localize_capitalized(),
            )
        };
        return CellColour::VARIANTS
            .iter()
            .enumerate()
            .map(create_colour_key)
            .collect();
    }
    let session = editor.session();
    let mut counts = [0; Digit::MAX as usize];
    for digit in session
        .cells()
        .iter()
        .filter_map(|cell| cell.displayed_digit())
    {
        counts[digit.index()] += 1;
    }
    let create_digit_key = |digit: Digit| {
        let symbol = session.symbols().format_digit(digit);
        let remaining_count = session.rules().side().saturating_sub(counts[digit.index()]);
        let colour = match editor.input_mode() {
            _ if remaining_count == 0 => palette.weak_text,
            InputMode::Clues => palette.text,
            _ => palette.accent,
        };
        ButtonItem {
            name: Some(message!(
                "play-key-digit",
                digit = symbol,
                count = remaining_count
            )),
            text_colour: Some(colour),
            badge: Some(remaining_count.to_string()),
            ..create_key(editor, PadKey::Digit(digit), symbol.to_owned())
        }
    };
    session
        .rules()
        .digits()
        .iter()
        .map(create_digit_key)
        .collect()
}
