//! What comes with the clues: labels, the player's work, limits, symbols and rules.

use super::support::{
    ClueBytes, SAMPLE, format_bytes, format_square, parse_bytes, read_with_messages, solve_to_bytes,
};
use crate::formats::tests::{create_digit_set, read_single_session};
use crate::grid::{BoxShape, CellIndex, Digit};
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{ExtraRule, Puzzle, Symbols, Variant};
use crate::test_support::sudoku::{EASY_PUZZLE, create_classic_puzzle, generate_minimal_puzzles};

#[test]
fn a_map_of_regions_beside_a_grid_makes_a_jigsaw() {
    let puzzle = generate_minimal_puzzles(9, VariantKind::Jigsaw, 1, 1).remove(0);
    let map = |first: u8| {
        String::from_iter(
            puzzle
                .rules()
                .variant()
                .regions
                .iter()
                .map(|item| char::from(first + item.unwrap())),
        )
    };
    let (clues, solved) = (
        format_bytes(puzzle.clues().as_bytes()),
        format_bytes(&solve_to_bytes(&puzzle)),
    );
    let in_rows =
        |cells: &str| String::from_iter((0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])));
    for text in [
        in_rows(&clues) + "\n" + &in_rows(&map(b'1')) + "\n" + &in_rows(&solved),
        in_rows(&map(b'1')) + &in_rows(&clues) + &in_rows(&solved),
        in_rows(&clues) + "Regions\n" + &in_rows(&map(b'A')),
        format!("{clues},{}\n", map(b'1')),
        format!("{clues} {}\n", map(b'A')),
        format!(
            "[{}]\n",
            Vec::from_iter(
                clues
                    .chars()
                    .zip(map(b'0').chars())
                    .map(|(item, index)| format!(r#"{{"v":"{item}","region":{index}}}"#))
            )
            .join(",")
        ),
        format!("puzzle,regions,solution\n{clues},{},{solved}\n", map(b'0')),
        format!(
            "{{\"regions\": \"{}\", \"grid\": \"{clues}\"}}\n",
            map(b'a')
        ),
        format!(
            "{{\"grid\": {:?}, \"boxes\": {:?}}}\n",
            puzzle.clues().as_bytes(),
            parse_bytes(&map(b'1'))
        ),
    ] {
        let found = Vec::from_iter(
            read_with_messages(text.repeat(2))
                .into_iter()
                .map(|session| session.unwrap().to_puzzle()),
        );
        assert_eq!(
            Vec::from_iter(found.iter().map(solve_to_bytes)),
            vec![parse_bytes(&solved); 2],
            "{text}"
        );
    }
    for text in [in_rows(&map(b'1')), format!("{clues}\n{}\n", map(b'1'))] {
        assert!(
            read_with_messages(text)
                .pop()
                .unwrap()
                .unwrap_err()
                .contains("map of jigsaw regions")
        );
    }
}

#[test]
fn map_with_unequal_regions_is_not_a_puzzle_without_a_solution() {
    for side in [9, 10, 12] {
        // Nested L-shaped regions, of which the first covers the top row and the left column.
        let find_symbol = |index: usize| b'A' + (index / side).min(index % side) as u8;
        let cells = String::from_utf8((0..side * side).map(find_symbol).collect()).unwrap();
        let records = read_with_messages(format_square(&cells, ""));
        assert!(
            matches!(&records[..], [Err(error)] if error.contains("map of jigsaw regions")),
            "{side}: {records:?}"
        );
    }
}

#[test]
fn grid_of_uniform_rows_or_columns_is_a_puzzle() {
    let uniform_rows = String::from_iter(('1'..='9').flat_map(|digit| [digit; 9]));
    for cells in ["123456789".repeat(9), uniform_rows, "5".repeat(81)] {
        let records = read_with_messages(&cells);
        assert!(matches!(&records[..], [Ok(_)]), "{cells}: {records:?}");
    }
}

#[test]
fn damage_among_jigsaws_never_gives_a_puzzle_another_map() {
    let puzzles = generate_minimal_puzzles(9, VariantKind::Jigsaw, 2, 4);
    let parts = |puzzle: &Puzzle| {
        let map = puzzle
            .rules()
            .variant()
            .regions
            .iter()
            .map(|item| item.unwrap() + 1);
        [puzzle.clues().as_bytes().to_vec(), map.collect()].map(|cells| format_bytes(&cells))
    };
    let in_rows = |cells: &String| {
        cells
            .as_bytes()
            .chunks(9)
            .map(|row| [row, b"\n"].concat())
            .collect::<Vec<_>>()
            .concat()
    };
    for (map_first, damaged) in [false, true]
        .into_iter()
        .flat_map(|first| (0..8).map(move |index| (first, index)))
    {
        let mut grids = Vec::from_iter(
            puzzles
                .iter()
                .map(parts)
                .flat_map(|[a, b]| if map_first { [b, a] } else { [a, b] }),
        );
        let is_map = (damaged % 2 == 0) == map_first;
        let other = if grids[damaged].starts_with('9') {
            "8"
        } else {
            "9"
        };
        grids[damaged].replace_range(
            if is_map { ..1 } else { ..9 },
            if is_map { other } else { "" },
        );
        let found = read_with_messages(Vec::from_iter(grids.iter().map(in_rows)).join(&b'\n'));
        let good = Vec::from_iter(
            found
                .iter()
                .flatten()
                .map(|session| solve_to_bytes(&session.to_puzzle())),
        );
        let mut expected = Vec::from_iter(puzzles.iter().map(solve_to_bytes));
        expected.remove(damaged / 2);
        assert!(
            good == expected && good.len() < found.len(),
            "{map_first} {damaged}"
        );
    }
    let [clues, map] = parts(&puzzles[0]);
    for text in [
        format!("{clues} {}", &map[1..]),
        format!("{clues}|{}|X", &map[1..]),
    ] {
        assert!(
            matches!(&read_with_messages(text)[..], [Err(error)] if error.contains("9 connected regions of 9 cells"))
        );
    }
}

#[test]
fn a_header_names_the_boxes_and_the_clues_determine_their_orientation() {
    let wide = generate_minimal_puzzles(6, VariantKind::Classic, 3, 1)
        .remove(0)
        .clues()
        .as_bytes()
        .to_vec();
    let tall = Vec::from_iter((0..36).map(|cell| wide[cell % 6 * 6 + cell / 6]));
    for header in ["6 3 2\n", "2 3\n", "3\n2\n"] {
        for (clues, boxes) in [
            (
                &wide,
                Variant::with_boxes(BoxShape {
                    height: 2,
                    width: 3,
                }),
            ),
            (
                &tall,
                Variant::with_boxes(BoxShape {
                    height: 3,
                    width: 2,
                }),
            ),
        ] {
            let rows = String::from_iter(clues.chunks(6).map(|row| format_bytes(row) + "\n"));
            assert_eq!(
                *read_single_session(format!("{header}{rows}"))
                    .rules()
                    .variant(),
                boxes
            );
        }
    }
}

#[test]
fn drawn_boxes_override_a_header() {
    let band = "1 0 0 | 0 0 2\n0 0 0 | 0 0 0\n";
    let text = format!("3 2\n{}", [band; 3].join("------+------\n"));
    assert!(read_single_session(text).rules().is_plain());
}

#[test]
fn labels_are_kept() {
    let labels = |text: String| {
        let metadata = read_single_session(text).metadata;
        [metadata.title, metadata.author, metadata.rating].map(Option::unwrap_or_default)
    };
    assert_eq!(
        labels(format!("Grid 01\n{}", SAMPLE.format_joined("0", ""))),
        ["Grid 01", "", ""]
    );
    assert_eq!(
        labels(format!(
            "#AJo\n#D Tuesday\n#L Mild\n{}",
            SAMPLE.format_joined(".", "")
        )),
        ["Tuesday", "Jo", "Mild"]
    );
    assert_eq!(
        labels(format!(
            "# All mine\n#\n# First\nLevel:\nMild\n{}",
            SAMPLE.format_joined(".", "")
        )),
        ["First", "", "Mild"]
    );
    assert_eq!(
        labels(format!("Mine\nboard = {:?};", parse_bytes(EASY_PUZZLE))),
        ["Mine", "", ""]
    );
    assert_eq!(
        labels(format!(
            "Title: Mine\nAuthor:\nSource: a paper\n{EASY_PUZZLE}"
        )),
        ["Mine", "", ""]
    );
    assert_eq!(
        labels(format!("<pre>\n{}</pre>", SAMPLE.format_joined(".", ""))),
        ["", "", ""]
    );
    assert_eq!(
        labels(format!("00af12 {EASY_PUZZLE}  7.2")),
        ["00af12", "", "7.2"]
    );
    assert_eq!(
        labels(format!(
            "name,puzzle,author,difficulty\n\"A, b\",{EASY_PUZZLE},Jo,3\n"
        )),
        ["A, b", "Jo", "3"]
    );
}

#[test]
fn hodoku_line_gives_digits_and_exclusions() {
    let hodoku = read_single_session(format!(":0000:x:53+4{}:214::", &EASY_PUZZLE[3..]));
    assert_eq!(
        (
            Digit::encode(hodoku.cells()[2].player_digit),
            hodoku.cells()[3].excluded,
            hodoku.clue_bytes()
        ),
        (4, create_digit_set([2]), parse_bytes(EASY_PUZZLE))
    );
}

#[test]
fn simple_sudoku_moves_give_digits_and_notes() {
    let simple = read_single_session(format!(
        "{}\nI024\nE03002\nI107\n",
        SAMPLE.format_framed(".", "|", "*-----------*")
    ));
    assert_eq!(
        (
            Digit::encode(simple.cells()[2].player_digit),
            simple.cells()[3].centre_marks,
            Digit::encode(simple.cells()[10].player_digit)
        ),
        (4, create_digit_set([6]), 7)
    );
}

#[test]
fn titles_that_resemble_simple_sudoku_moves_stay_titles() {
    let titled = read_with_messages(format!(
        "I101\n{0}\nI102\n{0}",
        SAMPLE.format_joined(".", "")
    ));
    let titled = Vec::from_iter(titled.iter().flatten().map(|session| {
        (
            session.metadata.title.clone().unwrap(),
            Digit::encode(session.cells()[10].player_digit),
        )
    }));
    assert_eq!(titled, [("I101".to_owned(), 0), ("I102".to_owned(), 0)]);
}

#[test]
fn cells_that_are_objects_or_elements_give_their_coordinates_and_layer() {
    let clues = Vec::from_iter(
        (0..81)
            .zip(parse_bytes(EASY_PUZZLE))
            .filter(|item| item.1 > 0)
            .map(|(index, item)| (index / 9, index % 9, item))
            .rev(),
    );
    let objects = String::from_iter(
        clues
            .iter()
            .map(|(r, c, v)| format!(r#"{{"row":{r},"col":{c},"value":{v}}},"#)),
    );
    let elements = String::from_iter(
        clues
            .iter()
            .map(|(r, c, v)| format!("<cell row='{r}' col='{c}'>{v}</cell>")),
    );
    let own = r#"{"row":0,"col":2,"value":4,"isGiven":false},{"row":0,"col":3,"notes":[2,6]}"#;
    for text in [
        format!(r#"{{"title": "T", "cells": [{objects}{own}], "moves": [{objects}{own}]}}"#),
        format!(
            "<s>{elements}<cell row='0' col='2'><value>4</value><fixed>false</fixed></cell><cell r='0' c='3' notes='26'/></s>"
        ),
    ] {
        let session = read_single_session(text);
        assert_eq!(session.to_puzzle(), create_classic_puzzle(EASY_PUZZLE));
        assert_eq!(
            (
                Digit::encode(session.cells()[2].player_digit),
                session.cells()[3].centre_marks
            ),
            (4, create_digit_set([2, 6]))
        );
    }
    assert_eq!(
        Digit::encode(
            read_single_session(format!(
                r#"{{"grid": "{EASY_PUZZLE}", "placed": [{objects}{own}]}}"#
            ))
            .cells()[2]
                .player_digit
        ),
        0
    );
    let in_box = |index: usize| {
        (0..9).map(move |item| {
            parse_bytes(EASY_PUZZLE)[index / 3 * 27 + index % 3 * 3 + item / 3 * 9 + item % 3]
        })
    };
    let boxes = (0..9).map(|index| {
        format!(
            "<box>{}</box>",
            String::from_iter(in_box(index).map(|item| format!("<c>{item}</c>")))
        )
    });
    assert_eq!(
        read_single_session(format!("<s>{}</s>", String::from_iter(boxes))).to_puzzle(),
        create_classic_puzzle(EASY_PUZZLE)
    );
    let cut = read_with_messages(format!("<all><s>{elements}</s><s>{}", &elements[..300]));
    assert!(matches!(&cut[..], [Ok(_), Err(error)] if error.contains("truncated")));
    assert!(
        read_with_messages(format!("[{objects}{objects}{own}]"))[0]
            .as_ref()
            .unwrap_err()
            .contains("given twice")
    );
}

#[test]
fn a_sukaku_is_one_puzzle_in_any_layout() {
    let cells = Vec::from_iter(
        ["1.3......"]
            .into_iter()
            .chain(["123456789"; 79])
            .chain([".2......9"]),
    );
    for (in_a_row, gap) in [(81, ""), (9, ""), (9, " "), (3, ""), (1, "")] {
        let text = String::from_iter(cells.chunks(in_a_row).map(|row| row.join(gap) + "\n"));
        let puzzle = read_single_session(text).to_puzzle();
        assert_eq!(
            [0, 80].map(|index| puzzle.as_ref().allowed_digits(CellIndex::new(index))),
            [[1, 3], [2, 9]].map(create_digit_set)
        );
    }
}

#[test]
fn a_framed_grid_of_candidate_lists_is_one_puzzle() {
    for row in [0, 4, 8] {
        let lists = (0..9).map(|index| {
            format!(
                "| {} |\n",
                [if index == row { "89" } else { "123456789" }; 9].join("  ")
            )
        });
        assert_eq!(
            read_single_session(String::from_iter(lists))
                .to_puzzle()
                .as_ref()
                .allowed_digits(CellIndex::new(9 * row)),
            create_digit_set([8, 9])
        );
    }
}

#[test]
fn nine_diagonal_puzzles_are_not_a_sukaku() {
    let diagonal = String::from_iter((0..81).map(|index| {
        if index % 10 == 0 {
            char::from(b'1' + index / 9)
        } else {
            '.'
        }
    }));
    assert_eq!(
        read_with_messages(format!("{diagonal}\n").repeat(9))
            .iter()
            .flatten()
            .count(),
        9
    );
}

#[test]
fn large_grids_keep_their_alphabet() {
    let first_row = |row: &str, blank: &str| {
        read_single_session(format!(
            "{row}\n{}",
            format!("{}\n", blank.repeat(16)).repeat(15)
        ))
    };
    for (row, blank, symbols, last) in [
        ("123456789ABCDEF.", ".", Symbols::DigitsThenLetters, 15),
        ("0123456789ABCDE-", "-", Symbols::Hex, 15),
        ("ABCDEFGHIJKLMNO.", ".", Symbols::Letters, 15),
        (
            "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0",
            "0 ",
            Symbols::Numbers,
            15,
        ),
    ] {
        let session = first_row(row, blank);
        assert_eq!(
            (
                session.symbols(),
                Digit::encode(session.cells()[0].clue),
                Digit::encode(session.cells()[14].clue)
            ),
            (symbols, 1, last)
        );
    }
}

#[test]
fn lowercase_x_is_a_letter_among_25_letters() {
    assert_eq!(
        read_single_session(format!("x.y{}", ".".repeat(622))).clue_bytes()[..3],
        [24, 0, 25]
    );
}

#[test]
fn large_grids_may_have_spaces_for_blanks_or_a_column_header() {
    for rows in [
        ["1  G", "  2 ", "    ", "A   "]
            .map(|item| format!("|{item}"))
            .concat()
            + "|\n"
            + &"|    |    |    |   3|\n".repeat(15),
        format!(
            "1,2,3,4,5,6,7,8,9,A,B,C,D,E,F,G\n\n1..G..2.....A...\n{}",
            "...............3\n".repeat(15)
        ),
        format!(
            "| 1           G |         2     |               | A             |\n{}",
            format!("{}|             3 |\n", "|               ".repeat(3)).repeat(15)
        ),
    ] {
        assert_eq!(
            read_single_session(rows).clue_bytes()[..32],
            parse_bytes("1..g..2.....a..................3")
        );
    }
}

#[test]
fn andoku_suffix_gives_the_diagonals() {
    let session = read_single_session(format!("{EASY_PUZZLE}||X"));
    assert_eq!(
        session.rules().variant().list_extra_rules(),
        [ExtraRule::Diagonals]
    );
}

#[test]
fn a_run_that_is_nearly_a_4x4_is_a_number_beside_a_larger_puzzle() {
    for number in ["120034001200340", "12003400120034001"] {
        assert_eq!(
            read_single_session(format!("{number} {EASY_PUZZLE}")).to_puzzle(),
            create_classic_puzzle(EASY_PUZZLE)
        );
    }
}
