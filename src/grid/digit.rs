//! A Sudoku digit.

use std::num::NonZeroU8;

/// A digit from 1 to [`Digit::MAX`]. A blank cell is `None` in an `Option<Digit>`, which is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The largest digit.
    pub const MAX: u8 = 25;

    /// Returns the digit `value`, or `None` if `value` is 0 or greater than [`Self::MAX`].
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= Self::MAX => Some(Self(value)),
            _ => None,
        }
    }

    /// Returns the digit `index + 1`. `index` must be less than [`Self::MAX`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MAX as usize);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Returns the one-based value.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Returns the zero-based value, for indexing a table with one element per digit.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// Encodes a cell as a byte in which 0 is a blank. [`Self::new`] is the inverse.
    #[inline]
    pub(crate) const fn encode(digit: Option<Self>) -> u8 {
        match digit {
            Some(digit) => digit.get(),
            None => 0,
        }
    }
}
