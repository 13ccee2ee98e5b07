//! Game IDs of Solo, from Simon Tatham's Portable Puzzle Collection: `parameters:givens[,regions][,cages,sums]`.

use std::iter::repeat_n;

use crate::formats::limits::validate_sudoku_side;
use crate::formats::{ReadErrorKind, SoloError, SoloField};
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::{BoxShape, CellIndex, Digit, Geometry};
use crate::sudoku::{Cage, Rules, Switch, Variant};

const MAX_NUMBER: usize = 999;

/// The part of an ID before the colon, such as `3x3k` or `9j`.
struct Parameters {
    /// For a jigsaw that names only its side, the width is 1.
    box_shape: BoxShape,
    is_jigsaw: bool,
    has_diagonals: bool,
    has_cages: bool,
}

/// Reads a game ID. Returns `None` if `text` is not one.
pub fn read_game_id(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    // The ID may end a link to the web version, or follow a label.
    let id = text
        .split_once("solo.html#")
        .or(text.split_once(": "))
        .map_or(text, |(_, id)| id);
    let (first_number, rest) = split_leading_number(id)?;
    let (parameters, rest) = rest.split_at(rest.find([':', '#'])?);
    let parameters = parse_parameters(first_number, parameters)?;
    let description = rest[1..].split_whitespace().next()?;
    if !has_only_id_characters(description) {
        return None;
    }
    if rest.starts_with('#') {
        return Some(Err(SoloError::RandomSeed.into()));
    }
    let has_run_or_separator = description
        .bytes()
        .any(|byte| byte.is_ascii_lowercase() || byte == b'_');
    has_run_or_separator.then(|| read_description(&parameters, description))
}

fn has_only_id_characters(text: &str) -> bool {
    text.bytes()
        .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
}

fn split_leading_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse().ok()?, rest))
}

/// `text` is what follows `first_number`.
fn parse_parameters(first_number: usize, text: &str) -> Option<Parameters> {
    let (width, flags) = if text.starts_with('j') {
        (1, text)
    } else {
        split_leading_number(text.strip_prefix('x')?)?
    };
    if !has_only_id_characters(flags) {
        return None;
    }
    // A `d` and the letter after it are the difficulty.
    let flags = flags.split('d').next().unwrap_or_default();
    Some(Parameters {
        box_shape: BoxShape {
            height: first_number,
            width,
        },
        is_jigsaw: flags.contains('j'),
        has_diagonals: flags.contains('x'),
        has_cages: flags.contains('k'),
    })
}

fn read_description(
    parameters: &Parameters,
    description: &str,
) -> Result<SudokuSession, ReadErrorKind> {
    let box_shape = parameters.box_shape;
    let geometry = validate_sudoku_side(box_shape.height.saturating_mul(box_shape.width))?;
    let mut fields = description.split(',');
    let mut take_field = |field| fields.next().ok_or(SoloError::MissingField(field));
    let cells = decode_clues(take_field(SoloField::Givens)?, geometry)?;
    let mut variant = Variant::with_boxes(box_shape);
    if parameters.is_jigsaw {
        let regions = decode_partition(take_field(SoloField::Regions)?, geometry)?;
        if regions.len() != geometry.side() {
            return Err(SoloError::WrongRegionCount {
                expected: geometry.side(),
                found: regions.len(),
            }
            .into());
        }
        for (region, cells) in (0..).zip(regions) {
            for cell in cells {
                variant.regions.set(cell, Some(region));
            }
        }
    }
    variant.set_switch(Switch::FallingDiagonal, parameters.has_diagonals);
    variant.set_switch(Switch::RisingDiagonal, parameters.has_diagonals);
    if parameters.has_cages {
        let cages = decode_partition(take_field(SoloField::Cages)?, geometry)?;
        let sums = decode_numbers(take_field(SoloField::Sums)?, geometry)?;
        for cells in cages {
            let sum = cells
                .iter()
                .map(|&cell| sums[cell] as u32)
                .find(|&sum| sum > 0);
            variant.cages.push(Cage { cells, sum });
        }
    }
    Ok(SudokuSession::from_cells(Rules::new(variant)?, cells))
}

fn decode_clues(text: &str, geometry: Geometry) -> Result<Vec<Cell>, SoloError> {
    let side = geometry.side();
    let create_cell = |clue: usize| {
        if clue > side {
            return Err(SoloError::ClueOutOfRange { clue, side });
        }
        Ok(Cell {
            clue: Digit::new(clue as u8),
            ..Cell::default()
        })
    };
    decode_numbers(text, geometry)?
        .into_iter()
        .map(create_cell)
        .collect()
}

/// Returns a number for each cell, with 0 for a blank. A letter is a run of blanks, `a` being one.
fn decode_numbers(mut text: &str, geometry: Geometry) -> Result<Vec<usize>, SoloError> {
    let expected = geometry.cell_count();
    let mut numbers = Vec::new();
    while let Some(first_byte) = text.bytes().next() {
        if first_byte.is_ascii_digit() {
            let Some((number @ ..=MAX_NUMBER, rest)) = split_leading_number(text) else {
                return Err(SoloError::NumberTooLarge);
            };
            numbers.push(number);
            text = rest;
        } else {
            numbers.extend(repeat_n(0, (b'a'..=first_byte).len()));
            text = &text[1..];
        }
        if numbers.len() > expected {
            return Err(SoloError::TooManyCells { expected });
        }
    }
    if numbers.len() < expected {
        return Err(SoloError::TooFewCells {
            expected,
            found: numbers.len(),
        });
    }
    Ok(numbers)
}

/// Returns the connected components that the open edges in `text` form, ordered by their first cells.
///
/// The edges within rows come first, and then those within columns. A character is a run of open edges (`_` for none,
/// `a` for one) followed by a wall, except that `z` is 25 open edges without a wall. One more wall ends the list.
fn decode_partition(text: &str, geometry: Geometry) -> Result<Vec<Vec<CellIndex>>, SoloError> {
    let side = geometry.side();
    let edge_count = 2 * side * (side - 1);
    let mut is_open = Vec::new();
    for character in text.bytes().take(edge_count + 2) {
        is_open.extend(repeat_n(true, (b'a'..=character.min(b'y')).len()));
        if character != b'z' {
            is_open.push(false);
        }
    }
    if is_open.len() != edge_count + 1 {
        return Err(SoloError::WrongEdgeCount {
            expected: edge_count,
        });
    }
    // The first cell of each cell's component.
    let mut roots = Vec::from_iter(geometry.cells());
    for edge in (0..edge_count).filter(|&edge| is_open[edge]) {
        let line = edge / (side - 1);
        let offset = edge % (side - 1);
        let cells = match line.checked_sub(side) {
            None => [
                geometry.cell_at(line, offset),
                geometry.cell_at(line, offset + 1),
            ],
            Some(column) => [
                geometry.cell_at(offset, column),
                geometry.cell_at(offset + 1, column),
            ],
        };
        let [first_root, second_root] = cells.map(|cell| roots[cell]);
        let merged_root = first_root.max(second_root);
        for root in roots.iter_mut().filter(|root| **root == merged_root) {
            *root = first_root.min(second_root);
        }
    }
    let collect_component = |root| {
        geometry
            .cells()
            .filter(|&cell| roots[cell] == root)
            .collect()
    };
    Ok(geometry
        .cells()
        .filter(|&cell| roots[cell] == cell)
        .map(collect_component)
        .collect())
}
