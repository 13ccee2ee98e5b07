//! Runs the `queendoku-cli` binary.
//!
//! The snapshots of standard output and exit statuses are a compatibility contract with users' scripts.

mod ambiguity;
mod control_characters;
mod diagnose;
mod errors;
mod help;
mod print;
mod process;
mod puzzles;
mod queens;
mod regions;
mod safe_output;
mod streams;
mod sudoku;
