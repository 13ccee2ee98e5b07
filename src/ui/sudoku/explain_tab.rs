//! The Explain tab: the whole path, all available steps, or the steps that precede a hint.

use eframe::egui::Ui;

use crate::app::sudoku::{Explanation, SudokuCommand, SudokuEditor};
use crate::app::{Command, EditorAction, PuzzleEditor, Tab};
use crate::i18n::{Localize, StepFormatter, join_with_commas, message};
use crate::jobs::explain::{StepOrigin, StepQuery};
use crate::sudoku::logic::{Step, count_techniques};
use crate::ui::editor_view::ViewContext;

use crate::ui::widgets::{
    ButtonItem, StepList, show_button_row, show_strong_label, show_weak_label,
};

pub fn show_explain_tab(editor: &SudokuEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let top = ui.cursor().top();
    let explanation = editor.results().explanation.as_ref();
    let create_button = |query, label| {
        let is_selected =
            explanation.is_some_and(|list| list.query() == query && list.stop_reason().is_some());
        ButtonItem::new(SudokuCommand::Explain(query), label).selected(is_selected)
    };
    let buttons = [
        create_button(StepQuery::Path, message!("play-explain-path")),
        create_button(StepQuery::AllAvailable, message!("play-explain-available")),
    ];
    view.queue_clicked(show_button_row(ui, buttons));
    let Some(explanation) = explanation else {
        show_weak_label(ui, message!("play-explain-instructions"));
        return;
    };
    if explanation.steps().is_empty() {
        ui.label(
            explanation
                .stop_reason()
                .map_or_default(|reason| reason.localize()),
        );
        return;
    }
    view.queue_clicked(show_button_row(ui, create_step_buttons(explanation)));
    let height = view.body_height - (ui.cursor().top() - top) - ui.spacing().item_spacing.y - 1.0;
    let formatter = StepFormatter::new(editor.session().rules(), editor.session().symbols());
    show_steps(explanation, formatter, height, ui, view);
}

fn create_step_buttons(explanation: &Explanation) -> [ButtonItem<Command>; 3] {
    let [back_button, next_button] =
        create_list(explanation).create_buttons(|index| SudokuCommand::SelectStep(index).into());
    let last_button = if explanation.stop_reason().is_none() {
        ButtonItem::new(
            EditorAction::SelectTab(Tab::Play).into(),
            message!("play-step-return"),
        )
    } else {
        ButtonItem::new(SudokuCommand::ApplyStep.into(), message!("play-step-apply"))
            .enabled(explanation.applicable_step().is_some())
    };
    [back_button, next_button, last_button]
}

fn create_list(explanation: &Explanation) -> StepList {
    StepList {
        step_count: explanation.steps().len(),
        selected_index: explanation.selected_index(),
    }
}

fn show_steps(
    explanation: &Explanation,
    formatter: StepFormatter<'_>,
    height: f32,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let steps = explanation.steps();
    let show_text = |ui: &mut Ui| match explanation.selected_step() {
        Some(selected) => show_step(selected.step, formatter, ui),
        None => show_summary(explanation, ui),
    };
    let format_row = |index: usize| {
        message!(
            "play-step-row",
            technique = steps[index].technique.localize(),
            conclusion = formatter.format_headline(&steps[index])
        )
    };
    let index = create_list(explanation).show(ui, height, show_text, format_row);
    view.queue_clicked(index.map(SudokuCommand::SelectStep));
}

fn show_step(step: &Step, formatter: StepFormatter<'_>, ui: &mut Ui) {
    show_strong_label(ui, step.technique.localize_capitalized());
    ui.label(formatter.with_line_breaks().format_explanation(step));
    if StepFormatter::explanation_uses_notation(step) {
        show_weak_label(ui, message!("play-notation-legend"));
    }
}

fn show_summary(explanation: &Explanation, ui: &mut Ui) {
    let steps = explanation.steps();
    let count = steps.len();
    show_strong_label(
        ui,
        match explanation.origin() {
            StepOrigin::Board => message!("play-step-count", count = count),
            StepOrigin::Clues => message!("play-step-count-from-clues", count = count),
        },
    );
    let items = count_techniques(steps)
        .into_iter()
        .map(|(technique, count)| {
            message!(
                "play-technique-count",
                technique = technique.localize(),
                count = count
            )
        });
    ui.label(message!(
        "play-technique-list",
        items = join_with_commas(items)
    ));
    match (explanation.query(), explanation.stop_reason()) {
        (StepQuery::AllAvailable, _) => show_weak_label(ui, message!("play-steps-independent")),
        (StepQuery::Path, Some(reason)) => show_weak_label(ui, reason.localize()),
        (StepQuery::Path, None) => {}
    }
}
