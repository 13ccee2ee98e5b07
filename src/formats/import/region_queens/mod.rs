//! Reads Region Queens boards: rows of region labels as text or inside JSON, or documents in the native format.
//!
//! `lines` splits a line into rows of labels, `assembler` groups rows into boards, and `record` validates each.

mod assembler;
mod json;
mod label;
mod lines;
mod numbering;
mod reader;
mod record;

pub use reader::RegionReader;
pub use record::RegionRecord;
