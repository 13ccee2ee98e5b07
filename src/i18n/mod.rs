//! Every sentence that a user reads.
//!
//! The text is in the Fluent files under `assets/locales/`. `message!` formats one message. The files named after
//! other modules word those modules' values: they implement [`Localize`], and `Display` for their errors.

mod catalog;
mod collection;
mod formats;
mod functions;
mod game;
mod grid;
mod lists;
mod localize;
mod logic;
mod name_cache;
mod queens;
mod queens_logic;
mod region_queens;
mod search;
mod sudoku;
#[cfg(test)]
mod tests;

pub(crate) use catalog::{format_message, message};
pub use collection::format_incomplete_warning;
pub use formats::format_file_message;
pub use game::{PuzzleNames, format_record_title};
pub use lists::{join_with_and, join_with_commas, join_with_or};
pub use localize::Localize;
pub(crate) use localize::impl_display;
pub use logic::{StepFormatter, format_path_ending, format_technique_description};
pub use name_cache::get_technique_heading;
pub use queens_logic::QueensStepFormatter;
pub use search::format_remaining_time;
pub use sudoku::{
    DiagnosisDetail, format_diagnosis, format_extra_rules, format_repair, format_repair_label,
    format_verdict_basis,
};
