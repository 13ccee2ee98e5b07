//! A list of puzzles: its records, the player's progress on them, and queries and analyses over them.
//!
//! Progress is keyed by [`PuzzleHash`], not by file or row. Identical puzzles therefore share it, and it is unaffected
//! when a file is renamed or reordered. The exception is a record with entries in its file: see [`ProgressKey`].

mod analysis;
mod cache;
mod hash;
mod list_puzzle;
mod listed_puzzle;
mod progress;
mod query;
mod records;
mod results;
mod selection;
#[cfg(test)]
mod tests;

pub use analysis::{
    AnalysisDepth, AnalyzedRecord, RecordAnalysis, analyze_records, find_unanalyzed_records,
    preview_records,
};
pub use cache::{CachedAnalysis, match_cached_analyses};
pub use hash::{LabelsHash, PuzzleHash, compute_fnv1a};
pub use listed_puzzle::ListedPuzzle;
pub use progress::{PlayState, Progress, ProgressKey, ProgressStatus};
pub use query::{CollectionQuery, PlayFilter, RecordFilter, SortKey};
pub use records::Collection;
pub use results::RESULTS_HEADER;
pub use selection::{IncompleteReason, SelectedRecord, Selection};
