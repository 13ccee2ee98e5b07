//! Explains why a puzzle has no solution or several, and finds the repairs that leave exactly one.
//!
//! A repair undoes one typing error. `candidates` and `cage_sums` enumerate repairs, `likelihood` orders them,
//! `search` verifies them in that order, and `ranking` refines the order of the best.

mod batch_solver;
mod cage_sums;
mod candidates;
mod conflict;
mod likelihood;
mod minimization;
mod propagation;
mod quick_conflict;
mod ranking;
mod redundancy;
mod repair;
mod search;
mod solution_sample;
mod symmetry;

pub use conflict::{Conflict, ConflictCause};
pub use redundancy::{find_redundant_clues, find_removable_clues};
pub use repair::{CageChange, ClueChange, Placement, Repair, ShiftDirection};
pub use search::{Diagnosis, diagnose_puzzle, stream_diagnosis};

/// The largest side for which a diagnosis runs the optional searches, which need hundreds of solver calls.
const MAX_SMALL_SIDE: usize = 9;
