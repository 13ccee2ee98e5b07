//! The SIMD solver for classic 9×9 puzzles, which runs one depth-first search in each 16-bit lane.
//!
//! `sweep` propagates in all lanes at once, `lanes` transposes its result, and `scheduler` then branches, backtracks
//! and distributes work lane by lane. `watchdog` handles cancellation, timeouts and stalled searches.

mod lanes;
mod scheduler;
mod search;
mod speculation;
mod sweep;
mod watchdog;

pub use scheduler::search_batch;
pub use search::{Buffers, Request, is_supported};
