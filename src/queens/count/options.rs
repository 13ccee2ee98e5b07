//! The parameters and results of a count.

/// One of several disjoint parts of a count. The results of all parts add up to the whole count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partition {
    pub(super) index: u64,
    pub(super) count: u64,
}

impl Partition {
    /// The whole count.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Returns the part with the zero-based `index` among `count` parts, or `None` unless `index` is below `count`.
    pub fn new(index: u64, count: u64) -> Option<Self> {
        (index < count).then_some(Self { index, count })
    }
}

/// Options for [`Board::count_solutions`](crate::queens::Board::count_solutions).
#[derive(Clone, Copy)]
pub struct CountOptions<'a> {
    /// Also counts the solutions up to rotation and reflection, which is slow unless the board is empty. The default
    /// is false.
    pub include_distinct: bool,
    /// The part to count. The default is [`Partition::WHOLE`].
    pub partition: Partition,
    /// The maximum number of threads, including the calling one. The default is 1, and 0 is treated as 1.
    pub thread_count: usize,
    /// Receives progress reports, from any of the threads.
    pub on_progress: Option<&'a (dyn Fn(CountProgress) + Sync)>,
}

impl Default for CountOptions<'_> {
    fn default() -> Self {
        Self {
            include_distinct: false,
            partition: Partition::WHOLE,
            thread_count: 1,
            on_progress: None,
        }
    }
}

/// The progress of a running count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountProgress {
    /// From 0 to 1. Tasks run in a shuffled order, so the completed ones are a representative sample of the work.
    pub completed_fraction: f64,
    /// The number of solutions found so far.
    pub solution_count: u128,
}

/// The result of a count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolutionTotals {
    /// The number of solutions.
    pub total: u128,
    /// The number of solutions up to rotation and reflection, if [`CountOptions::include_distinct`] was set.
    pub distinct: Option<u128>,
}
