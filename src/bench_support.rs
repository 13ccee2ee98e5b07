//! Entry points through which `benches/` and `fuzz/` reach private modules. They are not part of the public API.

use std::time::{Duration, Instant};

use crate::formats::export::{SessionWriter, SudokuFormat, TextFormat};
use crate::formats::import::{Reader, RegionReader, detect_content};
use crate::formats::native::{read_document, write_document};
use crate::game::{PuzzleKind, SudokuSession};
use crate::i18n::Localize;
use crate::search::CancellationToken;
use crate::sudoku::logic::{Position, Uniqueness, find_easiest_step};
use crate::sudoku::{Puzzle, diagnosis, textbook};

/// Reads `text` and returns the number of records.
pub fn count_records(text: &str) -> usize {
    Reader::new(text.as_bytes()).map(|batch| batch.len()).sum()
}

/// Reads `bytes` as any puzzle type and formats every message, for the fuzzer.
///
/// # Panics
/// Panics if there is no record, or if a puzzle that was read does not reopen from its saved document.
pub fn check_import(bytes: &[u8]) {
    let batches = Vec::from_iter(Reader::new(bytes));
    assert!(batches.iter().any(|batch| !batch.is_empty()));
    for batch in &batches {
        for diagnostic in batch.diagnostics() {
            assert_ne!(diagnostic.localize(), "");
        }
        for record in batch.iter() {
            match record.to_session() {
                Ok(session) => {
                    let document = write_document(&session.clone().into());
                    let stored = read_document(&document)
                        .expect("an imported puzzle can be saved and reopened");
                    assert_eq!(write_document(&stored), document);
                }
                Err(error) => assert_ne!(error.localize(), ""),
            }
        }
    }
    for record in RegionReader::new(bytes) {
        match record.session {
            Ok(session) => {
                let document = write_document(&session.into());
                read_document(&document).expect("an imported board can be saved and reopened");
            }
            Err(error) => assert_ne!(error.localize(), ""),
        }
    }
    for kind in [PuzzleKind::Queens, PuzzleKind::RegionQueens] {
        detect_content(bytes, kind).expect("reading a slice cannot fail");
    }
}

/// Writes `puzzles` in the format that `convert --to` calls `format_name`.
///
/// # Panics
/// Panics if the format is unknown or cannot hold a puzzle.
pub fn format_puzzles(format_name: &str, puzzles: &[Puzzle]) -> String {
    let format: SudokuFormat = format_name.parse().expect("format_name is a format");
    let mut writer = SessionWriter::new(TextFormat::Sudoku(format));
    let mut output = writer.header().as_bytes().to_vec();
    for puzzle in puzzles {
        let session = SudokuSession::from_puzzle(puzzle.as_ref());
        writer
            .write_session(session.into(), &mut output)
            .expect("the format holds the puzzle");
    }
    output.extend(writer.footer().as_bytes());
    String::from_utf8_lossy_owned(output)
}

/// Returns the number of repairs that the diagnosis of `puzzle` finds.
pub fn count_repairs(puzzle: &Puzzle) -> usize {
    let diagnosis = diagnosis::diagnose_puzzle(puzzle.as_ref(), &CancellationToken::default());
    diagnosis.map_or(0, |diagnosis| diagnosis.repairs.len())
}

/// Returns true if `puzzle`, which must have one solution, has a first hint.
pub fn has_hint(puzzle: &Puzzle) -> bool {
    let position = Position::start(puzzle.as_ref(), Uniqueness::Proven);
    matches!(
        find_easiest_step(&position, &CancellationToken::default()),
        Ok(Some(_))
    )
}

/// Solves `puzzle` hint by hint, each from scratch as in the window, and returns the longest time for one.
pub fn time_slowest_hint(puzzle: &Puzzle) -> Duration {
    let mut position = Position::start(puzzle.as_ref(), Uniqueness::Proven);
    let mut longest_time = Duration::ZERO;
    loop {
        let start_time = Instant::now();
        let Ok(Some(step)) = find_easiest_step(&position, &CancellationToken::default()) else {
            return longest_time;
        };
        longest_time = longest_time.max(start_time.elapsed());
        position.apply(&step);
    }
}

/// Runs the textbook search that `--algorithm` calls `algorithm_name`, and returns its number of placements.
///
/// # Panics
/// Panics if the algorithm is unknown.
pub fn count_placements(algorithm_name: &str, puzzle: &Puzzle) -> u64 {
    let algorithm = algorithm_name
        .parse()
        .expect("algorithm_name is an algorithm");
    let outcome =
        textbook::solve_puzzle(puzzle.as_ref(), algorithm, 2, &CancellationToken::default());
    outcome.map_or(0, |outcome| outcome.placement_count)
}
