//! Converts a grid of tokens to digits, and lists its plausible interpretations.

use super::draft::{Clues, Content, Draft, RawGrid};
use super::options::GridLayout;
use super::pencil_marks::{is_candidate_grid, parse_marks};
use super::regions::parse_region_map;
use super::token::Token;
use crate::formats::limits::validate_sudoku_side;
use crate::formats::plausibility::{
    count_clues, has_conflicts, list_box_shapes, resembles_queens_matrix,
};
use crate::formats::{Convention, Doubt, GridError, ReadError, ReadErrorKind};
use crate::grid::{CellIndex, Geometry};
use crate::sudoku::{Rules, Symbols};

/// The side of a samurai, and the side from which `X` is a digit.
const SAMURAI_SIDE: usize = 21;
const MIN_SIDE_WITH_X: usize = 24;

/// Returns the digits of 81 characters that are digits and one kind of blank, `.` or `0`.
/// Returns `None` if the only digit is 1, as in a matrix of queens.
///
/// This is the fast path. It has no branches, so that it is vectorized.
#[inline]
pub fn parse_plain_line(characters: &[u8; 81]) -> Option<[u8; 81]> {
    let mut digits = [0; 81];
    let (mut highest, mut has_dot, mut has_zero) = (0, false, false);
    for (digit, &character) in digits.iter_mut().zip(characters) {
        *digit = if character == b'.' {
            0
        } else {
            character.wrapping_sub(b'0')
        };
        highest = highest.max(*digit);
        has_dot |= character == b'.';
        has_zero |= character == b'0';
    }
    (highest <= 9 && highest != 1 && !(has_dot && has_zero)).then_some(digits)
}

/// Decodes `grid`, whose side is the square root of its number of tokens.
pub fn decode_symbols(grid: &RawGrid) -> Draft {
    let line = grid.lines[0];
    if let Some(map) = parse_region_map(&grid.tokens) {
        return Draft::new(line, Ok(Content::Regions(map)));
    }
    let geometry = match find_geometry(grid.tokens.len()) {
        Ok(geometry) => geometry,
        Err(kind) => return Draft::from_error(line, kind),
    };
    let side = geometry.side();
    if let Some(digits) = parse_plain_tokens(&grid.tokens, side) {
        return create_clue_draft(grid, select_decimal_symbols(side), digits);
    }
    let symbols = identify_symbols(&grid.tokens, side);
    let result = if is_candidate_grid(&grid.tokens) {
        parse_marks(&grid.tokens).map(|marks| Draft::new(line, Ok(Content::Candidates(marks))))
    } else {
        parse_digits(&grid.tokens, symbols, side)
            .map(|digits| create_clue_draft(grid, symbols, digits))
    };
    result.unwrap_or_else(|index| {
        let cell = geometry.coordinates(CellIndex::new(index));
        let text = grid.tokens[index].to_string();
        let error = GridError::InvalidSymbol {
            text,
            cell,
            symbols,
            side,
        };
        let row_line = *grid.lines.get(cell.row).unwrap_or(&line);
        Draft::new(line, Err(ReadError::on_line(row_line, error)))
    })
}

/// Returns the digits of `tokens` that are numbers up to `side` and one kind of blank, 0 or another.
///
/// Most grids are, and this has none of the branches that random cells would mispredict.
fn parse_plain_tokens(tokens: &[Token], side: usize) -> Option<Vec<u8>> {
    let (mut highest, mut number_count, mut is_numeric) = (0, 0, true);
    let mut digits = vec![0; tokens.len()];
    for (digit, token) in digits.iter_mut().zip(tokens) {
        *digit = token.to_number() as u8;
        highest = highest.max(token.to_number() as usize);
        number_count += usize::from(matches!(token, Token::Number(_)));
        is_numeric &= token.is_numeric();
    }
    let has_one_blank = number_count == tokens.len() || number_count == count_clues(&digits);
    (is_numeric && highest <= side && has_one_blank).then_some(digits)
}

/// Returns the symbols for a grid of `side` whose digits are numbers from 1.
pub fn select_decimal_symbols(side: usize) -> Symbols {
    if side > 9 {
        Symbols::Numbers
    } else {
        Symbols::default()
    }
}

fn find_geometry(cell_count: usize) -> Result<Geometry, ReadErrorKind> {
    let side = cell_count.isqrt();
    if side * side != cell_count || cell_count == 729 || side < Rules::MIN_SIDE {
        return Err(GridError::from_cell_count(cell_count).into());
    }
    let geometry = validate_sudoku_side(side)?;
    Rules::from_side(side).ok_or(GridError::NoBoxes { side })?;
    Ok(geometry)
}

/// Returns the zero-based index in the alphabet of a letter that is not a blank in a grid of `side`.
fn find_letter_index(token: Token, side: usize) -> Option<usize> {
    match token {
        Token::Letter(letter)
            if token.is_letter() || (letter == b'X' && side >= MIN_SIDE_WITH_X) =>
        {
            Some(usize::from(letter.to_ascii_uppercase() - b'A'))
        }
        _ => None,
    }
}

fn identify_symbols(tokens: &[Token], side: usize) -> Symbols {
    let count_zeros = |row: &[Token]| {
        row.iter()
            .filter(|&&token| token == Token::Number(0))
            .count()
    };
    let (mut highest_number, mut letters, mut blank_count) = (0, 0u32, 0);
    for &token in tokens {
        match (token, find_letter_index(token, side)) {
            (Token::Number(number), _) => highest_number = highest_number.max(number as usize),
            (_, Some(index)) => letters |= 1 << index,
            _ => blank_count += 1,
        }
    }
    let zero_count = count_zeros(tokens);
    if letters == 0 {
        // A digit is rarer than the blank, and does not repeat in a row.
        let is_zero_based = (1..blank_count).contains(&zero_count)
            && highest_number < side
            && tokens.chunks(side).all(|row| count_zeros(row) <= 1);
        return if is_zero_based {
            Symbols::Hex
        } else {
            select_decimal_symbols(side)
        };
    }
    let letter_range = letters.ilog2() as usize + 1;
    let is_zero_a_digit =
        zero_count > 0 && (blank_count > 0 || tokens.chunks(side).all(|row| count_zeros(row) == 1));
    // In a small grid, a few letters are more likely to mark cages or lines than to be digits.
    let has_enough_letters = side > 9 || letters.count_ones() as usize + 1 >= side;
    if highest_number == 0 && 9 + letter_range > side && has_enough_letters {
        Symbols::Letters
    } else if is_zero_a_digit && 10 + letter_range <= side {
        Symbols::Hex
    } else {
        Symbols::DigitsThenLetters
    }
}

/// Returns the value of each token, or the index of the first invalid one.
fn parse_digits(tokens: &[Token], symbols: Symbols, side: usize) -> Result<Vec<u8>, usize> {
    // Among 24 or 25 lowercase letters, x is a digit unless it repeats in a row.
    let count_x = |row: &[Token]| {
        row.iter()
            .filter(|&&token| token == Token::Letter(b'x'))
            .count()
    };
    let is_x_a_digit = symbols == Symbols::Letters
        && side >= MIN_SIDE_WITH_X
        && tokens
            .iter()
            .any(|&token| matches!(token, Token::Letter(b'a'..=b'y')) && token.is_letter())
        && tokens.chunks(side).all(|row| count_x(row) <= 1);
    let mut digits = Vec::with_capacity(tokens.len());
    for (index, &token) in tokens.iter().enumerate() {
        let value = match token {
            Token::Number(number) => number as usize + usize::from(symbols == Symbols::Hex),
            Token::Letter(letter) if is_x_a_digit || find_letter_index(token, side).is_some() => {
                symbols.parse_digit(letter).ok_or(index)?.get().into()
            }
            _ if token.is_blank() => 0,
            _ => return Err(index),
        };
        (value <= side).ok_or(index)?;
        digits.push(value as u8);
    }
    Ok(digits)
}

/// Returns `digits`, the values of the tokens of `grid`, with their interpretations.
fn create_clue_draft(grid: &RawGrid, symbols: Symbols, digits: Vec<u8>) -> Draft {
    if is_samurai(&digits) {
        return Draft::from_error(grid.lines[0], GridError::Samurai);
    }
    let side = digits.len().isqrt();
    let shapes = if grid.box_shapes.is_empty() {
        &list_box_shapes(side)
    } else {
        &grid.box_shapes
    };
    let mut clues = Clues::new(shapes[0], symbols, digits);
    clues
        .alternatives
        .extend(shapes[1..].iter().copied().map(Convention::Boxes));
    clues.are_alternatives_equal = grid.has_named_boxes;
    if symbols == Symbols::Hex && !grid.tokens.iter().any(|token| token.is_letter()) {
        clues.convention = Convention::ZeroBased;
        clues.alternatives.push(Convention::OneBased);
    }
    if grid.may_be_box_ordered && side == 9 && has_conflicts(&clues.digits, shapes[0]) {
        clues.alternatives.push(Convention::BoxOrder);
    }
    if grid.layout != GridLayout::Triples && resembles_queens_matrix(&clues.digits) {
        clues.doubt = Some(Doubt::QueensMatrix);
    } else if grid.may_have_header && !clues.is_full() {
        clues.doubt = Some(Doubt::HeaderRow);
    }
    Draft::new(grid.lines[0], Ok(Content::Clues(clues)))
}

/// Returns true for a 21×21 with many clues, all up to 9, and none where a samurai has no cells.
fn is_samurai(digits: &[u8]) -> bool {
    let is_gap =
        |first: usize, second: usize| (9..12).contains(&first) && !(6..15).contains(&second);
    let is_allowed = |(index, &digit): (usize, &u8)| {
        let (row, column) = (index / SAMURAI_SIDE, index % SAMURAI_SIDE);
        digit == 0 || (digit <= 9 && !is_gap(row, column) && !is_gap(column, row))
    };
    digits.len() == SAMURAI_SIDE.pow(2)
        && count_clues(digits) >= 50
        && digits.iter().enumerate().all(is_allowed)
}

/// Converts between the index of a cell of a 9×9 in row order and its index in box order.
pub fn transpose_box_index(index: usize) -> usize {
    index / 27 * 27 + index % 9 / 3 * 9 + index / 9 % 3 * 3 + index % 3
}
