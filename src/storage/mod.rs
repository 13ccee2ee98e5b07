//! The state directory, and Save.
//!
//! [`AutosaveWriter`] executes [`StorageRequest`]s, and [`AutosaveService`] runs it on a thread. The directory holds:
//!
//! - `boards/`: one autosave per session (`repository.rs`, with its header in `stored_header.rs`)
//! - `cache/`: verdicts and ratings (`analysis_cache.rs`)
//! - `list-queries-1.json`: the filters and order of each list (`list_queries.rs`)
//! - `lists/`: pasted and generated lists (`lists.rs`)
//! - `preferences.json` (`preferences.rs`)
//! - `times.jsonl`: finished games (`game_log.rs`, with its lines in `finished_game.rs`)

mod analysis_cache;
mod document;
mod error;
mod finished_game;
mod game_log;
mod header;
mod list_queries;
mod lists;
mod preferences;
mod protocol;
mod repository;
mod service;
mod stored_header;
#[cfg(test)]
mod tests;
mod write_set;
mod writer;

pub use document::{OutputTarget, OverwritePolicy, format_file_name};
pub use error::StorageError;
pub use finished_game::{FinishedGame, GameCategory};
pub use header::{ListOrigin, SavedFile, SessionHeader, SessionId, SessionSnapshot, StoredSession};
pub use lists::{StoredList, UnsavedList};
pub use preferences::{Preferences, Settings, ThemePreference};
pub use protocol::{StorageRequest, StorageResponse, StoredListState};
pub use service::AutosaveService;
pub use writer::{AutosaveWriter, RestoredState};
