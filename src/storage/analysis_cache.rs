//! The verdicts and ratings that have been found, keyed by puzzle hash.
//!
//! The cache is a log of blocks, each appended with one write, so windows need no lock. When the current file is full
//! it replaces the previous one. A block that is damaged, or that a build with another solver or rater wrote, is
//! skipped. The cache holds no work, so no failure is reported or retried.
//!
//! | Part of a block | Bytes |
//! |---|---|
//! | [`BLOCK_MARKER`], the build's fingerprint | 8, 16 |
//! | The number of entries | 4 |
//! | Each entry: the puzzle hash, the verdict, the rating in tenths or [`NO_RATING`] | 8, 1, 1 |
//! | The FNV-1a hash of the entries | 8 |
//!
//! Integers are little-endian.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::collection::{CachedAnalysis, PuzzleHash, RecordAnalysis, compute_fnv1a};
use crate::sudoku::logic::Rating;
use crate::sudoku::solver::Verdict;

const CACHE_DIRECTORY: &str = "cache";
const CURRENT_FILE_NAME: &str = "analyses.bin";
const PREVIOUS_FILE_NAME: &str = "analyses.old.bin";
/// Its last byte is the version of the layout.
const BLOCK_MARKER: &[u8] = b"QDKANLY1";
/// A hash of the solver's and the rater's source, from `build.rs`.
const BUILD_FINGERPRINT: &str = env!("QUEENDOKU_ANALYSIS_FINGERPRINT");
const ENTRY_BYTES: usize = 10;
const MAX_BLOCK_ENTRY_COUNT: usize = 10_000;
/// The size limit of each of the two files, which holds over two million entries.
const MAX_FILE_BYTES: u64 = 24 << 20;
/// A verdict is stored as its index in this array.
const VERDICTS: [Verdict; 3] = [Verdict::None, Verdict::Unique, Verdict::Multiple];
const NO_RATING: u8 = u8::MAX;

/// Reads and appends to the cache in a state directory.
pub(super) struct AnalysisCache {
    directory: PathBuf,
    /// The bytes that start each block of this build.
    block_prefix: Vec<u8>,
    max_file_bytes: u64,
}

impl AnalysisCache {
    pub fn new(state_directory: &Path) -> Self {
        Self::with_parameters(state_directory, BUILD_FINGERPRINT, MAX_FILE_BYTES)
    }

    pub fn with_parameters(state_directory: &Path, fingerprint: &str, max_file_bytes: u64) -> Self {
        Self {
            directory: state_directory.join(CACHE_DIRECTORY),
            block_prefix: [BLOCK_MARKER, fingerprint.as_bytes()].concat(),
            max_file_bytes,
        }
    }

    /// Returns the entries of every valid block, oldest first.
    pub fn read_entries(&self) -> Vec<CachedAnalysis> {
        let mut entries = Vec::new();
        for name in [PREVIOUS_FILE_NAME, CURRENT_FILE_NAME] {
            let bytes = self.read_file(name).unwrap_or_default();
            for offset in memchr::memmem::find_iter(&bytes, &self.block_prefix) {
                let block = parse_block(&bytes[offset + self.block_prefix.len()..]);
                entries.extend(block.unwrap_or_default().iter().filter_map(decode_entry));
            }
        }
        entries
    }

    fn read_file(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = File::open(self.directory.join(name))?;
        file.take(self.max_file_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn append_entries(&self, entries: &[CachedAnalysis]) -> io::Result<()> {
        fs::create_dir_all(&self.directory)?;
        let path = self.directory.join(CURRENT_FILE_NAME);
        for chunk in entries.chunks(MAX_BLOCK_ENTRY_COUNT) {
            let block = self.format_block(chunk);
            let file_bytes = path.metadata().map_or(0, |metadata| metadata.len());
            if file_bytes + block.len() as u64 > self.max_file_bytes {
                fs::rename(&path, self.directory.join(PREVIOUS_FILE_NAME))?;
            }
            let mut file = File::options().create(true).append(true).open(&path)?;
            file.write_all(&block)?;
        }
        Ok(())
    }

    fn format_block(&self, entries: &[CachedAnalysis]) -> Vec<u8> {
        let encoded_entries = Vec::from_iter(entries.iter().filter_map(encode_entry));
        let payload = encoded_entries.as_flattened();
        let mut block = self.block_prefix.clone();
        block.extend((encoded_entries.len() as u32).to_le_bytes());
        block.extend(payload);
        block.extend(compute_fnv1a(payload).to_le_bytes());
        block
    }
}

/// Returns the entries of the block whose prefix precedes `bytes`, unless it is truncated or damaged.
fn parse_block(bytes: &[u8]) -> Option<&[[u8; ENTRY_BYTES]]> {
    let (entry_count, rest) = bytes.split_first_chunk()?;
    let entry_count = u32::from_le_bytes(*entry_count) as usize;
    if entry_count > MAX_BLOCK_ENTRY_COUNT {
        return None;
    }
    let (payload, rest) = rest.split_at_checked(entry_count * ENTRY_BYTES)?;
    let checksum = u64::from_le_bytes(*rest.first_chunk()?);
    (checksum == compute_fnv1a(payload)).then_some(payload.as_chunks().0)
}

/// Returns `None` if `entry` has no verdict.
fn encode_entry(entry: &CachedAnalysis) -> Option<[u8; ENTRY_BYTES]> {
    let verdict = entry.analysis.verdict?;
    let mut bytes = [0; ENTRY_BYTES];
    let [hash @ .., verdict_index, rating] = &mut bytes;
    *hash = entry.puzzle_hash.0.to_le_bytes();
    *verdict_index = VERDICTS.iter().position(|&known| known == verdict)? as u8;
    *rating = entry.analysis.rating.map_or(NO_RATING, Rating::tenths);
    Some(bytes)
}

fn decode_entry(bytes: &[u8; ENTRY_BYTES]) -> Option<CachedAnalysis> {
    let [hash @ .., verdict_index, rating] = *bytes;
    Some(CachedAnalysis {
        puzzle_hash: PuzzleHash(u64::from_le_bytes(hash)),
        analysis: RecordAnalysis {
            verdict: Some(*VERDICTS.get(usize::from(verdict_index))?),
            rating: (rating != NO_RATING).then_some(Rating::from_tenths(rating)),
        },
    })
}
