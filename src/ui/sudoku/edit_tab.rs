//! The Edit tab: the clues, the rules and the details of a puzzle.

use eframe::egui::Ui;

use super::diagnosis::show_diagnosis;
use super::keypad::{count_clue_pad_rows, show_clue_pad};
use super::rule_controls::show_rule_controls;
use super::rule_notices::show_rule_notices;
use super::view_state::{EditSection, SudokuViewState};
use crate::app::PuzzleEditor;
use crate::app::sudoku::{SudokuCommand, SudokuEditor};
use crate::i18n::message;
use crate::jobs::sudoku::RedundancyQuery;
use crate::sudoku::Symbols;
use crate::sudoku::solver::Verdict;
use crate::ui::editor_view::ViewContext;
use crate::ui::panel::show_metadata_fields;
use crate::ui::widgets::{
    ButtonItem, CONTROL_HEIGHT, edit_with_segments, show_button_row, show_section_label,
    show_segments, show_weak_label,
};

const PAD_GAP: f32 = 8.0;

pub fn measure_controls(editor: &SudokuEditor, state: &SudokuViewState, body_height: f32) -> f32 {
    if state.edit_section != EditSection::Clues {
        return CONTROL_HEIGHT;
    }
    let row_count = count_clue_pad_rows(editor.session().rules().side()) as f32;
    let row_height = (0.24 * body_height / row_count).clamp(30.0, 56.0);
    (CONTROL_HEIGHT + PAD_GAP + row_count * row_height).round()
}

pub fn show_controls(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let rect = ui.max_rect();
    let shown_section = state.edit_section;
    let sections = [
        (EditSection::Clues, message!("play-section-clues")),
        (EditSection::Rules, message!("play-section-rules")),
        (EditSection::Details, message!("play-section-details")),
    ];
    edit_with_segments(ui, &mut state.edit_section, &sections);
    if state.edit_section != shown_section {
        ui.request_repaint();
    }
    if shown_section == EditSection::Clues {
        let pad_rect = rect.with_min_y(rect.top() + CONTROL_HEIGHT + PAD_GAP);
        view.queue_clicked(show_clue_pad(editor, ui, pad_rect));
    }
}

pub fn show_content(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    match state.edit_section {
        EditSection::Clues => show_clue_tools(editor, state, ui, view),
        EditSection::Rules => show_rule_controls(editor, &mut state.cage_sum_text, ui, view),
        EditSection::Details => {
            show_symbol_choice(editor, ui, view);
            show_metadata_fields(&editor.session().metadata, ui, view);
            return;
        }
    }
    show_rule_notices(editor, ui);
    if state.edit_section == EditSection::Rules && editor.analysis().verdict == Some(Verdict::None)
    {
        show_diagnosis(editor, state, ui, view);
    }
}

fn show_clue_tools(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let analysis = editor.analysis();
    match analysis.verdict {
        _ if analysis.is_blank() => show_weak_label(ui, message!("play-clue-instructions")),
        Some(Verdict::Unique) => show_redundancy_tools(editor, ui, view),
        Some(Verdict::None | Verdict::Multiple) => show_diagnosis(editor, state, ui, view),
        None => {}
    }
}

fn show_redundancy_tools(editor: &SudokuEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let create_button =
        |query, label| ButtonItem::new(SudokuCommand::SearchRedundantClues(query), label);
    let button = create_button(
        RedundancyQuery::Redundant,
        message!("play-find-redundant-clues"),
    );
    view.queue_clicked(show_button_row(ui, [button]));
    if let Some(cells) = &editor.analysis().redundant_clues {
        ui.label(message!("play-redundant-clue-count", count = cells.len()));
        if !cells.is_empty() {
            let button = create_button(RedundancyQuery::Removable, message!("play-remove-clues"));
            view.queue_clicked(show_button_row(ui, [button]));
        }
    }
}

fn show_symbol_choice(editor: &SudokuEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    show_section_label(ui, message!("play-symbols-heading"));
    let choices = [
        (Symbols::Numbers, message!("play-symbols-numbers")),
        (
            Symbols::DigitsThenLetters,
            message!("play-symbols-digits-then-letters"),
        ),
        (Symbols::Hex, message!("play-symbols-hex")),
        (Symbols::Letters, message!("play-symbols-letters")),
    ];
    let symbols = show_segments(ui, editor.session().symbols(), &choices);
    view.queue_clicked(symbols.map(SudokuCommand::SetSymbols));
}
