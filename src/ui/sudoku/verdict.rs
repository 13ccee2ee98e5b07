//! The line under a Sudoku's title.

use crate::app::sudoku::SudokuEditor;
use crate::app::{PuzzleEditor, Tab};
use crate::i18n::{Localize, message};
use crate::sudoku::solver::Verdict;
use crate::ui::editor_view::{Tone, VerdictLine};

pub fn describe_verdict(editor: &SudokuEditor) -> VerdictLine {
    let analysis = editor.analysis();
    let VerdictLine { mut items, tone } = if analysis.defect.is_some() {
        VerdictLine::new(message!("play-verdict-defect"), Tone::Negative)
    } else if analysis.is_blank() {
        VerdictLine::new(message!("play-verdict-blank"), Tone::Neutral)
    } else {
        VerdictLine::from_verdict(analysis.verdict, analysis.is_running())
    };
    if editor.session().metadata.rules_text.is_some() {
        items.push(message!("play-subtitle-unchecked-rules"));
    }
    if let Some(rating) = analysis.rating {
        items.push(message!(
            "play-subtitle-rating",
            level = rating.level().localize(),
            rating = rating.to_string()
        ));
    }
    if editor.tab() == Tab::Edit || analysis.verdict != Some(Verdict::Unique) {
        let count = analysis.puzzle.as_ref().clue_count();
        items.push(message!("play-subtitle-clue-count", count = count));
    }
    VerdictLine { items, tone }
}
