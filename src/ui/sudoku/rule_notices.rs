//! Text about a puzzle's rules: any defect, and which rules the verdict covers.

use eframe::egui::Ui;

use crate::app::sudoku::SudokuEditor;
use crate::app::{PuzzleEditor, Tab};
use crate::i18n::{Localize, format_extra_rules, format_verdict_basis, message};
use crate::sudoku::solver::Verdict;
use crate::ui::widgets::{
    MAX_LINE_CHARACTERS, elide_text, show_callout, show_strong_label, show_weak_label,
};

/// Shows any defect in the rules, and which rules the verdict covers.
pub fn show_rule_notices(editor: &SudokuEditor, ui: &mut Ui) {
    if let Some(defect) = &editor.analysis().defect {
        show_callout(ui, |ui| _ = ui.label(defect.localize_sentence()));
    }
    let rules = editor.session().rules();
    if let Some(rules_text) = &editor.session().metadata.rules_text {
        show_callout(ui, |ui| {
            show_strong_label(ui, message!("play-rules-text-heading"));
            ui.label(rules_text);
            let basis = format_verdict_basis(rules.variant());
            show_weak_label(ui, message!("play-rules-text-unchecked", basis = basis));
        });
    } else if !rules.is_plain() && editor.tab() != Tab::Edit {
        let extra_rules = format_extra_rules(rules.variant());
        show_weak_label(ui, message!("play-extra-rules", rules = extra_rules));
    }
    show_unread_text(editor, ui);
}

/// Quotes the text of the puzzle's file that may name a missing rule, unless there is exactly one solution.
fn show_unread_text(editor: &SudokuEditor, ui: &mut Ui) {
    let session = editor.session();
    if let Some(unread_text) = &session.metadata.unread_text
        && matches!(
            editor.analysis().verdict,
            Some(Verdict::None | Verdict::Multiple)
        )
    {
        show_callout(ui, |ui| {
            show_strong_label(ui, message!("play-unread-text-heading"));
            ui.label(elide_text(unread_text, MAX_LINE_CHARACTERS));
            let basis = format_verdict_basis(session.rules().variant());
            show_weak_label(ui, message!("play-unread-text-advice", basis = basis));
        });
    }
}
