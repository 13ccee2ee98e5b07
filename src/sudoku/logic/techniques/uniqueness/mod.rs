//! Techniques that assume a unique solution: cells without clues cannot form a deadly pattern, in which two digits
//! could be swapped.

mod bug;
mod extra_candidates;
mod loops;
mod rectangles;

pub use bug::find_bug;
pub use loops::find_unique_loops;
pub use rectangles::find_unique_rectangles;
