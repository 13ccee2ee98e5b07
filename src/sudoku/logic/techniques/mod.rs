//! The finders: one file or directory for each mechanism.
//!
//! To add a technique, add its `Technique` variant and, if none fits, a `Justification`. Then write a function that
//! stores its steps in a `TechniqueContext`, and register it in `registry.rs`.

mod almost_locked;
mod cages;
mod chains;
mod colouring;
mod direct;
mod fish;
mod forcing;
mod locked_candidates;
mod registry;
mod singles;
mod subsets;
mod sue_de_coq;
mod uniqueness;

pub use registry::{FORCING_FINDERS, PATTERN_FINDERS};
