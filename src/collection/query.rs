//! Searches, filters and sorts records.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::analysis::{AnalysisDepth, RecordAnalysis};
use super::hash::PuzzleHash;
use super::list_puzzle::ListPuzzle;
use super::progress::PlayState;
use super::records::Collection;
use crate::game::{PuzzleKind, dispatch_kind};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;

/// The condition that a record must meet to be listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordFilter {
    #[default]
    All,
    Verdict(Verdict),
    Level(Level),
    Unreadable,
    /// The record is unreadable, or has no solution or several.
    Broken,
}

/// The condition on the player's progress that a record must meet to be listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum PlayFilter {
    #[default]
    All,
    /// The record is readable, and the player has not solved it. That includes one that Solve filled.
    Unsolved,
    /// The record has [`PlayState::Started`].
    Started,
}

/// The order of the listed records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum SortKey {
    #[default]
    FileOrder,
    /// By title.
    Label,
    /// The Sudoku with the fewest clues first, or the smallest board of another type.
    ClueCount,
    /// Unreadable records, then those with no solution, one and several.
    Verdict,
    /// Easiest first.
    Rating,
}

/// Selects and orders the records of a collection. The default lists all of them in file order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CollectionQuery {
    /// Text that a label must contain, ignoring case, or the one-based number of a record.
    pub search_text: String,
    pub filter: RecordFilter,
    pub play_filter: PlayFilter,
    pub sort_key: SortKey,
    pub is_reversed: bool,
}

impl CollectionQuery {
    /// Returns the analysis that the filter and the sort key need of every record.
    pub fn required_depth(&self) -> Option<AnalysisDepth> {
        match (self.filter, self.sort_key) {
            (RecordFilter::Level(_), _) | (_, SortKey::Rating) => Some(AnalysisDepth::Ratings),
            (RecordFilter::Verdict(_) | RecordFilter::Broken, _) | (_, SortKey::Verdict) => {
                Some(AnalysisDepth::Verdicts)
            }
            _ => None,
        }
    }

    /// Returns the indices of the matching records in order. `analyses` has one element per record.
    ///
    /// A record whose original puzzle is in `exempt_hashes` passes the play filter whatever its progress.
    pub fn find_records(
        &self,
        collection: &Collection,
        analyses: &[RecordAnalysis],
        exempt_hashes: &BTreeSet<PuzzleHash>,
        token: &CancellationToken,
    ) -> Result<Vec<u32>, Interrupted> {
        let search_text = self.search_text.trim().to_lowercase();
        let record_number = search_text
            .trim_start_matches("puzzle")
            .replace([',', ' ', '#'], "")
            .parse()
            .ok();
        let matches_search = |index: usize| {
            search_text.is_empty()
                || record_number == Some(index + 1)
                || collection
                    .get_labels(index)
                    .iter()
                    .any(|label| label.to_lowercase().contains(&search_text))
        };
        let matches_play_filter = |index: usize| {
            self.play_filter.matches_record(collection, index)
                || collection
                    .get_original_hash(index)
                    .is_some_and(|hash| exempt_hashes.contains(&hash))
        };
        let mut indices = Vec::new();
        for (index, &analysis) in analyses.iter().enumerate() {
            token.check()?;
            if self.filter.matches_record(collection, index, analysis)
                && matches_play_filter(index)
                && matches_search(index)
            {
                indices.push(index as u32);
            }
        }
        self.sort_key
            .sort_indices(&mut indices, collection, analyses);
        if self.is_reversed {
            indices.reverse();
        }
        Ok(indices)
    }
}

impl PlayFilter {
    /// Returns true if the record at `index` meets the condition.
    pub fn matches_record(self, collection: &Collection, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Unsolved => collection.is_unsolved(index),
            Self::Started => collection.get_play_state(index) == PlayState::Started,
        }
    }
}

impl RecordFilter {
    /// Iterates over every filter, in the order of the menu.
    pub fn iter() -> impl Iterator<Item = Self> {
        let verdict_filters = [
            Self::All,
            Self::Verdict(Verdict::Unique),
            Self::Broken,
            Self::Verdict(Verdict::None),
            Self::Verdict(Verdict::Multiple),
            Self::Unreadable,
        ];
        verdict_filters
            .into_iter()
            .chain(Level::VARIANTS.iter().copied().map(Self::Level))
    }

    /// Returns false if no record of `kind` can meet the condition.
    pub fn applies_to(self, kind: PuzzleKind) -> bool {
        match self {
            Self::Level(level) => dispatch_kind!(kind, P => P::LEVELS).contains(&level),
            _ => true,
        }
    }

    fn matches_record(
        self,
        collection: &Collection,
        index: usize,
        analysis: RecordAnalysis,
    ) -> bool {
        let is_unreadable = || collection.get_original(index).error().is_some();
        match self {
            Self::All => true,
            Self::Verdict(verdict) => analysis.verdict == Some(verdict),
            Self::Level(level) => analysis
                .rating
                .is_some_and(|rating| rating.level() == level),
            Self::Unreadable => is_unreadable(),
            Self::Broken => analysis.is_broken() || is_unreadable(),
        }
    }
}

impl SortKey {
    fn sort_indices(
        self,
        indices: &mut [u32],
        collection: &Collection,
        analyses: &[RecordAnalysis],
    ) {
        match self {
            Self::FileOrder => {}
            Self::Label => indices.sort_by_cached_key(|&index| {
                // A trailing number is compared by its length first, so that 9 precedes 10.
                let title = collection
                    .get_labels(index as usize)
                    .title
                    .unwrap_or_default();
                let stem = title.trim_end_matches(|character: char| character.is_ascii_digit());
                (stem, title.len(), title)
            }),
            Self::ClueCount => indices.sort_by_cached_key(|&index| {
                collection
                    .get_puzzle(index as usize)
                    .map_or(0, |puzzle| puzzle.compute_sort_size() as u16)
            }),
            Self::Verdict => indices.sort_by_key(|&index| analyses[index as usize].verdict),
            Self::Rating => indices.sort_by_key(|&index| analyses[index as usize].rating),
        }
    }
}
