//! Determines the puzzle type of some input from its prefix.

use std::io::{self, Read};

use super::queens::QueensReader;
use super::reader::Reader;
use super::region_queens::RegionReader;
use crate::formats::native::contains_format_name;
use crate::formats::{Batch, Doubt, MAX_DOCUMENT_BYTES, ReadError, ReadErrorKind, Record};
use crate::game::{AnySession, PuzzleKind, QueensSession};

/// The length of the prefix that decides whether to try reading a queens board.
const PREFIX_BYTES: u64 = 1 << 16;

/// Enough for several Region Queens boards of the largest size.
const REGION_SAMPLE_BYTES: usize = 1 << 14;
/// Enough for a space-separated matrix of 1,000 queens in UTF-16.
const MAX_BOARD_TEXT_BYTES: u64 = 8 << 20;

/// The number of boards that decide whether the input holds queens boards.
const SAMPLE_BOARD_COUNT: usize = 8;

/// A smaller board next to other text may be a number, such as the count of the Sudoku that follow.
const MIN_DISTINCTIVE_SIZE: usize = 4;

/// The bytes that were read for detection, followed by the rest of the input.
type RewoundInput<R> = io::Chain<io::Cursor<Vec<u8>>, R>;

/// The result of [`detect_content`].
pub enum DetectedContent<R> {
    /// Any number of puzzles of a type other than Sudoku.
    Sessions(Box<SessionReader<R>>),
    /// Any number of Sudoku, with a reader at the start of the input.
    Records(Box<Reader<RewoundInput<R>>>),
}

/// Reads puzzles of one type, with one error in place of each corrupt one. It yields at least one item.
pub struct SessionReader<R> {
    /// True if the input is in the native format.
    pub is_native: bool,
    reader: BoardReader<RewoundInput<R>>,
}

enum BoardReader<R> {
    Queens(QueensReader<R>),
    Regions(RegionReader<R>),
}

impl<R> SessionReader<R> {
    pub fn kind(&self) -> PuzzleKind {
        match self.reader {
            BoardReader::Queens(_) => PuzzleKind::Queens,
            BoardReader::Regions(_) => PuzzleKind::RegionQueens,
        }
    }
}

impl<R: Read> Iterator for SessionReader<R> {
    type Item = Result<AnySession, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match &mut self.reader {
            BoardReader::Queens(reader) => reader.next()?.map(|record| record.session.into()),
            BoardReader::Regions(reader) => reader.next()?.session.map(AnySession::from),
        })
    }
}

/// Determines what `input` holds. A grid that is valid for several types, such as nine rows of dots, is read as
/// `preferred_kind`. Fails only if `input` does.
pub fn detect_content<R: Read>(
    mut input: R,
    preferred_kind: PuzzleKind,
) -> Result<DetectedContent<R>, ReadError> {
    let mut prefix = Vec::new();
    input.by_ref().take(PREFIX_BYTES).read_to_end(&mut prefix)?;
    let is_native_regions = has_native_key(&prefix, PuzzleKind::RegionQueens);
    let is_native_queens = has_native_key(&prefix, PuzzleKind::Queens);
    let is_regions_json = is_native_regions || may_be_regions_json(&prefix, preferred_kind);
    let resembles_board = is_native_queens || may_be_queens_text(&prefix);
    if is_native_queens || is_native_regions {
        let byte_limit = MAX_DOCUMENT_BYTES as u64;
        input.by_ref().take(byte_limit).read_to_end(&mut prefix)?;
    } else if resembles_board || is_regions_json {
        let byte_limit = MAX_BOARD_TEXT_BYTES;
        input.by_ref().take(byte_limit).read_to_end(&mut prefix)?;
    }
    // Only a JSON document has to be read whole.
    let sample_length = if is_regions_json {
        prefix.len()
    } else {
        prefix.len().min(REGION_SAMPLE_BYTES)
    };
    let is_regions = holds_regions(&prefix, sample_length, is_native_regions, preferred_kind);
    let is_queens = !is_regions && holds_queens(&prefix, resembles_board, preferred_kind);
    let input = io::Cursor::new(prefix).chain(input);
    let (is_native, reader) = if is_regions {
        (
            is_native_regions,
            BoardReader::Regions(RegionReader::new(input)),
        )
    } else if is_queens {
        (
            is_native_queens,
            BoardReader::Queens(QueensReader::new(input)),
        )
    } else {
        return Ok(DetectedContent::Records(Box::new(Reader::new(input))));
    };
    let reader = SessionReader { is_native, reader };
    Ok(DetectedContent::Sessions(Box::new(reader)))
}

/// Returns true if `prefix` starts a native document and has the key of `kind`.
fn has_native_key(prefix: &[u8], kind: PuzzleKind) -> bool {
    let key = format!("\"{}\"", <&str>::from(kind));
    let is_key = |start: usize| {
        prefix[start + key.len()..]
            .trim_ascii_start()
            .starts_with(b":")
    };
    memchr::memmem::find_iter(prefix, &key).any(is_key) && contains_format_name(prefix)
}

/// Returns true if `prefix` starts JSON that is worth parsing whole to look for Region Queens boards.
fn may_be_regions_json(prefix: &[u8], preferred_kind: PuzzleKind) -> bool {
    let is_json = matches!(prefix.trim_ascii_start().first(), Some(b'[' | b'{'));
    let mentions_regions =
        || memchr::memmem::find(&prefix.to_ascii_lowercase(), b"region").is_some();
    is_json && (preferred_kind == PuzzleKind::RegionQueens || mentions_regions())
}

/// Returns true if the first `sample_length` bytes of `prefix` hold Region Queens boards, which may be corrupt.
fn holds_regions(
    prefix: &[u8],
    sample_length: usize,
    is_native: bool,
    preferred_kind: PuzzleKind,
) -> bool {
    let sample =
        Vec::from_iter(RegionReader::new(&prefix[..sample_length]).take(SAMPLE_BOARD_COUNT));
    let first_record = &sample[0];
    let is_valid = first_record.session.is_ok();
    let map_count = sample.iter().filter(|record| record.resembles_map).count();
    let has_evidence = is_native
        || 2 * map_count > sample.len()
        || (is_valid && first_record.resembles_map)
        || (preferred_kind == PuzzleKind::RegionQueens && (is_valid || map_count > 0));
    // Without evidence, a label of 0 is more likely the blank of a Sudoku.
    let mut names = first_record.region_names.iter().flatten();
    if !has_evidence && (!is_valid || names.any(|name| name == "0")) {
        return false;
    }
    // A solved Sudoku and the map of a jigsaw are also valid boards. So is a solved Sudoku with a few typos.
    let batch = read_first_batch(prefix);
    match batch.iter().next().map(Record::puzzle) {
        Some(Ok(puzzle)) => {
            let tolerated_count = if has_evidence {
                0
            } else {
                puzzle.rules.cell_count() / 2
            };
            puzzle.rules.find_conflicts(puzzle.clues).len() > tolerated_count
        }
        Some(Err(error)) => has_evidence || !matches!(error.kind, ReadErrorKind::Ambiguous(_)),
        None => true,
    }
}

/// Returns true if the input that starts with `prefix` holds queens boards, which may be corrupt.
fn holds_queens(prefix: &[u8], resembles_board: bool, preferred_kind: PuzzleKind) -> bool {
    let sample = Vec::from_iter(QueensReader::new(prefix).take(SAMPLE_BOARD_COUNT));
    let mut sessions = sample.iter().flatten().map(|record| &record.session);
    let has_queen = |session: &QueensSession| !session.to_board().queens().is_empty();
    let prefers_queens = preferred_kind == PuzzleKind::Queens;
    if sample.iter().all(Result::is_ok) {
        return sessions.any(has_queen)
            || (resembles_board && (prefers_queens || !starts_with_sudoku(prefix)));
    }
    let has_evidence = (resembles_board && (prefers_queens || prefix.contains(&b'Q')))
        || sessions.any(|session| {
            session.size() >= MIN_DISTINCTIVE_SIZE && (resembles_board || has_queen(session))
        });
    has_evidence && !starts_with_sudoku(prefix)
}

/// Returns true if `prefix` has few digits above 1 relative to the characters that represent squares.
fn may_be_queens_text(prefix: &[u8]) -> bool {
    let count_bytes = |set: &[u8]| prefix.iter().filter(|byte| set.contains(byte)).count();
    40 * count_bytes(b"23456789") < count_bytes(b"01.xXQq_-#*") + 80
}

fn read_first_batch(bytes: &[u8]) -> Batch {
    let mut reader = Reader::new(bytes).with_batch_size(1);
    reader.next().unwrap_or_default()
}

/// Returns true if the first record of `bytes` is a Sudoku under some interpretation, and does not resemble a matrix.
fn starts_with_sudoku(bytes: &[u8]) -> bool {
    read_first_batch(bytes)
        .iter()
        .next()
        .is_some_and(|record| match record.puzzle() {
            Ok(_) => true,
            Err(error) => matches!(
                &error.kind,
                ReadErrorKind::Ambiguous(ambiguity) if ambiguity.doubt != Doubt::QueensMatrix
            ),
        })
}
