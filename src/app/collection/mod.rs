//! The open list: its records, their analysis, the rows that the query selects, and the player's progress.

mod analyzer;
mod command;
mod export;
mod navigation;
mod persistence;
mod progress;
mod restore;
mod rows;
mod state;
#[cfg(test)]
mod tests;

pub use command::{CollectionCommand, ListScope};
pub use rows::ScrollRequest;
pub use state::CollectionState;
