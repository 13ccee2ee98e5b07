//! Splits a line into one token per cell.

use crate::formats::import::byte_set::ByteSet;
use crate::formats::import::token::{Token, parse_sukaku_cell};

/// A row of at least this many words has one word per cell. Fewer words are groups of cells.
const MIN_CELL_WORD_COUNT: usize = 6;

#[inline]
pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!')
}

/// The characters that separate words.
static SEPARATORS: ByteSet = ByteSet::new(b" \t|!,;:/\\\"'`[]{}()");

#[inline]
fn is_separator(character: char) -> bool {
    u8::try_from(character).is_ok_and(|byte| SEPARATORS.contains(byte))
}

pub fn split_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Returns the cells of `text`, if a bar or another delimiter follows each one. `bytes` are those of `text`.
pub fn split_fields(text: &str, bytes: &ByteSet) -> Option<Vec<Token>> {
    if bytes.contains(b'|')
        && !bytes.contains(b',')
        && let Some(cells) = split_at_bars(text)
    {
        return Some(cells);
    }
    let is_frequent = |&delimiter: &u8| {
        bytes.contains(delimiter)
            && text
                .bytes()
                .filter(|&byte| byte == delimiter)
                .nth(2)
                .is_some()
    };
    let delimiter = b";\t,".iter().copied().find(is_frequent)?;
    split_at_delimiter(text, delimiter.into())
}

/// Returns the cells of `text`, if bars enclose each one.
fn split_at_bars(text: &str) -> Option<Vec<Token>> {
    let trimmed = text.trim_ascii();
    let inner = trimmed.strip_prefix('|').unwrap_or(trimmed);
    let mut tokens = Vec::new();
    let mut max_length = 0;
    for field in inner.strip_suffix('|').unwrap_or(inner).split(['|']) {
        // Where the cells are padded, a double bar is the edge of a box.
        if !field.is_empty() || !text.contains(' ') {
            max_length =
                Some(field.trim_ascii().len().max(max_length)).filter(|&length| length <= 2)?;
            tokens.push(Token::parse(field.trim_ascii()));
        }
    }
    (tokens.len() >= if max_length == 2 { 9 } else { 4 }).then_some(tokens)
}

/// Returns the cells of `text`, if `delimiter` follows each one.
fn split_at_delimiter(mut text: &str, delimiter: char) -> Option<Vec<Token>> {
    if text.contains(['[', '{', '(']) {
        text = text
            .trim_matches(|character| is_separator(character) && !matches!(character, '"' | '\''));
    }
    let mut tokens = Vec::with_capacity(9);
    for field in text.split([delimiter]) {
        let field = field.trim_matches(is_separator);
        // A delimiter that only pads the boxes leaves several cells in a field.
        if field.len() > 1 && field.contains(' ') && !field.contains(char::is_alphabetic) {
            return None;
        }
        tokens.push(Token::parse(field));
    }
    // The fields may be the nine rows of a grid.
    let is_joined_grid = tokens.len() == 9
        && text.len() > 81
        && split_words(text).all(|word| word.len() == 9)
        && are_groups(text, 9, 81);
    (!is_joined_grid).then_some(tokens)
}

/// Returns the cells of `text`, which are its words or the characters of its words, and the number of words.
pub fn split_at_separators(text: &str) -> (Vec<Token>, usize) {
    // This has room for a row of a 9×9, or for a border across its bars.
    let mut tokens = Vec::with_capacity(11);
    let (mut word_count, mut is_in_word) = (0, false);
    for character in text.chars() {
        let is_cell = !is_separator(character);
        if is_cell {
            tokens.push(Token::from_character(character));
            word_count += usize::from(!is_in_word);
        }
        is_in_word = is_cell;
    }
    if word_count >= MIN_CELL_WORD_COUNT
        && word_count != tokens.len()
        && !are_groups(text, word_count, tokens.len())
    {
        tokens.clear();
        tokens.extend(split_words(text).map(Token::parse));
    }
    (tokens, word_count)
}

/// Returns true if the words of `text`, with `length` characters in all, are groups of one character per cell.
fn are_groups(text: &str, word_count: usize, length: usize) -> bool {
    let mut words = split_words(text);
    match length {
        9 => true,
        // Rows that are joined have blanks, unlike lists of candidates.
        81 => !words.all(|word| parse_sukaku_cell(word).is_some()),
        _ => {
            word_count.is_multiple_of(3)
                && word_count != 9
                && words.all(|word| word.len() == 3 && !word.ends_with(".0"))
        }
    }
}
