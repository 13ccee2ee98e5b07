//! The alphabets in which digits are written.

use crate::grid::Digit;

/// The notation for digits. The first two variants are equivalent up to a side of 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symbols {
    /// 1 to 9, then A for 10.
    #[default]
    DigitsThenLetters,
    /// Decimal numbers from 1 to 25.
    Numbers,
    /// 0 for the first digit, continuing to 9, A, B.
    Hex,
    /// A for the first digit.
    Letters,
}

impl Symbols {
    /// Returns one ASCII character per digit, indexed by its value, with `.` for a blank at index 0.
    ///
    /// [`Self::Numbers`] uses letters above 9.
    #[inline]
    pub(crate) fn alphabet(self) -> &'static [u8; 26] {
        self.characters()
            .as_bytes()
            .try_into()
            .expect("each alphabet has a blank and 25 digits")
    }

    #[inline]
    fn characters(self) -> &'static str {
        match self {
            Self::DigitsThenLetters | Self::Numbers => ".123456789ABCDEFGHIJKLMNOP",
            Self::Hex => ".0123456789ABCDEFGHIJKLMNO",
            Self::Letters => ".ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    /// Returns the text of `digit`.
    pub fn format_digit(self, digit: Digit) -> &'static str {
        self.format_cell(Some(digit))
    }

    /// Returns the text of `digit`, or `.` for a blank.
    pub fn format_cell(self, digit: Option<Digit>) -> &'static str {
        const TWO_DIGIT_NUMBERS: &str = "10111213141516171819202122232425";
        match (self, usize::from(Digit::encode(digit))) {
            (Self::Numbers, value @ 10..) => &TWO_DIGIT_NUMBERS[2 * (value - 10)..][..2],
            (_, value) => &self.characters()[value..=value],
        }
    }

    /// Returns the digit that the ASCII `character` represents, ignoring case. [`Self::Numbers`] uses letters above 9.
    ///
    /// Returns `None` for any other character, including the blank `.`.
    pub fn parse_digit(self, character: u8) -> Option<Digit> {
        let character = character.to_ascii_uppercase();
        let mut symbols = self.alphabet().iter();
        Digit::new(symbols.position(|&symbol| symbol == character)? as u8)
    }
}
