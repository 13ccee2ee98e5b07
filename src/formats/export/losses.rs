//! The parts of a session that a format omits without changing the puzzle.

use std::ops::BitOrAssign;

use strum::VariantArray;

/// A part of a session that is not part of its puzzle. Messages list these in declaration order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Loss {
    Colours,
    /// The title, author and rating.
    Labels,
    CentreMarks,
    CornerMarks,
    PencilCrosses,
    RulesText,
    SolverDigits,
    PlayerDigits,
    /// The undo and redo moves beyond the size limit of a native document.
    OldestMoves,
}

/// A set of [`Loss`] values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses(u16);

impl Losses {
    /// Returns true if nothing was omitted.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns true if `loss` is in the set.
    pub fn contains(self, loss: Loss) -> bool {
        self.0 & (1 << loss as u8) != 0
    }

    /// Iterates over the set in the declaration order of [`Loss`].
    pub fn iter(self) -> impl Iterator<Item = Loss> {
        Loss::VARIANTS
            .iter()
            .copied()
            .filter(move |&loss| self.contains(loss))
    }
}

impl FromIterator<Loss> for Losses {
    fn from_iter<I: IntoIterator<Item = Loss>>(losses: I) -> Self {
        Self(
            losses
                .into_iter()
                .fold(0, |bits, loss| bits | (1 << loss as u8)),
        )
    }
}

impl BitOrAssign for Losses {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
