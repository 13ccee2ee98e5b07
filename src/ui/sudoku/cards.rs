//! The cards of the Play tab: a hint, the answer to Check, and the solution browser.

use crate::app::sudoku::{
    DetailLevel, Feedback, Hint, Mistakes, SolutionBrowser, SudokuCommand, SudokuEditor,
};
use crate::app::{Command, PuzzleEditor};
use crate::game::SudokuSession;
use crate::grid::CellIndex;
use crate::i18n::{Localize, StepFormatter, format_technique_description, message};
use crate::jobs::sudoku::{SolutionScope, SolutionSummary};
use crate::sudoku::solver::Verdict;
use crate::ui::editor_view::{Card, Tone};
use crate::ui::widgets::ButtonItem;

const MAX_LISTED_MISTAKES: usize = 3;
/// The length, in characters, above which a hint starts with its conclusion.
const MAX_SHORT_EXPLANATION_LENGTH: usize = 260;

pub fn create_card(editor: &SudokuEditor) -> Option<Card> {
    let session = editor.session();
    Some(match &editor.results().feedback {
        Some(Feedback::Hint(hint)) => create_hint_card(hint, session),
        Some(Feedback::WrongDigitWarning(cells)) => Card {
            paragraphs: vec![message!("play-warning-text", count = cells.len())],
            buttons: vec![create_button(
                SudokuCommand::AdvanceHint,
                message!("play-warning-reveal"),
            )],
            ..Card::new(message!("play-warning-heading"), Tone::Neutral)
        },
        Some(Feedback::Checked(mistakes)) => create_check_card(mistakes, session),
        Some(Feedback::Stopped(reason)) => Card {
            paragraphs: vec![reason.localize()],
            ..Card::new(message!("play-no-hint"), Tone::Neutral)
        },
        None if editor.analysis().verdict == Some(Verdict::Multiple) => create_browser_card(
            editor.results().browser.as_ref()?,
            editor.results().is_solving(),
        ),
        None => return None,
    })
}

fn create_button(command: SudokuCommand, label: String) -> ButtonItem<Command> {
    ButtonItem::new(command.into(), label)
}

fn create_hint_card(hint: &Hint, session: &SudokuSession) -> Card {
    let step = hint.step();
    let formatter = StepFormatter::new(session.rules(), session.symbols());
    let technique = step.technique.localize_capitalized();
    let mut uses_notation = formatter.focus_uses_notation(step);
    let (heading, paragraphs, label) = match hint.detail_level {
        DetailLevel::Location => (
            message!("play-hint-location"),
            vec![formatter.format_focus(step)],
            message!("play-reveal-technique"),
        ),
        DetailLevel::Technique => (
            message!("play-hint-technique", technique = technique),
            vec![
                format_technique_description(step.technique),
                formatter.format_focus(step),
            ],
            message!("play-reveal-step"),
        ),
        DetailLevel::Full => {
            uses_notation = StepFormatter::explanation_uses_notation(step);
            let mut paragraphs = vec![formatter.with_line_breaks().format_explanation(step)];
            // A long argument scrolls, and would hide the conclusion at its end.
            if paragraphs[0].chars().count() > MAX_SHORT_EXPLANATION_LENGTH {
                let conclusion = formatter.format_headline(step);
                paragraphs.insert(0, message!("play-hint-conclusion", conclusion = conclusion));
            }
            (
                message!("play-hint-step", technique = technique),
                paragraphs,
                message!("play-step-apply"),
            )
        }
    };
    let count = hint.earlier_step_count();
    Card {
        paragraphs,
        footnote: uses_notation.then(|| message!("play-notation-legend")),
        link: (count > 0).then(|| {
            create_button(
                SudokuCommand::ListEarlierSteps,
                message!("play-hint-earlier-steps", count = count),
            )
        }),
        buttons: vec![create_button(SudokuCommand::AdvanceHint, label)],
        ..Card::new(heading, Tone::Neutral)
    }
}

fn create_check_card(mistakes: &Mistakes, session: &SudokuSession) -> Card {
    let cells = mistakes.list_cells();
    if cells.is_empty() {
        return Card::new(message!("play-mistake-count", count = 0), Tone::Positive);
    }
    let mut sentences = Vec::from_iter(
        cells
            .iter()
            .take(MAX_LISTED_MISTAKES)
            .map(|&cell| format_mistake(session, cell)),
    );
    if cells.len() > MAX_LISTED_MISTAKES {
        sentences.push(message!("play-mistake-remainder"));
    }
    let paragraphs = vec![sentences.join(" ")];
    if mistakes.digits.is_empty() {
        return Card {
            paragraphs,
            footnote: Some(message!("play-mistake-partial-marks")),
            ..Card::new(message!("play-mistake-only-marks"), Tone::Neutral)
        };
    }
    let undo_button = create_button(
        SudokuCommand::UndoToFirstMistake,
        message!("play-undo-to-mistake"),
    );
    Card {
        paragraphs,
        link: Some(undo_button),
        ..Card::new(
            message!("play-mistake-count", count = mistakes.digits.len()),
            Tone::Negative,
        )
    }
}

fn format_mistake(session: &SudokuSession, cell: CellIndex) -> String {
    let location = session.geometry().coordinates(cell).localize();
    match session.cells()[cell].player_digit {
        Some(digit) => message!(
            "play-mistake-digit",
            digit = session.symbols().format_digit(digit),
            cell = location
        ),
        None => message!("play-mistake-marks", cell = location),
    }
}

fn create_browser_card(browser: &SolutionBrowser, is_solving: bool) -> Card {
    let number = browser.index + 1;
    let count = browser.grid_count();
    let can_count = !browser.summary.is_exact && !is_solving;
    Card {
        paragraphs: vec![message!(
            "play-solution-position",
            number = number,
            count = count
        )],
        footnote: (!browser.differing_cells.is_empty()).then(|| message!("play-differing-cells")),
        link: can_count
            .then(|| create_button(SudokuCommand::CountAllSolutions, message!("play-count-all"))),
        buttons: vec![
            create_button(
                SudokuCommand::BrowseSolutions(-1),
                message!("board-previous"),
            )
            .enabled(number > 1),
            create_button(SudokuCommand::BrowseSolutions(1), message!("board-next"))
                .enabled(number < count),
        ],
        ..Card::new(format_solution_count(browser.summary), Tone::Neutral)
    }
}

fn format_solution_count(summary: SolutionSummary) -> String {
    let count = summary.count;
    match summary.scope {
        SolutionScope::Clues if summary.is_exact => message!("play-solutions", count = count),
        SolutionScope::Clues => message!("play-solutions-minimum", count = count),
        SolutionScope::PlayerDigits if summary.is_exact => {
            message!("play-solutions-with-digits", count = count)
        }
        SolutionScope::PlayerDigits => {
            message!("play-solutions-with-digits-minimum", count = count)
        }
    }
}
