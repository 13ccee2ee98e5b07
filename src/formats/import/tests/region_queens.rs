use proptest::prelude::*;

use crate::formats::export::{RegionFormat, TextFormat, export_session};
use crate::formats::import::{DetectedContent, RegionReader, detect_content};
use crate::formats::native::{read_document, write_document};
use crate::game::queens::Piece;
use crate::game::{AnySession, PuzzleKind, RegionSession};
use crate::grid::Coordinates;
use crate::test_support::create_proptest_config;
use crate::test_support::queens::{HARD_REGIONS, generate_regions, parse_regions};
use crate::test_support::sudoku::EASY_PUZZLE;

fn read_results(text: &str) -> Vec<Result<RegionSession, String>> {
    let records = RegionReader::new(text.as_bytes());
    records
        .map(|record| record.session.map_err(|error| error.to_string()))
        .collect()
}

fn read_error(text: &str) -> String {
    let [result] = read_results(text).try_into().unwrap();
    result.unwrap_err()
}

fn detect_kind(text: &str, preferred_kind: PuzzleKind) -> PuzzleKind {
    match detect_content(text.as_bytes(), preferred_kind).unwrap() {
        DetectedContent::Sessions(reader) => reader.kind(),
        DetectedContent::Records(_) => PuzzleKind::Sudoku,
    }
}

/// Returns [`HARD_REGIONS`] with `labels` for its letters, and the given separators.
fn format_board(labels: [&str; 7], label_separator: &str, row_separator: &str) -> String {
    let format_row = |row: &str| {
        Vec::from_iter(row.bytes().map(|letter| labels[usize::from(letter - b'A')]))
            .join(label_separator)
    };
    Vec::from_iter(HARD_REGIONS.lines().map(format_row)).join(row_separator)
}

const LETTERS: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];
const DIGITS: [&str; 7] = ["0", "1", "2", "3", "4", "5", "6"];

fn list_layouts() -> Vec<String> {
    let quoted_rows = format_board(LETTERS, "", "\", \"");
    vec![
        HARD_REGIONS.to_lowercase(),
        HARD_REGIONS.replacen('D', "d", 1),
        format!(
            "\u{feff}\n  {}  \r\n\r\n",
            format_board(LETTERS, "", "  \r\n  ")
        ),
        format_board(LETTERS, " ", "\n"),
        format_board(LETTERS, "", "\n\n"),
        format_board(LETTERS, "", "/"),
        format_board(LETTERS, "", "|"),
        format_board(LETTERS, "", " "),
        format_board(LETTERS, "", ""),
        format_board(DIGITS, "", "\n"),
        format_board(DIGITS, ",", "\n"),
        format_board(["7", "8", "9", "10", "11", "12", "13"], "\t", "\n"),
        format_board(
            ["red", "blue", "teal", "pink", "grey", "gold", "lime"],
            ",",
            "\n",
        ),
        format_board(["🟪", "🟧", "🟦", "🟩", "⬜\u{fe0f}", "🟥", "⬛"], "", "\n"),
        format_board(["R1", "R2", "R3", "R4", "R5", "R6", "R7"], " ", "\n"),
        format!("id,regions\n12,{}\n", format_board(LETTERS, "", "/")),
        format!("{}\tMonday\n", format_board(DIGITS, "", "")),
        format!("Week\n{HARD_REGIONS}Easy\n"),
        format!("2022-11-11\n\n{HARD_REGIONS}"),
        format!(
            "This game from June\nwas sent in by a reader, who asks\nhow it is solved.\n{HARD_REGIONS}"
        ),
        format!("\"\"\"\n{HARD_REGIONS}\"\"\"\n"),
        format!("board = [[{}]]", format_board(DIGITS, ", ", "], [")),
        format!(
            "{{\"size\": 7, \"regions\": [{}]}}",
            format_board(DIGITS, ",", ",")
        ),
        format!("{{\"board\": \"{}\"}}", format_board(LETTERS, "", "\\n")),
        format!(
            "{{\"colors\": [\"red\", \"tan\", \"sky\"], \"grid\": \"{}\"}}",
            format_board(LETTERS, "", "")
        ),
        format_board(
            ["#f00", "#0f0", "#00f", "#ff0", "#0ff", "#f0f", "#ccc"],
            ",",
            "\n",
        ),
        HARD_REGIONS.replacen('\n', " # top\n", 1),
        (1..)
            .zip(format_board(DIGITS, " ", "\n").lines())
            .fold("  1 2 3 4 5 6 7\n".to_owned(), |text, (number, row)| {
                format!("{text}{number} {row}\n")
            }),
        HARD_REGIONS.replace("DDDEEEF", " \nDDDEEEF"),
        format!("// saved\n```json\n{{\"regions\": [\"{quoted_rows}\"]}}\n```\n"),
        format!("7\n{HARD_REGIONS}"),
        format!("Sunday!\n{HARD_REGIONS}"),
        format!("Queens #412\n\n```text\n{HARD_REGIONS}```\n"),
        format!(
            "+-----+\n| {} |\n+-----+",
            format_board(LETTERS, " | ", " |\n+-----+\n| ")
        ),
        format!("[[{}]]", format_board(DIGITS, ", ", "],\n [")),
        format!("[{}]", format_board(DIGITS, ", ", "]\n[")),
        format!(
            "[\n  ['{}'],\n]",
            format_board(LETTERS, "', '", "'],\n  ['")
        ),
        format!("[\"{quoted_rows}\"]"),
        format!(
            "{{\"level\": 3, \"tags\": [\"one\", \"two\", \"six\"], \"regions\": [\"{quoted_rows}\"]}}"
        ),
        format!(
            "[{{\"colorRegions\": [[\"{}\"]]}}]",
            format_board(LETTERS, "\",\"", "\"],[\"")
        ),
    ]
}

#[test]
fn every_layout_gives_the_same_board() {
    let expected = parse_regions(HARD_REGIONS);
    for text in list_layouts() {
        let rules = read_results(&text)
            .into_iter()
            .map(|result| result.map(|session| session.rules().clone()));
        assert_eq!(
            Vec::from_iter(rules),
            [Ok(expected.rules().clone())],
            "{text}"
        );
    }
}

#[test]
fn every_layout_is_detected_from_any_board() {
    for text in list_layouts() {
        for kind in [
            PuzzleKind::Sudoku,
            PuzzleKind::Queens,
            PuzzleKind::RegionQueens,
        ] {
            assert_eq!(detect_kind(&text, kind), PuzzleKind::RegionQueens, "{text}");
        }
    }
}

#[test]
fn boards_need_no_empty_line_between_them() {
    for separator in ["", "\n", "Tuesday\n", "# 2\n", "-------\n", "2\n"] {
        let results = read_results(&[HARD_REGIONS; 3].join(separator));
        assert_eq!(
            results.iter().flatten().count(),
            3,
            "{separator:?}: {results:?}"
        );
        assert_eq!(results.len(), 3);
    }
}

#[test]
fn long_block_is_converted_in_parts() {
    let text = format!("1\n{HARD_REGIONS}").repeat(10_100);
    let mut records = RegionReader::new(text.as_bytes());
    assert!(
        records
            .by_ref()
            .take(10_100)
            .all(|record| record.session.is_ok())
    );
    assert!(records.next().is_none());
}

#[test]
fn missing_row_between_unseparated_boards_shifts_none_of_them() {
    let text = HARD_REGIONS.replace("DDDEEEF\n", "") + &HARD_REGIONS.repeat(2);
    assert_eq!(
        read_error(&text),
        "line 1: expected 7 rows of 7 squares, found 20"
    );
}

#[test]
fn error_under_a_caption_is_about_the_board() {
    let text = format!("Monday\n{}", HARD_REGIONS.replace('G', "F"));
    assert_eq!(
        read_error(&text),
        "line 2: expected 7 regions on this 7×7 board, found 6"
    );
}

#[test]
fn scattered_regions_are_detected_from_the_sudoku_board() {
    let text = "ABABCD\nBABAEF\nCDCDAB\nDCDCBA\nEFEFCD\nFEFEDC\n";
    assert_eq!(
        detect_kind(text, PuzzleKind::Sudoku),
        PuzzleKind::RegionQueens
    );
}

#[test]
fn sudoku_between_quotes_is_a_sudoku() {
    let text = format!("\"\"\"\n{EASY_PUZZLE}\n\"\"\"\n");
    assert_eq!(
        detect_kind(&text, PuzzleKind::RegionQueens),
        PuzzleKind::Sudoku
    );
}

#[test]
fn caption_is_the_title() {
    let results = read_results(&format!("# Day one\n{HARD_REGIONS}\n{HARD_REGIONS}"));
    let titles = results
        .into_iter()
        .flatten()
        .map(|session| session.metadata.title);
    assert_eq!(Vec::from_iter(titles), [Some("Day one".to_owned()), None]);
}

#[test]
fn other_columns_of_a_line_are_its_title() {
    let board = format_board(LETTERS, "", "/");
    let text = format!("name,regions\nDay 1,{board}\nDay 2,{}\n", &board[1..]);
    let [first, second] = read_results(&text).try_into().unwrap();
    assert_eq!(first.unwrap().metadata.title.as_deref(), Some("Day 1"));
    assert!(second.unwrap_err().contains("line 3"));
}

#[test]
fn row_of_one_word_is_not_a_board_of_its_letters() {
    for labels in [
        ["magenta", "red", "blue", "teal", "pink", "grey", "gold"],
        [
            "#ff0000", "#00ff00", "#0000ff", "#ffff00", "#00ffff", "#ff00ff", "#ffffff",
        ],
    ] {
        let rows = labels.map(|label| [label; 7].join(" "));
        let [result] = read_results(&rows.join("\n")).try_into().unwrap();
        assert_eq!(result.unwrap().size(), 7);
    }
}

#[test]
fn errors_name_the_line_and_the_count() {
    let replace = |old: &str, new: &str| read_error(&HARD_REGIONS.replace(old, new));
    assert_eq!(
        replace("AAAABBC", "AAABBC"),
        "line 1: expected 7 squares in row 1, found 6"
    );
    assert_eq!(
        replace("GGGGFFF", "GGGGFFFF"),
        "line 7: expected 7 squares in row 7, found 8"
    );
    assert_eq!(
        replace("G", "F"),
        "line 1: expected 7 regions on this 7×7 board, found 6"
    );
    assert_eq!(
        replace("GDGG", "GDGH"),
        "line 1: expected 7 regions on this 7×7 board, found 8"
    );
    assert_eq!(
        replace("DDDEEEF\n", ""),
        "line 1: expected 7 rows of 7 squares, found 6"
    );
    assert_eq!(
        replace("AAAABBC", "ABCDEFG\nAAAABBC"),
        "line 1: expected 7 rows of 7 squares, found 8"
    );
    assert_eq!(
        replace("GDGG", "GD?G"),
        "line 6: expected a letter, a digit or an emoji for each square of row 6, found \"?\""
    );
}

#[test]
fn sizes_outside_the_limit_are_refused() {
    assert!(read_error("ABC\nABC\nABC\n").contains("size 3 is outside the limit of 4 to 20"));
    let row = "ABCDEFGHIJKLMNOPQRSTUVWXY\n";
    assert!(read_error(&row.repeat(25)).contains("size 25 is outside the limit"));
    assert!(read_error("").contains("no Region Queens board"));
}

#[test]
fn corrupt_board_does_not_affect_its_neighbours() {
    let corrupt = HARD_REGIONS.replace("DDDEEEF", "DDD");
    let results = read_results(&[HARD_REGIONS, &corrupt, HARD_REGIONS].join("\n"));
    assert_eq!(
        Vec::from_iter(results.iter().map(Result::is_ok)),
        [true, false, true]
    );
}

#[test]
fn sudoku_is_not_taken_for_regions() {
    let solution = EASY_PUZZLE
        .parse::<crate::Puzzle>()
        .unwrap()
        .solve()
        .grid
        .unwrap();
    for text in [
        EASY_PUZZLE.replace('.', "0"),
        solution.to_string(),
        "1200\n0030\n0000\n0000".to_owned(),
    ] {
        assert_eq!(
            detect_kind(&text, PuzzleKind::RegionQueens),
            PuzzleKind::Sudoku,
            "{text}"
        );
    }
}

#[test]
fn map_of_equal_regions_is_a_jigsaw_only_with_clues() {
    let map = "AAAB\nCABB\nCCDB\nCDDD\n";
    let jigsaw = format!("{map}\n1...\n..2.\n....\n....\n");
    assert_eq!(
        detect_kind(map, PuzzleKind::Sudoku),
        PuzzleKind::RegionQueens
    );
    assert_eq!(
        detect_kind(&jigsaw, PuzzleKind::RegionQueens),
        PuzzleKind::Sudoku
    );
}

#[test]
fn each_line_may_be_a_whole_board() {
    let line = format_board(LETTERS, "", "") + "\n";
    for count in [2, 49, 100] {
        assert_eq!(
            read_results(&line.repeat(count)).iter().flatten().count(),
            count
        );
    }
}

proptest! {
    #![proptest_config(create_proptest_config(100))]

    #[test]
    fn text_reads_back_with_its_queens(regions in generate_regions(20), queen_rows in 0..3_usize) {
        let mut session = RegionSession::blank(regions);
        for row in 0..queen_rows {
            session.toggle_piece(Coordinates { row, column: row }, Piece::Queen);
        }
        session.history.clear_stacks();
        let format = TextFormat::RegionQueens(RegionFormat::Letters);
        let text = export_session(&session.clone().into(), format).unwrap().text;
        prop_assert_eq!(read_results(&text), [Ok(session)]);
    }

    #[test]
    fn document_reads_back_with_its_history(regions in generate_regions(8)) {
        let mut session = RegionSession::blank(regions);
        session.toggle_piece(Coordinates::default(), Piece::Cross);
        session.paint_squares(&[Coordinates::default()], None);
        let session = AnySession::from(session);
        let text = write_document(&session);
        prop_assert_eq!(detect_kind(&text, PuzzleKind::Sudoku), PuzzleKind::RegionQueens);
        prop_assert_eq!(read_document(&text), Ok(session));
    }

    #[test]
    fn damaged_text_never_panics(layout in prop::sample::select(list_layouts()), edits in prop::collection::vec((any::<prop::sample::Index>(), "[A-H0-9\\[\\]\",/ \n]{0,3}"), 1..6)) {
        let mut pieces = Vec::from_iter(layout.chars().map(String::from));
        for (index, text) in edits {
            *index.get_mut(&mut pieces) = text;
        }
        prop_assert!(!read_results(&pieces.concat()).is_empty());
    }
}
