//! Recognizes a map of jigsaw regions, which has the layout of a grid.

use super::token::Token;
use crate::formats::{GridError, ReadErrorKind};
use crate::sudoku::{Rules, Variant};

/// In a smaller grid, conflicting digits can form areas by chance.
const MIN_INVALID_MAP_SIDE: usize = 6;

/// Returns true if the last cell repeats a neighbour, as in every map and in no puzzle without conflicts.
#[inline]
pub fn may_be_region_map(digits: &[u8; 81]) -> bool {
    digits[80] != 0 && (digits[80] == digits[79] || digits[80] == digits[71])
}

/// Returns the rules that `tokens` draw, or `None` if they are not meant as a map.
pub fn parse_region_map(tokens: &[Token]) -> Option<Result<Rules, ReadErrorKind>> {
    let side = (tokens.len() + tokens.len().isqrt()).isqrt();
    // 0 may name a region, but a puzzle has more blanks than a region has cells.
    let has_many_blanks = || {
        tokens
            .iter()
            .filter(|token| token.is_blank())
            .nth(side + 2)
            .is_some()
    };
    if !(Rules::MIN_SIDE..=Rules::MAX_SIDE).contains(&side) || has_many_blanks() {
        return None;
    }
    // In a map most cells have the symbol of the cell to the left or above. In a puzzle none does.
    let repeats =
        |index: usize, step: usize| index >= step && tokens[index] == tokens[index - step];
    let repeat_count = (0..tokens.len())
        .filter(|&index| repeats(index, 1) || repeats(index, side))
        .count();
    // Uniform rows or columns are how people type a grid without a solution.
    let is_striped = || {
        (0..tokens.len()).all(|index| index % side == 0 || repeats(index, 1))
            || (side..tokens.len()).all(|index| repeats(index, side))
    };
    if 2 * repeat_count < tokens.len() || is_striped() {
        return None;
    }
    let mut has_unequal_regions = false;
    if let Some((regions, sizes)) = label_regions(tokens, side) {
        if sizes.iter().all(|&size| size == side) {
            let variant = Variant::with_regions(side, regions.into_iter().collect());
            return Some(Rules::new(variant).map_err(ReadErrorKind::from));
        }
        // The map of another puzzle type has regions of any size, but few of one cell.
        has_unequal_regions = side >= MIN_INVALID_MAP_SIDE
            && 2 * sizes.iter().filter(|&&size| size > 1).count() > side;
    }
    let is_map = has_unequal_regions || resembles_corrupt_map(tokens, side);
    is_map.then(|| Err(GridError::InvalidRegions { side }.into()))
}

/// Returns true if `tokens` have about `side` cells of each symbol, often next to each other in a row.
fn resembles_corrupt_map(tokens: &[Token], side: usize) -> bool {
    let count_equal = |token: &Token| tokens.iter().filter(|&other| other == token).count();
    let outlier_count = tokens
        .iter()
        .filter(|token| count_equal(token).abs_diff(side) > 2)
        .count();
    let repeat_count = tokens
        .array_windows()
        .filter(|[left, right]| left == right)
        .count();
    side >= MIN_INVALID_MAP_SIDE && outlier_count <= 2 && 4 * repeat_count >= tokens.len()
}

/// Returns the number of each cell's connected area of equal tokens, and the size of each area.
///
/// Returns `None` unless there are `side` areas.
fn label_regions(tokens: &[Token], side: usize) -> Option<(Vec<Option<u8>>, Vec<usize>)> {
    let mut regions = vec![None; side * side];
    let mut sizes = Vec::with_capacity(side);
    (tokens.len() == regions.len()).then_some(())?;
    for region in 0..side as u8 {
        let first = regions.iter().position(Option::is_none)?;
        let (mut pending, mut cell_count) = (vec![first], 0);
        while let Some(index) = pending.pop() {
            if tokens[index] == tokens[first] && regions[index].replace(region).is_none() {
                let in_row = [index.wrapping_sub(1), index + 1]
                    .into_iter()
                    .filter(|other| other / side == index / side);
                let neighbours = in_row.chain([index.wrapping_sub(side), index + side]);
                pending.extend(neighbours.filter(|&other| other < tokens.len()));
                cell_count += 1;
            }
        }
        sizes.push(cell_count);
    }
    (!regions.contains(&None)).then_some((regions, sizes))
}
