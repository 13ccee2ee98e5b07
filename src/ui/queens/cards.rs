//! The wording of an N-Queens board's state: its verdict, its cards and the Explain tab.

use eframe::egui::Ui;

use crate::app::queens::{QueensCommand, QueensEditor, Verdict};
use crate::app::queens_game::Feedback;
use crate::app::{Outcome, PuzzleEditor, Tab};
use crate::i18n::{Localize, message};
use crate::queens::InfeasibilityReason;
use crate::queens::logic::MAX_LOGIC_SIZE;
use crate::ui::editor_view::{Card, Tone, VerdictLine, ViewContext};
use crate::ui::{queens_game, widgets};

/// Returns the verdict of the puzzle or, where that spoils nothing, of the board with the player's queens.
pub fn describe_verdict(editor: &QueensEditor) -> VerdictLine {
    if !editor.shows_solutions() || (editor.has_clues() && editor.tab() == Tab::Edit) {
        return queens_game::describe_puzzle(editor.game());
    }
    let (state, tone) = match editor.analysis().verdict() {
        Verdict::Solvable => match editor.outcome() {
            Outcome::SolvedByPlayer => ("solved", Tone::Positive),
            Outcome::FilledBySolver => ("completed", Tone::Positive),
            Outcome::Unfinished => ("solvable", Tone::Positive),
        },
        Verdict::Unsolvable { .. } => ("unsolvable", Tone::Negative),
        Verdict::Unknown if editor.analysis().is_checking() => ("checking", Tone::Neutral),
        Verdict::Unknown => ("unchecked", Tone::Neutral),
    };
    VerdictLine::new(message!("board-verdict", state = state), tone)
}

fn get_infeasibility_reason(editor: &QueensEditor) -> Option<&InfeasibilityReason> {
    match editor.analysis().verdict() {
        Verdict::Unsolvable { reason } => reason.as_ref(),
        Verdict::Solvable | Verdict::Unknown => None,
    }
}

/// Returns the shared card. That of a dead end gives the reason, once the analysis has found it.
pub fn create_card(editor: &QueensEditor) -> Option<Card> {
    let mut card = queens_game::create_card(editor)?;
    if let Some(Feedback::DeadEnd) = editor.game().feedback()
        && let Some(reason) = get_infeasibility_reason(editor)
    {
        card.paragraphs = vec![reason.localize()];
    }
    Some(card)
}

pub fn show_explain_tab(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let top = ui.cursor().top();
    if editor.shows_solutions() && editor.game().explanation().is_none() {
        let mut is_visible = editor.is_heatmap_visible();
        if editor.analysis().is_countable() {
            if widgets::edit_with_checkbox(ui, &mut is_visible, message!("board-heatmap")) {
                view.queue(QueensCommand::SetHeatmapVisible(is_visible));
            }
            widgets::show_weak_label(ui, message!("board-heatmap-legend"));
        }
        widgets::show_weak_label(ui, message!("board-attack-legend"));
    }
    if editor.game().analysis().layout.is_some() {
        queens_game::show_steps(editor, top, ui, view);
    } else {
        widgets::show_weak_label(ui, message!("board-logic-limit", size = MAX_LOGIC_SIZE));
    }
    if editor.shows_solutions()
        && editor.game().explanation().is_none()
        && let Some(reason) = get_infeasibility_reason(editor)
    {
        widgets::show_callout(ui, |ui| {
            widgets::show_strong_label(ui, message!("board-no-solution"));
            ui.label(reason.localize());
        });
    }
}
