//! Every layout gives the same puzzle.

use fastrand::Rng;
use proptest::prelude::*;

use super::layout_samples::format_layouts;
use super::support::{
    ClueBytes, SAMPLE, format_bytes, parse_bytes, read_with_messages, solve_to_bytes,
};
use crate::formats::tests::read_single_session;
use crate::game::sudoku::Cell;
use crate::grid::BoxShape;
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{Puzzle, Variant};
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, create_classic_puzzle, generate_minimal_puzzles,
};

#[test]
fn every_layout_gives_the_same_puzzle_in_every_encoding_and_line_ending() {
    for text in format_layouts(EASY_PUZZLE, EASY_SOLUTION) {
        let utf16 = Vec::from_iter(
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        );
        let saved = [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            format!("\n\n{text}\n\n"),
        ];
        for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(
                read_single_session(bytes).to_puzzle(),
                create_classic_puzzle(EASY_PUZZLE),
                "{text}"
            );
        }
    }
}

/// Puzzles from sparse to nearly full, half of them with an empty row, each with its solution.
fn generate_varied_puzzles() -> Vec<[String; 2]> {
    let mut random = Rng::with_seed(3);

    let vary = |puzzle: Puzzle| {
        let solved = solve_to_bytes(&puzzle);
        let (share, empty_row) = ([0, 0, 20, 70][random.usize(..4)], random.usize(..18));
        let clue = |cell: usize| match random.u8(..100) < share {
            _ if cell / 9 == empty_row => 0,
            true => solved[cell],
            false => puzzle.clues().as_bytes()[cell],
        };
        [Vec::from_iter((0..81).map(clue)), solved].map(|grid| format_bytes(&grid))
    };
    generate_minimal_puzzles(9, VariantKind::Classic, 11, 45)
        .into_iter()
        .map(vary)
        .collect()
}

#[test]
fn no_layout_gives_a_wrong_puzzle_alone_or_in_a_list_and_few_give_an_error() {
    let (mut texts, mut refusals) = (0, 0);
    for puzzles in generate_varied_puzzles().chunks(3) {
        let all = Vec::from_iter(
            puzzles
                .iter()
                .map(|[clues, solved]| format_layouts(clues, solved)),
        );
        for (layout, part) in
            (0..all[0].len()).flat_map(|item| [0..1, 1..2, 2..3, 0..3].map(|part| (item, part)))
        {
            let (Some(expected), Some(laid_out)) = (puzzles.get(part.clone()), all.get(part))
            else {
                continue;
            };
            let text = Vec::from_iter(
                laid_out
                    .iter()
                    .map(|item| item[layout].trim_end_matches('\n')),
            )
            .join("\n\n");
            let (expected, found) = (
                Vec::from_iter(expected.iter().map(|[clues, _]| parse_bytes(clues))),
                read_with_messages(&text),
            );
            let good = Vec::from_iter(found.iter().flatten().map(|session| session.clue_bytes()));
            let is_refused =
                good.len() < found.len() && good.iter().all(|item| expected.contains(item));
            assert!(good == expected || is_refused, "{text}");
            (texts, refusals) = (texts + 1, refusals + usize::from(is_refused));
        }
    }
    assert!(50 * refusals < texts, "{refusals} of {texts}");
}

#[test]
fn one_file_may_mix_layouts() {
    let text = [
        SAMPLE.format_joined(".", ""),
        SAMPLE.format_joined(" ", ""),
        format!("30\n{}", SAMPLE.format_triples()),
        SAMPLE.format_rows(".", |_, item| format!("{0}   {0}", item.concat())),
    ];
    let found = Vec::from_iter(
        read_with_messages(text.join("\n"))
            .into_iter()
            .map(|session| session.map(|session| session.clue_bytes())),
    );
    assert_eq!(found, vec![Ok(parse_bytes(EASY_PUZZLE)); 5]);
}

#[test]
fn bars_and_borders_give_boxes_that_are_taller_than_wide() {
    let tall = read_single_session(
        [
            "1 . | . . | . .\n",
            &". . | . . | . .\n".repeat(2),
            "----+-----+----\n",
            &". . | . . | . 2\n".repeat(3),
        ]
        .concat(),
    );
    assert_eq!(
        *tall.rules().variant(),
        Variant::with_boxes(BoxShape {
            height: 3,
            width: 2
        })
    );
}

#[test]
fn spaces_between_bars_are_the_blanks_of_a_large_grid() {
    let rows = [
        "| A   3   |       C |         |\n",
        &"| 1       |         |       2 |\n".repeat(11),
    ]
    .concat();
    assert_eq!(
        read_single_session(rows).clue_bytes()[..24],
        parse_bytes("a.3....c....1..........2")
    );
}

#[test]
fn long_files_of_rows_are_read_across_buffer_boundaries() {
    for grid in [
        SAMPLE.format_joined("0", ""),
        SAMPLE.format_joined("0", " ") + "\n",
        SAMPLE.format_joined("", ",") + ",,,,,,,,\n",
        format!("30\n{}", SAMPLE.format_triples()),
        SAMPLE.format_framed(".", "|", "+---+"),
    ] {
        let found = read_with_messages(grid.repeat(1300));
        assert_eq!(
            found
                .iter()
                .filter(|session| session
                    .as_ref()
                    .is_ok_and(|session| session.to_grid(Cell::entered_digit).as_bytes()
                        == parse_bytes(EASY_PUZZLE)))
                .count(),
            1300,
            "{grid}"
        );
        assert_eq!(found.len(), 1300);
    }
}

#[test]
fn eighty_one_integers_may_be_wrapped_at_any_width() {
    for width in 1..=81 {
        let mut text = String::new();
        for (index, cell) in EASY_PUZZLE.replace('.', "0").chars().enumerate() {
            text.extend([cell, if (index + 1) % width == 0 { '\n' } else { ' ' }]);
        }
        assert_eq!(
            read_single_session(text).to_puzzle(),
            create_classic_puzzle(EASY_PUZZLE)
        );
    }
}

#[test]
fn eighty_one_integers_may_have_one_long_line_and_many_short_ones() {
    let cells = EASY_PUZZLE.replace('.', "0");
    let text = cells[..27].replace("", " ") + &cells[27..].replace("", "\n");
    assert_eq!(
        read_single_session(text).to_puzzle(),
        create_classic_puzzle(EASY_PUZZLE)
    );
}

const GAPS: [&str; 11] = [
    " ", " ", " ", " ", "  ", "\t", "\t\t", " \t", "\n", "\r\n", "\n\t\n",
];

proptest! {
    #![proptest_config(create_proptest_config(300))]

    #[test]
    fn eighty_one_integers_may_have_any_whitespace_between_them(
        gaps in (5..=GAPS.len()).prop_flat_map(|count| prop::collection::vec(prop::sample::select(&GAPS[..count]), 81))
    ) {
        let cells = EASY_PUZZLE.replace('.', "0");
        let text = String::from_iter(cells.split_inclusive(|_| true).zip(gaps).flat_map(<[&str; 2]>::from));
        prop_assert_eq!(read_single_session(text).to_puzzle(), create_classic_puzzle(EASY_PUZZLE));
    }
}
