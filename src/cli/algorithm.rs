//! The `--algorithm` option of `solve` and `queens solve`.

use clap::{Args, ValueEnum};

use super::help::help_message;
use crate::search::backtrack::Algorithm;

#[derive(Args)]
pub struct AlgorithmOption {
    #[arg(long, value_enum, default_value_t, help = help_message!("cli-help-algorithm"))]
    algorithm: AlgorithmValue,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum AlgorithmValue {
    #[default]
    #[value(help = help_message!("cli-help-algorithm-auto"))]
    Auto,
    #[value(help = help_message!("cli-help-algorithm-backtracking"))]
    Backtracking,
    #[value(help = help_message!("cli-help-algorithm-fewest-candidates"))]
    FewestCandidates,
}

impl AlgorithmOption {
    /// Returns the selected textbook algorithm, or `None` for the fast solver.
    pub fn textbook_algorithm(&self) -> Option<Algorithm> {
        match self.algorithm {
            AlgorithmValue::Auto => None,
            AlgorithmValue::Backtracking => Some(Algorithm::Backtracking),
            AlgorithmValue::FewestCandidates => Some(Algorithm::FewestCandidates),
        }
    }
}
