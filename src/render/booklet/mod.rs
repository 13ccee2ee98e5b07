//! PDF booklets: puzzles laid out on pages, optionally followed by their solutions.

mod layout;
mod pages;
mod print;
mod print_puzzle;
mod queens;
mod sudoku;

pub use layout::{BookletLayout, MAX_BOOKLET_PUZZLES, PUZZLES_PER_PAGE_OPTIONS, Paper};
#[cfg(test)]
pub use print::Booklet;
pub use print::{PrintError, PrintJob};
