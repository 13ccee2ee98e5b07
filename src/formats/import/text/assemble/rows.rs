//! Grids that have one line per row.

use super::columns::select_columns;
use super::tiling::{is_conflict_free, split_grids};
use super::{Assembly, Piece, find_highest_symbol};
use crate::formats::import::draft::RawGrid;
use crate::formats::import::options::GridLayout;
use crate::formats::import::text::row::{Row, counts_upward};
use crate::formats::import::token::Token;
use crate::formats::plausibility::{MIN_CLUE_COUNT, list_box_shapes, list_orientations};
use crate::grid::BoxShape;
use crate::sudoku::Rules;

/// A row whose width is within this many cells of its neighbours' belongs to their grid, and has a typo.
const WIDTH_TOLERANCE: usize = 2;

/// Reads the leading rows that have about the same width.
pub fn assemble_rows(rows: &[Row], assembly: &mut Assembly) -> Option<usize> {
    let mut first_widths = Vec::from_iter(rows.iter().take(3).map(Row::width));
    first_widths.sort_unstable();
    let width = first_widths[first_widths.len() / 2];
    let run = &rows[..measure_run(rows, width)];
    let is_lone_row = |row: &Row| {
        !row.may_be_spacer()
            && !row.may_be_header()
            && !row.cells.iter().any(|token| token.is_letter())
            && (row.width() == 9
                || row.words().count() >= 4 && row.filled_cells().any(Token::is_blank))
    };
    if run.len() < 3 && !run.iter().any(is_lone_row) {
        return None;
    }
    let side = assembly
        .options
        .find_side()
        .unwrap_or_else(|| infer_side(run, width));
    for group in split_grids(run, side) {
        let grid_rows = match group {
            Ok(grid_rows) => grid_rows,
            Err((line, error)) => {
                assembly.push_error(line, error);
                continue;
            }
        };
        match select_columns(&grid_rows, side) {
            Ok(starts) => {
                let grids = starts
                    .into_iter()
                    .map(|start| create_grid(&grid_rows, start, &assembly.header_numbers));
                assembly.pieces.extend(grids.map(Piece::Grid));
            }
            Err((line, error)) => assembly.push_error(line, error),
        }
    }
    Some(run.len())
}

/// Returns the number of leading rows of about `width`. A whole grid of another width ends them, and a
/// corrupt row within a grid does not.
fn measure_run(rows: &[Row], width: usize) -> usize {
    let starts_other_grid = |index: usize| {
        let other_width = rows[index].width();
        let square = rows.get(index..index + other_width);
        index > 0
            && other_width >= Rules::MIN_SIDE
            && square.is_some_and(|square| square.iter().all(|row| row.width() == other_width))
    };
    let side = if Rules::from_side(width).is_some() {
        width
    } else {
        9
    };
    let is_within_grid = |index: usize| {
        let is_regular = rows[index - index % side..index]
            .iter()
            .all(|row| !row.may_be_spacer() && !row.may_be_header());
        !index.is_multiple_of(side) && is_regular && !rows[index].follows_blank_line()
    };
    let belongs = |&index: &usize| match rows[index].width() {
        row_width if row_width == width => true,
        _ if starts_other_grid(index) => false,
        _ if is_within_grid(index) => true,
        row_width => {
            row_width >= Rules::MIN_SIDE
                && row_width.abs_diff(width) <= WIDTH_TOLERANCE
                && (index + 1 < rows.len() || !index.is_multiple_of(side))
        }
    };
    if width < Rules::MIN_SIDE {
        0
    } else {
        (0..rows.len()).take_while(belongs).count()
    }
}

/// Returns the side of the grids in `rows`, whose usual `width` may include labels, padding or other grids.
fn infer_side(rows: &[Row], width: usize) -> usize {
    if width == 9 {
        return 9;
    }
    let filled_rows = Vec::from_iter(
        rows.iter()
            .filter(|row| !row.may_be_spacer() && !row.may_be_header()),
    );
    let fits =
        |side: usize| filled_rows.len().is_multiple_of(side) || rows.len().is_multiple_of(side);
    if width < 9 {
        let has_lost_cells = rows.len() < 3 || (width >= 7 && !fits(width) && fits(9));
        return if has_lost_cells { 9 } else { width };
    }
    if is_classic_beside_others(&filled_rows, width) {
        return 9;
    }
    let is_possible = |side: usize| fits(side) && Rules::from_side(side).is_some();
    let is_square = rows.len() == width && !has_row_labels(&filled_rows);
    let may_be_classic = !is_square && !has_large_symbols(&filled_rows);
    if may_be_classic && (!is_possible(width) || (fits(9) && may_have_margins(&filled_rows))) {
        return 9;
    }
    // A large grid may have a column of labels on each side.
    let sides = (width - 2).max(10)..=width;
    sides.rev().find(|&side| is_possible(side)).unwrap_or(width)
}

/// Returns true if `rows` may have labels, empty fields or another grid beside the cells of a 9×9.
fn may_have_margins(rows: &[&Row]) -> bool {
    let count_symbols = |row: &Row| row.cells.iter().filter(|token| !token.is_blank()).count();
    has_row_labels(rows)
        || rows
            .iter()
            .any(|row| row.is_delimited || count_symbols(row) > 9)
}

/// Returns true if `rows` have room for two 9×9 grids side by side, and start with a puzzle of that size.
fn is_classic_beside_others(rows: &[&Row], width: usize) -> bool {
    let first_grid = rows
        .iter()
        .take(9)
        .map(|row| &row.cells[..row.width().min(9)]);
    let clue_count = first_grid
        .clone()
        .flatten()
        .filter(|token| !token.is_blank())
        .count();
    width >= 18
        && clue_count >= MIN_CLUE_COUNT
        && find_highest_symbol(rows.iter().copied()) <= 9
        && is_conflict_free(first_grid, 9)
}

/// Returns true if a cell is above 9. The first and the last column may be labels.
fn has_large_symbols(rows: &[&Row]) -> bool {
    let inner_cells = rows.iter().flat_map(|row| {
        row.cells
            .get(1..row.width().saturating_sub(1))
            .unwrap_or_default()
    });
    inner_cells
        .filter_map(|token| token.to_ordinal())
        .any(|value| (10..=35).contains(&value))
}

/// Returns true if `rows` are groups of nine, whose first or last cells count upward.
fn has_row_labels(rows: &[&Row]) -> bool {
    let has_labels = |select_cell: fn(&[Token]) -> Option<&Token>| {
        let cells = rows.iter().take(9).map(|row| select_cell(&row.cells));
        counts_upward(cells.map(|cell| cell.copied().unwrap_or_default()))
    };
    rows.len().is_multiple_of(9) && (has_labels(<[Token]>::first) || has_labels(<[Token]>::last))
}

fn create_grid(rows: &[&Row], first_column: usize, header_numbers: &[usize]) -> RawGrid {
    let side = rows.len();
    let mut tokens = Vec::with_capacity(side * side);
    for row in rows {
        tokens.extend_from_slice(&row.cells[first_column..first_column + side]);
    }
    let counts_columns = counts_upward(tokens[..side].iter().copied());
    let named_shape = find_named_shape(header_numbers, side);
    RawGrid {
        layout: GridLayout::Rows,
        lines: rows.iter().map(|row| row.line).collect(),
        tokens,
        box_shapes: if side == 9 || Rules::from_side(side).is_none() {
            Vec::new()
        } else {
            infer_box_shapes(rows, named_shape)
        },
        has_named_boxes: named_shape.is_some(),
        may_have_header: counts_columns && !(side == 9 && has_bands(rows, 3)),
        may_be_box_ordered: false,
    }
}

/// Returns true if the rows have a larger gap after every `band_height` rows, and nowhere else.
fn has_bands(rows: &[&Row], band_height: usize) -> bool {
    (1..rows.len())
        .all(|index| (rows[index].gap > rows[1].gap) == index.is_multiple_of(band_height))
}

/// Returns the boxes that the last two `header_numbers` name, wider than high.
fn find_named_shape(header_numbers: &[usize], side: usize) -> Option<BoxShape> {
    let &[first, second] = header_numbers.last_chunk()?;
    let (height, width) = (first.min(second), first.max(second));
    (height >= 2 && height.checked_mul(width) == Some(side)).then_some(BoxShape { height, width })
}

/// Returns the possible boxes: those that gaps and bars draw, or else those that the header names or the side allows.
fn infer_box_shapes(rows: &[&Row], named_shape: Option<BoxShape>) -> Vec<BoxShape> {
    let mut shapes = named_shape.map_or_else(|| list_box_shapes(rows.len()), list_orientations);
    let is_drawn = |shape: &BoxShape| {
        [
            has_bands(rows, shape.height),
            rows.iter().all(|row| row.count_boxes() == shape.height),
        ]
    };
    if let Some(&shape) = shapes.iter().find(|shape| is_drawn(shape) == [true; 2]) {
        return vec![shape];
    }
    shapes.sort_by_key(|shape| !is_drawn(shape).contains(&true));
    shapes
}
