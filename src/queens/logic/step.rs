//! One deduction, as data.

use super::house::{House, HouseSet};
use super::layout::Layout;
use super::position::Position;
use super::square_set::SquareSet;
use crate::grid::Coordinates;
use crate::sudoku::logic::Rating;

/// A larger group of houses is as hard to see as a chain.
pub(super) const MAX_SMALL_GROUP_SIZE: usize = 3;
/// The number of forced queens that a short chain has at most.
pub(super) const MAX_SHORT_CHAIN_LENGTH: usize = 3;

/// The kind of a step. Its stable identifier, from `into()`, is its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    LastSquare,
    /// A [`Justification::Confinement`] of one house.
    Confinement,
    /// A [`Justification::Confinement`] of several houses.
    Group,
    WipeOut,
    Chain,
    Search,
}

/// A queen on the last candidate of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedQueen {
    pub house: House,
    pub square: Coordinates,
}

/// A queen on `assumption` forces each of `links` in turn, and together they attack every candidate of `emptied_house`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub assumption: Coordinates,
    pub links: Vec<ForcedQueen>,
    pub emptied_house: House,
}

/// The argument of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Justification {
    LastSquare(ForcedQueen),
    /// Every candidate of `sources` is in `targets`, which are as many. The other candidates of `targets` are eliminated.
    Confinement {
        sources: HouseSet,
        targets: HouseSet,
    },
    /// A queen on any eliminated square would attack every candidate of this house.
    WipeOut(House),
    Chain(Chain),
    /// With a queen on `assumption`, an exhaustive search has `dead_end_count` leaves and no solution.
    Search {
        assumption: Coordinates,
        dead_end_count: u64,
    },
}

/// A deduction that either places a queen or eliminates candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub justification: Justification,
    /// It is empty for a step that places a queen.
    pub eliminations: SquareSet,
}

impl Step {
    /// Returns the square on which the step places a queen.
    pub fn placement(&self) -> Option<Coordinates> {
        match self.justification {
            Justification::LastSquare(queen) => Some(queen.square),
            _ => None,
        }
    }

    pub fn technique(&self) -> Technique {
        match &self.justification {
            Justification::LastSquare(_) => Technique::LastSquare,
            Justification::Confinement { sources, .. } if sources.len() == 1 => {
                Technique::Confinement
            }
            Justification::Confinement { .. } => Technique::Group,
            Justification::WipeOut(_) => Technique::WipeOut,
            Justification::Chain(_) => Technique::Chain,
            Justification::Search { .. } => Technique::Search,
        }
    }

    /// Returns the difficulty. Its level is easy, medium or hard, and its number only orders puzzles.
    pub fn rating(&self) -> Rating {
        Rating::from_tenths(match &self.justification {
            Justification::LastSquare(_) => 10,
            Justification::Confinement { sources, .. } => match sources.len() {
                1 => 12,
                ..=MAX_SMALL_GROUP_SIZE => 20,
                _ => 28,
            },
            Justification::WipeOut(_) => 22,
            Justification::Chain(chain) if chain.links.len() <= MAX_SHORT_CHAIN_LENGTH => 30,
            Justification::Chain(_) => 35,
            Justification::Search { .. } => 39,
        })
    }

    /// Applies the step to `position`, in which it was found.
    pub fn apply_to(&self, position: &mut Position, layout: &Layout) {
        match self.placement() {
            Some(queen) => position.place_queen(layout, queen),
            None => position.candidates = position.candidates - self.eliminations,
        }
    }
}
