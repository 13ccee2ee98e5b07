//! Sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Digit;

/// A set of digits, stored as a bit mask.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The empty set.
    pub const EMPTY: Self = Self(0);

    /// Returns the digits from 1 to `side`, which must not exceed [`Digit::MAX`].
    #[inline]
    pub(crate) const fn full(side: usize) -> Self {
        Self((1 << side) - 1)
    }

    /// Returns the set that contains only `digit`.
    #[inline]
    pub const fn from_digit(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Returns the set in which bit `d - 1` of `bits` represents the digit `d`.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The inverse of [`Self::from_bits`].
    #[inline]
    pub(crate) const fn to_bits(self) -> u32 {
        self.0
    }

    /// Returns true if `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::from_digit(digit).0 != 0
    }

    /// Adds `digit`.
    #[inline]
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= Self::from_digit(digit).0;
    }

    /// Removes `digit`.
    #[inline]
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !Self::from_digit(digit).0;
    }

    /// Returns the number of digits.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns true if the set has no digits.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns true if the set has exactly one digit.
    #[inline]
    pub const fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    /// Returns the lowest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        let index = self.0.lowest_one()?;
        Some(Digit::from_index(index as usize))
    }

    /// Returns the only digit, or `None` unless the set has exactly one.
    #[inline]
    pub fn to_single(self) -> Option<Digit> {
        if self.is_single() { self.first() } else { None }
    }

    /// Iterates over the digits in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

/// A blank converts to the empty set.
impl From<Option<Digit>> for DigitSet {
    #[inline]
    fn from(digit: Option<Digit>) -> Self {
        Self((1 << Digit::encode(digit)) >> 1)
    }
}

impl FromIterator<Digit> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let add_digit = |set, digit| set | Self::from_digit(digit);
        digits.into_iter().fold(Self::EMPTY, add_digit)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for DigitSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for DigitSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl SubAssign for DigitSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_set()
            .entries(self.iter().map(Digit::get))
            .finish()
    }
}
