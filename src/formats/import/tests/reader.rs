use std::assert_matches;
use std::io::{self, ErrorKind, Read};

use super::support::SAMPLE;
use crate::formats::import::Reader;
use crate::formats::tests::{read_records, read_single_error};
use crate::formats::{JsonError, MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, ReadError, ReadErrorKind};
use crate::game::PuzzleKind;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, create_classic_puzzle};

struct FailingInput;

impl Read for FailingInput {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::PermissionDenied.into())
    }
}

fn read_first_error(input: impl Read) -> ReadError {
    Reader::new(input)
        .next()
        .unwrap()
        .get(0)
        .puzzle()
        .unwrap_err()
        .clone()
}

#[test]
fn batches_have_the_requested_size() {
    let text = format!("{EASY_PUZZLE}\n").repeat(30);
    let lengths = Vec::from_iter(
        Reader::new(text.as_bytes())
            .with_batch_size(10)
            .map(|batch| batch.len()),
    );
    assert_eq!(lengths.iter().sum::<usize>(), 30);
    assert!(lengths.iter().all(|&length| length <= 11), "{lengths:?}");
}

#[test]
fn labels_without_words_can_be_skipped() {
    let text = format!("{EASY_PUZZLE} 1234");
    let batch = Reader::new(text.as_bytes())
        .without_labels()
        .next()
        .unwrap();
    assert_eq!(batch.get(0).labels().title, None);
}

#[test]
fn empty_input_has_no_puzzle() {
    assert_eq!(
        read_single_error(""),
        ReadError::without_line(ReadErrorKind::NoPuzzle)
    );
}

#[test]
fn json_without_a_grid_has_no_puzzle() {
    assert_eq!(
        read_single_error(r#"{"cells": [{"value": 5}]}"#).kind,
        ReadErrorKind::NoPuzzleInJson
    );
}

#[test]
fn binary_input_is_rejected() {
    assert_eq!(
        read_single_error("PK\u{3}\u{4}\0\0").kind,
        ReadErrorKind::BinaryInput
    );
}

#[test]
fn line_beyond_the_limit_is_rejected() {
    assert_eq!(
        read_single_error("1".repeat(MAX_LINE_BYTES + 1)),
        ReadError::on_line(1, ReadErrorKind::LineTooLong)
    );
}

#[test]
fn line_beyond_the_limit_does_not_end_the_file() {
    for terminator in ["\n", "\r\n", "\r"] {
        let text = [
            EASY_PUZZLE,
            &"a".repeat(2 * MAX_LINE_BYTES),
            "53..7",
            EASY_PUZZLE,
        ]
        .join(terminator);
        let lines = Vec::from_iter(
            read_records(text)
                .into_iter()
                .map(|record| record.err().map(|error| error.line)),
        );
        assert_eq!(lines, [None, Some(Some(2)), Some(Some(3)), None]);
    }
}

#[test]
fn endless_line_ends_the_file() {
    assert_eq!(
        Reader::new(io::repeat(b'a'))
            .map(|batch| batch.count_errors())
            .sum::<usize>(),
        2
    );
}

#[test]
fn last_line_that_has_arrived_is_read_without_waiting() {
    for line in [EASY_PUZZLE, EASY_SOLUTION] {
        let text = format!("{line}\n");
        let mut input = text.as_bytes().chain(FailingInput);
        let batch = Reader::new(&mut input).next().unwrap();
        assert_eq!((batch.len(), batch.count_errors()), (1, 0));
    }
}

#[test]
fn xml_text_beyond_the_line_limit_is_rejected() {
    let text = format!("<s>{}</s>", "1 ".repeat(MAX_LINE_BYTES));
    assert_eq!(read_single_error(text).kind, ReadErrorKind::LineTooLong);
}

#[test]
fn grid_before_xml_text_beyond_the_line_limit_is_kept() {
    let text = format!(
        "<s>\n{}<n>{}</n></s>",
        SAMPLE.format_joined(".", ""),
        "a ".repeat(MAX_LINE_BYTES)
    );
    assert_matches!(
        read_records(text).as_slice(),
        [Ok(session), Err(ReadError { kind: ReadErrorKind::LineTooLong, .. })]
            if session.to_puzzle() == create_classic_puzzle(EASY_PUZZLE)
    );
}

#[test]
fn document_beyond_the_limit_is_rejected() {
    let input = b"<s>".chain(io::repeat(b'a').take(MAX_DOCUMENT_BYTES as u64));
    assert_eq!(
        read_first_error(input).kind,
        ReadErrorKind::DocumentTooLarge
    );
}

#[test]
fn input_error_within_json_keeps_its_kind() {
    assert_matches!(
        read_first_error(b"\n{\"grid\": ".chain(FailingInput)),
        ReadError { line: Some(2), kind: ReadErrorKind::Io(error) }
            if error.as_ref().kind() == ErrorKind::PermissionDenied
    );
}

#[test]
fn deeply_nested_json_is_rejected() {
    let text = format!("{{\"a\":{}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    assert_eq!(read_single_error(text).kind, JsonError::TooDeep.into());
}

#[test]
fn truncated_json_is_rejected_with_its_last_line() {
    assert_eq!(
        read_single_error("\n{\"board\":\n[[5, 3"),
        ReadError::on_line(3, JsonError::Truncated)
    );
}

#[test]
fn queens_document_is_not_a_sudoku() {
    assert_matches!(
        read_single_error(r#"{"format":"queendoku","version":1,"queens":{"size":4}}"#).kind,
        ReadErrorKind::WrongPuzzleType {
            expected: PuzzleKind::Sudoku,
            found: PuzzleKind::Queens
        }
    );
}

#[test]
fn error_is_located_by_file_and_line() {
    insta::assert_snapshot!(
        read_single_error("\n{\"a\" 1}").localize_in_file("a.json"),
        @"a.json:2: invalid JSON at column 6: expected `:`"
    );
}
