//! `HoDoKu`'s library line: `:technique:digits:cells:deleted:…`.

use crate::formats::labels::create_excerpt;
use crate::formats::{GridError, ReadErrorKind};
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::{Digit, DigitGrid};
use crate::sudoku::Rules;

pub fn read_library_line(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let (cells, deleted) = (fields.nth(2)?, fields.next()?);
    let has_cells =
        cells.contains(|character: char| character.is_ascii_digit() || character == '.');
    (cells.len() >= 30 && has_cells && !cells.contains("---")).then_some(())?;
    // Two joined lines have a second grid among the last fields.
    Some(
        match fields.find(|field| field.len() >= 81 && !field.contains(' ')) {
            Some(field) => Err(create_error(field).into()),
            None => parse_position(cells, deleted).map_err(ReadErrorKind::from),
        },
    )
}

fn create_error(text: &str) -> GridError {
    GridError::InvalidCode {
        text: create_excerpt(text),
    }
}

/// Parses cells in which `+` precedes the player's digits, and deleted candidates as digit, row and column.
fn parse_position(text: &str, deleted: &str) -> Result<SudokuSession, GridError> {
    let mut cells = Vec::with_capacity(81);
    for (offset, character) in text
        .char_indices()
        .filter(|&(_, character)| character != '+')
    {
        let value = if character == '.' {
            Some(0)
        } else {
            character.to_digit(10)
        };
        let digit = Digit::new(value.ok_or_else(|| create_error(&text[offset..]))? as u8);
        cells.push(if text[..offset].ends_with('+') {
            Cell {
                player_digit: digit,
                ..Cell::default()
            }
        } else {
            Cell {
                clue: digit,
                ..Cell::default()
            }
        });
    }
    (cells.len() == 81).ok_or(GridError::from_cell_count(cells.len()))?;
    for triple in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes()
        else {
            return Err(create_error(triple));
        };
        let index = usize::from(9 * (row - b'1') + (column - b'1'));
        cells[index].excluded |= Digit::new(digit - b'0').into();
    }
    let rules = Rules::classic();
    let grid: DigitGrid = cells.iter().map(|cell| cell.entered_digit()).collect();
    for cell in rules
        .geometry()
        .cells()
        .filter(|&cell| grid.get(cell).is_none())
    {
        cells[cell].centre_marks =
            rules.compute_candidates(grid.as_ref(), cell) - cells[cell].excluded;
    }
    Ok(SudokuSession::from_cells(rules.clone(), cells))
}
