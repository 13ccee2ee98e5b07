//! Helpers for the tests of the importer.

use crate::formats::import::Reader;
use crate::formats::tests::read_records;
use crate::formats::{Batch, DiagnosticKind};
use crate::game::SudokuSession;
use crate::grid::DigitGridRef;
use crate::sudoku::Puzzle;
use crate::test_support::sudoku::{EASY_PUZZLE, find_solution, parse_grid};

/// Returns each record of `input`, with the text of its error.
pub fn read_with_messages(input: impl AsRef<[u8]>) -> Vec<Result<SudokuSession, String>> {
    let records = read_records(input).into_iter();
    records
        .map(|record| record.map_err(|error| error.to_string()))
        .collect()
}

pub fn read_diagnostics(input: impl AsRef<[u8]>) -> Vec<DiagnosticKind> {
    let batches = Vec::from_iter(Reader::new(input.as_ref()));
    let diagnostics = batches.iter().flat_map(Batch::diagnostics);
    diagnostics
        .map(|diagnostic| diagnostic.kind.clone())
        .collect()
}

/// Lays out `cells`, one character each, as rows with `separator` between the cells.
pub fn format_square(cells: &str, separator: &str) -> String {
    let characters = Vec::from_iter(cells.chars().map(String::from));
    let rows = characters.chunks(characters.len().isqrt());
    rows.map(|row| row.join(separator) + "\n").collect()
}

pub fn parse_bytes(line: &str) -> Vec<u8> {
    parse_grid(line).as_bytes().to_vec()
}

pub fn format_bytes(digits: &[u8]) -> String {
    DigitGridRef::from_bytes(digits).to_string()
}

pub fn solve_to_bytes(puzzle: &Puzzle) -> Vec<u8> {
    find_solution(puzzle).as_bytes().to_vec()
}

pub trait ClueBytes {
    fn clue_bytes(&self) -> Vec<u8>;
}

impl ClueBytes for SudokuSession {
    fn clue_bytes(&self) -> Vec<u8> {
        self.to_puzzle().clues().as_bytes().to_vec()
    }
}

/// A puzzle as one line, to be laid out in other ways.
#[derive(Clone, Copy)]
pub struct Sample<'a>(pub &'a str);

pub const SAMPLE: Sample<'static> = Sample(EASY_PUZZLE);

impl Sample<'_> {
    /// The puzzle with each row passed through `row`, and `blank` for its dots.
    pub fn format_rows(self, blank: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
        let cells = |index: usize| {
            Vec::from_iter(
                self.0[9 * index..][..9]
                    .chars()
                    .map(|cell| cell.to_string().replace('.', blank)),
            )
        };
        (0..9)
            .map(|index| row(index, cells(index)) + "\n")
            .collect()
    }

    pub fn format_joined(self, blank: &str, separator: &str) -> String {
        self.format_rows(blank, |_, cells| cells.join(separator))
    }

    pub fn format_framed(self, blank: &str, bar: &str, border: &str) -> String {
        let row = |index: usize, cells: Vec<String>| {
            let boxes = Vec::from_iter(cells.chunks(3).map(|cells| cells.join(" ")))
                .join(&format!(" {bar} "));
            format!(
                "{}{bar} {boxes} {bar}",
                if index.is_multiple_of(3) {
                    format!("{border}\n")
                } else {
                    String::new()
                }
            )
        };
        self.format_rows(blank, row) + border + "\n"
    }

    pub fn format_triples(self) -> String {
        parse_bytes(self.0)
            .iter()
            .enumerate()
            .filter(|(_, digit)| **digit > 0)
            .map(|(index, digit)| format!("{} {} {digit}\n", index / 9 + 1, index % 9 + 1))
            .collect()
    }
}
