//! Any corruption of a valid file gives a puzzle or an error, and never a panic.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use super::layout_samples::format_layouts;
use crate::formats::export::SudokuFormat;
use crate::formats::import::detect_content;
use crate::formats::tests::{create_easy_session, create_session, format_session, read_records};
use crate::game::PuzzleKind;
use crate::game::sudoku::InputMode;
use crate::grid::{CellIndex, Digit};
use crate::sudoku::generator::VariantKind;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, generate_minimal_puzzles};

const TOKENS: &[&str] = &[
    "\n",
    "99",
    "é",
    " ",
    ",",
    "|",
    "0",
    "18446744073709551615",
    "\"",
    "=",
];

static SAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut session = create_easy_session();
    session.enter_digit(InputMode::Digits, &[CellIndex::new(2)], Digit::new(4));
    session.fill_marks();
    let mut samples = format_layouts(EASY_PUZZLE, EASY_SOLUTION);
    samples.extend(
        SudokuFormat::VARIANTS
            .iter()
            .map(|&format| format_session(format, &session)),
    );
    for (format, side, variant) in [
        (SudokuFormat::Json, 6, VariantKind::Killer),
        (SudokuFormat::Json, 6, VariantKind::Jigsaw),
        (SudokuFormat::Line, 10, VariantKind::Classic),
        (SudokuFormat::Forum, 10, VariantKind::Classic),
    ] {
        samples.push(format_session(
            format,
            &create_session(&generate_minimal_puzzles(side, variant, 1, 1)[0]),
        ));
    }
    samples.extend(
        [
            "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a",
            "4j:2f4_3f2,dbda_a_a_a_",
            "N4IgzglgXgpiBcAWAvkA",
            "Q...\n..x.\n....\n....\n",
            include_str!("../../../../tests/fixtures/v1/documents/queens-solved.json"),
            include_str!("../../../../tests/fixtures/v1/documents/every-field.json"),
        ]
        .map(String::from),
    );
    samples.push(format!(":0000:x:{EASY_PUZZLE}:214::"));
    samples.push("123456789".repeat(81));
    samples
});

/// Replaces up to `deleted_length` bytes at `offset` with `insertion`.
#[derive(Clone, Debug)]
struct Mutation {
    offset: Index,
    deleted_length: usize,
    insertion: Vec<u8>,
}

fn arbitrary_sample() -> impl Strategy<Value = &'static [u8]> {
    any::<Index>().prop_map(|index| index.get(&SAMPLES).as_bytes())
}

fn arbitrary_mutation() -> impl Strategy<Value = Mutation> {
    let excerpt =
        (arbitrary_sample(), any::<Index>(), 0..90usize).prop_map(|(sample, start, length)| {
            sample
                .iter()
                .copied()
                .skip(start.index(sample.len()))
                .take(length)
                .collect()
        });
    let insertion = prop_oneof![
        (1..=u8::MAX).prop_map(|byte| vec![byte]),
        excerpt,
        select(TOKENS).prop_map(Vec::from),
        Just(Vec::new()),
    ];
    (any::<Index>(), select(&[0, 1, 1, 9, 200]), insertion).prop_map(
        |(offset, deleted_length, insertion)| Mutation {
            offset,
            deleted_length,
            insertion,
        },
    )
}

proptest! {
    #![proptest_config(create_proptest_config(3000))]

    #[test]
    fn mutated_file_gives_at_least_one_record(
        sample in arbitrary_sample(),
        mutations in prop::collection::vec(arbitrary_mutation(), 1..6),
    ) {
        let mut bytes = sample.to_vec();
        for mutation in mutations {
            let start = mutation.offset.index(bytes.len() + 1);
            let end = bytes.len().min(start + mutation.deleted_length);
            bytes.splice(start..end, mutation.insertion);
        }
        let records = read_records(&bytes);
        prop_assert!(!records.is_empty());
        for session in records.iter().flatten() {
            // This panics if the cells and the rules are inconsistent.
            session.is_solved();
        }
        prop_assert!(detect_content(bytes.as_slice(), PuzzleKind::Queens).is_ok());
    }
}
