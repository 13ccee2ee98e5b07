//! Wording for the `collection` module.

use super::{Localize, message};
use crate::collection::{IncompleteReason, PlayFilter, RecordFilter, SortKey};
use crate::sudoku::solver::Verdict;

impl Localize for IncompleteReason {
    fn localize(&self) -> String {
        match *self {
            Self::NotLoaded => message!("list-incomplete-not-loaded"),
            Self::NotRated { remaining_count } => {
                message!("list-incomplete-not-rated", count = remaining_count)
            }
            Self::NotSolved { remaining_count } => {
                message!("list-incomplete-not-solved", count = remaining_count)
            }
            Self::QueryPending => message!("list-incomplete-query-pending"),
            Self::ProgressPending => message!("list-incomplete-progress-pending"),
        }
    }
}

/// Returns the sentence that warns of an export from an incomplete list.
pub fn format_incomplete_warning(reason: IncompleteReason) -> String {
    message!("list-incomplete-warning", reason = reason.localize())
}

impl Localize for RecordFilter {
    fn localize(&self) -> String {
        match self {
            Self::All => message!("list-filter-all"),
            Self::Verdict(Verdict::Unique) => message!("list-filter-unique"),
            Self::Verdict(Verdict::None) => message!("list-filter-no-solution"),
            Self::Verdict(Verdict::Multiple) => message!("list-filter-multiple"),
            Self::Level(level) => level.localize_capitalized(),
            Self::Unreadable => message!("list-filter-unreadable"),
            Self::Broken => message!("list-filter-broken"),
        }
    }
}

impl Localize for PlayFilter {
    fn localize(&self) -> String {
        match self {
            Self::All => message!("list-play-filter-all"),
            Self::Unsolved => message!("list-play-filter-unsolved"),
            Self::Started => message!("list-play-filter-started"),
        }
    }
}

impl Localize for SortKey {
    fn localize(&self) -> String {
        match self {
            Self::FileOrder => message!("list-sort-file-order"),
            Self::Label => message!("list-sort-label"),
            Self::ClueCount => message!("list-sort-clue-count"),
            Self::Verdict => message!("list-sort-verdict"),
            Self::Rating => message!("list-sort-rating"),
        }
    }
}
