//! The state and the commands that the editors of N-Queens and Region Queens share.

mod analysis;
mod assistance;
mod command;
mod cursor;
mod explanation;
mod feedback;
mod game;
#[cfg(test)]
mod tests;

pub use command::{GameCommand, Stroke};
pub use cursor::ScrollRequest;
pub use explanation::Explanation;
pub use feedback::{Feedback, Mistakes, ShownStep};
pub use game::QueensGame;
