//! Forcing chains and nets: assume a candidate, propagate its consequences, and keep the shortest proof of a
//! contradiction.

mod proof;
mod propagation;
mod steps;
mod trial;

pub use steps::find_refutations;
pub use trial::PropagationLevel;
