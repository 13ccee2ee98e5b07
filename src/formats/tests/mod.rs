//! Helpers for the tests of this module, and the tests of its top-level files.

mod atomic_write;
mod batch;
mod output_guard;
mod string_conversions;

use super::export::{SudokuFormat, TextFormat, export_session};
use super::import::Reader;
use super::{Batch, ReadError};
use crate::game::SudokuSession;
use crate::grid::DigitSet;
use crate::sudoku::Puzzle;
use crate::test_support::sudoku::{EASY_PUZZLE, create_classic_puzzle, create_digit};

pub fn create_session(puzzle: &Puzzle) -> SudokuSession {
    SudokuSession::from_puzzle(puzzle.as_ref())
}

pub fn create_easy_session() -> SudokuSession {
    create_session(&create_classic_puzzle(EASY_PUZZLE))
}

/// Returns the easy puzzle with the digit 1 excluded from its third cell, which is blank.
pub fn create_puzzle_with_exclusion() -> Puzzle {
    let mut excluded = vec![DigitSet::EMPTY; 81];
    excluded[2] = create_digit_set([1]);
    create_classic_puzzle(EASY_PUZZLE)
        .with_exclusions(excluded)
        .unwrap()
}

pub fn create_digit_set(values: impl IntoIterator<Item = u8>) -> DigitSet {
    values.into_iter().map(create_digit).collect()
}

/// Returns a whole file that holds `session`.
pub fn format_session(format: SudokuFormat, session: &SudokuSession) -> String {
    export_session(&session.clone().into(), TextFormat::Sudoku(format))
        .unwrap()
        .text
}

pub fn read_records(input: impl AsRef<[u8]>) -> Vec<Result<SudokuSession, ReadError>> {
    let convert_batch = |batch: Batch| {
        Vec::from_iter(
            batch
                .iter()
                .map(|record| record.to_session().map_err(ReadError::clone)),
        )
    };
    Reader::new(input.as_ref())
        .flat_map(convert_batch)
        .collect()
}

/// Panics unless `input` has exactly one record.
#[track_caller]
fn read_single_record(input: &[u8]) -> Result<SudokuSession, ReadError> {
    let mut records = read_records(input);
    let errors = Vec::from_iter(records.iter().map(|record| record.as_ref().err()));
    assert_eq!(
        records.len(),
        1,
        "errors {errors:?} in\n{}",
        String::from_utf8_lossy(input)
    );
    records.remove(0)
}

#[track_caller]
pub fn read_single_session(input: impl AsRef<[u8]>) -> SudokuSession {
    let input = input.as_ref();
    read_single_record(input)
        .unwrap_or_else(|error| panic!("{error} in\n{}", String::from_utf8_lossy(input)))
}

#[track_caller]
pub fn read_single_error(input: impl AsRef<[u8]>) -> ReadError {
    read_single_record(input.as_ref()).unwrap_err()
}
