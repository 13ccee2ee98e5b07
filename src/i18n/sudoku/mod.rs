//! Wording for the `sudoku` module.

mod diagnosis;
mod generator;
mod repair;
mod rules;

pub use diagnosis::{DiagnosisDetail, format_diagnosis};
pub use repair::{format_repair, format_repair_label};
pub use rules::{format_extra_rules, format_verdict_basis};
