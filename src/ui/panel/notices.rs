//! Selects the panel's card: an alert, the result of a finished game, or the editor's own.

use crate::app::{AnyEditor, Command, Finish, Tab, Workspace, format_elapsed_time};
use crate::game::dispatch;
use crate::i18n::message;
use crate::ui::editor_view::{Card, EditorView, Tone};
use crate::ui::widgets::{ButtonItem, ButtonStyle};

pub(super) fn select_card(workspace: &Workspace) -> Option<Card> {
    let alerts = workspace.format_alerts();
    let board = workspace.active_board();
    if !alerts.is_empty() {
        return Some(Card {
            paragraphs: alerts,
            close_button: ButtonItem::new(Command::DismissAlerts, message!("ui-dismiss")),
            ..Card::new(message!("ui-alert-heading"), Tone::Negative)
        });
    }
    if let Some(finish) = board.finish()
        && matches!(board.tab(), Tab::Play | Tab::List)
    {
        return Some(create_finish_card(finish));
    }
    if board.tab() != Tab::Play || board.is_paused() {
        return None;
    }
    dispatch!(AnyEditor, &board.editor, editor => editor.create_card())
}

fn create_finish_card(finish: &Finish) -> Card {
    let stats = finish.stats;
    let result = message!(
        "ui-finish-result",
        time = format_elapsed_time(stats.elapsed_seconds),
        count = stats.hint_count
    );
    let record = match finish.summary {
        None => message!("ui-finish-unranked"),
        Some(summary) if summary.game_count == 1 => message!("ui-finish-first"),
        Some(summary) if summary.best_seconds == stats.elapsed_seconds => {
            message!("ui-finish-best", count = summary.game_count)
        }
        Some(summary) => message!(
            "ui-finish-record",
            best = format_elapsed_time(summary.best_seconds),
            count = summary.game_count
        ),
    };
    let next_button = ButtonItem::new(Command::NextPuzzle, message!("ui-next-puzzle"));
    Card {
        paragraphs: vec![result],
        footnote: Some(record),
        link: Some(ButtonItem::new(
            Command::ShowTimesDialog,
            message!("times-heading"),
        )),
        buttons: vec![next_button.with_style(ButtonStyle::Primary)],
        ..Card::new(message!("ui-finish-heading"), Tone::Positive)
    }
}
