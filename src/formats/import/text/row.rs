//! A line that may be one row of a grid.

use super::cells::{is_bar, split_at_separators, split_fields, split_words};
use crate::formats::import::byte_set::ByteSet;
use crate::formats::import::token::Token;
use crate::sudoku::Rules;

/// The gap that a border adds before the next row, and the gap that an empty line adds.
pub const BORDER_GAP: u8 = 1;
pub const BLANK_GAP: u8 = 2;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: u64,
    /// The sum of the gaps since the previous row.
    pub gap: u8,
    /// The normalized line without markup.
    pub text: String,
    pub cells: Vec<Token>,
    /// True if one delimiter follows each cell, so that a cell can be empty.
    pub is_delimited: bool,
    /// Its words, if they are three numbers of at most two digits.
    pub triple: Option<[u8; 3]>,
}

impl Row {
    pub fn parse(line: u64, text: &str) -> Self {
        let bytes = ByteSet::new(text.as_bytes());
        let fields = split_fields(text, &bytes);
        let is_delimited = fields.is_some();
        let (mut cells, word_count) =
            fields.map_or_else(|| split_at_separators(text), |cells| (cells, 0));
        // A plus sign is a blank only in a row that needs it as one, and else a bar.
        if bytes.contains(b'+')
            && (text.contains(['.', '0']) || ![4, 6, 9, 16, 25, 81].contains(&cells.len()))
        {
            cells.retain(|&token| token != Token::Blank(b'+'));
        }
        let triple = match cells[..] {
            [
                Token::Number(row),
                Token::Number(column),
                Token::Number(digit),
            ] if word_count == 3 => Some([row, column, digit].map(|value| value as u8)),
            _ if cells.len() <= 6 => parse_triple(text),
            _ => None,
        };
        Self {
            line,
            triple,
            gap: 0,
            text: text.to_owned(),
            cells,
            is_delimited,
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn follows_blank_line(&self) -> bool {
        self.gap >= BLANK_GAP
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        split_words(&self.text)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = Token> + Clone {
        self.cells
            .iter()
            .copied()
            .filter(|token| !matches!(token, Token::Empty))
    }

    /// Returns its words as numbers, or `None` if one is not a number.
    pub fn parse_numbers(&self) -> Option<Vec<usize>> {
        self.words().map(|word| word.parse().ok()).collect()
    }

    /// Returns the number of groups that bars or wider spaces divide it into.
    pub fn count_boxes(&self) -> usize {
        let text = self.text.trim();
        if text.contains(is_bar) {
            text.split(is_bar).filter(|part| !part.is_empty()).count()
        } else if self.words().count() == self.width() {
            text.split("  ").filter(|part| !part.is_empty()).count()
        } else {
            self.words().count()
        }
    }

    /// Returns the character that it repeats, if that is a blank with which lines are also drawn.
    pub fn find_rule_character(&self) -> Option<Token> {
        let first = *self.cells.first()?;
        let is_rule = matches!(first, Token::Blank(b'-' | b'_' | b'*' | b'#' | b'+'))
            && self.cells.iter().all(|&token| token == first);
        is_rule.then_some(first)
    }

    /// Returns true if it could be a separator as well as an empty row.
    pub fn may_be_spacer(&self) -> bool {
        self.filled_cells().next().is_none() || self.find_rule_character().is_some()
    }

    /// Returns true if it could number the columns.
    pub fn may_be_header(&self) -> bool {
        counts_upward(self.filled_cells()) && self.filled_cells().count() >= 9
    }

    /// Returns true if it is cells with at most a typo among them, rather than words.
    pub fn is_plausible(&self) -> bool {
        if self
            .cells
            .iter()
            .fold(true, |is_numeric, token| is_numeric & token.is_numeric())
        {
            return true;
        }
        let is_stray = |token: &&Token| !token.is_blank() && !matches!(token, Token::Number(_));
        let mut strays = self.cells.iter().filter(is_stray);
        let stray_count = strays.clone().count();
        let Some(first_stray) = strays.next() else {
            return true;
        };
        let has_word = self.words().any(|word| {
            let is_letter =
                |character: char| character.is_alphabetic() && !matches!(character, 'x' | 'X');
            word.matches(is_letter).count() >= 2 && !Token::parse(word).is_blank()
        });
        // A title in the first field may have one number beside it.
        let has_typo = self.width() >= 7
            && stray_count <= 2.max(self.width() / 20)
            && self.filled_cells().count() > stray_count + usize::from(is_stray(&&self.cells[0]))
            && (!has_word || (self.is_delimited && stray_count == 1));
        let has_unknown_blank = self.width() == 9
            && stray_count < 9
            && first_stray.is_letter()
            && strays.all(|token| token == first_stray);
        let has_candidates = self.width() == 9
            && self
                .cells
                .iter()
                .all(|token| token.to_digit_set().is_some());
        has_typo || has_unknown_blank || has_candidates || self.has_letters_as_digits()
    }

    /// Returns true if it could be a row of a grid that has letters among its digits.
    fn has_letters_as_digits(&self) -> bool {
        // Between bars, spaces may be blanks.
        let is_framed = self.text.trim().starts_with('|') && self.text.trim().ends_with('|');
        let width = if is_framed {
            self.width().max(Rules::MAX_SIDE)
        } else {
            self.width()
        };
        let is_symbol = |token: &Token| match *token {
            _ if token.is_blank() => true,
            Token::Letter(letter) => usize::from(letter.to_ascii_uppercase() - b'A') < width,
            Token::Number(number) => width > 9 && number <= 9,
            _ => false,
        };
        let mut are_lowercase = self
            .cells
            .iter()
            .filter(|token| token.is_letter())
            .map(|token| matches!(token, Token::Letter(b'a'..)));
        let has_one_case = are_lowercase
            .next()
            .is_none_or(|first| are_lowercase.all(|other| other == first));
        let is_spaced = self.is_delimited || self.words().count() == width;
        let first_length = self.words().next().map(str::len);
        let has_equal_groups =
            self.text.contains(is_bar) || self.words().all(|word| Some(word.len()) == first_length);
        let has_row_shape = if is_spaced {
            width >= 4
        } else {
            has_equal_groups && (9..=26).contains(&width)
        };
        self.cells.iter().all(is_symbol) && has_one_case && has_row_shape
    }
}

fn parse_triple(text: &str) -> Option<[u8; 3]> {
    let mut numbers = split_words(text).map(|word| word.parse().ok().filter(|_| word.len() <= 2));
    let triple = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(triple)
}

/// Returns true if `tokens` are consecutive from 0, 1 or A. J may replace I.
pub fn counts_upward(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    let Some(first @ (0 | 1 | 10)) = tokens.clone().next().and_then(Token::to_ordinal) else {
        return false;
    };
    tokens.zip(first..).all(|(token, expected)| {
        token.to_ordinal() == Some(expected) || (expected == 18 && token == Token::Letter(b'J'))
    })
}
