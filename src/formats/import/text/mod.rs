//! The stages that only text needs: from lines to grids of tokens, with their captions.

mod assemble;
mod captions;
mod cells;
mod classify;
mod markup;
mod normalize;
mod reader;
mod remnants;
mod row;
mod runs;
mod stubs;
mod table;
mod unread;

pub use normalize::normalize_characters;
pub use reader::TextReader;
pub use runs::{decode_run, is_grid_run};
