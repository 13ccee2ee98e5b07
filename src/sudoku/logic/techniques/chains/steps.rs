//! Runs the chain search and converts its paths to named steps.

use std::collections::HashSet;

use super::kind::ChainKind;
use super::link_graph::LinkGraph;
use super::search::ChainSearch;
use crate::grid::DigitSet;
use crate::search::bits::{is_bit_set, iter_bitset};
use crate::sudoku::logic::context::{TechniqueContext, insert_all};
use crate::sudoku::logic::graph::CandidateGraph;
use crate::sudoku::logic::justification::{
    Chain, ChainNode, Justification, Requirement, StrongLink,
};
use crate::sudoku::logic::{Position, Step, Technique};
use crate::sudoku::{House, HouseKind};

/// A chain with more strong links is reported only if no shorter chain has the same eliminations.
const MAX_REDUNDANT_CHAIN_LENGTH: usize = 3;

pub fn find_chains(context: &mut TechniqueContext<'_>, kind: ChainKind) {
    let position = context.position;
    let graph = context.graph();
    let merge_removed_digits = |house: &House| {
        house.cells.iter().fold(DigitSet::EMPTY, |digits, &cell| {
            digits | context.removed_digits(cell)
        })
    };
    let removed_digits_by_house =
        Vec::from_iter(position.rules.houses().iter().map(merge_removed_digits));
    let is_changed = |requirement: Requirement| match requirement {
        Requirement::Cell(cell) => !context.removed_digits(cell).is_empty(),
        Requirement::House { house, digit } => removed_digits_by_house[house].contains(digit),
    };
    let can_have_new_link = graph
        .requirements
        .iter()
        .enumerate()
        .any(|(index, &requirement)| {
            kind.allows_requirement(requirement)
                && (kind.allows_groups() || graph.requirement_candidates.get(index).len() == 2)
                && is_changed(requirement)
        });
    if !can_have_new_link {
        return;
    }
    let links = LinkGraph::new(position, graph, kind, context.compute_changed_digits());
    // The links of a W-wing depend on their index, so a search from its middle link does not reach its ends.
    let seed_edges = links
        .strong_edges
        .iter()
        .filter(|edge| kind == ChainKind::WWing || is_changed(edge.requirement));
    let mut seed_nodes = Vec::from_iter(seed_edges.map(|edge| edge.from));
    seed_nodes.dedup();
    let mut paths =
        ChainSearch::new(&links, kind, context.scope).find_paths(seed_nodes, context.token);
    paths.sort_by_key(Vec::len);
    let mut known_eliminations = HashSet::new();
    for path in paths {
        let eliminations = list_eliminations(&links, &path);
        let has_new_elimination = insert_all(&mut known_eliminations, &eliminations);
        if has_new_elimination || path.len() <= MAX_REDUNDANT_CHAIN_LENGTH {
            let chain = build_chain(graph, &links, &path);
            context
                .steps
                .extend(build_step(position, graph, kind, chain, &eliminations));
        }
    }
}

fn is_loop(links: &LinkGraph, path: &[usize]) -> bool {
    let start = links.strong_edges[path[0]].from;
    let end = links.strong_edges[path[path.len() - 1]].to;
    is_bit_set(links.weak_links.row(end), start)
}

/// Returns the candidates that both ends of `path` exclude. In a loop, the nodes of each weak link are a pair of ends.
fn list_eliminations(links: &LinkGraph, path: &[usize]) -> Vec<usize> {
    let rotation_count = if is_loop(links, path) { path.len() } else { 1 };
    let iter_eliminations = |rotation: usize| {
        let start = links.strong_edges[path[rotation]].from;
        let end = links.strong_edges[path[(rotation + path.len() - 1) % path.len()]].to;
        iter_bitset(links.intersect_exclusions(start, end))
    };
    (0..rotation_count).flat_map(iter_eliminations).collect()
}

fn build_chain(graph: &CandidateGraph, links: &LinkGraph, path: &[usize]) -> Chain {
    let build_node = |node: usize| {
        let candidates = links.node_candidates.get(node);
        ChainNode {
            cells: candidates
                .iter()
                .map(|&index| graph.candidates[index].cell)
                .collect(),
            digit: graph.candidates[candidates[0]].digit,
        }
    };
    let build_link = |&edge_index: &usize| {
        let edge = links.strong_edges[edge_index];
        StrongLink {
            from: build_node(edge.from),
            to: build_node(edge.to),
            requirement: edge.requirement,
        }
    };
    Chain {
        links: path.iter().map(build_link).collect(),
        is_loop: is_loop(links, path),
    }
}

fn build_step(
    position: &Position,
    graph: &CandidateGraph,
    kind: ChainKind,
    chain: Chain,
    eliminations: &[usize],
) -> Option<Step> {
    let technique = classify_chain(position, kind, &chain)?;
    let inference_count = 2 * chain.links.len();
    let eliminations = eliminations
        .iter()
        .map(|&index| graph.candidates[index])
        .collect();
    let step = Step::from_eliminations(technique, eliminations, || Justification::Chain(chain))?;
    if kind.has_fixed_length() {
        Some(step)
    } else {
        Some(step.with_length_penalty(inference_count))
    }
}

fn has_group(chain: &Chain) -> bool {
    chain
        .links
        .iter()
        .any(|link| link.from.cells.len() > 1 || link.to.cells.len() > 1)
}

/// Returns `None` for a chain that another finder reports.
fn classify_chain(position: &Position, kind: ChainKind, chain: &Chain) -> Option<Technique> {
    let has_equal_end_digits =
        chain.links[0].from.digit == chain.links[chain.links.len() - 1].to.digit;
    match kind {
        ChainKind::TwoLinks => classify_two_links(position, chain),
        ChainKind::XyWing => has_equal_end_digits.then_some(Technique::XyWing),
        ChainKind::WWing => has_equal_end_digits.then_some(Technique::WWing),
        ChainKind::XChain => Some(Technique::XChain),
        ChainKind::XyChain => Some(Technique::XyChain),
        ChainKind::Mixed if chain.is_loop => Some(Technique::AlternatingLoop),
        ChainKind::Mixed => Some(Technique::AlternatingChain),
        ChainKind::Grouped if !has_group(chain) => None,
        ChainKind::Grouped if chain.is_loop => Some(Technique::GroupedLoop),
        ChainKind::Grouped => Some(Technique::GroupedChain),
    }
}

fn classify_two_links(position: &Position, chain: &Chain) -> Option<Technique> {
    use HouseKind::{Column, Row};
    let house_kinds = [0, 1].map(|index| match chain.links[index].requirement {
        Requirement::House { house, .. } => Some(position.rules.houses()[house].kind),
        Requirement::Cell(_) => None,
    });
    match house_kinds {
        // With a group, links in parallel lines form a finned fish.
        [Some(Row), Some(Row)] | [Some(Column), Some(Column)] => {
            (!has_group(chain)).then_some(Technique::Skyscraper)
        }
        [Some(Row), Some(Column)] | [Some(Column), Some(Row)] => Some(Technique::TwoStringKite),
        _ if has_group(chain) => Some(Technique::EmptyRectangle),
        _ => Some(Technique::TurbotFish),
    }
}
