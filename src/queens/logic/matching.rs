//! The bipartite graph between two kinds of houses, whose edges are the candidates.
//!
//! A solution pairs each open house of one kind with one of the other, so the graph must have a perfect matching.

use super::house::{HouseKind, HouseSet};
use super::layout::Layout;
use super::position::Position;
use super::square_set::MAX_LOGIC_SIZE;
use crate::search::bits::iter_set_bits;

/// Houses whose candidates lie in fewer `targets`, so that there is no solution. One house may have no targets at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub sources: HouseSet,
    pub targets: HouseSet,
}

/// Returns a contradiction in `position`: the smallest of those that the matchings reveal.
pub fn find_contradiction(layout: &Layout, position: &Position) -> Option<Contradiction> {
    let graphs = HouseGraph::build_all(layout, position);
    let mut contradictions = Vec::new();
    // A board without regions has no sources in their graphs.
    for graph in graphs.iter().filter(|graph| graph.sources.mask != 0) {
        contradictions.extend(graph.find_matching().err());
        contradictions.extend(graph.reverse(position).find_matching().err());
    }
    contradictions
        .into_iter()
        .min_by_key(|contradiction| contradiction.sources.len())
}

/// The graph from the open houses of one kind, the sources, to those of another, the targets.
pub(super) struct HouseGraph {
    pub sources: HouseSet,
    pub target_kind: HouseKind,
    /// For each source, a bit for each target with which it shares a candidate.
    pub neighbours: [u32; MAX_LOGIC_SIZE],
}

impl HouseGraph {
    /// Returns the graphs from regions to rows, from regions to columns, and from rows to columns.
    pub fn build_all(layout: &Layout, position: &Position) -> [Self; 3] {
        let create_graph = |source_kind, target_kind| Self {
            sources: position.get_open_houses(source_kind),
            target_kind,
            neighbours: [0; _],
        };
        let mut region_rows = create_graph(HouseKind::Region, HouseKind::Row);
        let mut region_columns = create_graph(HouseKind::Region, HouseKind::Column);
        let mut row_columns = create_graph(HouseKind::Row, HouseKind::Column);
        row_columns.neighbours = position.candidates.0;
        if layout.has_regions() {
            position.candidates.iter().for_each(|square| {
                let region = layout.get_region(square);
                region_rows.neighbours[region] |= 1 << square.row;
                region_columns.neighbours[region] |= 1 << square.column;
            });
        }
        [region_rows, region_columns, row_columns]
    }

    /// Returns the graph of `position` from the targets to the sources.
    pub fn reverse(&self, position: &Position) -> Self {
        let mut reversed = Self {
            sources: position.get_open_houses(self.target_kind),
            target_kind: self.sources.kind,
            neighbours: [0; _],
        };
        for source in iter_set_bits(self.sources.mask) {
            for target in iter_set_bits(self.neighbours[source]) {
                reversed.neighbours[target] |= 1 << source;
            }
        }
        reversed
    }

    /// Returns the sets with these masks, as the sources and the targets.
    pub fn to_house_sets(&self, source_mask: u32, target_mask: u32) -> (HouseSet, HouseSet) {
        let create_set = |kind, mask| HouseSet { kind, mask };
        (
            create_set(self.sources.kind, source_mask),
            create_set(self.target_kind, target_mask),
        )
    }

    /// Returns the source of each target in a perfect matching, or the reason that there is no such matching.
    pub fn find_matching(&self) -> Result<[u8; MAX_LOGIC_SIZE], Contradiction> {
        let mut matching = Matching {
            sources: [0; _],
            matched_targets: 0,
        };
        for source in iter_set_bits(self.sources.mask) {
            let mut target_mask = 0;
            if !self.try_augment(source, &mut matching, &mut target_mask) {
                let source_mask = iter_set_bits(target_mask).fold(1 << source, |mask, target| {
                    mask | (1 << matching.sources[target])
                });
                let (sources, targets) = self.to_house_sets(source_mask, target_mask);
                return Err(Contradiction { sources, targets });
            }
        }
        Ok(matching.sources)
    }

    /// Matches `source` along an augmenting path that avoids `visited_targets`. Returns false if there is none.
    fn try_augment(
        &self,
        source: usize,
        matching: &mut Matching,
        visited_targets: &mut u32,
    ) -> bool {
        let neighbours = self.neighbours[source];
        if let Some(target) = iter_set_bits(neighbours & !matching.matched_targets).next() {
            matching.matched_targets |= 1 << target;
            matching.sources[target] = source as u8;
            return true;
        }
        while let Some(target) = iter_set_bits(neighbours & !*visited_targets).next() {
            *visited_targets |= 1 << target;
            if self.try_augment(matching.sources[target].into(), matching, visited_targets) {
                matching.sources[target] = source as u8;
                return true;
            }
        }
        false
    }
}

struct Matching {
    /// The source of each matched target.
    sources: [u8; MAX_LOGIC_SIZE],
    matched_targets: u32,
}
