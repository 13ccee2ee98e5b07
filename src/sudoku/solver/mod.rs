//! Finds and counts solutions: classic 9×9 puzzles with the SIMD solver, all others with the general solver.

mod classic;
mod driver;
mod general;
mod outcome;
mod propagator;
mod sat_encoding;
#[cfg(test)]
mod tests;

pub use driver::Solver;
pub use outcome::{BatchSolutions, FoundSolution, Solution, SolutionCount, Verdict};
