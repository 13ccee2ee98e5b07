//! A question that the user answers by picking one of several sessions.

use std::path::PathBuf;

use crate::formats::{Ambiguity, Convention, Doubt};
use crate::game::queens::Piece;
use crate::game::{AnySession, PuzzleKind, QueensSession, SudokuSession};
use crate::i18n::{Localize, message};

/// A question with its possible answers. The workspace changes only when it receives the command of one of them.
#[derive(Clone, Debug, PartialEq)]
pub struct ChoicePrompt {
    pub question: String,
    /// Sentences that explain the question, or name what is missing from `choices`.
    pub notes: Vec<String>,
    pub choices: Vec<Choice>,
    pub origin: ChoiceOrigin,
}

/// One answer to a [`ChoicePrompt`].
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub caption: String,
    pub session: AnySession,
}

/// Where the sessions of a [`ChoicePrompt`] came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceOrigin {
    File(PathBuf),
    Clipboard,
    /// The record at the zero-based `index` of the open list.
    Record {
        list_path: PathBuf,
        index: usize,
    },
}

impl ChoicePrompt {
    /// Asks which interpretation of `ambiguity` to open.
    pub(super) fn from_ambiguity(ambiguity: &Ambiguity, origin: ChoiceOrigin) -> Self {
        let doubt = ambiguity.doubt;
        let mut choices =
            Vec::from_iter(
                ambiguity
                    .choices
                    .iter()
                    .map(|(convention, session)| Choice {
                        caption: format_caption(doubt, *convention),
                        session: session.clone().into(),
                    }),
            );
        if doubt == Doubt::QueensMatrix
            && let Some((_, session)) = ambiguity.choices.first()
        {
            choices.push(Choice {
                caption: PuzzleKind::Queens.localize(),
                session: convert_to_queens(session).into(),
            });
        }
        Self {
            question: format_question(doubt),
            notes: vec![format_reason(doubt)],
            choices,
            origin,
        }
    }
}

fn format_question(doubt: Doubt) -> String {
    match doubt {
        Doubt::Convention(Convention::Boxes(_)) => message!("app-choice-boxes"),
        Doubt::Convention(_) => message!("app-choice-cells"),
        Doubt::HeaderRow => message!("app-choice-header-row"),
        Doubt::Fragment => message!("app-choice-fragment"),
        Doubt::QueensMatrix => message!("app-choice-queens-matrix"),
        Doubt::Regions(_) => message!("app-choice-regions"),
    }
}

fn format_reason(doubt: Doubt) -> String {
    match doubt {
        Doubt::Convention(_) => message!("app-choice-convention-reason"),
        Doubt::HeaderRow => message!("app-choice-header-row-reason"),
        Doubt::Fragment => message!("app-choice-fragment-reason"),
        Doubt::QueensMatrix => message!("app-choice-queens-matrix-reason"),
        Doubt::Regions(line) => message!("app-choice-regions-reason", line = line),
    }
}

/// Names the interpretation with `convention`. The shape of the boxes is named only if it is in `doubt`.
fn format_caption(doubt: Doubt, convention: Convention) -> String {
    match (doubt, convention) {
        (Doubt::QueensMatrix, _) => PuzzleKind::Sudoku.localize(),
        (Doubt::Convention(Convention::Boxes(_)), _) => convention.localize(),
        (_, Convention::Boxes(_)) => message!("app-choice-as-written"),
        _ => convention.localize(),
    }
}

/// Returns a board with a given queen for each clue of `sudoku`.
fn convert_to_queens(sudoku: &SudokuSession) -> QueensSession {
    let pieces = sudoku
        .cells()
        .iter()
        .map(|cell| cell.clue.map_or(Piece::Free, |_| Piece::Given));
    QueensSession::from_cells(sudoku.geometry(), pieces.collect())
}
