//! Sudoku: the rules, the puzzle, the solvers and the generator.

pub mod diagnosis;
pub mod generator;
pub mod logic;
pub mod solver;
pub mod textbook;

mod cage_total;
mod defect;
mod houses;
mod puzzle;
mod rules;
mod sums;
mod symbols;
#[cfg(test)]
mod tests;
mod variant;

pub use defect::{DefectKind, RuleDefect};
pub use houses::{House, HouseKind};
pub use puzzle::{Puzzle, PuzzleError, PuzzleRef};
pub use rules::Rules;
pub use sums::{Sum, SumSource};
pub use symbols::Symbols;
pub use variant::{Cage, ExtraRule, RulesError, Switch, Variant};
