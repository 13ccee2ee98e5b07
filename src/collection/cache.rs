//! Applies the results of earlier runs to the records of a collection.

use std::collections::HashMap;

use super::analysis::RecordAnalysis;
use super::hash::PuzzleHash;
use super::records::Collection;
use crate::search::{CancellationToken, Interrupted};

/// The results for one puzzle, which hold for every record of it in any list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CachedAnalysis {
    /// The hash of the puzzle that was analyzed.
    pub puzzle_hash: PuzzleHash,
    pub analysis: RecordAnalysis,
}

/// Returns one element per record of `collection`, with what `entries` hold for its puzzle.
pub fn match_cached_analyses(
    collection: &Collection,
    entries: &[CachedAnalysis],
    token: &CancellationToken,
) -> Result<Vec<RecordAnalysis>, Interrupted> {
    let mut analyses_by_hash = HashMap::with_capacity(collection.len());
    for index in 0..collection.len() {
        token.check()?;
        if let Some(hash) = collection.get_puzzle_hash(index) {
            analyses_by_hash.insert(hash, RecordAnalysis::default());
        }
    }
    for entry in entries {
        if let Some(analysis) = analyses_by_hash.get_mut(&entry.puzzle_hash) {
            *analysis = entry.analysis.or(*analysis);
        }
    }
    token.check()?;
    let get_analysis = |index| {
        let hash = collection.get_puzzle_hash(index);
        hash.map_or_default(|hash| analyses_by_hash[&hash])
    };
    Ok((0..collection.len()).map(get_analysis).collect())
}
