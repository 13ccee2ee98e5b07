//! Almost locked sets: N cells of a house with N + 1 candidate digits. If such a set lacks one of its digits, it
//! contains all the others.
//!
//! Two sets are linked by a digit if at most one of them can contain it.

mod cell_set;
mod pairs;
mod table;
mod triples;

pub use pairs::{find_als_xz, find_wings};
pub use triples::find_als_xy_wings;
