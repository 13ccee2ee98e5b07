//! Finds a grid's columns among row labels, padding and other grids.

use crate::formats::GridError;
use crate::formats::import::text::row::{Row, counts_upward};
use crate::formats::import::token::Token;

/// The maximum number of empty columns between grids that are side by side.
const MAX_COLUMN_GAP: usize = 3;

/// Removes the empty field after each row's last delimiter, if the blanks have a symbol and so no cell is empty.
pub fn remove_trailing_delimiters(rows: &mut [Row]) {
    let has_inner_gap =
        |row: &Row| !row.may_be_spacer() && row.cells[..row.width() - 1].contains(&Token::Empty);
    let has_trailing_field = |row: &Row| row.cells.last() == Some(&Token::Empty);
    if rows.iter().any(has_trailing_field)
        && rows
            .iter()
            .any(|row| row.filled_cells().any(Token::is_blank))
        && !rows.iter().any(has_inner_gap)
    {
        for row in rows.iter_mut().filter(|row| !row.may_be_spacer()) {
            row.cells.pop_if(|token| *token == Token::Empty);
        }
    }
}

/// Returns the first column of each grid in `rows`, of which there are `side`.
pub fn select_columns(rows: &[&Row], side: usize) -> Result<Vec<usize>, (u64, GridError)> {
    let width = rows[0].width();
    let create_length_error = |expected: usize| {
        let index = rows
            .iter()
            .position(|row| row.width() != expected)
            .unwrap_or(0);
        Err((
            rows[index].line,
            GridError::WrongRowLength {
                row_number: index + 1,
                found: rows[index].width(),
                side,
            },
        ))
    };
    // The last row of an array has no delimiter after it.
    let is_ragged = rows[..side - 1].iter().any(|row| row.width() != width)
        || !(side.max(width.saturating_sub(1))..=width).contains(&rows[side - 1].width());
    if is_ragged {
        return create_length_error(if rows.iter().any(|row| row.width() == side) {
            side
        } else {
            width.max(side)
        });
    }
    if width == side {
        return Ok(vec![0]);
    }
    let get_column = |column: usize| {
        rows.iter()
            .map(move |row| row.cells.get(column).copied().unwrap_or_default())
    };
    let is_empty = |column: usize| get_column(column).all(|token| token == Token::Empty);
    let is_label = |column: usize| {
        let first = rows[0].cells[column];
        let count_equal = |row: &&Row| row.cells.iter().filter(|&&token| token == first).count();
        let is_margin = !matches!(first, Token::Number(_))
            && get_column(column).all(|token| token == first)
            && rows.iter().all(|row| count_equal(row) == 1);
        is_margin || counts_upward(get_column(column))
    };
    let (mut start, mut end) = (0, width);
    while end - start > side && is_label(start) {
        start += 1;
    }
    while end - start > side && is_label(end - 1) {
        end -= 1;
    }
    let first_used = (start..end)
        .find(|&column| !is_empty(column))
        .unwrap_or(start);
    let last_used = (start..end)
        .rfind(|&column| !is_empty(column))
        .unwrap_or(start);
    let possible_starts =
        start.max((last_used + 1).saturating_sub(side))..=first_used.min(end - side);
    let is_side_by_side = |step: &usize| {
        (end - start - side).is_multiple_of(*step)
            && (start..end).all(|column| (column - start) % step < side || is_empty(column))
    };
    let starts = match possible_starts.clone().count() {
        0 => (side..=side + MAX_COLUMN_GAP)
            .find(is_side_by_side)
            .map(|step| Vec::from_iter((start..end).step_by(step))),
        1 => Some(possible_starts.collect()),
        _ => return Err((rows[0].line, GridError::UncertainEdges)),
    };
    let is_complete = |starts: &Vec<usize>| {
        starts
            .iter()
            .all(|start| start + side <= rows[side - 1].width())
    };
    starts
        .filter(is_complete)
        .map_or_else(|| create_length_error(side), Ok)
}
