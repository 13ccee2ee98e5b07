//! The Sudoku editor.

mod analysis;
mod assistance;
mod board;
mod browser;
mod command;
mod editor;
mod entry;
mod explanation;
mod feedback;
mod highlight;
mod overlays;
mod results;
mod rule_edit;
mod selection;
#[cfg(test)]
mod tests;

pub use analysis::{ClueAnalysis, UndecidedDisplay};
pub use browser::SolutionBrowser;
pub use command::SudokuCommand;
pub use editor::SudokuEditor;
pub use entry::{EntryLayer, PadKey};
pub use explanation::{Explanation, PositionedStep};
pub use feedback::{DetailLevel, Feedback, Hint, Mistakes};
pub use highlight::CandidateFilter;
pub use rule_edit::RuleEdit;
pub use selection::SelectionMode;
