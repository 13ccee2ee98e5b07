//! Selects the simplest step of a position.

use super::chains::list_chains;
use super::confinement::find_confinement;
use super::wipe_out::find_wipe_out;
use crate::grid::Coordinates;
use crate::queens::logic::house::House;
use crate::queens::logic::layout::Layout;
use crate::queens::logic::position::Position;
use crate::queens::logic::search::find_solutions;
use crate::queens::logic::square_set::SquareSet;
use crate::queens::logic::step::{
    Chain, ForcedQueen, Justification, MAX_SHORT_CHAIN_LENGTH, MAX_SMALL_GROUP_SIZE, Step,
};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Level;

/// The techniques that may be used. Each variant includes the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Last squares, and the confinement of one house.
    Easy,
    /// Small groups and wipe-outs.
    Medium,
    /// Large groups and short chains.
    ShortChains,
    LongChains,
    /// Exhaustive search. It always finds a step in an unsolved position that has exactly one solution.
    Search,
}

impl Depth {
    /// Returns the techniques that a generated puzzle of `level` may need.
    pub fn from_level(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard | Level::Expert | Level::Extreme => Self::ShortChains,
        }
    }
}

/// Returns the simplest step within `depth`, or `None` if there is none or a house has no candidate.
pub fn find_step(
    layout: &Layout,
    position: &Position,
    depth: Depth,
    token: &CancellationToken,
) -> Result<Option<Step>, Interrupted> {
    let Some((house, candidate_count @ 1..)) = position.find_smallest_house(layout) else {
        return Ok(None);
    };
    if candidate_count == 1 {
        let square = position.get_candidates(layout, house).iter().next();
        return Ok(square.map(|square| Step {
            justification: Justification::LastSquare(ForcedQueen { house, square }),
            eliminations: SquareSet::default(),
        }));
    }
    let step = find_pattern(layout, position, depth);
    if step.is_some() || depth < Depth::ShortChains {
        return Ok(step);
    }
    token.check()?;
    let step = find_chain(layout, position, depth);
    if step.is_some() || depth < Depth::Search {
        return Ok(step);
    }
    refute_by_search(layout, position, house, token)
}

/// Returns the simplest step within `depth` that eliminates candidates without an assumption.
fn find_pattern(layout: &Layout, position: &Position, depth: Depth) -> Option<Step> {
    let confinement = find_confinement(layout, position);
    let group_size = confinement.map_or(usize::MAX, |confinement| confinement.sources.len());
    let create_step = || confinement.map(|confinement| confinement.to_step(layout, position));
    if group_size == 1 {
        create_step()
    } else if depth == Depth::Easy {
        None
    } else if group_size <= MAX_SMALL_GROUP_SIZE {
        create_step()
    } else if depth == Depth::Medium {
        find_wipe_out(layout, position)
    } else {
        find_wipe_out(layout, position).or_else(create_step)
    }
}

/// Returns the first short chain after which a simpler step applies, or else the shortest chain within `depth`.
fn find_chain(layout: &Layout, position: &Position, depth: Depth) -> Option<Step> {
    let mut chains = list_chains(layout, position);
    chains.sort_by_key(|chain| chain.links.len());
    let is_short = |chain: &Chain| chain.links.len() <= MAX_SHORT_CHAIN_LENGTH;
    if depth == Depth::ShortChains {
        chains.retain(is_short);
    }
    let productive_chain = chains
        .iter()
        .find(|chain| is_short(chain) && enables_simple_step(layout, position, chain.assumption));
    let chain = productive_chain.or(chains.first())?;
    Some(Step {
        eliminations: SquareSet::from_iter([chain.assumption]),
        justification: Justification::Chain(chain.clone()),
    })
}

/// Returns true if a step up to [`Depth::Medium`] applies once the candidate `square` is eliminated.
fn enables_simple_step(layout: &Layout, position: &Position, square: Coordinates) -> bool {
    let mut position = *position;
    position.candidates.remove(square);
    matches!(position.find_smallest_house(layout), Some((_, 1)))
        || find_pattern(layout, &position, Depth::Medium).is_some()
}

/// Eliminates the candidate of `house` that the smallest exhaustive search refutes.
fn refute_by_search(
    layout: &Layout,
    position: &Position,
    house: House,
    token: &CancellationToken,
) -> Result<Option<Step>, Interrupted> {
    let mut refutations = Vec::new();
    for assumption in position.get_candidates(layout, house).iter() {
        let mut trial = *position;
        trial.place_queen(layout, assumption);
        let result = find_solutions(layout, &trial, 1, token)?;
        if result.solutions.is_empty() {
            refutations.push((result.dead_end_count, assumption));
        }
    }
    let smallest = refutations.into_iter().min();
    Ok(smallest.map(|(dead_end_count, assumption)| Step {
        justification: Justification::Search {
            assumption,
            dead_end_count,
        },
        eliminations: SquareSet::from_iter([assumption]),
    }))
}
