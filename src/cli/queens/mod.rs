//! The `queens` subcommand.

mod command;
mod count;
mod drawing;
mod input;
mod list;
mod solution;
mod solve;

pub use command::QueensCommand;
pub use input::parse_number_pair;
