//! The cards of the Play tab: a hint, and the answer to Check.

use super::game_view::GameView;
use crate::app::queens_game::{Feedback, GameCommand, Mistakes, ShownStep};
use crate::grid::Coordinates;
use crate::i18n::{Localize, QueensStepFormatter, message};
use crate::queens::logic::Technique;
use crate::sudoku::solver::Verdict;
use crate::ui::editor_view::{Card, Tone};
use crate::ui::widgets::ButtonItem;

const MAX_LISTED_MISTAKES: usize = 3;

pub fn create_card<E: GameView>(editor: &E) -> Option<Card> {
    let game = editor.get_game();
    let analysis = game.analysis();
    let create_buttons = |command, label| vec![ButtonItem::new(E::wrap_command(command), label)];
    let advance = |label| create_buttons(GameCommand::AdvanceHint, label);
    Some(match game.feedback()? {
        Feedback::Step(shown) => {
            let label = match (shown.is_revealed(), shown.step.placement()) {
                (false, _) if shown.stage == 0 => message!("play-reveal-step"),
                (false, _) => message!("board-hint-continue"),
                (true, Some(_)) => message!("board-hint-place"),
                (true, None) => message!("board-hint-cross-out"),
            };
            Card {
                buttons: advance(label),
                ..create_step_card(shown)
            }
        }
        Feedback::Suggestion(square) => {
            let square = square.localize();
            let text = if analysis.layout.is_some() {
                message!("board-hint-choice", square = square)
            } else {
                message!("board-hint-suggestion", square = square)
            };
            Card {
                paragraphs: vec![text],
                buttons: advance(message!("board-hint-place")),
                ..Card::new(message!("ui-command-hint"), Tone::Neutral)
            }
        }
        Feedback::WrongQueenWarning => Card {
            paragraphs: vec![message!("board-warning-text")],
            buttons: advance(message!("play-warning-reveal")),
            ..Card::new(message!("play-warning-heading"), Tone::Neutral)
        },
        Feedback::Checked(mistakes) => {
            let mut card = create_check_card(mistakes);
            if card.tone == Tone::Negative {
                card.buttons = create_buttons(
                    GameCommand::RemoveMistakes,
                    message!("board-remove-mistakes"),
                );
            }
            card
        }
        Feedback::Completable => Card {
            paragraphs: vec![message!("board-check-passed-text")],
            ..Card::new(message!("board-check-passed"), Tone::Positive)
        },
        Feedback::DeadEnd => {
            let text = match game.conflicts().first() {
                Some(conflict) => conflict.localize(),
                None if analysis.verdict() == Some(Verdict::None) => {
                    message!("board-puzzle-unsolvable")
                }
                None => message!("board-dead-end-text"),
            };
            Card {
                paragraphs: vec![text],
                ..Card::new(message!("board-no-solution"), Tone::Negative)
            }
        }
    })
}

fn create_step_card(ShownStep { step, stage, .. }: &ShownStep) -> Card {
    let formatter = QueensStepFormatter::default();
    if *stage == 0 {
        return Card {
            paragraphs: vec![formatter.format_focus(step)],
            ..Card::new(message!("board-hint-location"), Tone::Neutral)
        };
    }
    let technique = step.technique().localize_capitalized();
    let mut paragraphs = formatter.format_paragraphs(step);
    paragraphs.truncate(stage + 1);
    Card {
        paragraphs,
        footnote: format_legend(step.technique()),
        ..Card::new(
            message!("board-hint-step", technique = technique),
            Tone::Neutral,
        )
    }
}

/// Returns the sentences that explain the marks of a step on the board.
pub(super) fn format_legend(technique: Technique) -> Option<String> {
    match technique {
        Technique::Confinement | Technique::Group | Technique::WipeOut => {
            Some(message!("board-legend-pattern"))
        }
        Technique::Chain => Some(message!("board-legend-chain")),
        Technique::LastSquare | Technique::Search => None,
    }
}

fn create_check_card(Mistakes { queens, crosses }: &Mistakes) -> Card {
    let count = queens.len() + crosses.len();
    if count == 0 {
        return Card::new(message!("board-check-passed"), Tone::Positive);
    }
    let format_queen =
        |square: &Coordinates| message!("board-mistake-queen", square = square.localize());
    let format_cross =
        |square: &Coordinates| message!("board-mistake-cross", square = square.localize());
    let sentences = queens
        .iter()
        .map(format_queen)
        .chain(crosses.iter().map(format_cross));
    let mut sentences = Vec::from_iter(sentences.take(MAX_LISTED_MISTAKES));
    if count > MAX_LISTED_MISTAKES {
        sentences.push(message!("play-mistake-remainder"));
    }
    Card {
        paragraphs: vec![sentences.join(" ")],
        ..Card::new(
            message!("board-mistake-count", count = count),
            Tone::Negative,
        )
    }
}
