//! The techniques, and the order in which they are tried.

mod chains;
mod confinement;
mod selection;
mod wipe_out;

pub use selection::{Depth, find_step};
