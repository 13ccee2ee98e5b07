//! Grids whose blank is a space, read from the column of each symbol.

use std::ops::Range;

use super::{Assembly, ends_paragraph, resemble_triples, take_paragraph};
use crate::formats::GridError;
use crate::formats::import::options::GridLayout;
use crate::formats::import::text::cells::is_bar;
use crate::formats::import::text::row::{BLANK_GAP, Row};
use crate::formats::import::token::Token;
use crate::grid::Geometry;
use crate::sudoku::Rules;

/// The maximum distance between the columns of one box, and the maximum extra distance between boxes.
const MAX_PITCH: usize = 4;

/// With this many rows that have gaps, a grid is meant to have spaces as blanks.
const MIN_SPARSE_ROW_COUNT: usize = 3;

/// With fewer rows, it is not a 9×9 whose other rows are empty lines.
const MIN_ROW_COUNT: usize = 7;

/// A symbol, with its row and the offset of its last character.
struct Mark {
    row: usize,
    offset: usize,
    token: Token,
}

fn has_only_symbols(row: &Row) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b' ' | b'|' | b'!' | b':' | b'0'..=b'9' | b'A'..=b'W' | b'Y' | b'a'..=b'p');
    row.text.bytes().all(is_allowed)
        && row
            .words()
            .all(|word| !word.contains('0') || matches!(word, "10" | "20"))
}

/// Reads one grid.
pub fn assemble_positional_rows(rows: &[Row], assembly: &mut Assembly) -> Option<usize> {
    let rows = &rows[..rows.len().min(Rules::MAX_SIDE + 1)];
    if resemble_triples(take_paragraph(rows, rows.len())) {
        return None;
    }
    let rows = &rows[..rows.iter().take_while(|row| has_only_symbols(row)).count()];
    let side = infer_side(take_paragraph(rows, rows.len()))?;
    let (rows, row_indices) = select_rows(rows, side)?;
    let sparse_count = rows.iter().filter(|row| has_gaps(row, side)).count();
    let full_count = rows.iter().filter(|row| row.width() == side).count();
    let is_sparse = sparse_count >= MIN_SPARSE_ROW_COUNT;
    let is_whole = sparse_count > 0 && sparse_count + full_count == rows.len();
    if !(is_sparse || is_whole) || rows.iter().all(|row| row.is_delimited) || are_aligned(rows) {
        return None;
    }
    let line = rows[0].line;
    match row_indices.and_then(|indices| fit_columns(rows, &indices, side)) {
        Some(tokens) => assembly.push_grid(GridLayout::Rows, line, tokens),
        None if is_sparse && rows.len() >= MIN_ROW_COUNT => {
            assembly.push_error(line, GridError::UncertainColumns);
        }
        None => return None,
    }
    Some(rows.len())
}

/// Returns the side of the grid that starts with `paragraph`, or `None` if its first line is a count or a size.
fn infer_side(paragraph: &[Row]) -> Option<usize> {
    let length = paragraph.len();
    if length == 10 && paragraph[0].text.trim_end().len() == 1 {
        return None;
    }
    let is_square = paragraph
        .iter()
        .all(|row| row.text.len() == length || row.text.contains(is_bar));
    // 18 rows are more likely to be two 9×9 grids.
    let is_one_grid = is_square && length != 18 && Rules::from_side(length).is_some();
    Some(if is_one_grid { length } else { 9 })
}

/// Returns true if `row` has fewer than `side` symbols, and shows where the others are missing.
fn has_gaps(row: &Row, side: usize) -> bool {
    let text = &row.text;
    row.width() < side
        && (text.trim_end().contains("  ") || text.contains(is_bar) || text.len() == side)
}

fn locate_words(row: &Row) -> impl Iterator<Item = Range<usize>> {
    let ranges = row.words().filter_map(|word| row.text.substr_range(word));
    ranges.map(Range::from)
}

/// Returns true if the words of all rows but a count start or end in the same columns, as in padded triples or in full
/// grids of a smaller side.
fn are_aligned(rows: &[Row]) -> bool {
    let rows = &rows[usize::from(rows[0].words().count() == 1)..];
    rows.array_windows().all(|[first, second]| {
        let mut pairs = locate_words(first).zip(locate_words(second));
        first.words().count() == second.words().count()
            && pairs.all(|(left, right)| left.start == right.start || left.end == right.end)
    })
}

/// Returns the rows of the first grid and the index of each. There are no indices if empty lines may be rows.
fn select_rows(rows: &[Row], side: usize) -> Option<(&[Row], Option<Vec<usize>>)> {
    if let Some(indices) = index_rows_by_line(rows, side) {
        return Some((&rows[..indices.len()], Some(indices)));
    }
    if rows.len() < side.min(MIN_ROW_COUNT) {
        return None;
    }
    let rows = &rows[..rows.len().min(side)];
    let gap_indices =
        Vec::from_iter((1..rows.len()).filter(|&index| rows[index].follows_blank_line()));
    // Empty lines are between no rows, between the bands, or between all rows.
    let is_regular = matches!(gap_indices[..], [] | [3, 6]) || gap_indices.len() == side - 1;
    if rows.len() == side && is_regular {
        return Some((rows, Some(Vec::from_iter(0..side))));
    }
    let end = gap_indices
        .into_iter()
        .find(|&index| index >= MIN_ROW_COUNT);
    Some((&rows[..end.unwrap_or(rows.len())], None))
}

/// Returns the index of each row of a grid that is exactly `side` lines, of which up to two are empty.
fn index_rows_by_line(rows: &[Row], side: usize) -> Option<Vec<usize>> {
    let first_line = rows.first()?.line;
    let offsets = rows
        .iter()
        .take(side)
        .map(|row| row.line.saturating_sub(first_line) as usize);
    let indices = Vec::from_iter(offsets.take_while(|&offset| offset < side));
    let has_no_border = rows[..indices.len()]
        .array_windows()
        .all(|[previous, row]| {
            let skipped_count = row.line.saturating_sub(previous.line + 1);
            u64::from(row.gap) == u64::from(BLANK_GAP) * skipped_count
        });
    let is_complete = indices.last() == Some(&(side - 1)) && indices.len() + 2 >= side;
    (is_complete && has_no_border && ends_paragraph(rows, indices.len())).then_some(indices)
}

/// Returns the symbols of `rows`, which are numbers if the grid is large and has no other words.
fn collect_marks(rows: &[Row], row_indices: &[usize], side: usize) -> Vec<Mark> {
    let is_number = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
    let has_numbers = side > 9 && rows.iter().flat_map(Row::words).all(is_number);
    let mut marks = Vec::new();
    for (row, &row_index) in rows.iter().zip(row_indices) {
        for range in locate_words(row) {
            let length = if has_numbers { range.len() } else { 1 };
            marks.extend(range.step_by(length).map(|start| Mark {
                row: row_index,
                offset: start + length - 1,
                token: Token::parse(&row.text[start..start + length]),
            }));
        }
    }
    marks
}

/// Iterates over the offsets of the columns of each arrangement that has a column at `first_offset`.
fn iterate_arrangements(
    side: usize,
    box_width: usize,
    first_offset: usize,
) -> impl Iterator<Item = Vec<usize>> {
    let spacings =
        (1..=MAX_PITCH).flat_map(|pitch| (0..=MAX_PITCH).map(move |box_gap| (pitch, box_gap)));
    spacings.flat_map(move |(pitch, box_gap)| {
        let distances = (0..side).map(move |column| column * pitch + column / box_width * box_gap);
        let indents = distances
            .clone()
            .filter_map(move |distance| first_offset.checked_sub(distance));
        indents.map(move |indent| {
            distances
                .clone()
                .map(|distance| indent + distance)
                .collect()
        })
    })
}

/// Returns the cells, if every arrangement of columns that fits the symbols and the bars gives the same ones.
fn fit_columns(rows: &[Row], row_indices: &[usize], side: usize) -> Option<Vec<Token>> {
    let marks = collect_marks(rows, row_indices, side);
    let bars = Vec::from_iter(rows.iter().flat_map(|row| row.text.match_indices(is_bar)));
    let box_width = Geometry::new(side).default_box_shape().width;
    let place_marks = |offsets: Vec<usize>| {
        let mut tokens = vec![Token::Empty; side * side];
        for mark in &marks {
            tokens[mark.row * side + offsets.binary_search(&mark.offset).ok()?] = mark.token;
        }
        let is_between_boxes = |offset| {
            offsets
                .binary_search(offset)
                .is_err_and(|column| column % box_width == 0)
        };
        bars.iter()
            .all(|(offset, _)| is_between_boxes(offset))
            .then_some(tokens)
    };
    let first_offset = marks.iter().map(|mark| mark.offset).min()?;
    let mut grids = iterate_arrangements(side, box_width, first_offset).filter_map(place_marks);
    let first_grid = grids.next()?;
    grids.all(|grid| grid == first_grid).then_some(first_grid)
}
