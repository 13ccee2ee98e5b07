//! Finds the last few cells of a truncated one-line puzzle. They could be a number or an ellipsis, so only the label
//! beside them identifies them.

use super::runs::split_runs;
use crate::formats::labels::have_equal_outlines;

/// Fewer cells are as likely to be a part of the label.
const MIN_STUB_LENGTH: usize = 3;

/// Returns the cells of `text`, if it is the start or the end of a line like `record`, which has a whole puzzle.
pub fn find_stub<'a>(text: &'a str, record: &str) -> Option<&'a str> {
    // Of runs of equal length, the first is the puzzle and the second its solution.
    let puzzle = split_runs(record).min_by_key(|run| std::cmp::Reverse(run.len()));
    let (prefix, suffix) = puzzle
        .and_then(|puzzle| record.split_once(puzzle))
        .unwrap_or_default();
    let is_decimal = |character: char| matches!(character, '0'..='9' | '.');
    let is_cell = |character| is_decimal(character) || puzzle.unwrap_or("").contains(character);
    let is_stub = |cells: &str| cells.len() >= MIN_STUB_LENGTH && cells.contains(is_decimal);

    let (label, cells) = text.split_at(text.trim_end_matches(is_cell).len());
    if is_stub(cells) && have_equal_outlines(label, prefix) {
        return Some(cells);
    }
    let (cells, label) = text.split_at(text.len() - text.trim_start_matches(is_cell).len());
    (is_stub(cells) && have_equal_outlines(label, suffix)).then_some(cells)
}
