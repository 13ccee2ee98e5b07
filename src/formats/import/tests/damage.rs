//! Corrupt puzzles are reported with their location, and other text next to puzzles is not.

use super::support::{ClueBytes, SAMPLE, parse_bytes, read_with_messages};
use crate::formats::export::SudokuFormat;
use crate::formats::tests::{create_session, format_session, read_single_session};
use crate::game::SudokuSession;
use crate::sudoku::generator::VariantKind;
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, create_classic_puzzle, generate_minimal_puzzles,
};

#[test]
fn a_bad_puzzle_among_good_ones_is_reported_with_its_location() {
    let (grid, spaced) = (
        SAMPLE.format_joined(".", ""),
        SAMPLE.format_joined("0", " "),
    );
    for (good, bad, message) in [
        (
            format!("{EASY_PUZZLE}\n"),
            format!("{}\n", &EASY_PUZZLE[1..]),
            "line 2: expected 81 cells for a 9×9, found 80",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            format!("{}\n", &EASY_PUZZLE[..9]),
            "line 2: expected 9 rows for each grid, found 1",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            "53..\n".to_owned(),
            "line 2: expected 81 cells for a 9×9, found 4",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            ".......1...14.3.\n".to_owned(),
            "line 2: it is ambiguous whether these 16 cells",
        ),
        (
            format!("{EASY_PUZZLE} a\n"),
            ".......1...14.3. b\n".to_owned(),
            "line 2: it is ambiguous whether these 16 cells",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            "...\n".to_owned(),
            "line 2: expected 81 cells for a 9×9, found 3",
        ),
        (
            format!("No. 1: {EASY_PUZZLE}\n"),
            "No. 2: 53.\n".to_owned(),
            "line 2: it is ambiguous whether \"53.\"",
        ),
        (
            format!("{grid}\n"),
            "1   3\n  2\n      4\n2     1\n    3\n 4\nEnd\n".to_owned(),
            "line 11: these lines resemble a puzzle",
        ),
        (
            EASY_PUZZLE.replace('.', "#") + "\n",
            EASY_PUZZLE[2..].replace('.', "#") + "\n",
            "line 2: expected 81 cells for a 9×9, found 79",
        ),
        (
            EASY_PUZZLE.replace('.', "+") + "\n",
            EASY_PUZZLE[..40].replace('.', "+") + "\n",
            "line 2: expected 81 cells for a 9×9, found 40",
        ),
        (
            EASY_PUZZLE.replace('.', " ") + "\n",
            EASY_PUZZLE[..15].replace('.', " ") + "\n",
            "line 2: expected 81 cells",
        ),
        (
            grid.clone(),
            grid[10..].to_owned(),
            "line 10: expected 9 rows for each grid, found 8",
        ),
        (
            format!("id,puzzle\n1,{EASY_PUZZLE}\n"),
            "2,\n".to_owned(),
            "line 3: ",
        ),
        (
            format!("id,puzzle\n1,{EASY_PUZZLE}\n"),
            "2,unknown\n".to_owned(),
            "line 3: expected a puzzle in its column, found \"unknown\"",
        ),
        (
            format!("{grid}\n"),
            SAMPLE.format_rows("o", |_, cells| format!("put(<{}>)", cells.join("> and <"))),
            "line 11: these lines resemble a puzzle",
        ),
        (
            format!("{grid}\n"),
            format!("123456789\n{}\n", &grid[10..]),
            "line 11: it is ambiguous whether the first row",
        ),
        (
            format!("{grid}\n"),
            format!("{}\n", "1.3......\n".repeat(80)),
            "expected 9 rows for each grid, found 80",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            EASY_PUZZLE.replace('.', "O") + "\n",
            "at row 1, column 3, found \"O\"",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            format!("{EASY_PUZZLE}1\n"),
            "line 2: expected 81 cells for a 9×9, found 82",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            format!("{}\n", &EASY_PUZZLE[..27]),
            "line 2: ",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            EASY_PUZZLE.replacen('7', "q", 1) + "\n",
            "at row 1, column 5, found \"q\"",
        ),
        (
            format!("{EASY_PUZZLE}\n"),
            format!("{},{}\n", &EASY_PUZZLE[..40], &EASY_PUZZLE[41..]),
            "line 2: ",
        ),
        (
            format!("{EASY_PUZZLE},{EASY_SOLUTION}\n"),
            format!("{},{EASY_SOLUTION}\n", &EASY_PUZZLE[1..]),
            "line 2: expected 81 cells for a 9×9, found 80",
        ),
        (
            format!("{EASY_PUZZLE},{EASY_SOLUTION}\n"),
            "5.3007E+80,5.34679E+80\n".to_owned(),
            "line 2: a spreadsheet has rounded",
        ),
        (
            format!("{grid}\n"),
            format!("{}\n", &grid[10..]),
            "line 11: expected 9 rows for each grid, found 8",
        ),
        (
            format!("{grid}\n"),
            format!("{}\n", &grid[30..]),
            "line 11: expected 9 rows for each grid, found 6",
        ),
        (
            format!("{grid}\n"),
            grid.replacen("195", "19", 1) + "\n",
            "line 12: expected 9 cells in row 2, found 8",
        ),
        (
            format!("{spaced}\n"),
            spaced.replacen('9', "o", 1) + "\n",
            "line 12: expected a blank or one of 1 to 9 at row 2, column 5",
        ),
        (
            format!("{spaced}\n"),
            spaced.replacen('9', "19", 1) + "\n",
            "at row 2, column 5, found \"19\"",
        ),
        (
            SAMPLE.format_joined("", ",") + "\n",
            SAMPLE.format_joined("", ",").replacen('9', "19", 1) + "\n",
            "row 2, column 5",
        ),
        (
            SAMPLE.format_joined("", ",") + "\n",
            SAMPLE.format_joined("", ",").replacen('9', "#REF!", 1) + "\n",
            "at row 2, column 5, found \"#REF\"",
        ),
        (
            format!("30\n{}", SAMPLE.format_triples()),
            "2\n1 1 5\n10 1 3\n".to_owned(),
            "line 34: 10 in a triple is outside",
        ),
        (
            format!("30\n{}", SAMPLE.format_triples()),
            "3\n1 1 5\n2 1 3\n".to_owned(),
            "line 32: the count is 3, but the number of triples is 2",
        ),
        (
            format!("30\n{}", SAMPLE.format_triples()),
            "2\n1 1 5\n1 1 3\n".to_owned(),
            "line 34: row 1, column 1 is given twice",
        ),
    ] {
        let found = read_with_messages(format!("{good}{bad}{good}"));
        let [Ok(first), Err(error), Ok(last)] = &found[..] else {
            panic!(
                "{bad}: {:?}",
                Vec::from_iter(found.iter().map(|item| item.as_ref().err()))
            )
        };
        assert!(error.contains(message), "{error}");
        assert_eq!(
            [first.to_puzzle(), last.to_puzzle()],
            [
                create_classic_puzzle(EASY_PUZZLE),
                create_classic_puzzle(EASY_PUZZLE)
            ]
        );
    }
}

#[test]
fn a_short_number_that_breaks_the_pattern_of_a_file_is_reported() {
    let (list, grid) = (
        format!("{EASY_PUZZLE}\n").repeat(3),
        SAMPLE.format_joined("0", ""),
    );
    for (text, line) in [
        (format!("{list}53\n{list}"), 4),
        (format!("{list}53"), 4),
        (format!("{grid}Grid 2\n0600"), 11),
        (format!("{}Grid 4\n0600", grid.repeat(3)), 29),
    ] {
        let errors = Vec::from_iter(
            read_with_messages(&text)
                .into_iter()
                .filter_map(Result::err),
        );
        assert!(
            matches!(&errors[..], [error] if error.starts_with(&format!("line {line}: it is ambiguous"))),
            "{errors:?}"
        );
    }
}

#[test]
fn a_row_missing_among_grids_with_no_gaps_affects_only_its_neighbours() {
    let puzzles = generate_minimal_puzzles(9, VariantKind::Classic, 7, 20);
    let grid = |puzzle| format_session(SudokuFormat::Sdk, &create_session(puzzle));
    // The longer file is read in pieces.
    for (copies, step) in [(1, 1), (50, 1499)] {
        let text = String::from_iter(puzzles.iter().map(grid)).repeat(copies);
        for row in (0..text.len() / 10).step_by(step) {
            let found = read_with_messages([&text[..10 * row], &text[10 * row + 10..]].concat());
            let good = Vec::from_iter(found.iter().flatten().map(SudokuSession::to_puzzle));
            assert!(
                good.iter().all(|item| puzzles.contains(item)) && good.len() + 4 >= 20 * copies,
                "row {row}"
            );
            assert_eq!(found.len(), good.len() + 1, "row {row}");
        }
    }
}

#[test]
fn an_empty_row_is_not_dropped_to_make_room_for_a_stray_one() {
    let grid = SAMPLE.format_rows("-", |index, cells| {
        if index == 4 {
            "-".repeat(9)
        } else {
            cells.concat()
        }
    });
    let clues = read_single_session(&grid).to_puzzle();
    for text in [
        format!("{grid}\n1-2------\n"),
        format!("{}{grid}", &grid[..10]),
    ] {
        let found = read_with_messages(&text);
        assert!(
            found
                .iter()
                .flatten()
                .all(|session| session.to_puzzle() == clues)
                && found.iter().any(Result::is_err),
            "{text}"
        );
    }
}

#[test]
fn the_rows_of_separate_json_documents_are_not_joined() {
    let rows = Vec::from_iter(parse_bytes(EASY_PUZZLE).chunks(9).map(Vec::from));
    let found = read_with_messages(String::from_iter(
        (1..=9).map(|count| format!("{:?}\n", &rows[..count])),
    ));
    assert_eq!(found.iter().position(Result::is_ok), Some(8));
    assert_eq!(
        found[8].as_ref().unwrap().to_puzzle(),
        create_classic_puzzle(EASY_PUZZLE)
    );
}

#[test]
fn end_of_a_column_of_numbers_is_not_a_puzzle() {
    let text = String::from_iter((1..100).map(|number| (number * 37 % 100).to_string() + "\n"));
    assert!(read_with_messages(text).iter().all(Result::is_err));
}

#[test]
fn what_cannot_be_read_is_refused_by_its_cause() {
    let empty_last_row = SAMPLE
        .format_joined("", ",")
        .replace(",,,,8,,,7,9", ",,,,,,,,");
    for (text, message) in [
        (format!(",,,,,,,,\n{empty_last_row}"), "ambiguous"),
        (
            "[(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]\n".repeat(9),
            "layout that is not known",
        ),
        (
            SAMPLE.format_joined("", ",").replacen('5', "#N/A", 1),
            "at row 1, column 1, found \"#N/A\"",
        ),
        (
            format!(
                "n/a{}",
                "1,2,0,0,0,0,0,0,0,0,0,12\n".repeat(12).split_off(1)
            ),
            "at row 1, column 1, found \"n/a\"",
        ),
        (
            SAMPLE
                .format_joined("", ",")
                .replacen(",9,8,,,,,6,", ",,,#DIV/0!,,,,6,", 1),
            "line 3: expected a blank or one of 1 to 9 at row 3, column 4",
        ),
        (
            format!("<s>{}</s>", "<cell>1</cell>".repeat(80)),
            "expected 81 cells for a 9×9, found 80",
        ),
        (
            SAMPLE.format_joined(".", "")[..80].to_owned() + "---------\n",
            "expected 9 rows for each grid, found 8",
        ),
        (
            SAMPLE.format_rows(".", |_, cells| format!("# {}", cells.join(" "))),
            "line 1: the only grid is in a comment",
        ),
        (
            format!("Easy\n// {EASY_PUZZLE}"),
            "line 2: the only grid is in a comment",
        ),
        ("<a>".repeat(1000), "nested deeper"),
        (
            SAMPLE.format_joined("*", "")[..80].to_owned() + "#########\n",
            "expected 9 rows for each grid, found 8",
        ),
        (format!("{EASY_PUZZLE}||P"), "percent and colour regions"),
        (
            [
                ("123456789000123456789\n", 9),
                ("000000000100000000000\n", 3),
                ("123456789000123456789\n", 9),
            ]
            .map(|(row, count)| row.repeat(count))
            .concat(),
            "samurai",
        ),
    ] {
        let found = read_with_messages(&text);
        assert!(
            matches!(&found[..], [Err(error)] if error.contains(message)),
            "{message}: {:?}",
            found.last().map(|item| item.as_ref().err())
        );
    }
}

#[test]
fn captions_counts_and_ratings_between_puzzles_are_no_errors() {
    for between in [
        "7",
        "0042",
        "123456",
        "7.2",
        "Level 3: 1000000 puzzles, digits 1..9",
        "2026-01-02",
        "-----",
        "1700000001",
        "Easy.......3",
    ] {
        assert_eq!(
            read_with_messages(format!("{between}\n{EASY_PUZZLE}\n").repeat(4))
                .iter()
                .map(Result::is_ok)
                .collect::<Vec<_>>(),
            [true; 4],
            "{between}"
        );
    }
}

#[test]
fn numbers_after_or_before_each_puzzle_are_no_errors() {
    let zeros = EASY_PUZZLE.replace('.', "0");
    for text in [
        String::from_iter((1..=4).map(|index| format!("{index}.\n{EASY_PUZZLE}\n\n"))),
        String::from_iter((1..=4).map(|index| format!("{index:05}\n{zeros}\n"))),
        format!("{EASY_PUZZLE}\n1.2345\n").repeat(4),
        format!("9 9 0\n{}", SAMPLE.format_joined("0", "")).repeat(4),
        format!("{EASY_PUZZLE}\n1\n2\n3\n4\n5\n6\n").repeat(4),
        String::from_iter([5, 37, 4213, 12].map(|nodes| format!("{EASY_PUZZLE}\n{nodes}\n"))),
        SAMPLE.format_joined("0", " ").repeat(4) + "\n-1 -1\n",
    ] {
        assert_eq!(
            Vec::from_iter(read_with_messages(&text).iter().map(Result::is_ok)),
            [true; 4],
            "{text}"
        );
    }
}

#[test]
fn a_leading_count_and_a_terminator_are_no_records() {
    assert_eq!(
        read_with_messages(format!(
            "3\n{}0\nend\n",
            format!("{EASY_PUZZLE}\n").repeat(3)
        ))
        .len(),
        3
    );
}

#[test]
fn footers_logs_and_paths_beside_puzzles_are_neither_puzzles_nor_errors() {
    let (list, grid) = (
        format!("{EASY_PUZZLE}\n").repeat(2),
        SAMPLE.format_joined(".", ""),
    );
    let log = |line: &dyn Fn(usize) -> String| {
        format!(
            "{grid}\n{}",
            String::from_iter((1..9).map(|index| line(index) + "\n"))
        )
    };
    let mut texts = vec![
        (format!("Sudoku, easy\n{grid}Monday, 5 January\n{grid}"), 2),
        (
            format!("id,puzzle,rating\n1,{EASY_PUZZLE},2\nTotal,1,\n"),
            1,
        ),
        (
            format!("puzzle,solution\n{EASY_PUZZLE},{EASY_SOLUTION}\nSource: a paper, 2024\n"),
            1,
        ),
        (
            format!(
                "{list}{EASY_PUZZLE} \"C:\\new\\notes\\no5.txt\"\n# was \"{}\"\n",
                grid.replace('\n', "\\n")
            ),
            3,
        ),
        (grid.replacen('\n', " \"Easy one\"\n", 1), 1),
        (
            format!("{list}See [the list](http://example.org/~00013890/min.php) too\n"),
            2,
        ),
        (
            format!("{list}## Usage\nCall it so:\ndef solve(givens):\n  \"Solves.\"\n  ...\n"),
            2,
        ),
        (log(&|index| format!("({index}, 2) -> 5")), 1),
        (
            log(&|index| format!("Step {index}: placed [{index}, 2, 5]")),
            1,
        ),
        (log(&|index| format!("{index}. r{index}c2<>5")), 1),
    ];
    for aside in [
        "3",
        "(3)",
        "-1",
        "- 1 -",
        "© 2005-2024",
        "0.012s",
        "20??-??-??:",
        "9x9",
        "seed 1700000001",
        "easy_2024_01_05_a_1.txt",
    ] {
        texts.push((format!("{aside}\n{list}{aside}\n{list}{aside}\n"), 4));
    }
    for (text, count) in texts {
        let found = Vec::from_iter(
            read_with_messages(&text)
                .into_iter()
                .map(|session| session.map(|session| session.clue_bytes())),
        );
        assert!(
            found == vec![Ok(parse_bytes(EASY_PUZZLE)); count],
            "{text}{:?}",
            found.iter().find(|item| item.is_err())
        );
    }
}
