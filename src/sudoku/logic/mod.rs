//! Solves by human techniques, one justified step at a time, and rates a puzzle by its hardest step.
//!
//! No code here reads a solution. A few general mechanisms in `techniques/` find the steps and name their special
//! cases. A step is data: `i18n` words it, and [`Figure`] describes its diagram.

mod combinations;
mod context;
mod figure;
mod finder;
mod graph;
pub(crate) mod justification;
mod path;
mod position;
mod rating;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use figure::{Figure, Link};
pub use justification::Candidate;
pub use path::{
    SolutionPath, compute_path, count_techniques, find_all_steps, find_easiest_step, rate_puzzle,
};
pub use position::{Position, Uniqueness};
pub use rating::{Level, Rating};
pub use step::Step;
pub use technique::Technique;
