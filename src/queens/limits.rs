//! Limits on the board size.

/// The largest size of a queens board that has queens or blocked squares, or that is searched.
pub const MAX_SIZE: usize = 1_000;
/// The largest size of an empty queens board, for which one solution is constructed without a search.
pub const MAX_EMPTY_SIZE: usize = 10_000_000;
/// The largest size of a queens board whose solutions can be counted.
pub const MAX_COUNT_SIZE: usize = 32;
