//! Shows why a puzzle does not have exactly one solution, and the likeliest repairs.

use eframe::egui::Ui;

use super::view_state::SudokuViewState;
use crate::app::PuzzleEditor;
use crate::app::sudoku::{SudokuCommand, SudokuEditor, UndecidedDisplay};
use crate::i18n::{DiagnosisDetail, format_diagnosis, format_repair, format_repair_label, message};
use crate::sudoku::diagnosis::{Diagnosis, Repair};
use crate::sudoku::solver::Verdict;
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::Palette;
use crate::ui::widgets::{
    ButtonItem, edit_with_checkbox, show_button_row, show_section_label, show_text_rows,
};

pub fn show_diagnosis(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let analysis = editor.analysis();
    let Some(diagnosis) = &analysis.diagnosis else {
        if !analysis.is_running() {
            let button = ButtonItem::new(SudokuCommand::Diagnose, message!("play-diagnose"));
            view.queue_clicked(show_button_row(ui, [button]));
        }
        return;
    };
    if !diagnosis.repairs.is_empty() {
        show_repairs(editor, &diagnosis.repairs, state, ui, view);
    }
    let mut is_visible = editor.visible_possible_digits().is_some();
    if diagnosis.verdict == Verdict::Multiple
        && edit_with_checkbox(ui, &mut is_visible, message!("play-show-possible-digits"))
    {
        view.queue(SudokuCommand::SetUndecidedDisplay(if is_visible {
            UndecidedDisplay::Visible
        } else {
            UndecidedDisplay::Hidden
        }));
    }
    let puzzle = analysis.puzzle.as_ref();
    let symbols = editor.session().symbols();
    ui.label(match &state.previewed_repair {
        Some(repair) => format_repair(repair, puzzle, symbols),
        None => format_diagnosis(diagnosis, puzzle, symbols, DiagnosisDetail::Counts),
    });
}

fn show_repairs(
    editor: &SudokuEditor,
    repairs: &[Repair],
    state: &mut SudokuViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    show_section_label(ui, message!("play-repairs-heading"));
    let has_more = !state.lists_all_repairs && repairs.len() > Diagnosis::BEST_REPAIR_COUNT;
    let listed_repairs = if has_more {
        &repairs[..Diagnosis::BEST_REPAIR_COUNT]
    } else {
        repairs
    };
    let format_row = |index: usize| match listed_repairs.get(index) {
        Some(repair) => format_repair_label(
            repair,
            editor.analysis().puzzle.as_ref(),
            editor.session().symbols(),
        ),
        None => message!(
            "play-repairs-more",
            count = repairs.len() - Diagnosis::BEST_REPAIR_COUNT
        ),
    };
    let row_count = listed_repairs.len() + usize::from(has_more);
    let events = show_text_rows(ui, row_count, None, Palette::from_ui(ui).accent, format_row);
    state.previewed_repair = events
        .pointed
        .and_then(|index| listed_repairs.get(index).cloned());
    if state.previewed_repair != state.painted_repair {
        ui.request_repaint();
    }
    match events.clicked.map(|index| listed_repairs.get(index)) {
        Some(Some(repair)) => view.queue(SudokuCommand::ApplyRepair(repair.clone())),
        Some(None) => state.lists_all_repairs = true,
        None => {}
    }
}
