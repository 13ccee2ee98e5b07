//! The content of the Play tab under the pad.

use eframe::egui::Ui;

use super::diagnosis::show_diagnosis;
use super::rule_notices::show_rule_notices;
use super::view_state::SudokuViewState;
use crate::app::PuzzleEditor;
use crate::app::sudoku::{CandidateFilter, SudokuCommand, SudokuEditor};
use crate::i18n::message;
use crate::sudoku::solver::Verdict;
use crate::ui::editor_view::ViewContext;
use crate::ui::panel::show_credits;
use crate::ui::widgets::{ButtonItem, show_button_row, show_section_label, show_weak_label};

pub fn show_content(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    if editor.analysis().is_blank() {
        show_weak_label(ui, message!("play-blank-instructions"));
        return;
    }
    if matches!(
        editor.analysis().verdict,
        Some(Verdict::None | Verdict::Multiple)
    ) {
        show_diagnosis(editor, state, ui, view);
    } else {
        show_filters(editor, ui, view);
    }
    show_rule_notices(editor, ui);
    show_credits(&editor.session().metadata, ui);
}

fn show_filters(editor: &SudokuEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let create_button = |filter, label| {
        ButtonItem::new(SudokuCommand::ToggleFilter(filter), label)
            .selected(editor.filter() == Some(filter))
    };
    let buttons = [
        create_button(CandidateFilter::Digit, message!("play-filter-digit")),
        create_button(CandidateFilter::Pairs, message!("play-filter-pairs")),
    ];
    show_section_label(ui, message!("play-filter-heading"));
    view.queue_clicked(show_button_row(ui, buttons));
}
