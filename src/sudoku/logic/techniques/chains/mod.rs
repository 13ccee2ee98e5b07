//! Alternating inference chains: if one end is false the other is true, so a candidate that both exclude is false.
//!
//! One breadth-first search finds all of them. The kinds differ in the links that it may follow.

mod kind;
mod link_graph;
mod search;
mod steps;

pub use kind::ChainKind;
pub use steps::find_chains;
