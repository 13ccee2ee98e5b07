//! Grids whose cells are in sequence, with line breaks anywhere but after each row.

use super::tiling::is_conflict_free;
use super::{Assembly, ends_paragraph, find_highest_symbol, resemble_triples};
use crate::formats::GridError;

use crate::formats::import::options::GridLayout;
use crate::formats::import::text::row::Row;
use crate::formats::import::token::Token;
use crate::sudoku::Rules;

/// This many cells in lines of equal length are meant as a puzzle.
const MIN_CELL_COUNT: usize = 60;

/// A header has at most a count, a side and the two sides of a box.
const MAX_HEADER_NUMBER_COUNT: usize = 4;

fn count_cells(row: &Row) -> usize {
    row.filled_cells().count()
}

/// Reads 81 cells that are wrapped at any width, or several puzzles in lines of 1, 3 or 27 cells.
pub fn assemble_wrapped_cells(rows: &[Row], assembly: &mut Assembly) -> Option<usize> {
    let width = count_cells(&rows[0]);
    if rows.iter().take(9).filter(|row| row.width() == 9).count() >= 6 || width >= 81 || width == 0
    {
        return None;
    }
    // These rows are the end of a longer sequence.
    if assembly.header_numbers.len() > MAX_HEADER_NUMBER_COUNT {
        return None;
    }
    let uniform_count = if [1, 3, 27].contains(&width) {
        rows.iter()
            .take_while(|row| count_cells(row) == width && row.width() == width)
            .count()
    } else {
        0
    };
    let uniform_count = Some(uniform_count).filter(|count| count * width >= MIN_CELL_COUNT);
    let row_count = measure_one_grid(rows).or(uniform_count)?;
    let rows = &rows[..row_count];
    let tokens = Vec::from_iter(rows.iter().flat_map(Row::filled_cells));
    let is_side_by_side = width == 27
        && row_count >= 9
        && rows[..9].iter().all(|row| row.width() >= 9)
        && rows[0].words().count() > 1
        && is_conflict_free(rows[..9].iter().map(|row| &row.cells[..9]), 9);
    // A count or a size may precede the cells.
    if is_side_by_side || (width == 1 && tokens.len() % 81 == 1) || find_highest_symbol(rows) > 9 {
        return None;
    }
    if tokens.len() % 81 != 0 {
        assembly.push_error(rows[0].line, GridError::from_cell_count(tokens.len()));
        return Some(row_count);
    }
    let first_rows = rows.iter().step_by(row_count / (tokens.len() / 81));
    for (cells, row) in tokens.chunks(81).zip(first_rows) {
        assembly.push_grid(GridLayout::Line, row.line, cells.to_vec());
    }
    Some(row_count)
}

/// Returns true if `rows` start with 81 cells of which so many are blank that they are not triples.
pub fn is_wrapped_puzzle(rows: &[Row]) -> bool {
    measure_one_grid(rows).is_some_and(|row_count| has_many_blanks(&rows[..row_count]))
}

fn has_many_blanks(rows: &[Row]) -> bool {
    rows.iter()
        .flat_map(Row::filled_cells)
        .filter(|token| token.is_blank())
        .count()
        > 81 / 5
}

/// Returns the number of rows that have exactly 81 cells and end a paragraph, unless they are smaller grids.
fn measure_one_grid(rows: &[Row]) -> Option<usize> {
    let (mut cell_count, mut row_count) = (0, 0);
    while cell_count < 81 {
        cell_count += rows
            .get(row_count)
            .map(count_cells)
            .filter(|_| row_count < 2 * 81)?;
        row_count += 1;
    }
    let grid_rows = &rows[..row_count];
    let max_width = grid_rows.iter().map(Row::width).max()?;
    let smaller_side = [4, 6, 8]
        .into_iter()
        .find(|&side| max_width == side || max_width == side * side);
    let is_smaller = smaller_side.is_some_and(|side| find_highest_symbol(grid_rows) <= side);
    // In a spreadsheet, the empty fields are cells too.
    let has_empty_cells = row_count > 1
        && grid_rows.iter().all(|row| {
            row.is_delimited && row.width() == max_width && count_cells(row) < max_width
        });
    let are_triples = !has_many_blanks(grid_rows) && row_count != 27 && resemble_triples(grid_rows);
    (cell_count == 81
        && ends_paragraph(rows, row_count)
        && !is_smaller
        && !has_empty_cells
        && !are_triples)
        .then_some(row_count)
}

/// Reads lines that are one puzzle each.
pub fn assemble_whole_lines(rows: &[Row], assembly: &mut Assembly) -> Option<usize> {
    let first = &rows[0];
    let is_long = |row: &Row| row.width() >= 80 || count_cells(row) > Rules::MAX_SIDE + 2;
    let row_count = if assembly.options.layout == Some(GridLayout::Line) {
        usize::from(first.width() >= 16)
    } else if is_long(first) {
        let width = first.width();
        let square = rows
            .get(..width)
            .filter(|rows| rows.iter().all(|row| row.width() == width));
        if square
            .is_some_and(|rows| find_highest_symbol(rows) > Rules::MAX_SIDE.min(width.isqrt() + 9))
        {
            assembly.push_error(
                first.line,
                crate::sudoku::RulesError::SideOutOfRange { side: width },
            );
            return Some(width);
        }
        // Grids side by side have nine rows of the same width.
        let is_table = width < 81
            && rows.get(..9).is_some_and(|rows| {
                rows.iter().all(|row| row.width() == width)
                    && find_highest_symbol(rows) > width.isqrt()
            });
        usize::from(!is_table)
    } else {
        measure_small_lines(rows, assembly.options.find_side())
    };
    for row in &rows[..row_count] {
        assembly.push_grid(GridLayout::Line, row.line, select_puzzle_cells(row));
    }
    (row_count > 0).then_some(row_count)
}

/// Returns the number of leading rows that are a 4×4 each, and not rows of a 16×16.
fn measure_small_lines(rows: &[Row], known_side: Option<usize>) -> usize {
    let is_about_sixteen = |row: &&Row| (15..=17).contains(&row.width());
    let first_rows = &rows[..rows.iter().take(16).take_while(is_about_sixteen).count()];
    let is_unspaced = first_rows.iter().all(|row| row.words().count() == 1);
    let is_small = first_rows.iter().any(|row| {
        row.width() == 16
            || row
                .cells
                .iter()
                .any(|token| matches!(token, Token::Blank(_)))
    }) && find_highest_symbol(first_rows) <= 4
        && known_side.map_or(is_unspaced || first_rows.len() < 8, |side| side == 4);
    if is_small { first_rows.len() } else { 0 }
}

/// Returns the cells of `row` without a trailing delimiter or a solution.
fn select_puzzle_cells(row: &Row) -> Vec<Token> {
    match row.cells.split_at_checked(81) {
        Some((puzzle, [Token::Empty])) => puzzle.to_vec(),
        Some((puzzle, solution))
            if solution.len() == 81 && !solution.iter().any(|token| token.is_blank()) =>
        {
            puzzle.to_vec()
        }
        _ => row.cells.clone(),
    }
}
