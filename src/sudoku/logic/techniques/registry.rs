//! The order in which the finders run.

use super::almost_locked::{find_als_xy_wings, find_als_xz, find_wings};
use super::cages::{find_cage_digits, find_sum_combinations};
use super::chains::{ChainKind, find_chains};
use super::colouring::find_colourings;
use super::fish::{find_basic_fish, find_finned_fish};
use super::forcing::{PropagationLevel, find_refutations};
use super::locked_candidates::find_locked_candidates;
use super::singles::{find_hidden_singles, find_naked_singles};
use super::subsets::{find_hidden_subsets, find_naked_subsets};
use super::sue_de_coq::find_sue_de_coq;
use super::uniqueness::{find_bug, find_unique_loops, find_unique_rectangles};
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::context::TechniqueContext;

/// One mechanism with its parameters.
pub struct Finder {
    /// A lower bound on the ratings of its steps. Each table is sorted by it.
    pub min_rating: Rating,
    pub find_steps: fn(&mut TechniqueContext<'_>),
}

impl Finder {
    const fn new(min_tenths: u8, find_steps: fn(&mut TechniqueContext<'_>)) -> Self {
        Self {
            min_rating: Rating::from_tenths(min_tenths),
            find_steps,
        }
    }
}

pub const PATTERN_FINDERS: &[Finder] = &[
    Finder::new(10, find_hidden_singles),
    Finder::new(14, find_sum_combinations),
    Finder::new(17, find_locked_candidates),
    Finder::new(20, |context| find_hidden_subsets(context, 2)),
    Finder::new(23, find_naked_singles),
    Finder::new(25, |context| find_hidden_subsets(context, 3)),
    Finder::new(30, |context| find_naked_subsets(context, 2)),
    Finder::new(31, find_cage_digits),
    Finder::new(32, |context| find_basic_fish(context, 2)),
    Finder::new(36, |context| find_naked_subsets(context, 3)),
    Finder::new(38, |context| find_basic_fish(context, 3)),
    Finder::new(40, |context| find_chains(context, ChainKind::TwoLinks)),
    Finder::new(42, |context| find_chains(context, ChainKind::XyWing)),
    Finder::new(43, |context| find_finned_fish(context, 2)),
    Finder::new(44, |context| find_wings(context, 3)),
    Finder::new(45, find_unique_rectangles),
    Finder::new(46, find_unique_loops),
    Finder::new(50, |context| find_naked_subsets(context, 4)),
    Finder::new(52, |context| find_basic_fish(context, 4)),
    Finder::new(54, |context| find_hidden_subsets(context, 4)),
    Finder::new(55, |context| find_finned_fish(context, 3)),
    Finder::new(56, find_bug),
    Finder::new(58, |context| find_finned_fish(context, 4)),
    Finder::new(62, |context| find_wings(context, 5)),
    Finder::new(65, find_colourings),
    Finder::new(66, |context| find_chains(context, ChainKind::XChain)),
    Finder::new(68, |context| find_chains(context, ChainKind::XyChain)),
    Finder::new(69, |context| find_chains(context, ChainKind::WWing)),
    Finder::new(70, |context| find_chains(context, ChainKind::Mixed)),
    Finder::new(75, find_sue_de_coq),
    Finder::new(76, |context| find_chains(context, ChainKind::Grouped)),
    Finder::new(80, find_als_xz),
    Finder::new(82, find_als_xy_wings),
];

/// The finders that assume a candidate and derive a contradiction.
pub const FORCING_FINDERS: &[Finder] = &[
    Finder::new(82, |context| {
        find_refutations(context, PropagationLevel::Chains);
    }),
    Finder::new(85, |context| {
        find_refutations(context, PropagationLevel::Singles);
    }),
    Finder::new(90, |context| {
        find_refutations(context, PropagationLevel::Groups);
    }),
    Finder::new(95, |context| {
        find_refutations(context, PropagationLevel::Nested);
    }),
];
