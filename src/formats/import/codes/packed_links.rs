//! The links of `SudokuWiki` and Sudoku Exchange that do not hold the 81 digits as they are.

use crate::formats::labels::create_excerpt;
use crate::formats::{GridError, ReadErrorKind};
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::{Digit, DigitSet};
use crate::sudoku::Rules;

/// Returns the value of the query parameter `name` in a link to `host`.
fn find_parameter<'a>(text: &'a str, host: &str, name: &str) -> Option<&'a str> {
    let (address, query) = text.split_once('?')?;
    address.to_ascii_lowercase().contains(host).then_some(())?;
    let value = query
        .split('&')
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    value
        .split(|character: char| !character.is_ascii_alphanumeric() && character != '.')
        .next()
}

fn create_session(payload: &str, cells: Option<Vec<Cell>>) -> Result<SudokuSession, ReadErrorKind> {
    let cells = cells.ok_or_else(|| GridError::InvalidCode {
        text: create_excerpt(payload),
    })?;
    (cells.len() == 81).ok_or(GridError::WrongCellCount {
        found: cells.len(),
        side: 9,
    })?;
    Ok(SudokuSession::from_cells(Rules::classic().clone(), cells))
}

/// Reads `bd=` with two characters per cell: in base 36 after `S9B`, and else in base 32.
pub fn read_sudokuwiki_link(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    let payload = find_parameter(text, "sudokuwiki.org", "bd")?;
    let parse_pairs = |pairs: &str, radix: u32, decode_cell: fn(u32) -> Option<Cell>| {
        let parse_pair = |offset: usize| {
            decode_cell(u32::from_str_radix(pairs.get(offset..offset + 2)?, radix).ok()?)
        };
        (0..pairs.len()).step_by(2).map(parse_pair).collect()
    };
    let cells = match payload.strip_prefix("S9B") {
        Some(pairs) => parse_pairs(pairs, 36, decode_base36_cell),
        None if payload.len() > 100 => parse_pairs(payload, 32, decode_base32_cell),
        None => return None,
    };
    Some(create_session(payload, cells))
}

/// 1 to 9 is a clue, 10 to 18 is the player's digit plus 9, and a higher value is a mask of candidates plus 18.
fn decode_base36_cell(value: u32) -> Option<Cell> {
    let mut cell = Cell::default();
    match value {
        0..=9 => cell.clue = Digit::new(value as u8),
        10..=18 => cell.player_digit = Digit::new(value as u8 - 9),
        19..=529 => cell.centre_marks = DigitSet::from_bits(value - 18),
        _ => return None,
    }
    Some(cell)
}

/// The value is twice the mask of candidates, plus 1 for a clue. Another single candidate is the player's digit.
fn decode_base32_cell(value: u32) -> Option<Cell> {
    let digits = DigitSet::from_bits(value / 2);
    let mut cell = Cell::default();
    match digits.to_single() {
        digit if value % 2 == 1 => cell.clue = Some(digit?),
        Some(digit) => cell.player_digit = Some(digit),
        None => cell.centre_marks = digits,
    }
    Some(cell)
}

/// Reads `s=` with one base-60 character per digit: its units are the digit, and its tens the blanks that follow.
pub fn read_sudoku_exchange_link(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    let payload = find_parameter(text, "sudokuexchange.com", "s")
        .filter(|payload| payload.contains(char::is_alphabetic))?;
    let decode_character = |byte: u8| {
        let value = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return None,
        };
        let mut cells = vec![Cell::default(); 1 + usize::from(value / 10)];
        cells[0].clue = Digit::new(value % 10);
        Some(cells)
    };
    let groups: Option<Vec<_>> = payload.bytes().map(decode_character).collect();
    Some(create_session(
        payload,
        groups.map(|groups| groups.concat()),
    ))
}
