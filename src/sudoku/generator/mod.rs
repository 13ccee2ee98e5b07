//! Generates puzzles with exactly one solution.
//!
//! A puzzle depends only on its configuration, seed and index, on every machine. Changing the order or the integer
//! type of any call to the random number generator changes the puzzles of published seeds.

mod config;
mod draft;
mod jigsaw;
mod killer;
mod removal;
#[cfg(test)]
mod tests;

pub use config::{GenerationError, GeneratorConfig, Symmetry, VariantKind};
