//! The breadth-first search for chains whose ends exclude a common candidate.

use super::kind::ChainKind;
use super::link_graph::LinkGraph;
use crate::search::CancellationToken;
use crate::search::bits::{is_bit_set, iter_word_bits, set_bit};
use crate::sudoku::logic::context::SearchScope;

/// The number of start nodes between checks of the cancellation token.
const CANCELLATION_CHECK_INTERVAL: usize = 64;

/// A chain, as indices into `LinkGraph::strong_edges`.
pub type EdgePath = Vec<usize>;

pub struct ChainSearch<'a> {
    links: &'a LinkGraph,
    kind: ChainKind,
    scope: SearchScope,
    /// The maximum number of strong links. With [`SearchScope::Easiest`], each result of variable length lowers it.
    max_length: usize,
    /// The bit set of the nodes that are false if the start node is false.
    false_nodes: Vec<u64>,
    /// The bit set of the nodes that are true if the start node is false.
    true_nodes: Vec<u64>,
    /// For each false node, the true node that excludes it.
    weak_predecessors: Vec<usize>,
    /// For each true node, the strong edge that leads to it.
    incoming_edges: Vec<usize>,
    frontier: Vec<usize>,
    next_frontier: Vec<usize>,
    paths: Vec<EdgePath>,
}

impl<'a> ChainSearch<'a> {
    pub fn new(links: &'a LinkGraph, kind: ChainKind, scope: SearchScope) -> Self {
        Self {
            links,
            kind,
            scope,
            max_length: if kind.has_fixed_length() {
                kind.min_length()
            } else {
                usize::MAX
            },
            false_nodes: vec![0; links.weak_links.words_per_row],
            true_nodes: vec![0; links.weak_links.words_per_row],
            weak_predecessors: vec![0; links.node_count()],
            incoming_edges: vec![0; links.node_count()],
            frontier: Vec::new(),
            next_frontier: Vec::new(),
            paths: Vec::new(),
        }
    }

    /// Searches from `seed_nodes`, which are the ends of the new strong links, and from every node that a seed makes
    /// true. That suffices, because each end of a new chain follows from one end of its new link.
    pub fn find_paths(
        mut self,
        seed_nodes: Vec<usize>,
        token: &CancellationToken,
    ) -> Vec<EdgePath> {
        let seed_count = seed_nodes.len();
        let mut queue = seed_nodes;
        let mut queued_nodes = vec![0; self.true_nodes.len()];
        for &node in &queue {
            set_bit(&mut queued_nodes, node);
        }
        let mut queue_index = 0;
        while let Some(&start) = queue.get(queue_index) {
            if queue_index.is_multiple_of(CANCELLATION_CHECK_INTERVAL) && token.check().is_err() {
                break;
            }
            self.search_from(start);
            if queue_index < seed_count {
                for (word_index, (queued_word, &word)) in
                    queued_nodes.iter_mut().zip(&self.true_nodes).enumerate()
                {
                    queue.extend(iter_word_bits(word_index, word & !*queued_word));
                    *queued_word |= word;
                }
            }
            queue_index += 1;
        }
        self.paths
    }

    fn search_from(&mut self, start: usize) {
        let links = self.links;
        self.false_nodes.fill(0);
        self.true_nodes.fill(0);
        set_bit(&mut self.false_nodes, start);
        self.frontier.clear();
        self.frontier.push(start);
        let mut length = 0;
        while !self.frontier.is_empty() && length < self.max_length {
            length += 1;
            for frontier_index in 0..self.frontier.len() {
                let node = self.frontier[frontier_index];
                for edge_index in links.edge_offsets[node]..links.edge_offsets[node + 1] {
                    self.follow_edge(start, edge_index, length);
                }
            }
            self.frontier.clear();
            std::mem::swap(&mut self.frontier, &mut self.next_frontier);
        }
    }

    /// Follows the edge as strong link number `length` of a chain from `start`, then the weak links from its end.
    #[inline]
    fn follow_edge(&mut self, start: usize, edge_index: usize, length: usize) {
        let links = self.links;
        let edge = links.strong_edges[edge_index];
        let end = edge.to;
        if !self.kind.allows_link(length - 1, edge.requirement) || is_bit_set(&self.true_nodes, end)
        {
            return;
        }
        set_bit(&mut self.true_nodes, end);
        self.incoming_edges[end] = edge_index;
        // A chain is reversible, so it is recorded only from its lower end.
        if (self.kind.min_length()..=self.max_length).contains(&length)
            && end >= start
            && links
                .intersect_exclusions(start, end)
                .fold(0, |union, word| union | word)
                != 0
        {
            self.record_path(start, edge_index);
            if self.scope == SearchScope::Easiest && !self.kind.has_fixed_length() {
                self.max_length = length - 1;
            }
        }
        let word_pairs = self.false_nodes.iter_mut().zip(links.weak_links.row(end));
        for (word_index, (false_word, &word)) in word_pairs.enumerate() {
            for node in iter_word_bits(word_index, word & !*false_word) {
                self.weak_predecessors[node] = end;
                self.next_frontier.push(node);
            }
            *false_word |= word;
        }
    }

    fn record_path(&mut self, start: usize, last_edge_index: usize) {
        let find_previous_edge = |&edge_index: &usize| {
            let node = self.links.strong_edges[edge_index].from;
            (node != start).then(|| self.incoming_edges[self.weak_predecessors[node]])
        };
        let mut path = Vec::from_iter(std::iter::successors(
            Some(last_edge_index),
            find_previous_edge,
        ));
        path.reverse();
        self.paths.push(path);
    }
}
