//! The label that a square has in the input.

use std::fmt;

/// The text of a label. Nearly all are one character, which needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LabelText {
    Character(char),
    /// Any other number of characters.
    Word(Box<str>),
}

impl LabelText {
    pub fn new(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Word(text.into()), Self::Character)
    }

    pub fn to_uppercase(&self) -> Self {
        Self::new(&self.to_string().to_uppercase())
    }

    /// Returns true if the text has a letter, a digit or an emoji, and so is no placeholder such as `.` or `?`.
    pub fn is_valid(&self) -> bool {
        let is_symbol = |character: char| {
            character.is_alphanumeric()
                || matches!(character, '\u{2600}'..='\u{2bff}' | '\u{1f000}'..)
        };
        match self {
            Self::Character(character) => is_symbol(*character),
            Self::Word(word) => word.contains(is_symbol),
        }
    }
}

impl fmt::Display for LabelText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => character.fmt(formatter),
            Self::Word(word) => word.fmt(formatter),
        }
    }
}

/// The label of one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: LabelText,
    /// True if the label stands alone in square brackets.
    pub has_queen: bool,
}

impl From<LabelText> for Label {
    fn from(text: LabelText) -> Self {
        Self {
            text,
            has_queen: false,
        }
    }
}
