//! The `regions` subcommands, for Region Queens.

mod command;
mod explain;
mod generate;
mod pipeline;
mod solve;

pub use command::RegionsCommand;
