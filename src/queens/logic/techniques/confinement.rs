//! Finds k houses whose candidates all lie in k houses of another kind.
//!
//! Given any perfect matching, the smallest such group that contains a house is the set of houses that alternating paths
//! reach from it. So no subsets are enumerated, and a group of any size is found in polynomial time.

use crate::queens::logic::house::HouseSet;
use crate::queens::logic::layout::Layout;
use crate::queens::logic::matching::HouseGraph;
use crate::queens::logic::position::Position;
use crate::queens::logic::square_set::MAX_LOGIC_SIZE;
use crate::queens::logic::step::{Justification, Step};
use crate::search::bits::iter_set_bits;

/// Houses, and the equally many `targets` that contain their candidates and at least one other.
#[derive(Clone, Copy)]
pub(super) struct Confinement {
    pub sources: HouseSet,
    targets: HouseSet,
}

impl Confinement {
    pub fn to_step(self, layout: &Layout, position: &Position) -> Step {
        let Self { sources, targets } = self;
        let target_candidates = position.candidates & layout.collect_squares(targets);
        Step {
            justification: Justification::Confinement { sources, targets },
            eliminations: target_candidates - layout.collect_squares(sources),
        }
    }
}

/// Returns the smallest confinement that eliminates a candidate.
pub(super) fn find_confinement(layout: &Layout, position: &Position) -> Option<Confinement> {
    let mut smallest: Option<Confinement> = None;
    for graph in HouseGraph::build_all(layout, position) {
        for graph in [&graph, &graph.reverse(position)] {
            let max_size = smallest.map_or(MAX_LOGIC_SIZE, |smallest| smallest.sources.len() - 1);
            if max_size == 0 {
                return smallest;
            }
            smallest = find_in_graph(graph, max_size).or(smallest);
        }
    }
    smallest
}

/// Returns the smallest confinement in `graph` that has at most `max_size` sources.
fn find_in_graph(graph: &HouseGraph, mut max_size: usize) -> Option<Confinement> {
    let matched_sources = graph.find_matching().ok()?;
    let mut smallest = None;
    for first_source in iter_set_bits(graph.sources.mask) {
        let mut source_mask = 1 << first_source;
        let mut target_mask = 0;
        let mut pending_targets = graph.neighbours[first_source];
        let mut size = 0;
        while size < max_size
            && let Some(target) = iter_set_bits(pending_targets).next()
        {
            let source = usize::from(matched_sources[target]);
            source_mask |= 1 << source;
            target_mask |= 1 << target;
            pending_targets = (pending_targets | graph.neighbours[source]) & !target_mask;
            size += 1;
        }
        let mut other_sources = iter_set_bits(graph.sources.mask & !source_mask);
        if pending_targets == 0
            && other_sources.any(|source| graph.neighbours[source] & target_mask != 0)
        {
            let (sources, targets) = graph.to_house_sets(source_mask, target_mask);
            smallest = Some(Confinement { sources, targets });
            max_size = size - 1;
        }
    }
    smallest
}
