//! The job that writes a session or a list to a file in another format.

mod error;
mod job;
mod request;
#[cfg(test)]
mod tests;

pub use job::{ExportUpdate, export_to_file};
pub use request::{ExportFormat, ExportSource};
