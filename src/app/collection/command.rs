//! The inputs of the open list.

use crate::collection::{AnalysisDepth, CollectionQuery};

/// A command from the list's panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CollectionCommand {
    /// Changes the search text, the filter or the order.
    SetQuery(CollectionQuery),
    /// Solve all, or Rate all.
    AnalyzeAll(AnalysisDepth),
    /// Reports the indices of the records on screen, which are analyzed first.
    SetVisibleRecords(Vec<usize>),
}

/// The rows that an export takes, as they are filtered and sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListScope {
    All,
    /// The selected row and those after it.
    FromCurrent,
}
