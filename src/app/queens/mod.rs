//! The editor of an N-Queens board.

mod analysis;
mod command;
mod editor;
mod listing;
#[cfg(test)]
mod tests;

pub use analysis::Verdict;
pub use command::QueensCommand;
pub use editor::{MAX_GALLERY_SIZE, QueensEditor};
