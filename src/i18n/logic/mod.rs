//! Wording for the `sudoku::logic` module. Hints are for players, so they use plain language.

mod formatter;
mod inferences;
mod names;
mod patterns;
mod step;
#[cfg(test)]
mod tests;

pub use formatter::StepFormatter;
pub use names::format_technique_description;
pub use step::format_path_ending;
