//! The records of a file, combined with the player's progress.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::hash::PuzzleHash;
use super::listed_puzzle::ListedPuzzle;
use super::progress::{PlayState, Progress, ProgressKey, ProgressStatus};
use crate::formats::{ListBatch, ListRecord, ReadError};
use crate::game::{AnySession, Labels, PuzzleKind};
use crate::search::{CancellationToken, Interrupted};

/// The placeholder in [`HashedBatch::hashes`] for an unreadable record. An `Option` would double the memory.
const UNREADABLE_HASH: PuzzleHash = PuzzleHash(0);

struct HashedBatch {
    batch: ListBatch,
    /// One hash per record, computed on first use and shared by every clone of the collection.
    hashes: OnceLock<Box<[PuzzleHash]>>,
}

impl HashedBatch {
    fn hashes(&self) -> &[PuzzleHash] {
        let compute_hash = |record: ListRecord<'_>| {
            ListedPuzzle::from_record(record).map_or(UNREADABLE_HASH, ListedPuzzle::compute_hash)
        };
        self.hashes
            .get_or_init(|| self.batch.iter().map(compute_hash).collect())
    }
}

#[derive(Clone)]
struct Segment {
    first_index: usize,
    records: Arc<HashedBatch>,
}

/// The records of a file. Clones share the records, so a job can take a snapshot cheaply.
///
/// A method that takes an `index` panics if it is not below [`Self::len`].
#[derive(Clone, Default)]
pub struct Collection {
    segments: Vec<Segment>,
    unreadable_count: usize,
    progress: BTreeMap<ProgressKey, Arc<Progress>>,
}

impl Collection {
    /// Appends the records of `batch`.
    pub fn push_batch(&mut self, batch: ListBatch) {
        self.unreadable_count += batch.count_errors();
        self.segments.push(Segment {
            first_index: self.len(),
            records: Arc::new(HashedBatch {
                batch,
                hashes: OnceLock::new(),
            }),
        });
    }

    /// Returns the puzzle type of the records.
    pub fn kind(&self) -> PuzzleKind {
        let first_segment = self.segments.first();
        first_segment.map_or_default(|segment| segment.records.batch.kind())
    }

    /// Returns the number of records, readable or not.
    pub fn len(&self) -> usize {
        self.segments.last().map_or(0, |segment| {
            segment.first_index + segment.records.batch.len()
        })
    }

    /// Returns the number of records that could not be read.
    pub fn unreadable_count(&self) -> usize {
        self.unreadable_count
    }

    /// Returns the batch that holds the record at `index`, and the record's offset in it.
    #[inline]
    fn locate_record(&self, index: usize) -> (&HashedBatch, usize) {
        let next_segment = self
            .segments
            .partition_point(|segment| segment.first_index <= index);
        let segment = &self.segments[next_segment - 1];
        (&segment.records, index - segment.first_index)
    }

    #[inline]
    fn get_record_with_progress(&self, index: usize) -> (ListRecord<'_>, Option<&Progress>) {
        let (records, offset) = self.locate_record(index);
        let record = records.batch.get(offset);
        if self.progress.is_empty() {
            return (record, None);
        }
        (record, self.find_progress(index, records.hashes()[offset]))
    }

    fn find_progress(&self, index: usize, hash: PuzzleHash) -> Option<&Progress> {
        // Computing a key builds a session, so first check that the puzzle has any progress.
        let (first_key, _) = self.progress.range(ProgressKey::shared(hash)..).next()?;
        if first_key.puzzle_hash != hash {
            return None;
        }
        let key = self.compute_progress_key(index, hash);
        self.progress.get(&key).map(Arc::as_ref)
    }

    /// Returns the key of the record at `index`, whose original puzzle must have `puzzle_hash`.
    pub fn compute_progress_key(&self, index: usize, puzzle_hash: PuzzleHash) -> ProgressKey {
        let session = self.get_original(index).to_session();
        let has_entries = session.is_ok_and(|session| session.has_entries());
        ProgressKey {
            puzzle_hash,
            record_index: has_entries.then_some(index),
        }
    }

    /// Returns the record at `index` as its file has it.
    pub fn get_original(&self, index: usize) -> ListRecord<'_> {
        let (records, offset) = self.locate_record(index);
        records.batch.get(offset)
    }

    /// Returns the original record at `index`, if there is one and its puzzle has `hash`.
    pub fn get_original_with_hash(&self, index: usize, hash: PuzzleHash) -> Option<ListRecord<'_>> {
        if index >= self.len() {
            return None;
        }
        let record = self.get_original(index);
        (ListedPuzzle::from_record(record).ok()?.compute_hash() == hash).then_some(record)
    }

    /// Returns the puzzle at `index`, with the player's edits.
    #[inline]
    pub fn get_puzzle(&self, index: usize) -> Result<ListedPuzzle<'_>, &ReadError> {
        let (record, progress) = self.get_record_with_progress(index);
        let original = ListedPuzzle::from_record(record)?;
        Ok(progress.map_or(original, Progress::puzzle))
    }

    /// Returns the hash of the puzzle at `index` as its file has it, or `None` if the record is unreadable.
    pub fn get_original_hash(&self, index: usize) -> Option<PuzzleHash> {
        let (records, offset) = self.locate_record(index);
        Some(records.hashes()[offset]).filter(|&hash| hash != UNREADABLE_HASH)
    }

    /// Returns the hash of the puzzle at `index` with the player's edits, or `None` if the record is unreadable.
    pub fn get_puzzle_hash(&self, index: usize) -> Option<PuzzleHash> {
        let original_hash = self.get_original_hash(index)?;
        Some(match self.find_progress(index, original_hash) {
            Some(progress) => progress.puzzle().compute_hash(),
            None => original_hash,
        })
    }

    /// Returns how far the puzzle at `index` has been played: by its progress, else by the entries in its file.
    pub fn get_play_state(&self, index: usize) -> PlayState {
        match self.get_record_with_progress(index) {
            (_, Some(progress)) => progress.play_state(),
            (ListRecord::Sudoku(record), None) => {
                let session = record.get_unpacked_session();
                session.map_or_default(PlayState::from_session)
            }
            (ListRecord::Session(result), None) => {
                result.map_or_default(PlayState::from_any_session)
            }
        }
    }

    /// Returns true if the record at `index` is readable, and the player has not solved it.
    pub fn is_unsolved(&self, index: usize) -> bool {
        self.get_original(index).error().is_none()
            && self.get_play_state(index) != PlayState::Solved
    }

    /// Returns the labels at `index`: those of the file, unless the player changed them.
    pub fn get_labels(&self, index: usize) -> Labels<'_> {
        let (record, progress) = self.get_record_with_progress(index);
        progress
            .and_then(Progress::edited_labels)
            .unwrap_or_else(|| record.labels())
    }

    /// Returns how the record at `index` differs from its file, or `None` if it does not.
    pub fn get_status(&self, index: usize) -> Option<ProgressStatus> {
        let (record, progress) = self.get_record_with_progress(index);
        progress?.compute_status(&record.to_session().ok()?)
    }

    /// Returns the session at `index`, with the player's progress.
    pub fn to_session(&self, index: usize) -> Result<AnySession, ReadError> {
        let (record, progress) = self.get_record_with_progress(index);
        let original = record.to_session().map_err(ReadError::clone)?;
        Ok(match progress {
            Some(progress) if progress.compute_status(&original).is_some() => {
                progress.with_metadata(original.metadata().clone())
            }
            _ => original,
        })
    }

    /// Sets or removes the progress of every record with `key`. Returns true if that changes their puzzle.
    pub fn set_progress(&mut self, key: ProgressKey, progress: Option<Progress>) -> bool {
        let hash = key.puzzle_hash;
        let compute_current_hash = |progress: Option<&Progress>| {
            progress.map_or(hash, |progress| progress.puzzle().compute_hash())
        };
        let current_hash = compute_current_hash(progress.as_ref());
        let previous = match progress {
            Some(progress) => self.progress.insert(key, Arc::new(progress)),
            None => self.progress.remove(&key),
        };
        compute_current_hash(previous.as_deref()) != current_hash
    }

    /// Moves any progress of `old_key` to `new_key`.
    pub fn move_progress(&mut self, old_key: ProgressKey, new_key: ProgressKey) {
        if let Some(progress) = self.progress.remove(&old_key) {
            self.progress.insert(new_key, progress);
        }
    }

    /// Removes the progress whose key is not in `keys`.
    pub fn retain_progress(&mut self, keys: &BTreeSet<ProgressKey>) {
        self.progress.retain(|key, _| keys.contains(key));
    }

    /// Iterates over the indices of the records whose original puzzle has one of `hashes`.
    ///
    /// This hashes every record unless [`Self::find_progress_keys`] has done so already.
    pub fn iter_indices_with_hashes(
        &self,
        hashes: &BTreeSet<PuzzleHash>,
    ) -> impl Iterator<Item = usize> {
        let indexed_hashes = self
            .segments
            .iter()
            .flat_map(|segment| (segment.first_index..).zip(segment.records.hashes()));
        indexed_hashes
            .filter(|(_, hash)| hashes.contains(hash))
            .map(|(index, _)| index)
    }

    /// Hashes every record, and returns the keys of those whose hash is in `candidates`.
    pub fn find_progress_keys(
        &self,
        candidates: &BTreeSet<PuzzleHash>,
        token: &CancellationToken,
    ) -> Result<BTreeSet<ProgressKey>, Interrupted> {
        let mut keys = BTreeSet::new();
        for segment in &self.segments {
            token.check()?;
            for (index, &hash) in (segment.first_index..).zip(segment.records.hashes()) {
                if candidates.contains(&hash) {
                    keys.insert(self.compute_progress_key(index, hash));
                }
            }
        }
        Ok(keys)
    }
}
