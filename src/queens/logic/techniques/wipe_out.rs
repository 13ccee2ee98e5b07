//! Finds the squares from which a queen would attack every candidate of a house.

use crate::queens::logic::layout::Layout;
use crate::queens::logic::position::Position;
use crate::queens::logic::step::{Justification, Step};

/// Returns the wipe-out of the house with the fewest candidates.
pub(super) fn find_wipe_out(layout: &Layout, position: &Position) -> Option<Step> {
    let counts = position.count_candidates(layout);
    let mut houses = Vec::from_iter(position.iter_open_houses());
    houses.sort_by_key(|&house| counts.get(house));
    houses.into_iter().find_map(|house| {
        let candidates = position.get_candidates(layout, house);
        // Attacks are symmetric, so these squares are the ones that every candidate attacks.
        let mut eliminations = position.candidates - candidates;
        for candidate in candidates.iter() {
            eliminations = eliminations & layout.compute_attacks(candidate);
            if eliminations.is_empty() {
                return None;
            }
        }
        Some(Step {
            justification: Justification::WipeOut(house),
            eliminations,
        })
    })
}
