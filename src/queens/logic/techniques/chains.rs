//! Finds the candidates on which a queen would force others until a house has no candidate.

use crate::grid::Coordinates;
use crate::queens::logic::house::House;
use crate::queens::logic::layout::Layout;
use crate::queens::logic::position::Position;
use crate::queens::logic::square_set::SquareSet;
use crate::queens::logic::step::{Chain, ForcedQueen};

/// Returns a chain for each candidate that has one, in row-major order.
pub(super) fn list_chains(layout: &Layout, position: &Position) -> Vec<Chain> {
    let assumptions = position.candidates.iter();
    assumptions
        .filter_map(|assumption| follow_assumption(layout, position, assumption))
        .collect()
}

fn follow_assumption(layout: &Layout, start: &Position, assumption: Coordinates) -> Option<Chain> {
    let mut position = *start;
    let mut links = Vec::new();
    position.place_queen(layout, assumption);
    loop {
        match position.find_smallest_house(layout)? {
            (emptied_house, 0) => {
                let chain = Chain {
                    assumption,
                    links,
                    emptied_house,
                };
                return Some(remove_unused_links(layout, start, chain));
            }
            (house, 1) => {
                let square = position.get_candidates(layout, house).iter().next()?;
                links.push(ForcedQueen { house, square });
                position.place_queen(layout, square);
            }
            _ => return None,
        }
    }
}

/// Keeps only the links that are the first to attack a square which a later part of `chain` needs attacked.
fn remove_unused_links(layout: &Layout, start: &Position, mut chain: Chain) -> Chain {
    let get_candidates = |house: House| start.get_candidates(layout, house);
    let mut attacked = layout.compute_attacks(chain.assumption);
    let mut first_attacks = Vec::new();
    for link in &chain.links {
        let attacks = layout.compute_attacks(link.square);
        first_attacks.push(attacks - attacked);
        attacked = attacked | attacks;
    }
    let mut required = get_candidates(chain.emptied_house);
    for (index, attacks) in first_attacks.into_iter().enumerate().rev() {
        let link = chain.links[index];
        if (attacks & required).is_empty() {
            chain.links.remove(index);
        } else {
            required =
                required | (get_candidates(link.house) - SquareSet::from_iter([link.square]));
        }
    }
    chain
}
