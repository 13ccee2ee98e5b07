//! Finds where each grid starts and ends among rows of one width.

use crate::formats::GridError;
use crate::formats::import::text::row::{BLANK_GAP, Row};
use crate::formats::import::token::Token;
use crate::formats::plausibility::has_conflicts;
use crate::grid::Geometry;
use crate::sudoku::Rules;

/// The rows of one grid, or an error and its line.
type Group<'a> = Result<Vec<&'a Row>, (u64, GridError)>;

/// Divides `rows` into groups of `side`. No group spans an empty line unless the parts are bands of one grid.
pub fn split_grids(rows: &[Row], side: usize) -> Vec<Group<'_>> {
    let largest_gap = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let parts = rows.chunk_by(|_, next| next.gap < largest_gap);
    let is_band = |part: &[Row]| 2 * part.len() <= side + 2;
    if largest_gap < BLANK_GAP || rows.len() <= side || parts.clone().all(is_band) {
        return tile_rows(rows, side);
    }
    let mut groups = Vec::new();
    let (mut start, mut end) = (0, 0);
    for part in parts {
        if end - start == side || (!is_band(part) && end - start + part.len() > side) {
            groups.extend(tile_rows(&rows[start..end], side));
            start = end;
        }
        if part.len() >= side {
            groups.extend(split_grids(part, side));
            start = end + part.len();
        }
        end += part.len();
    }
    groups.extend(tile_rows(&rows[start..], side));
    groups
}

/// Divides rows whose gaps say nothing about where a grid ends.
fn tile_rows(all_rows: &[Row], side: usize) -> Vec<Group<'_>> {
    let Some(rows) = remove_spacers(all_rows, side) else {
        return vec![Err((all_rows[0].line, GridError::UncertainEdges))];
    };
    let corrupt = find_corrupt_range(&rows, side);
    let create_group = |grid_rows: &[_]| Ok(grid_rows.to_vec());
    let mut groups = Vec::from_iter(rows[..corrupt.start].chunks(side).map(create_group));
    if !corrupt.is_empty() {
        groups.push(Err((
            rows[corrupt.start].line,
            GridError::WrongRowCount {
                found: corrupt.len(),
                side,
            },
        )));
    }
    groups.extend(rows[corrupt.end..].chunks(side).map(create_group));
    groups
}

/// Removes the empty rows and column headers that are not part of a grid. Returns `None` if that is ambiguous.
fn remove_spacers(rows: &[Row], side: usize) -> Option<Vec<&Row>> {
    let mut rows = Vec::from_iter(rows);
    // A table in Markdown starts with a header, even if that is empty.
    if let [header, first, second, ..] = rows[..]
        && header.may_be_spacer()
        && first.gap > second.gap
    {
        rows.remove(0);
    }
    let header_count = rows.iter().filter(|row| row.may_be_header()).count();
    let has_few_headers = header_count <= rows.len().div_ceil(side);
    let is_optional = |row: &Row| row.may_be_spacer() || (has_few_headers && row.may_be_header());
    if rows.len() == side || !rows.iter().any(|row| is_optional(row)) {
        return Some(rows);
    }
    // Spacers usually recur before or after each grid or each band.
    let band_height = Geometry::new(side).default_box_shape().height;
    let remove_periodically = |(offset, period): (usize, usize)| {
        let (removed, grid_rows): (Vec<_>, Vec<_>) = rows
            .iter()
            .enumerate()
            .partition(|(index, _)| index % period == offset);
        let fits = !removed.is_empty()
            && removed.iter().all(|(_, row)| is_optional(row))
            && grid_rows.len() % side == 0;
        fits.then(|| Vec::from_iter(grid_rows.into_iter().map(|(_, &row)| row)))
    };
    let patterns = [
        (0, side + 1),
        (side, side + 1),
        (0, band_height + 1),
        (band_height, band_height + 1),
    ];
    let mut results = patterns.into_iter().filter_map(remove_periodically);
    if let Some(result) = results.next() {
        return (result.is_empty() || results.next().is_none()).then_some(result);
    }
    let Some(first) = rows.iter().position(|row| !is_optional(row)) else {
        return Some(Vec::new());
    };
    let last = rows.iter().rposition(|row| !is_optional(row))?;
    if last + 1 - first == side {
        return Some(rows[first..=last].to_vec());
    }
    let mut grid_rows = Vec::new();
    let mut is_regular = true;
    for &row in &rows {
        if is_optional(row) {
            is_regular &= grid_rows.len() % band_height == 0;
        } else {
            grid_rows.push(row);
        }
    }
    if is_regular && grid_rows.len() % side == 0 {
        return Some(grid_rows);
    }
    (rows.len() < side || last - first >= side).then_some(rows)
}

/// Returns true if `rows` are a grid of `side` without conflicts, which rows of two different grids rarely are.
pub fn is_conflict_free<'a>(rows: impl Iterator<Item = &'a [Token]>, side: usize) -> bool {
    let to_digit = |token: &Token| token.to_ordinal().unwrap_or(0).min(31) as u8;
    let digits = Vec::from_iter(rows.flatten().map(to_digit));
    digits.len() == side * side
        && Rules::from_side(side).is_some()
        && !has_conflicts(&digits, Geometry::new(side).default_box_shape())
}

/// Returns the rows of the grids that may have lost or gained a row. The others are aligned with one of the ends.
fn find_corrupt_range(rows: &[&Row], side: usize) -> std::ops::Range<usize> {
    if rows.len().is_multiple_of(side) {
        return 0..0;
    }
    let grid_count = (rows.len() + side - 2) / side;
    let is_valid =
        |grid: &&[&Row]| is_conflict_free(grid.iter().map(|row| row.cells.as_slice()), side);
    let last = grid_count.saturating_sub(1);
    let valid_prefix = rows.chunks(side).take(last).take_while(is_valid).count();
    let suffix_start = last - rows.rchunks(side).take(last).take_while(is_valid).count();
    // If the two do not meet, there is another fault, and a grid next to either may be valid only by chance.
    let (first_grid, last_grid) = if suffix_start <= valid_prefix {
        (suffix_start, valid_prefix)
    } else {
        (valid_prefix.saturating_sub(1), last.min(suffix_start + 1))
    };
    first_grid * side..rows.len() - (last - last_grid) * side
}

/// Returns an index in the second half of `rows` at which a grid most likely starts.
pub fn find_grid_boundary(rows: &[Row]) -> usize {
    let indices = (rows.len() / 2).max(1)..rows.len();
    let rank_boundary = |index: usize| {
        let is_count = rows[index].width() <= 2 && rows[index].width() < rows[index - 1].width();
        (is_count, rows[index].gap)
    };
    let Some(best) = indices.clone().max_by_key(|&index| rank_boundary(index)) else {
        return rows.len();
    };
    let side = rows[best].width();
    let ends_valid_grids = |&index: &usize| {
        let grids = rows[..index]
            .rchunks(side)
            .take(if rows[index].may_be_spacer() { 1 } else { 3 });
        grids
            .into_iter()
            .all(|grid| is_conflict_free(grid.iter().map(|row| row.cells.as_slice()), side))
    };
    // Evenly spaced gaps are those between rows or bands, and not between grids.
    let equal_gap_count = rows[best.saturating_sub(side.max(1) - 1)..best]
        .iter()
        .filter(|row| row.gap == rows[best].gap)
        .count();
    if rank_boundary(best).0 || (rows[best].gap > 0 && equal_gap_count == 0) {
        return best;
    }
    let header_count = rows
        .iter()
        .take_while(|row| row.width() < side)
        .count()
        .min(2);
    let period = if Rules::from_side(side).is_some() {
        side
    } else {
        81
    };
    let aligned = indices
        .clone()
        .rfind(|index| index.saturating_sub(header_count) % period == 0);
    // A missing row or a spacer would shift every later grid.
    let mut candidates = aligned
        .into_iter()
        .chain(indices.rev().take(8 * side))
        .filter(|_| period == side);
    candidates
        .find(ends_valid_grids)
        .or(aligned)
        .unwrap_or(best)
}
