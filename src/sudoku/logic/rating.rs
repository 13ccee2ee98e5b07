//! Difficulty ratings and levels.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A difficulty on Sudoku Explainer's scale. It displays as `4.2`, or as `11.5+` for [`Self::BEYOND_LOGIC`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(u8);

impl Rating {
    /// Greater than the rating of every step.
    pub const UNLIMITED: Self = Self(u8::MAX);

    /// The rating of a puzzle that the techniques cannot solve. It is a lower bound.
    pub const BEYOND_LOGIC: Self = Self(115);

    /// Returns the rating `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Returns the rating multiplied by 10.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// Returns the rating as a number with one decimal digit.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Returns the level that contains this rating.
    pub fn level(self) -> Level {
        Level::VARIANTS
            .iter()
            .copied()
            .find(|level| self <= level.max_rating())
            .unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if *self == Self::BEYOND_LOGIC { "+" } else { "" };
        write!(formatter, "{}.{}{suffix}", self.0 / 10, self.0 % 10)
    }
}

/// A range of ratings. Its stable identifier, from `into()` and for `parse()`, is its name in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 4.0.
    Hard,
    /// Below 6.0.
    Expert,
    /// 6.0 and above.
    Extreme,
}

impl Level {
    /// Returns the highest rating in this level.
    pub const fn max_rating(self) -> Rating {
        match self {
            Self::Easy => Rating(14),
            Self::Medium => Rating(24),
            Self::Hard => Rating(39),
            Self::Expert => Rating(59),
            Self::Extreme => Rating::UNLIMITED,
        }
    }
}
