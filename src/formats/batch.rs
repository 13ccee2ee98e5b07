//! The output of a reader: a sequence of records, each a Sudoku or an error.

use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::error::{ReadError, ReadErrorKind};
use super::labels::{
    append_unread_text, discard_empty, have_equal_outlines, sanitize_label, split_unread_text,
};
use super::plausibility::estimate_verdict;
use crate::game::{Labels, Metadata, PlayStats, SudokuSession};
use crate::grid::DigitGridRef;
use crate::search::CancellationToken;
use crate::sudoku::solver::{Solver, Verdict};
use crate::sudoku::{Puzzle, PuzzleRef, Rules, Symbols, Variant};

/// Terminates the title, the author, the rating and the unread text in [`Batch::labels`]. Sanitized labels cannot contain it.
const LABEL_TERMINATOR: char = '\u{1f}';

/// The approximate cost in time and memory of a plain puzzle that is not 9×9, relative to one that is.
const OTHER_SIDE_WEIGHT: usize = 256;

/// The approximate cost of a plain puzzle up to 6×6, in the same unit.
const SMALL_SIDE_WEIGHT: usize = 8;

/// The approximate cost of a record that is not packed, in the same unit.
const SESSION_WEIGHT: usize = 16;

/// A text that names a rule leaves one of this many puzzles without a unique solution.
const MAX_SAMPLE_COUNT: usize = 16;

/// Consecutive records of a file. Plain puzzles are packed, at little more than one byte per cell.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    entries: Vec<Entry>,
    /// The clues of the packed records, concatenated.
    clues: Vec<u8>,
    /// The labels of the packed records, concatenated.
    labels: String,
    diagnostics: Vec<Diagnostic>,
    /// The text before the first puzzle of the file, which may name a rule for all of them.
    heading: Option<String>,
    weight: usize,
    has_native_document: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    line: u64,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Packed {
        side: u8,
        symbols: Symbols,
        clue_offset: u32,
        label_range: Range<u32>,
    },
    Unpacked(Box<UnpackedContent>),
    Error(Box<ReadError>),
}

#[derive(Clone, Debug)]
struct UnpackedContent {
    /// The session's puzzle, stored so that it can be borrowed.
    puzzle: Puzzle,
    session: SudokuSession,
}

impl Batch {
    /// Returns a batch with capacity for `record_count` grids of the largest side.
    ///
    /// A single allocation keeps the allocator from repeatedly mapping and unmapping pages.
    pub(super) fn with_capacity(record_count: usize) -> Self {
        Self {
            entries: Vec::with_capacity(record_count),
            clues: Vec::with_capacity(record_count * Variant::MAX_SIDE.pow(2)),
            ..Self::default()
        }
    }

    /// Returns the number of records.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Returns true if there are no records.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Returns true if any record was read from a document in the native format.
    pub fn has_native_document(&self) -> bool {
        self.has_native_document
    }

    /// Returns the remarks on the input that these records were read from.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Returns the record at `index`. Panics if `index` is out of range.
    pub fn get(&self, index: usize) -> Record<'_> {
        Record {
            batch: self,
            entry: &self.entries[index],
        }
    }

    /// Iterates over the records in input order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        self.entries
            .iter()
            .map(|entry| Record { batch: self, entry })
    }

    /// Returns the number of records that could not be read.
    pub fn count_errors(&self) -> usize {
        let is_error = |entry: &&Entry| matches!(entry.content, Content::Error(_));
        self.entries.iter().filter(is_error).count()
    }

    /// Returns the puzzles of the records that could be read.
    pub fn collect_puzzles(&self) -> Vec<PuzzleRef<'_>> {
        let mut puzzles = Vec::with_capacity(self.len());
        for puzzle in self.iter().filter_map(|record| record.puzzle().ok()) {
            puzzles.push(puzzle);
        }
        puzzles
    }

    /// Returns records that have unread text, and for which a bounded search does not find exactly one solution.
    ///
    /// Of consecutive records whose texts differ only in numbers, it searches the first [`MAX_SAMPLE_COUNT`].
    pub(crate) fn find_records_lacking_rules(&self) -> Vec<Record<'_>> {
        let token = CancellationToken::default();
        let candidates = Vec::from_iter(
            self.iter()
                .filter_map(|record| Some((record, record.unread_text()?))),
        );
        let samples = candidates
            .chunk_by(|(_, text), (_, next_text)| skip_digits(text).eq(skip_digits(next_text)))
            .flat_map(|group| group.iter().take(MAX_SAMPLE_COUNT));
        let pairs = Vec::from_iter(
            samples.filter_map(|&(record, _)| Some((record, record.puzzle().ok()?))),
        );
        if pairs.is_empty() {
            return Vec::new();
        }
        // Classic puzzles are solved much faster together.
        let classic_puzzles = Vec::from_iter(
            pairs
                .iter()
                .map(|&(_, puzzle)| puzzle)
                .filter(|puzzle| puzzle.rules.is_classic()),
        );
        let mut counts = Solver::new(&token)
            .search(&classic_puzzles, 2, &mut |_| {})
            .into_iter();
        let mut is_unique = |puzzle: PuzzleRef<'_>| {
            if puzzle.rules.is_classic() {
                counts
                    .next()
                    .is_some_and(|count| count.to_result() == Ok(1))
            } else {
                estimate_verdict(puzzle.rules, puzzle.clues.as_bytes(), &token) == Verdict::Unique
            }
        };
        pairs
            .into_iter()
            .filter(|&(_, puzzle)| !is_unique(puzzle))
            .map(|(record, _)| record)
            .collect()
    }

    /// Keeps the first `record_count` records and releases spare capacity, for a batch that will stay in memory.
    pub fn truncate_and_shrink(&mut self, record_count: usize) {
        self.entries.truncate(record_count);
        self.entries.shrink_to_fit();
        self.clues.shrink_to_fit();
        self.labels.shrink_to_fit();
    }

    /// Returns the approximate cost of processing the batch, in classic puzzles.
    pub(super) fn weight(&self) -> usize {
        self.weight
    }

    pub(super) fn set_heading(&mut self, heading: Option<String>) {
        self.heading = heading;
    }

    pub(super) fn mark_native_document(&mut self) {
        self.has_native_document = true;
    }

    /// Appends a puzzle with the rules of [`Rules::from_side`], which must support `side`.
    #[inline]
    pub(super) fn push_plain_puzzle(
        &mut self,
        line: u64,
        side: usize,
        symbols: Symbols,
        clues: DigitGridRef<'_>,
        metadata: Option<&Metadata>,
    ) {
        let clue_offset = self.clues.len() as u32;
        let label_offset = self.labels.len() as u32;
        self.clues.extend_from_slice(clues.as_bytes());
        if let Some(metadata) = metadata.filter(|&metadata| *metadata != Metadata::default()) {
            for label in [
                &metadata.title,
                &metadata.author,
                &metadata.rating,
                &metadata.unread_text,
            ] {
                let label = label.as_deref().unwrap_or_default();
                if label.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                    self.labels.push_str(label.trim());
                } else {
                    self.labels.extend(sanitize_label(label));
                }
                self.labels.push(LABEL_TERMINATOR);
            }
        }
        let content = Content::Packed {
            side: side as u8,
            symbols,
            clue_offset,
            label_range: label_offset..self.labels.len() as u32,
        };
        self.entries.push(Entry { line, content });
        self.weight += match side {
            9 => 1,
            ..=6 => SMALL_SIDE_WEIGHT,
            _ => OTHER_SIDE_WEIGHT,
        };
    }

    /// Appends a `session` that starts on `line`.
    pub fn push_session(&mut self, line: u64, session: SudokuSession) {
        let puzzle = session.to_puzzle();
        if is_packable(&session, puzzle.as_ref()) {
            let side = puzzle.rules().side();
            self.push_plain_puzzle(
                line,
                side,
                session.symbols(),
                puzzle.clues(),
                Some(&session.metadata),
            );
        } else {
            let content = Content::Unpacked(Box::new(UnpackedContent { puzzle, session }));
            self.entries.push(Entry { line, content });
            self.weight += SESSION_WEIGHT;
        }
    }

    pub(super) fn push_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub(super) fn push_error(&mut self, error: ReadError) {
        self.entries.push(Entry {
            line: error.line.unwrap_or(0),
            content: Content::Error(Box::new(error)),
        });
        self.weight += 1;
    }

    pub(super) fn push_result(&mut self, line: u64, result: Result<SudokuSession, ReadErrorKind>) {
        match result {
            Ok(session) => self.push_session(line, session),
            Err(kind) => self.push_error(ReadError::on_line(line, kind)),
        }
    }
}

fn skip_digits(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_digit())
}

/// Returns true if `session` can be rebuilt from the clues of its `puzzle`, its symbols and its sanitized labels.
fn is_packable(session: &SudokuSession, puzzle: PuzzleRef<'_>) -> bool {
    let is_sanitized = |label: &str| sanitize_label(label).eq(label.chars());
    puzzle.rules.is_plain()
        && !puzzle.has_exclusions()
        && session.metadata.rules_text.is_none()
        && session.metadata.labels().iter().all(is_sanitized)
        && session.stats == PlayStats::default()
        && session.history == SudokuSession::from_puzzle(puzzle).history
}

impl From<ReadError> for Batch {
    fn from(error: ReadError) -> Self {
        let mut batch = Self::default();
        batch.push_error(error);
        batch
    }
}

/// One record of a [`Batch`]: a puzzle, or the reason that it could not be read.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    batch: &'a Batch,
    entry: &'a Entry,
}

impl<'a> Record<'a> {
    /// Returns the one-based line on which the record starts, or 0 for an error that concerns the whole input.
    pub fn line(self) -> u64 {
        self.entry.line
    }

    /// Returns the rules, clues and exclusions.
    #[inline]
    pub fn puzzle(self) -> Result<PuzzleRef<'a>, &'a ReadError> {
        match &self.entry.content {
            Content::Packed {
                side, clue_offset, ..
            } => {
                let rules =
                    Rules::from_side(usize::from(*side)).expect("only plain puzzles are packed");
                let clues = &self.batch.clues[*clue_offset as usize..][..rules.cell_count()];
                Ok(PuzzleRef {
                    rules,
                    clues: DigitGridRef::from_bytes(clues),
                    excluded: &[],
                })
            }
            Content::Unpacked(content) => Ok(content.puzzle.as_ref()),
            Content::Error(error) => Err(error),
        }
    }

    /// Returns the title, author and rating.
    pub fn labels(self) -> Labels<'a> {
        match &self.entry.content {
            Content::Packed { label_range, .. } => {
                let mut fields = self.split_packed_labels(label_range);
                Labels {
                    title: fields.next().and_then(discard_empty),
                    author: fields.next().and_then(discard_empty),
                    rating: fields.next().and_then(discard_empty),
                }
            }
            Content::Unpacked(content) => content.session.metadata.labels(),
            Content::Error(_) => Labels::default(),
        }
    }

    /// Returns the captions and keys that were not used. See [`Metadata::unread_text`].
    pub fn unread_text(self) -> Option<&'a str> {
        match &self.entry.content {
            Content::Packed { label_range, .. } => self
                .split_packed_labels(label_range)
                .nth(3)
                .and_then(discard_empty),
            Content::Unpacked(content) => content.session.metadata.unread_text.as_deref(),
            Content::Error(_) => None,
        }
    }

    /// Returns the start of the title, the unread text and the file's heading, any of which could name a rule, unless
    /// they have no words.
    pub(crate) fn collect_uninterpreted_text(self) -> Option<String> {
        let title = self
            .labels()
            .title
            .filter(|_| !self.batch.has_native_document && self.rules_text().is_none());
        let mut parts = Vec::from_iter(
            title
                .into_iter()
                .chain(self.unread_text())
                .flat_map(split_unread_text),
        );
        // The heading includes the caption of the first puzzle, such as `Grid 01`, which this one's replaces.
        for heading in self
            .batch
            .heading
            .iter()
            .flat_map(|text| split_unread_text(text))
        {
            if !parts.iter().any(|part| have_equal_outlines(part, heading)) {
                parts.push(heading);
            }
        }
        let mut metadata = Metadata::default();
        for part in parts
            .into_iter()
            .filter(|part| part.contains(char::is_alphabetic))
        {
            append_unread_text(&mut metadata, part);
        }
        metadata.unread_text
    }

    fn split_packed_labels(self, range: &Range<u32>) -> std::str::Split<'a, char> {
        self.batch.labels[range.start as usize..range.end as usize].split(LABEL_TERMINATOR)
    }

    /// Returns the rules that are given as text, which the solver cannot check.
    pub fn rules_text(self) -> Option<&'a str> {
        match &self.entry.content {
            Content::Unpacked(content) => content.session.metadata.rules_text.as_deref(),
            Content::Packed { .. } | Content::Error(_) => None,
        }
    }

    /// Returns the symbols that the file uses for digits.
    pub fn symbols(self) -> Symbols {
        match &self.entry.content {
            Content::Packed { symbols, .. } => *symbols,
            Content::Unpacked(content) => content.session.symbols(),
            Content::Error(_) => Symbols::default(),
        }
    }

    /// Returns the session without building it. It is `None` only for a record that has no entries in its file.
    pub(crate) fn get_unpacked_session(self) -> Option<&'a SudokuSession> {
        match &self.entry.content {
            Content::Unpacked(content) => Some(&content.session),
            Content::Packed { .. } | Content::Error(_) => None,
        }
    }

    /// Returns the puzzle with its metadata and any of the player's entries that the file holds.
    pub fn to_session(self) -> Result<SudokuSession, &'a ReadError> {
        if let Content::Unpacked(content) = &self.entry.content {
            return Ok(content.session.clone());
        }
        let mut session = SudokuSession::from_puzzle(self.puzzle()?);
        session.metadata = self.labels().into();
        session.metadata.unread_text = self.unread_text().map(str::to_owned);
        session.options = self.symbols();
        Ok(session)
    }
}
