//! The text of one cell, before the alphabet of its grid is known.

use std::fmt;

use super::byte_set::ByteSet;
use crate::grid::{Digit, DigitSet};

/// How spreadsheets and programming languages write an empty cell.
const BLANK_WORDS: [&str; 8] = ["-1", "null", "NULL", "nil", "None", "nan", "NaN", "NA"];

/// Forum posts mark the cells and candidates of a step with these, and with letters.
const CANDIDATE_FLAGS: &[u8] = b"*#@-+^$%~()[]<>";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Token {
    /// A field without text.
    #[default]
    Empty,
    /// An ASCII character that can only be a blank.
    Blank(u8),
    /// A digit, 0 as a blank, or a list of candidates.
    Number(u32),
    /// An ASCII letter. `x` and `X` are usually blanks.
    Letter(u8),
    /// Digits with flags, or a cell of a sukaku. `is_placed` marks the player's digit in `.sdx`.
    Candidates { digits: DigitSet, is_placed: bool },
    /// The first bytes of any other text, padded with 0.
    Invalid([u8; 7]),
}

/// The token of each ASCII character. A lookup has none of the branches that random cells would mispredict.
const ASCII_TOKENS: [Token; 128] = {
    let mut tokens = [Token::Empty; 128];
    let mut byte = 0;
    while byte < 128 {
        tokens[byte as usize] = match byte {
            b'0'..=b'9' => Token::Number((byte - b'0') as u32),
            b'.' | b'_' | b'*' | b'-' | b'?' | b'+' | b'#' => Token::Blank(byte),
            b'a'..=b'z' | b'A'..=b'Z' => Token::Letter(byte),
            _ => Token::Invalid([byte, 0, 0, 0, 0, 0, 0]),
        };
        byte += 1;
    }
    tokens
};

impl Token {
    #[inline]
    pub fn from_character(character: char) -> Self {
        match ASCII_TOKENS.get(character as usize) {
            Some(&token) => token,
            None => Self::from_invalid_text(character.encode_utf8(&mut [0; 4])),
        }
    }

    /// Returns one token per character of `text`.
    pub fn from_characters(text: &str) -> Vec<Self> {
        if text.is_ascii() {
            text.bytes()
                .map(char::from)
                .map(Self::from_character)
                .collect()
        } else {
            text.chars().map(Self::from_character).collect()
        }
    }

    #[inline]
    pub fn parse(word: &str) -> Self {
        match *word.as_bytes() {
            [] => Self::Empty,
            [byte] => Self::from_character(char::from(byte)),
            _ => Self::parse_long_word(word),
        }
    }

    fn parse_long_word(word: &str) -> Self {
        if let Some(digits) = parse_sukaku_cell(word) {
            Self::Candidates {
                digits,
                is_placed: false,
            }
        } else if let Some(number) = parse_integer(word) {
            Self::Number(number)
        } else if BLANK_WORDS.contains(&word) {
            Self::Blank(b'.')
        } else if let Some(digits) = parse_flagged_candidates(word) {
            Self::Candidates {
                digits,
                is_placed: word.starts_with('u'),
            }
        } else {
            Self::from_invalid_text(word)
        }
    }

    #[cold]
    fn from_invalid_text(text: &str) -> Self {
        let mut bytes = [0; 7];
        let length = text.floor_char_boundary(bytes.len());
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self::Invalid(bytes)
    }

    /// Returns the value of a number, and 0 for any other token.
    #[inline]
    pub fn to_number(self) -> u32 {
        if let Self::Number(number) = self {
            number
        } else {
            0
        }
    }

    /// Returns true for a number or for a blank that is not a letter.
    #[inline]
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_) | Self::Number(_))
    }

    /// Returns true for everything that is a blank in a 9×9.
    #[inline]
    pub fn is_blank(self) -> bool {
        matches!(
            self,
            Self::Empty | Self::Blank(_) | Self::Number(0) | Self::Letter(b'x' | b'X')
        )
    }

    #[inline]
    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_)) && !self.is_blank()
    }

    /// Returns the value in the sequence 0 to 9, A, B. A label such as `c3` has the value of its digit.
    #[inline]
    pub fn to_ordinal(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) if self.is_letter() => char::from(letter).to_digit(36),
            Self::Candidates { digits, .. } => digits.to_single().map(|digit| digit.get().into()),
            _ => None,
        }
    }

    /// Returns the digits of a list of candidates, which must be distinct.
    pub fn to_digit_set(self) -> Option<DigitSet> {
        match self {
            Self::Empty => Some(DigitSet::EMPTY),
            Self::Number(number @ 1..) => {
                let quotients =
                    std::iter::successors(Some(number), |&rest| (rest >= 10).then_some(rest / 10));
                collect_distinct_digits(quotients.map(|rest| (rest % 10) as u8))
            }
            Self::Candidates { digits, .. } => Some(digits),
            _ => None,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => Ok(()),
            Self::Blank(byte) | Self::Letter(byte) => char::from(byte).fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
            Self::Candidates { digits, .. } => digits
                .iter()
                .try_for_each(|digit| write!(formatter, "…{}", digit.get())),
            Self::Invalid(bytes) => String::from_utf8_lossy(&bytes)
                .trim_end_matches('\0')
                .fmt(formatter),
        }
    }
}

/// The digits and the common blanks.
pub static CELL_BYTES: ByteSet = ByteSet::new(b"0123456789._*xX-?");

/// Parses nine characters of which the nth is n or a blank.
pub fn parse_sukaku_cell(word: &str) -> Option<DigitSet> {
    let bytes: &[u8; 9] = word.as_bytes().try_into().ok()?;
    let mut digits = DigitSet::EMPTY;
    for (index, &byte) in bytes.iter().enumerate() {
        if byte == b'1' + index as u8 {
            digits.insert(Digit::from_index(index));
        } else if matches!(byte, b'1'..=b'9') || !CELL_BYTES.contains(byte) {
            return None;
        }
    }
    (!digits.is_empty()).then_some(digits)
}

/// Parses an integer, also in the forms `5.0`, `5,0`, `5.` and `5E+00`.
fn parse_integer(word: &str) -> Option<u32> {
    word.starts_with(|character: char| character.is_ascii_digit())
        .then_some(())?;
    word.parse().ok().or_else(|| {
        let number: f64 = word.replace(',', ".").parse().ok()?;
        (number.fract() == 0.0 && number < 100.0).then_some(number as u32)
    })
}

fn parse_flagged_candidates(word: &str) -> Option<DigitSet> {
    let is_flag = |byte: &u8| byte.is_ascii_alphabetic() || CANDIDATE_FLAGS.contains(byte);
    let values = word
        .bytes()
        .filter(|byte| !is_flag(byte))
        .map(|byte| byte.wrapping_sub(b'0'));
    let letter_count = word.bytes().filter(u8::is_ascii_alphabetic).count();
    collect_distinct_digits(values).filter(|digits| !digits.is_empty() && letter_count <= 2)
}

/// Returns `None` if one of `values` repeats or is not from 1 to 9.
pub fn collect_distinct_digits(values: impl Iterator<Item = u8>) -> Option<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    for value in values {
        let digit = Digit::new(value).filter(|&digit| value <= 9 && !digits.contains(digit))?;
        digits.insert(digit);
    }
    Some(digits)
}
