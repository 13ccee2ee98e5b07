//! Connects the Sudoku widgets to the window.

use eframe::egui::{Key, Ui};

use super::view_state::SudokuViewState;
use super::{board, cards, edit_tab, explain_tab, keyboard, keypad, play_tab, verdict};
use crate::app::sudoku::{CandidateFilter, PadKey, SudokuCommand, SudokuEditor};
use crate::app::{PuzzleEditor, Tab};
use crate::game::sudoku::InputMode;
use crate::i18n::message;
use crate::ui::editor_view::{
    Card, EditorMenu, EditorMenuItem, EditorView, VerdictLine, ViewContext,
};
use crate::ui::key_press::KeyPress;
use crate::ui::widgets::ButtonItem;

impl EditorView for SudokuEditor {
    type ViewState = SudokuViewState;

    fn show_board(&self, state: &mut SudokuViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        board::show_board(self, state, ui, view);
    }

    fn describe_verdict(&self) -> VerdictLine {
        verdict::describe_verdict(self)
    }

    fn measure_controls(&self, state: &SudokuViewState, body_height: f32) -> f32 {
        match self.tab() {
            Tab::Play => keypad::measure_play_pad(body_height),
            Tab::Edit => edit_tab::measure_controls(self, state, body_height),
            Tab::Explain | Tab::Watch | Tab::List => 0.0,
        }
    }

    fn show_controls(&self, state: &mut SudokuViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        if self.tab() == Tab::Edit {
            edit_tab::show_controls(self, state, ui, view);
        } else {
            let fill_button =
                ButtonItem::new(SudokuCommand::FillMarks, message!("play-fill-marks"));
            view.queue_clicked(keypad::show_play_pad(
                self,
                Some(fill_button),
                ui,
                ui.max_rect(),
            ));
        }
    }

    fn show_content(&self, state: &mut SudokuViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        match self.tab() {
            Tab::Edit => edit_tab::show_content(self, state, ui, view),
            Tab::Explain => explain_tab::show_explain_tab(self, ui, view),
            Tab::Play | Tab::Watch | Tab::List => play_tab::show_content(self, state, ui, view),
        }
    }

    fn create_card(&self) -> Option<Card> {
        cards::create_card(self)
    }

    fn format_guidance(&self) -> Option<String> {
        let count = self.selection().cells().len();
        Some(match self.active_key() {
            Some(PadKey::Erase) => message!("play-guidance-erase"),
            Some(PadKey::Digit(_)) if self.input_mode() == InputMode::Colour => {
                message!("play-guidance-colour")
            }
            Some(PadKey::Digit(digit)) => {
                message!(
                    "play-guidance-digit",
                    digit = self.session().symbols().format_digit(digit)
                )
            }
            None if self.filter() == Some(CandidateFilter::Digit)
                && self.highlighted_digit().is_none() =>
            {
                message!("play-guidance-filter")
            }
            None if count > 1 => message!("play-guidance-selection", count = count),
            None => return None,
        })
    }

    fn claims_key(&self, press: KeyPress) -> bool {
        keyboard::is_mark_key(self, press)
    }

    fn handle_key(
        &self,
        _: &mut SudokuViewState,
        press: KeyPress,
        has_focus: bool,
        view: &mut ViewContext<'_>,
    ) {
        view.queue_clicked(keyboard::parse_key(self, press, has_focus));
    }

    fn list_menu_items(&self, menu: EditorMenu) -> Vec<EditorMenuItem> {
        let create_filter_item = |filter, label, key| EditorMenuItem {
            command: SudokuCommand::ToggleFilter(filter).into(),
            label,
            key,
            is_checked: Some(self.filter() == Some(filter)),
        };
        match menu {
            EditorMenu::Edit => vec![EditorMenuItem {
                command: SudokuCommand::FillMarks.into(),
                label: message!("play-fill-marks"),
                key: Key::F,
                is_checked: None,
            }],
            EditorMenu::View => vec![
                create_filter_item(
                    CandidateFilter::Digit,
                    message!("play-menu-filter-digit"),
                    Key::D,
                ),
                create_filter_item(
                    CandidateFilter::Pairs,
                    message!("play-menu-filter-pairs"),
                    Key::B,
                ),
            ],
        }
    }
}
