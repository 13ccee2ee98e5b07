//! The query and the results that the list exchanges with storage.

use super::*;
use crate::collection::{CachedAnalysis, PuzzleHash, RecordAnalysis};
use crate::storage::StorageRequest;
use crate::sudoku::logic::Rating;

/// A rating that the rater never gives to [`EASY_PUZZLE`], so a record that has it was not rated again.
const CACHED_RATING: Rating = Rating::from_tenths(99);

fn compute_hash(puzzle: &str) -> PuzzleHash {
    PuzzleHash::from_puzzle(parse_session(puzzle).to_puzzle().as_ref())
}

fn create_stored_state(puzzle: &str) -> StoredListState {
    StoredListState {
        query: CollectionQuery::default(),
        analyses: vec![CachedAnalysis {
            puzzle_hash: compute_hash(puzzle),
            analysis: RecordAnalysis {
                verdict: Some(Verdict::Unique),
                rating: Some(CACHED_RATING),
            },
        }],
    }
}

impl TestList {
    /// Returns the puzzles whose results the list has sent to the cache since the last call.
    fn take_cached_hashes(&mut self) -> Vec<PuzzleHash> {
        let mut hashes = Vec::new();
        for request in self.state.take_storage_requests() {
            if let StorageRequest::CacheAnalyses(entries) = request {
                hashes.extend(entries.iter().map(|entry| entry.puzzle_hash));
            }
        }
        hashes.dedup();
        hashes
    }
}

#[test]
fn rate_all_waits_for_the_cache_and_computes_only_what_it_lacks() {
    let mut list = TestList::without_stored_state(&[AMBIGUOUS, EASY_PUZZLE, UNREADABLE]);
    list.send_command(CollectionCommand::SetVisibleRecords(vec![0, 1]));
    list.send_command(CollectionCommand::AnalyzeAll(AnalysisDepth::Ratings));
    list.run_jobs();
    list.state
        .apply_stored_state(create_stored_state(EASY_PUZZLE));
    list.run_jobs();
    assert_eq!(list.state.get_analysis(1).rating, Some(CACHED_RATING));
    assert_eq!(list.take_cached_hashes(), [compute_hash(AMBIGUOUS)]);
}

#[test]
fn stored_filter_needs_no_analysis_if_every_record_is_cached() {
    let mut list = TestList::without_stored_state(&[UNREADABLE, EASY_PUZZLE]);
    let mut stored = create_stored_state(EASY_PUZZLE);
    stored.query.filter = RecordFilter::Level(Level::Extreme);
    list.state.apply_stored_state(stored);
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [1]);
    assert_eq!(list.get_incomplete_reason(), None);
    assert_eq!(list.context.status(), None);
    assert_eq!(list.state.take_storage_requests(), []);
}

#[test]
fn cached_result_does_not_apply_to_a_puzzle_that_was_edited_during_the_lookup() {
    let mut list = TestList::without_stored_state(&[UNSOLVABLE, AMBIGUOUS]);
    list.state
        .apply_stored_state(create_stored_state(UNSOLVABLE));
    list.state.poll_jobs(&mut list.context);
    list.play_record(0, correct_typo);
    list.run_jobs();
    assert_eq!(
        list.state.get_analysis(0).rating.map(Rating::level),
        Some(Level::Easy)
    );
}

#[test]
fn result_of_an_edited_record_is_cached_for_the_edited_puzzle() {
    let mut list = TestList::new(&[UNSOLVABLE, AMBIGUOUS]);
    list.play_record(0, correct_typo);
    list.run_jobs();
    assert_eq!(list.take_cached_hashes(), [compute_hash(EASY_PUZZLE)]);
}

#[test]
fn stored_query_does_not_replace_one_that_the_player_has_set() {
    let mut list = TestList::without_stored_state(&[AMBIGUOUS, EASY_PUZZLE]);
    list.set_filter(RecordFilter::Broken);
    let mut stored = StoredListState::default();
    stored.query.is_reversed = true;
    list.state.apply_stored_state(stored);
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [0]);
}

#[test]
fn stored_order_scrolls_to_the_record_on_the_board() {
    let mut list = TestList::without_stored_state(&[AMBIGUOUS, EASY_PUZZLE, UNSOLVABLE]);
    list.play_record(0, |session| session);
    let mut stored = StoredListState::default();
    stored.query.is_reversed = true;
    list.state.apply_stored_state(stored);
    list.run_jobs();
    assert_eq!(list.state.scroll_request().row, 2);
}
