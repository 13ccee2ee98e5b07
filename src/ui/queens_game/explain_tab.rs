//! The list of steps in the Explain tab.

use eframe::egui::Ui;

use super::cards::format_legend;
use super::game_view::GameView;
use crate::app::queens_game::{Explanation, GameCommand};
use crate::i18n::{Localize, QueensStepFormatter, message};
use crate::queens::logic::Ending;
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::{
    ButtonItem, StepList, show_button_row, show_strong_label, show_weak_label,
};

/// Shows the steps, or the button that asks for them. It fills the tab below `top`, the start of its content.
pub fn show_steps<E: GameView>(editor: &E, top: f32, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let game = editor.get_game();
    let Some(explanation) = game.explanation() else {
        let command = E::wrap_command(GameCommand::Explain);
        let button = ButtonItem::new(command, message!("play-explain-path"));
        view.queue_clicked(show_button_row(ui, [button]));
        show_weak_label(ui, message!("board-explain-instructions"));
        return;
    };
    let steps = &explanation.path.steps;
    let list = StepList {
        step_count: explanation.row_count(),
        selected_index: explanation.selected_index(),
    };
    let select_step = |index| E::wrap_command(GameCommand::SelectStep(index));
    view.queue_clicked(show_button_row(ui, list.create_buttons(select_step)));
    let format_row = |index: usize| match steps.get(index) {
        Some(step) => message!(
            "play-step-row",
            technique = step.technique().localize(),
            conclusion = QueensStepFormatter::format_result(step)
        ),
        None => message!("board-contradiction"),
    };
    let height = view.body_height - (ui.cursor().top() - top) - ui.spacing().item_spacing.y - 1.0;
    let index = list.show(ui, height, |ui| show_text(explanation, ui), format_row);
    view.queue_clicked(index.map(select_step));
}

/// Shows the selected step, or the length and the ending of the path.
fn show_text(explanation: &Explanation, ui: &mut Ui) {
    let formatter = QueensStepFormatter::default();
    let path = &explanation.path;
    let Some(index) = explanation.selected_index() else {
        show_strong_label(
            ui,
            message!("board-step-count", count = explanation.row_count()),
        );
        ui.label(match path.ending {
            Ending::Contradiction(_) => message!("board-path-to-contradiction"),
            ending => formatter.format_ending(ending),
        });
        show_weak_label(ui, message!("board-path-instructions"));
        return;
    };
    let Some(step) = path.steps.get(index) else {
        show_strong_label(ui, message!("board-contradiction"));
        ui.label(formatter.format_ending(path.ending));
        return;
    };
    show_strong_label(ui, step.technique().localize_capitalized());
    ui.label(formatter.format_paragraphs(step).join("\n"));
    if let Some(legend) = format_legend(step.technique()) {
        show_weak_label(ui, legend);
    }
}
