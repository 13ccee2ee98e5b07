//! What the importer does not consume is reported, or kept to be quoted.

use std::assert_matches;

use super::support::{ClueBytes, SAMPLE, format_square, parse_bytes, read_diagnostics};
use crate::formats::import::Reader;
use crate::formats::tests::{read_records, read_single_error, read_single_session};
use crate::formats::{DiagnosticKind, GridError, ReadError};
use crate::grid::Digit;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION};

fn read_quotation(text: &str) -> String {
    let batch = Reader::new(text.as_bytes())
        .without_labels()
        .next()
        .unwrap();
    batch
        .get(0)
        .collect_uninterpreted_text()
        .unwrap_or_default()
}

#[test]
fn captions_and_keys_that_may_name_a_rule_are_kept() {
    let rows = SAMPLE.format_joined("0", " ");
    for text in [
        format!("Sudoku X (diagonal)\n{rows}"),
        format!("Tuesday\nBoth diagonals too\n\n{rows}"),
        format!("# diagonal\n{EASY_PUZZLE}\n{EASY_PUZZLE}\n"),
        format!("{rows}\nNote: diagonal\n"),
        format!("{EASY_PUZZLE}\ndiagonal\n"),
        format!("{EASY_PUZZLE} diagonal"),
        format!("puzzle,variant\n{EASY_PUZZLE},diagonal\n"),
        format!(r#"{{"puzzle": "{EASY_PUZZLE}", "mode": "diagonal"}}"#),
        format!(r#"{{"rules": {{"diagonal": true}}, "all": [{{"grid": "{EASY_PUZZLE}"}}]}}"#),
        format!(r#"{{"diagonal": ["{EASY_PUZZLE}"]}}"#),
        format!("<s diagonal='true'>\n<p>{EASY_PUZZLE}</p></s>"),
        format!("<s><p>{EASY_PUZZLE}</p><type>diagonal</type></s>"),
        format!("<s><diagonal/><p>{EASY_PUZZLE}</p></s>"),
        format!(
            "<opensudoku><description>diagonal</description><game data='{EASY_PUZZLE}'/></opensudoku>"
        ),
        format!("diagonal_sudoku = '{EASY_PUZZLE}'"),
        format!("<s mode='diagonal'>{}</s>", "<cell>0</cell>".repeat(81)),
    ] {
        assert!(read_quotation(&text).contains("diagonal"), "{text}");
    }
}

#[test]
fn heading_of_a_file_is_quoted_for_each_puzzle() {
    let rows = SAMPLE.format_joined("0", "");
    for (text, expected) in [
        (
            format!("# diagonal\n{}", format!("{EASY_PUZZLE}\n").repeat(9)),
            "diagonal",
        ),
        (format!("diagonal\n{rows}\n{rows}"), "diagonal"),
        (
            format!("diagonal\nGrid 01\n{rows}Grid 02\n{rows}"),
            "Grid 02; diagonal",
        ),
        (format!("Grid 01\n{rows}Grid 02\n{rows}"), "Grid 02"),
        (
            format!("<html><h1>diagonal</h1><p>{EASY_PUZZLE}</p><p>{EASY_PUZZLE}</p>"),
            "h1: diagonal",
        ),
    ] {
        let batch = Reader::new(text.as_bytes())
            .with_batch_size(2)
            .last()
            .unwrap();
        let quotation = batch.get(batch.len() - 1).collect_uninterpreted_text();
        assert_eq!(quotation.as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn keys_that_are_switched_off_are_not_kept() {
    let text =
        format!(r#"{{"grid": "{EASY_PUZZLE}", "diagonal": false, "cages": [], "killer": null}}"#);
    assert_eq!(
        (read_quotation(&text), read_diagnostics(&text)),
        (String::new(), Vec::new())
    );
}

#[test]
fn unread_text_is_bounded() {
    let text = "A line of a long licence\n".repeat(10_000) + EASY_PUZZLE;
    assert!(
        read_single_session(text)
            .metadata
            .unread_text
            .unwrap()
            .len()
            < 500
    );
}

#[test]
fn unread_array_is_reported_by_its_key() {
    for array in [
        r#"[{"cells": [0, 1], "total": 3}]"#.to_owned(),
        r#"[{"cells": [{"row": 0, "col": 0}, {"row": 0, "col": 1}], "value": 3}]"#.to_owned(),
        r#"["anti-king"]"#.to_owned(),
        "[[[2, 4], [2, 3]]]".to_owned(),
        format!("{:?}", Vec::from_iter(0..81)),
        format!("{:?}", [[1, 1, 2, 2, 3, 3, 4, 4, 5]; 9]),
    ] {
        let text = format!(r#"{{"puzzle": "{EASY_PUZZLE}", "sums": {array}}}"#);
        assert_eq!(
            read_single_session(&text).clue_bytes(),
            parse_bytes(EASY_PUZZLE)
        );
        assert!(
            read_diagnostics(&text).contains(&DiagnosticKind::UnreadArray {
                key: "sums".to_owned()
            }),
            "{array}"
        );
    }
}

#[test]
fn equal_diagnostics_are_reported_once() {
    let text = format!("{{\"puzzle\": \"{EASY_PUZZLE}\", \"tags\": [\"a\"]}}\n").repeat(5);
    assert_eq!(read_diagnostics(text).len(), 1);
}

#[test]
fn harmless_keys_do_not_prevent_reading() {
    for text in [
        format!(r#"{{"puzzle": "{EASY_PUZZLE}", "consecutiveDays": 3}}"#),
        format!(r#"{{"masked_puzzle": "{EASY_PUZZLE}"}}"#),
        format!(
            r#"{{"board": "{EASY_PUZZLE}", "mask": {:?}}}"#,
            Vec::from_iter((0..81).map(|index| index % 2))
        ),
    ] {
        assert_eq!(
            read_single_session(text).clue_bytes(),
            parse_bytes(EASY_PUZZLE)
        );
    }
}

#[test]
fn unknown_key_of_a_native_document_is_rejected() {
    let text = r#"{"format":"queendoku","version":1,"rules":{},"queens":{"size":4}}"#;
    assert!(read_single_error(text).to_string().contains("`rules`"));
}

#[test]
fn triples_between_the_replies_of_a_console_are_an_error() {
    let log =
        SAMPLE.format_triples().replace('\n', "\nStored\n") + &format_square(EASY_SOLUTION, " ");
    assert_eq!(
        read_records(log)[0],
        Err(ReadError::on_line(1, GridError::UnknownLayout))
    );
}

#[test]
fn triples_after_the_prompts_of_a_console_are_reported() {
    let prompts = SAMPLE
        .format_triples()
        .lines()
        .map(|triple| format!("Next clue: {triple}\n"))
        .collect::<Vec<_>>();
    let log = prompts.concat() + &format_square(EASY_SOLUTION, " ");
    assert_matches!(
        read_diagnostics(log)[..],
        [DiagnosticKind::UnreadCells { .. }]
    );
}

#[test]
fn titles_that_are_not_utf8_are_reported_and_their_puzzles_read() {
    let bytes = [EASY_PUZZLE.as_bytes(), b",\xb5\xda\xd2\xbb\n"]
        .concat()
        .repeat(2);
    assert_matches!(read_records(&bytes)[..], [Ok(_), Ok(_)]);
    assert_eq!(read_diagnostics(&bytes), [DiagnosticKind::UndecodableText]);
}

#[test]
fn digits_that_another_program_calculated_are_not_clues() {
    let format_cell = |(index, (clue, digit)): (usize, (char, char))| {
        let origin = if clue == '.' { "Calculated" } else { "User" };
        format!(
            "<Cell><x>{}</x><y>{}</y><value>{digit}</value><origin>{origin}</origin></Cell>\n",
            index % 9,
            index / 9
        )
    };
    let cells = String::from_iter(
        EASY_PUZZLE
            .chars()
            .zip(EASY_SOLUTION.chars())
            .enumerate()
            .map(format_cell),
    );
    let session = read_single_session(format!("<Sudoku>\n{cells}</Sudoku>"));
    assert_eq!(
        (session.clue_bytes(), session.cells()[2].player_digit),
        (parse_bytes(EASY_PUZZLE), Digit::new(4))
    );
}

#[test]
fn key_that_is_switched_on_is_always_reported() {
    for text in [
        format!(r#"{{"grid": "{EASY_PUZZLE}", "diagonal": true}}"#),
        format!("<s diagonal='true'><p>{EASY_PUZZLE}</p></s>"),
    ] {
        assert_matches!(&read_diagnostics(text)[..], [DiagnosticKind::UnreadKey { text }] if text.contains("diagonal"));
    }
}

/// Returns the easy puzzle's solution as one object per cell, with the entry for a clue or for another digit.
fn format_solved_cells(clue_entry: &str, other_entry: &str) -> String {
    let format_cell = |(clue, digit)| {
        format!(
            r#"{{"value": {digit}, {}}}"#,
            if clue == '.' { other_entry } else { clue_entry }
        )
    };
    format!(
        "[{}]",
        Vec::from_iter(
            EASY_PUZZLE
                .chars()
                .zip(EASY_SOLUTION.chars())
                .map(format_cell)
        )
        .join(",")
    )
}

#[test]
fn solved_cells_are_recognized_under_any_key() {
    for [clue_entry, other_entry] in [
        [r#""type": "given""#, r#""type": "solved""#],
        [r#""class": "cell given""#, r#""class": "cell""#],
        [r#""solved": false"#, r#""solved": true"#],
    ] {
        assert_eq!(
            read_single_session(format_solved_cells(clue_entry, other_entry)).clue_bytes(),
            parse_bytes(EASY_PUZZLE)
        );
    }
}

/// Returns the easy puzzle's solution as an HTML table, in which `#` in the markup for a cell stands for its digit.
fn format_solved_table(clue_markup: &str, other_markup: &str) -> String {
    let rows = SAMPLE.format_rows(".", |row, clues| {
        let format_cell = |(clue, digit): (String, &str)| {
            let markup = if clue == "." {
                other_markup
            } else {
                clue_markup
            };
            markup.replace('#', digit)
        };
        let digits = EASY_SOLUTION[9 * row..].split_inclusive(|_| true);
        "<tr>".to_owned() + &String::from_iter(clues.into_iter().zip(digits).map(format_cell))
    });
    format!("<html><table>{rows}</table>")
}

#[test]
fn cells_of_a_table_that_a_class_marks_as_solved_are_not_clues() {
    for [clue_markup, other_markup] in [
        ["<td>#</td>", "<td class='top solved'>#</td>"],
        ["<td class=sudoku-given>#", "<td>#"],
        [
            "<td><span class='clue'>#</span>",
            "<td><span class='entry'>#</span>",
        ],
        ["<td><input value='#' readonly>", "<td><input value='#'>"],
    ] {
        let text = format_solved_table(clue_markup, other_markup);
        let session = read_single_session(&text);
        assert_eq!(session.clue_bytes(), parse_bytes(EASY_PUZZLE), "{text}");
        assert_eq!(session.cells()[2].player_digit, Digit::new(4));
        assert_eq!(read_diagnostics(&text), []);
    }
}

#[test]
fn unknown_class_in_a_full_table_is_reported() {
    let text = "class: s0".to_owned();
    assert_eq!(
        read_diagnostics(format_solved_table("<td class='s0'>#", "<td>#")),
        [DiagnosticKind::UnreadKey { text }]
    );
}

#[test]
fn table_whose_cells_are_all_solved_is_a_solution() {
    let table = format_solved_table("<td class='solved'>#", "<td class='solved'>#");
    assert_eq!(
        read_single_session(format!("<pre>{EASY_PUZZLE}</pre>{table}")).clue_bytes(),
        parse_bytes(EASY_PUZZLE)
    );
}

#[test]
fn unknown_flag_of_cells_is_reported() {
    let text = format_solved_cells(r#""vorgabe": true"#, r#""vorgabe": false"#);
    assert_matches!(
        read_diagnostics(text)[..],
        [DiagnosticKind::UnreadKey { .. }]
    );
}

#[test]
fn triples_without_a_count_are_not_split_by_captions() {
    let triples = SAMPLE.format_triples();
    let groups = Vec::from_iter(
        Vec::from_iter(triples.lines())
            .chunks(5)
            .map(|lines| lines.join("\n") + "\nSaved.\n"),
    );
    assert!(read_records(groups.concat()).iter().all(Result::is_err));
}

#[test]
fn unread_lines_of_a_web_page_may_come_out_of_order() {
    let text = "<table><tr><td>a</td><td>b</td><td>c</td><td>1 of 2 of 3</td></tr><tr><td>x 1 2 3</td></tr></table>";
    assert_matches!(read_records(text)[..], [Err(_)]);
}

#[test]
fn remnant_may_have_any_capital_letter() {
    assert_matches!(read_records("12UZ34YW56-+..7")[..], [Err(_)]);
    assert_matches!(read_records("123456789UUZ\u{5}..A")[..], [Err(_)]);
}
