//! Splits lines of text into rows of one character per square.

use crate::formats::import::text::normalize_characters;
use crate::game::queens::Piece;

const QUOTES: [char; 2] = ['"', '\''];
const OPENING_BRACKETS: [char; 2] = ['[', '{'];
const BRACKETS_AND_QUOTES: &str = "[]{}\"'";
const RULE_CHARACTERS: &str = "-_*#=~+:‾";

/// Characters that other programs also use for queens and blocked squares. They are free squares only on a board that
/// has no other character for those.
pub const EXCLUSIVE_FREE_CHARACTERS: [char; 2] = ['#', '*'];

/// A shorter line that starts with `#` is always a comment.
const MIN_HASH_ROW_LENGTH: usize = 4;

/// A line with this many letters that are not squares is a caption.
const MIN_CAPTION_LETTERS: usize = 3;

/// Returns the free square, given queen or blocked square that `character` represents.
pub fn parse_piece(character: char) -> Option<Piece> {
    match character {
        'Q' | 'q' | '1' | '♛' | '♕' => Some(Piece::Given),
        'x' | 'X' => Some(Piece::Blocked),
        '.' | '0' | '_' | '-' | '#' | '*' => Some(Piece::Free),
        _ => None,
    }
}

/// Returns the first of `characters` that is a free square.
pub fn find_free_character(characters: &[char]) -> Option<char> {
    characters
        .iter()
        .copied()
        .find(|&character| is_free(character))
}

fn is_free(character: char) -> bool {
    parse_piece(character) == Some(Piece::Free)
}

/// Returns true if a row of `characters` may also be a rule, or a comment such as `### 1`.
pub fn may_be_decoration(characters: &[char]) -> bool {
    is_rule(characters) || (characters[0] == '#' && characters.contains(&'1'))
}

fn is_rule(characters: &[char]) -> bool {
    characters
        .iter()
        .all(|&character| RULE_CHARACTERS.contains(character))
}

/// Returns true if `text` could be a size or a serial number, as in `12`, `12.` or `(12)`.
pub fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let digits = digits.strip_suffix(['.', ':', ')']).unwrap_or(digits);
    digits.parse::<u32>().is_ok() && (digits == "0" || !digits.starts_with('0'))
}

/// Returns the characters of each row on `line`, of which none is empty.
///
/// A caption, a column header, and a comment or rule that cannot be free squares have no rows. A whole board in
/// brackets, as lists or as strings, has several.
pub fn split_rows(line: &str) -> Vec<Vec<char>> {
    if line.contains('─') {
        return Vec::new();
    }
    let line = &*normalize_characters(line);
    let is_comment = line.trim_start().starts_with('#');
    let mut rows = split_line(line);
    rows.retain(|characters| {
        if is_comment {
            let is_square = |&character: &char| {
                character == '#' || parse_piece(character).is_some_and(|piece| piece != Piece::Free)
            };
            characters.len() >= MIN_HASH_ROW_LENGTH
                && characters[0] == '#'
                && characters.iter().all(is_square)
        } else if is_rule(characters) {
            let is_uniform = characters.iter().all(|&other| other == characters[0]);
            characters.len() > 1 && is_uniform && is_free(characters[0])
        } else {
            !is_column_header(characters)
        }
    });
    rows
}

fn split_line(line: &str) -> Vec<Vec<char>> {
    let trimmed = line.trim_start();
    let strings = Vec::from_iter(line.split(QUOTES).skip(1).step_by(2));
    let is_square = |character| parse_piece(character).is_some();
    let is_row = |string: &&str| string.chars().count() > 1 && string.chars().all(is_square);
    let is_list = line.contains(OPENING_BRACKETS) || trimmed.starts_with(QUOTES);
    if is_list && !strings.is_empty() && strings.iter().all(is_row) {
        return strings.into_iter().map(split_squares).collect();
    }
    let other_letters = line
        .chars()
        .filter(|&character| character.is_alphabetic() && !is_square(character));
    if line.contains("+-") || other_letters.count() >= MIN_CAPTION_LETTERS {
        return Vec::new();
    }
    line.split_inclusive("],").map(split_squares).collect()
}

/// Returns the character of each square in `row`. In a table or between bars, an empty field is a free square.
fn split_squares(row: &str) -> Vec<char> {
    if let Some((_, after_first_bar)) = row.split_once('|')
        && let Some((inner, _)) = after_first_bar.rsplit_once('|')
        && inner.contains('|')
        && inner.split('|').any(|field| field.chars().all(is_padding))
    {
        return split_fields(inner, &['|']);
    }
    let row = if row.contains(OPENING_BRACKETS) {
        row.trim().trim_end_matches(',')
    } else {
        row
    };
    if row.contains([',', ';']) || (row.contains('\t') && !row.trim_end().contains(' ')) {
        split_fields(row, &[',', ';', '\t'])
    } else {
        strip_padding(row).collect()
    }
}

fn split_fields(row: &str, delimiters: &[char]) -> Vec<char> {
    let mut characters = Vec::new();
    for field in row.split(delimiters) {
        let previous_length = characters.len();
        characters.extend(strip_padding(field));
        if characters.len() == previous_length {
            characters.push('.');
        }
    }
    characters
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '|' || BRACKETS_AND_QUOTES.contains(character)
}

fn strip_padding(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_padding(character))
}

/// Returns true if `characters` are the digits of consecutive numbers from 0 or from 1.
fn is_column_header(characters: &[char]) -> bool {
    let counts_from = |first_number: usize| {
        let numbers = first_number..first_number + characters.len();
        let digits = numbers
            .flat_map(|number| number.to_string().into_bytes())
            .map(char::from);
        digits.take(characters.len()).eq(characters.iter().copied())
    };
    characters.len() > 2 && (counts_from(0) || counts_from(1))
}
