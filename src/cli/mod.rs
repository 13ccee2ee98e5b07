//! The command line.
//!
//! Each subcommand has a file with its arguments and a `run` method, and is listed in `command.rs`.

mod command;

mod completions;
mod convert;
mod count;
mod diagnose;
mod explain;
mod generate;
mod generation_pipeline;
mod hints;
mod print;
mod queens;
mod rate;
mod solve;

mod algorithm;
mod error;
mod exit_status;
mod help;
mod input;
mod numbers;
mod options;
mod output;
mod pipeline;
mod progress;
mod read_options;
mod redirection;
mod regions;
mod report;
mod steps;

pub use command::main;
