//! Messages for the `formats` module.

mod document;
mod export;
mod foreign;
mod grid;
mod output;
mod read;

pub use read::format_file_message;
