//! The two lines of a row.

use crate::collection::{Collection, ListedPuzzle, PlayState, ProgressStatus, RecordAnalysis};
use crate::formats::ReadError;
use crate::i18n::{Localize, format_record_title, message};
use crate::jobs::open::get_ambiguity;
use crate::sudoku::solver::Verdict;
use crate::ui::widgets::{MAX_LINE_CHARACTERS, elide_text};

/// Returns the number and labels of the record at `index`.
pub(super) fn format_row_title(collection: &Collection, index: usize) -> String {
    let labels = collection.get_labels(index).iter();
    let labels = Vec::from_iter(labels.map(|label| elide_text(label, MAX_LINE_CHARACTERS)));
    if labels.is_empty() {
        format_record_title(index)
    } else {
        message!(
            "list-row-labelled",
            number = index + 1,
            labels = labels.join(&message!("list-row-label-separator"))
        )
    }
}

/// Returns whether the record at `index` is edited and how far it has been played, or `None` if it is untouched.
pub(super) fn format_row_status(collection: &Collection, index: usize) -> Option<String> {
    let state = match collection.get_play_state(index) {
        PlayState::Untouched => None,
        PlayState::Started => Some(message!("list-state-started")),
        PlayState::Solved => Some(message!("list-state-solved")),
        PlayState::FilledBySolver => Some(message!("list-state-filled")),
    };
    let is_edited = collection.get_status(index) == Some(ProgressStatus::Edited);
    match state {
        Some(state) if is_edited => Some(message!("list-status-edited-and", state = state)),
        Some(state) => Some(message!("list-status", state = state)),
        None => is_edited.then(|| message!("list-status-edited")),
    }
}

/// Returns the clue count or the size and the `analysis` of a `puzzle`, or why it is unreadable.
pub(super) fn format_row_detail(
    puzzle: Result<ListedPuzzle<'_>, &ReadError>,
    analysis: RecordAnalysis,
) -> String {
    let clues = match puzzle {
        Ok(ListedPuzzle::Sudoku(puzzle)) => {
            message!("list-row-clue-count", count = puzzle.clue_count())
        }
        Ok(puzzle) => message!("list-row-size", size = puzzle.compute_sort_size()),
        Err(error) if get_ambiguity(error).is_some() => return message!("list-row-ambiguous"),
        Err(error) => return message!("list-row-unreadable", cause = error.localize()),
    };
    match (analysis.rating, analysis.verdict) {
        (Some(rating), _) if matches!(puzzle, Ok(ListedPuzzle::Session(_))) => {
            message!(
                "list-row-levelled",
                clues = clues,
                level = rating.level().localize()
            )
        }
        (Some(rating), _) => {
            message!(
                "list-row-rated",
                clues = clues,
                rating = rating.to_string(),
                level = rating.level().localize()
            )
        }
        (None, Some(Verdict::Unique)) => message!("list-row-unique", clues = clues),
        (None, Some(Verdict::None)) => message!("list-row-no-solution", clues = clues),
        (None, Some(Verdict::Multiple)) => message!("list-row-multiple", clues = clues),
        (None, None) => message!("list-row-pending", clues = clues),
    }
}
