//! Hashes that are stored in autosaves. Their values must never change between releases.

use crate::formats::native;
use crate::game::{AnySession, Labels, SudokuSession, dispatch};
use crate::sudoku::PuzzleRef;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// Returns the 64-bit FNV-1a hash of `bytes`.
pub fn compute_fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(FNV_OFFSET_BASIS, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)
    })
}

/// Identifies a puzzle by its clues, exclusions and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleHash(pub u64);

impl PuzzleHash {
    /// Hashes the clues of a plain `puzzle`, and the format version 1 document of any other.
    pub fn from_puzzle(puzzle: PuzzleRef<'_>) -> Self {
        if puzzle.rules.is_plain() && !puzzle.has_exclusions() {
            return Self(compute_fnv1a(puzzle.clues.as_bytes()));
        }
        Self::from_session(&SudokuSession::from_puzzle(puzzle).into())
    }

    /// Hashes the format version 1 document of the puzzle of `session`, without its entries and metadata.
    pub(super) fn from_session(session: &AnySession) -> Self {
        let puzzle = dispatch!(AnySession, session, session => session.to_bare_puzzle().into());
        Self(compute_fnv1a(
            native::write_hashed_document(&puzzle).as_bytes(),
        ))
    }
}

/// Identifies a title, an author and a rating. A missing label hashes like an empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabelsHash(pub u64);

impl LabelsHash {
    /// Hashes `labels` as three lines.
    pub fn from_labels(labels: Labels<'_>) -> Self {
        let lines = [labels.title, labels.author, labels.rating].map(Option::unwrap_or_default);
        Self(compute_fnv1a(lines.join("\n").as_bytes()))
    }
}
