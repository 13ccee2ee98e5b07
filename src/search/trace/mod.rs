//! A textbook search with statistics, which can be stepped in both directions in bounded memory.

mod frame;
mod replay;
mod statistics;

pub use frame::Frame;
pub use replay::{StopCondition, Trace, TracedSearch};
pub use statistics::{DepthRange, MAX_TREE_NODES, MAX_VALUES, Statistics, TreeNode};
