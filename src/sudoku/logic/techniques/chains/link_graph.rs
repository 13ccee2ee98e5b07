//! The graph of strong and weak links. A node is a candidate, or a group of candidates, that has a strong link.

use super::kind::ChainKind;
use crate::grid::DigitSet;
use crate::search::bits::{is_bit_set, iter_bitset, iter_set_bits, set_bit};
use crate::sudoku::logic::Position;
use crate::sudoku::logic::graph::{AdjacencyLists, BitMatrix, CandidateGraph};
use crate::sudoku::logic::justification::Requirement;

/// If the node `from` is false, `requirement` makes the node `to` true.
#[derive(Clone, Copy)]
pub struct StrongEdge {
    pub from: usize,
    pub to: usize,
    pub requirement: Requirement,
}

pub struct LinkGraph {
    /// For each node, its candidates.
    pub node_candidates: AdjacencyLists,
    /// For each node, the candidates that it excludes.
    exclusions: BitMatrix,
    /// For each node, the nodes that are false if it is true.
    pub weak_links: BitMatrix,
    /// Both directions of each strong link, sorted by `from`.
    pub strong_edges: Vec<StrongEdge>,
    /// For each node, the index of its first edge, followed by the number of edges.
    pub edge_offsets: Vec<usize>,
}

impl LinkGraph {
    /// Builds the links that `kind` allows. A single-digit `kind` uses only `digits`.
    pub fn new(
        position: &Position,
        graph: &CandidateGraph,
        kind: ChainKind,
        digits: DigitSet,
    ) -> Self {
        let mut nodes = NodeInterner {
            node_candidates: AdjacencyLists::default(),
            nodes_by_first_candidate: vec![Vec::new(); graph.candidates.len()],
        };
        let mut strong_edges = Vec::new();
        for (index, &requirement) in graph.requirements.iter().enumerate() {
            if !kind.allows_requirement(requirement) {
                continue;
            }
            let mut add_link = |first_group: &[usize], second_group: &[usize]| {
                let first = nodes.intern_group(first_group);
                let second = nodes.intern_group(second_group);
                strong_edges.extend([
                    StrongEdge {
                        from: first,
                        to: second,
                        requirement,
                    },
                    StrongEdge {
                        from: second,
                        to: first,
                        requirement,
                    },
                ]);
            };
            match (graph.requirement_candidates.get(index), requirement) {
                (_, Requirement::House { digit, .. })
                    if kind.is_single_digit() && !digits.contains(digit) => {}
                (&[first, second], _) => add_link(&[first], &[second]),
                (candidates @ [_, _, _, ..], Requirement::House { house, .. })
                    if kind.allows_groups() =>
                {
                    visit_partitions(position, graph, house, candidates, &mut add_link);
                }
                _ => {}
            }
        }
        strong_edges.sort_by_key(|edge| edge.from);
        let node_count = nodes.node_candidates.list_count();
        let edge_offsets = (0..=node_count)
            .map(|node| strong_edges.partition_point(|edge| edge.from < node))
            .collect();
        let mut link_graph = Self {
            node_candidates: nodes.node_candidates,
            exclusions: BitMatrix::new(node_count, graph.candidates.len()),
            weak_links: BitMatrix::new(node_count, node_count),
            strong_edges,
            edge_offsets,
        };
        link_graph.add_weak_links(graph, kind, &nodes.nodes_by_first_candidate);
        link_graph
    }

    fn add_weak_links(
        &mut self,
        graph: &CandidateGraph,
        kind: ChainKind,
        nodes_by_first_candidate: &[Vec<usize>],
    ) {
        for node in 0..self.node_count() {
            let candidates = self.node_candidates.get(node);
            graph.intersect_exclusions(candidates.iter().copied(), self.exclusions.row_mut(node));
            let exclusions = self.exclusions.row(node);
            let digit = graph.candidates[candidates[0]].digit;
            for candidate in iter_bitset(exclusions.iter().copied()) {
                if !kind.allows_weak_links_in_cells() && graph.candidates[candidate].digit != digit
                {
                    continue;
                }
                for &other_node in &nodes_by_first_candidate[candidate] {
                    let mut other_candidates = self.node_candidates.get(other_node).iter();
                    if other_candidates.all(|&other| is_bit_set(exclusions, other)) {
                        set_bit(self.weak_links.row_mut(node), other_node);
                    }
                }
            }
        }
    }

    pub fn node_count(&self) -> usize {
        self.node_candidates.list_count()
    }

    /// Iterates over the words of the bit set of the candidates that both nodes exclude.
    #[inline]
    pub fn intersect_exclusions(
        &self,
        first_node: usize,
        second_node: usize,
    ) -> impl Iterator<Item = u64> {
        let word_pairs = self
            .exclusions
            .row(first_node)
            .iter()
            .zip(self.exclusions.row(second_node));
        word_pairs.map(|(first, second)| first & second)
    }
}

/// Assigns one node index to each distinct group of candidates.
struct NodeInterner {
    node_candidates: AdjacencyLists,
    nodes_by_first_candidate: Vec<Vec<usize>>,
}

impl NodeInterner {
    #[inline]
    fn intern_group(&mut self, group: &[usize]) -> usize {
        let nodes = &mut self.nodes_by_first_candidate[group[0]];
        if let Some(&node) = nodes
            .iter()
            .find(|&&node| self.node_candidates.get(node) == group)
        {
            return node;
        }
        let node = self.node_candidates.list_count();
        self.node_candidates.push(group.iter().copied());
        nodes.push(node);
        node
    }
}

/// Calls `visit` with each partition of a digit's `candidates` in `house` into two groups that each lie within one
/// other house.
fn visit_partitions(
    position: &Position,
    graph: &CandidateGraph,
    house: usize,
    candidates: &[usize],
    visit: &mut impl FnMut(&[usize], &[usize]),
) {
    let get_houses = |candidate: usize| {
        position
            .rules
            .house_indices(graph.candidates[candidate].cell)
    };
    let is_group = |group: &[usize]| {
        let contains_group = |other_house: &usize| {
            group
                .iter()
                .all(|&member| get_houses(member).contains(other_house))
        };
        group.len() == 1
            || get_houses(group[0])
                .iter()
                .any(|other| *other != house && contains_group(other))
    };
    let mut visited_masks = Vec::new();
    let mut inner_group = Vec::new();
    let mut outer_group = Vec::new();
    let houses = candidates
        .iter()
        .flat_map(|&candidate| get_houses(candidate));
    for other_house in houses.filter(|&&other_house| other_house != house) {
        let inner_mask: u32 = candidates
            .iter()
            .enumerate()
            .map(|(index, &candidate)| {
                u32::from(get_houses(candidate).contains(other_house)) << index
            })
            .sum();
        let outer_mask = ((1 << candidates.len()) - 1) ^ inner_mask;
        if inner_mask.count_ones() > 1 && outer_mask != 0 && !visited_masks.contains(&inner_mask) {
            visited_masks.extend([inner_mask, outer_mask]);
            for (group, mask) in [
                (&mut inner_group, inner_mask),
                (&mut outer_group, outer_mask),
            ] {
                group.clear();
                group.extend(iter_set_bits(mask).map(|index| candidates[index]));
            }
            if is_group(&outer_group) {
                visit(&inner_group, &outer_group);
            }
        }
    }
}
