//! Determines whether a line that no stage has consumed resembles cells.

use super::runs::split_runs;
use crate::formats::GridError;
use crate::formats::import::token::CELL_BYTES;
use crate::formats::plausibility::may_be_fragment;

/// Returns true if `text` starts with a date in digits.
pub fn is_date(text: &str) -> bool {
    let word = text
        .split([' ', 'T', ',', ';', '\t'])
        .next()
        .unwrap_or(text);
    let is_number = |part: &str, length: usize| {
        (1..=length).contains(&part.len())
            && part
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'?')
    };
    let is_year = |part: &str| {
        part.len() == 4 && is_number(part, 4) && (part.starts_with("19") || part.starts_with("20"))
    };
    if word.len() == 8 && is_number(word, 8) {
        return is_year(&word[..4]) && ("01"..="12").contains(&&word[4..6]);
    }
    (8..=10).contains(&word.len())
        && ['-', '.', '/'].into_iter().any(|separator| {
            match *Vec::from_iter(word.split(separator)) {
                [year, first, second] | [first, second, year] if is_year(year) => {
                    is_number(first, 2) && is_number(second, 2)
                }
                _ => false,
            }
        })
}

/// Returns true if `text` has a word of letters that are not all blanks.
pub fn has_word(text: &str) -> bool {
    let is_word = |word: &str| {
        word.len() >= 2
            && word.chars().all(char::is_alphabetic)
            && !word.bytes().all(|byte| CELL_BYTES.contains(byte))
    };
    // Most records of a table have no letter at all.
    text.bytes().fold(0, u8::max) >= b'A'
        && text
            .split(|character: char| !character.is_alphanumeric())
            .any(is_word)
}

/// Returns the error for what is left of a puzzle in `text`.
pub fn find_remnant(text: &str) -> Option<GridError> {
    let runs = || split_runs(text).filter(|run| run.len() >= 3);
    let is_rounded = |run: &&str| {
        run.contains(['E', 'e'])
            && run
                .parse()
                .is_ok_and(|number: f64| (1e50..1e82).contains(&number))
    };
    if let Some(number) = runs().find(is_rounded) {
        return Some(GridError::RoundedToNumber {
            text: number.to_owned(),
        });
    }
    let is_prose = has_word(text);
    let mut found = 0;
    for run in runs() {
        // Capitals are cells too, among several dots.
        let is_lettered = !run.contains(char::is_lowercase) && run.contains("..");
        let is_cell =
            |byte: u8| CELL_BYTES.contains(byte) || (is_lettered && byte.is_ascii_uppercase());
        let stretches = run.split(|character: char| !u8::try_from(character).is_ok_and(is_cell));
        let remnants = stretches.filter(|stretch| resembles_cells(stretch, is_prose));
        found += remnants.map(str::len).sum::<usize>();
    }
    match GridError::from_cell_count(found) {
        _ if found == 0 => None,
        GridError::WrongCellCount { side, .. } if side * side == found => {
            Some(GridError::UnknownLayout)
        }
        error => Some(error),
    }
}

/// Returns true if `stretch` is not a number, a date, a range, an ellipsis or a drawn line.
fn resembles_cells(stretch: &str, is_in_prose: bool) -> bool {
    let is_sign = |character: char| {
        u8::try_from(character).is_ok_and(|byte| CELL_BYTES.contains(byte))
            && !character.is_ascii_digit()
    };
    let length = stretch.len();
    if stretch.contains(is_sign) {
        let groups = stretch.split(is_sign).filter(|group| !group.is_empty());
        let has_repeated_sign = stretch
            .as_bytes()
            .array_windows()
            .any(|&[first, second]| first == second && is_sign(first.into()));
        return has_repeated_sign
            && groups.count() >= 2
            && stretch.matches(is_sign).count() >= 3
            && !is_date(stretch);
    }
    // Serial numbers, seeds and times have zeros too, but are short or repeat a digit.
    let digits = Vec::from_iter(
        stretch
            .chars()
            .map(|character| character.to_digit(10).unwrap_or(0) as u8),
    );
    let zero_count = stretch.matches('0').count();
    let is_row = length == 9 && (3..8).contains(&zero_count) && may_be_fragment(&digits);
    let is_sparse = length >= 14 && 3 * zero_count >= length;
    let is_long = length > 20 || (length > 9 && may_be_fragment(&digits));
    is_row || is_sparse || (is_long && !is_in_prose)
}

/// Returns the number of words in `text` that are one digit.
pub fn count_lone_digits(text: &str) -> usize {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words
        .filter(|word| matches!(word.as_bytes(), [b'0'..=b'9']))
        .count()
}

/// Returns true if `text` has digits, and enough separators of one kind for a row of a 9×9.
pub fn has_columns(text: &str) -> bool {
    text.len() > 8
        && text.contains(|character| matches!(character, '1'..='9'))
        && [',', ';', '|', '&', '<', '[']
            .into_iter()
            .any(|separator| text.matches(separator).count() >= 8)
        && !text
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(u8::is_ascii_digit))
}
