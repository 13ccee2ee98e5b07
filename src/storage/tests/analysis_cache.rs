//! The cache of verdicts and ratings.

use std::ops::Range;

use tempfile::tempdir;

use super::*;
use crate::collection::{CachedAnalysis, PuzzleHash, RecordAnalysis};
use crate::storage::analysis_cache::AnalysisCache;
use crate::sudoku::logic::Rating;
use crate::sudoku::solver::Verdict;

const FILE_PATH: &str = "cache/analyses.bin";

/// Returns one entry for each of `hashes`, with every kind of result among any four in a row.
fn create_entries(hashes: Range<u64>) -> Vec<CachedAnalysis> {
    let create_entry = |hash: u64| {
        let (verdict, rating) = match hash % 4 {
            0 => (Verdict::None, None),
            1 => (Verdict::Multiple, None),
            2 => (Verdict::Unique, None),
            _ => (Verdict::Unique, Some(Rating::BEYOND_LOGIC)),
        };
        CachedAnalysis {
            puzzle_hash: PuzzleHash(hash),
            analysis: RecordAnalysis {
                verdict: Some(verdict),
                rating,
            },
        }
    };
    hashes.map(create_entry).collect()
}

#[test]
fn entries_of_a_build_with_another_rater_are_ignored() {
    let directory = tempdir().unwrap();
    let other_cache = AnalysisCache::with_parameters(directory.path(), "another rater", 1 << 20);
    let cache = AnalysisCache::new(directory.path());
    other_cache.append_entries(&create_entries(0..4)).unwrap();
    cache.append_entries(&create_entries(4..8)).unwrap();
    assert_eq!(cache.read_entries(), create_entries(4..8));
    assert_eq!(other_cache.read_entries(), create_entries(0..4));
}

#[test]
fn damage_to_any_byte_discards_only_its_block() {
    let directory = tempdir().unwrap();
    let cache = AnalysisCache::new(directory.path());
    let path = directory.path().join(FILE_PATH);
    cache.append_entries(&create_entries(0..4)).unwrap();
    let block = fs::read(&path).unwrap();
    for offset in 0..block.len() {
        let mut flipped_block = block.clone();
        flipped_block[offset] ^= 1;
        for damaged_block in [&flipped_block[..], &block[..offset]] {
            fs::write(&path, damaged_block).unwrap();
            cache.append_entries(&create_entries(4..8)).unwrap();
            assert_eq!(
                cache.read_entries(),
                create_entries(4..8),
                "offset {offset}"
            );
        }
    }
}

#[test]
fn full_cache_drops_its_oldest_entries() {
    const MAX_FILE_BYTES: u64 = 1000;
    let directory = tempdir().unwrap();
    let cache = AnalysisCache::with_parameters(directory.path(), "rater", MAX_FILE_BYTES);
    for first_hash in (0..1000).step_by(10) {
        cache
            .append_entries(&create_entries(first_hash..first_hash + 10))
            .unwrap();
    }
    let files = fs::read_dir(directory.path().join("cache")).unwrap();
    let total_bytes: u64 = files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    assert!(total_bytes <= 2 * MAX_FILE_BYTES, "{total_bytes}");
    assert!(cache.read_entries().ends_with(&create_entries(920..1000)));
}

#[test]
fn concurrent_windows_lose_no_entries() {
    let directory = tempdir().unwrap();
    std::thread::scope(|scope| {
        for hashes in [0..4000, 4000..8000] {
            let cache = AnalysisCache::new(directory.path());
            scope.spawn(move || {
                for chunk in create_entries(hashes).chunks(20) {
                    cache.append_entries(chunk).unwrap();
                }
            });
        }
    });
    let mut entries = AnalysisCache::new(directory.path()).read_entries();
    entries.sort_by_key(|entry| entry.puzzle_hash);
    assert_eq!(entries, create_entries(0..8000));
}

#[test]
fn failure_to_write_the_cache_is_not_reported() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("cache"), "").unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    write_now(
        &mut writer,
        StorageRequest::CacheAnalyses(create_entries(0..4)),
    );
    assert!(!writer.is_failing());
}
