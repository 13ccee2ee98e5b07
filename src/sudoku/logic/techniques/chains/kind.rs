//! The restrictions on the links of each kind of chain.

use crate::sudoku::logic::justification::Requirement;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainKind {
    /// One digit and two strong links, with groups: skyscraper, two-string kite, turbot fish and empty rectangle.
    TwoLinks,
    /// Three bivalue cells.
    XyWing,
    /// One digit.
    XChain,
    /// Bivalue cells only.
    XyChain,
    /// Two bivalue cells, joined by a strong link in a house.
    WWing,
    /// Any links between single candidates.
    Mixed,
    /// Any links, with at least one group.
    Grouped,
}

impl ChainKind {
    pub fn allows_groups(self) -> bool {
        matches!(self, Self::TwoLinks | Self::Grouped)
    }

    pub fn is_single_digit(self) -> bool {
        matches!(self, Self::TwoLinks | Self::XChain)
    }

    /// Returns true if a weak link may join two digits of one cell.
    pub fn allows_weak_links_in_cells(self) -> bool {
        matches!(self, Self::Mixed | Self::Grouped)
    }

    /// Returns the minimum number of strong links.
    pub fn min_length(self) -> usize {
        match self {
            Self::TwoLinks | Self::Mixed | Self::Grouped => 2,
            Self::XyWing | Self::WWing | Self::XChain | Self::XyChain => 3,
        }
    }

    /// Returns true if every chain has exactly [`Self::min_length`] strong links. Otherwise there is no maximum.
    pub fn has_fixed_length(self) -> bool {
        matches!(self, Self::TwoLinks | Self::XyWing | Self::WWing)
    }

    /// Returns true if some strong link of the chain may derive from `requirement`.
    #[inline]
    pub fn allows_requirement(self, requirement: Requirement) -> bool {
        self.allows_link(0, requirement) || self.allows_link(1, requirement)
    }

    /// Returns true if the strong link at `index` in the chain may derive from `requirement`.
    #[inline]
    pub fn allows_link(self, index: usize, requirement: Requirement) -> bool {
        let is_cell = matches!(requirement, Requirement::Cell(_));
        match self {
            Self::TwoLinks | Self::XChain => !is_cell,
            Self::XyWing | Self::XyChain => is_cell,
            Self::WWing => is_cell == (index != 1),
            Self::Mixed | Self::Grouped => true,
        }
    }
}
