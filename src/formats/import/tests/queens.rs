use std::assert_matches;

use proptest::prelude::*;

use crate::formats::export::QueensFormat;
use crate::formats::import::QueensReader;
use crate::formats::{MAX_LINE_BYTES, QueensTextError, ReadError, ReadErrorKind};
use crate::game::queens::Piece;
use crate::game::{PuzzleKind, QueensSession};
use crate::grid::{Coordinates, Geometry};
use crate::queens::Board;
use crate::test_support::create_proptest_config;

fn parse_error(text: &str) -> ReadError {
    text.parse::<Board>().unwrap_err()
}

const FIRST_BOARD: &str = ".Q..\n....\n....\n....\n";
const SECOND_BOARD: &str = "..Q.\n....\n....\n...x\n";
const DOCUMENT: &str = r#"{"format":"queendoku","version":1,"queens":{"size":4}}"#;

/// Returns the first line of each board in `text`, or the line of its error.
fn read_lines(text: &str) -> Vec<Result<u64, u64>> {
    QueensReader::new(text.as_bytes())
        .map(|result| {
            result
                .map(|record| record.line)
                .map_err(|error| error.line.unwrap())
        })
        .collect()
}

fn read_boards(text: &str) -> Vec<Board> {
    QueensReader::new(text.as_bytes())
        .map(|record| record.unwrap().session.to_board())
        .collect()
}

#[track_caller]
fn assert_first_board(text: &str) {
    assert_eq!(text.parse::<Board>(), FIRST_BOARD.parse(), "{text}");
}

fn arbitrary_board(pieces: &'static [Piece]) -> impl Strategy<Value = Board> {
    (1..=12usize).prop_flat_map(move |size| {
        prop::collection::vec(prop::sample::select(pieces), size * size)
            .prop_map(move |cells| QueensSession::from_cells(Geometry::new(size), cells).to_board())
    })
}

proptest! {
    #![proptest_config(create_proptest_config(100))]

    #[test]
    fn letters_round_trip_with_crlf(
        board in arbitrary_board(&[Piece::Free, Piece::Free, Piece::Queen, Piece::Blocked]),
    ) {
        let text = QueensFormat::Letters.format_board(&board).replace('\n', "\r\n");
        prop_assert_eq!(text.parse(), Ok(board));
    }

    #[test]
    fn concatenated_boards_round_trip(
        boards in prop::collection::vec(arbitrary_board(&[Piece::Free, Piece::Queen, Piece::Blocked]), 1..5),
        separator in prop::sample::select(&["", "\n", "Solution 12:\n", "\n# next\n", "=====\n"][..]),
        free_character in prop::sample::select(&[".", "-", "*", "#"][..]),
    ) {
        let boards = Vec::from_iter(boards.into_iter().filter(|board| board.size() >= 4));
        prop_assume!(!boards.is_empty());
        let texts = Vec::from_iter(boards.iter().map(|board| format!("{board}\n")));
        prop_assert_eq!(read_boards(&texts.join(separator).replace('.', free_character)), boards);
    }

    #[test]
    fn matrix_round_trips(board in arbitrary_board(&[Piece::Free, Piece::Free, Piece::Queen])) {
        prop_assert_eq!(QueensFormat::Matrix.format_board(&board).parse(), Ok(board));
    }
}

#[test]
fn layouts_that_programs_print_give_the_same_board() {
    let queens = [
        Coordinates { row: 0, column: 1 },
        Coordinates { row: 1, column: 3 },
    ];
    let expected = Board::with_squares(4, queens, []).unwrap();
    for text in [
        ".Q..\n...Q\n....\n....\n",
        "4\n.Q..\n...Q\n....\n....\n",
        ",Q,,\n,,,Q\n,,,\n,,,\n",
        r#"Output: [[".Q..","...Q","....","...."]]"#,
        "+---+---+---+---+\n|   | Q |   |   |\n|   |   |   | Q |\n|   |   |   |   |\n|   |   |   |   |\n",
        "1\n4\n0100\n0001\n0000\n0000\n",
        "─ 1 ─\n.Q..\n...Q\n....\n....\n",
        "Board \"01\"\n.Q..\n...Q\n....\n....\n",
        "4 . Q . .\n3 . . . Q\n2 . . . .\n1 . . . .\n  a b c d\n",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 0 0 0 0\n3 0 0 0 0\n",
    ] {
        assert_eq!(text.parse::<Board>().as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn short_row_is_rejected_with_its_line() {
    let expected = QueensTextError::WrongRowLength {
        row_number: 2,
        expected: 3,
        found: 2,
    };
    assert_eq!(parse_error("Q..\n..\n..."), ReadError::on_line(2, expected));
}

#[test]
fn invalid_character_is_rejected_with_its_square() {
    let expected = QueensTextError::InvalidCharacter {
        character: 'z',
        square: Coordinates { row: 1, column: 1 },
    };
    assert_eq!(
        parse_error("Q..\n.z.\n..."),
        ReadError::on_line(2, expected)
    );
}

#[test]
fn extra_row_is_rejected() {
    assert_eq!(
        parse_error("Q.\n..\n.."),
        ReadError::on_line(3, QueensTextError::TooManyRows { expected: 2 })
    );
}

#[test]
fn row_beyond_the_size_limit_is_rejected() {
    assert_eq!(
        parse_error(&".".repeat(1001)).kind,
        ReadErrorKind::QueensSizeOutOfRange { size: 1001 }
    );
}

#[test]
fn text_without_rows_is_rejected() {
    assert_eq!(parse_error("# none").kind, QueensTextError::NoBoard.into());
}

#[test]
fn one_capital_x_in_each_row_is_ambiguous() {
    assert_eq!(
        parse_error(".X..\n...X\nX...\n..X.").kind,
        QueensTextError::AmbiguousQueens.into()
    );
}

#[test]
fn capital_x_on_every_other_square_is_ambiguous() {
    assert_eq!(
        parse_error("XQXX\nXXXX\nXXXX\nXXXX").kind,
        QueensTextError::AmbiguousFreeSquares.into()
    );
}

#[test]
fn sudoku_document_is_not_a_board() {
    assert_matches!(
        parse_error(include_str!(
            "../../../../tests/fixtures/v1/documents/played.json"
        ))
        .kind,
        ReadErrorKind::WrongPuzzleType {
            expected: PuzzleKind::Queens,
            found: PuzzleKind::Sudoku
        }
    );
}

#[test]
fn rules_around_rows_are_skipped() {
    for rule in [
        "----",
        " --- --- --- ---",
        "====",
        "____",
        "****",
        "####",
        "|:-:|:-:|",
        "╠═╬═╣",
    ] {
        let rows = FIRST_BOARD.replace('\n', &format!("\n{rule}\n"));
        assert_first_board(&format!("{rule}\n{rows}"));
    }
}

#[test]
fn rule_character_may_be_the_free_square() {
    for free_square in ["#", "*", "-", "_", " # ", " - "] {
        assert_first_board(&FIRST_BOARD.replace('.', free_square));
    }
}

#[test]
fn dashes_may_be_both_frame_and_free_squares() {
    let (rule, free_row) = ("---------\n", "|-|-|-|-|\n");
    assert_first_board(&["", "|-|Q|-|-|\n", free_row, free_row, free_row, ""].join(rule));
}

#[test]
fn board_of_only_dashes_is_empty() {
    assert_eq!("----\n".repeat(4).parse(), Ok(Board::empty(4)));
}

#[test]
fn comments_that_resemble_rows_are_skipped() {
    for comment in [
        "#",
        "##\n##",
        "# Q",
        "### 1",
        "# ..Q.",
        "#...",
        "# # # #",
        "#####\n# title\n#####",
    ] {
        assert_first_board(&format!(
            "{comment}\n.Q..\n....\n{comment}\n....\n....\n{comment}"
        ));
    }
}

#[test]
fn comment_may_precede_a_board_of_hashes() {
    assert_first_board(&format!("# A board\n#\n{}", FIRST_BOARD.replace('.', "#")));
}

#[test]
fn asterisk_among_dots_is_ambiguous() {
    let expected = QueensTextError::AmbiguousCharacter {
        character: '*',
        free_character: '.',
    };
    assert_eq!(
        parse_error(&FIRST_BOARD.replace('Q', "*")).kind,
        expected.into()
    );
}

#[test]
fn numbered_boards_may_follow_each_other() {
    let text = "  1 2 3 4\n1 . Q . .\n2 . . . .\n3 . . . .\n4 . . . .\n";
    assert_eq!(read_lines(&text.repeat(2)), [Ok(2), Ok(7)]);
}

#[test]
fn boards_may_follow_serial_numbers() {
    for board in [FIRST_BOARD, "0100\n0001\n1000\n0010\n"] {
        for suffix in ["\n", ".\n", ":\n", ")\n\n"] {
            let text = String::from_iter(
                (0..100).map(|number: u32| [&number.to_string(), suffix, board].concat()),
            );
            assert_eq!(
                read_boards(&text),
                vec![board.parse().unwrap(); 100],
                "{board}{suffix}"
            );
        }
    }
}

#[test]
fn column_of_numbers_is_not_a_board() {
    for last in [2, 11, 120] {
        let text = String::from_iter((0..=last).map(|number: u32| number.to_string() + "\n"));
        assert!(QueensReader::new(text.as_bytes()).all(|result| result.is_err()));
    }
}

#[test]
fn missing_row_among_boards_without_separators_shifts_no_board() {
    let rows = [FIRST_BOARD, SECOND_BOARD].concat().repeat(3);
    for index in 0..24 {
        let text = [
            &rows[..5 * index],
            &rows[5 * index + 5..],
            "\n",
            FIRST_BOARD,
        ]
        .concat();
        let results = Vec::from_iter(QueensReader::new(text.as_bytes()));
        let expected = ReadError::on_line(1, QueensTextError::UnevenRows { found: 23, size: 4 });
        assert_matches!(&results[..], [Err(error), Ok(_)] if *error == expected);
    }
}

#[test]
fn one_line_may_hold_several_boards() {
    let text = r#"[[".Q..","....","....","...."],["..Q.","....","....","...x"]]"#;
    assert_eq!(
        read_boards(text),
        read_boards(&[FIRST_BOARD, SECOND_BOARD].concat())
    );
}

#[test]
fn missing_row_does_not_affect_the_next_board() {
    let text = [FIRST_BOARD, "Q...\n....\n....\n", SECOND_BOARD].join("\n");
    assert_eq!(read_lines(&text), [Ok(1), Err(8), Ok(10)]);
}

#[test]
fn missing_row_in_a_double_spaced_board_does_not_affect_the_next() {
    let text = ["Q...\n....\n....\n", SECOND_BOARD]
        .join("\n")
        .replace('\n', "\n\n");
    assert_eq!(read_lines(&text), [Err(5), Ok(9)]);
}

#[test]
fn surplus_row_does_not_affect_the_next_board() {
    let text = format!("{FIRST_BOARD}....\n\n{SECOND_BOARD}");
    assert_eq!(read_lines(&text), [Err(5), Ok(7)]);
}

#[test]
fn short_first_row_does_not_affect_an_adjacent_board() {
    let text = format!("Q..\n....\n....\n....\n{SECOND_BOARD}");
    assert_eq!(read_lines(&text), [Err(2), Ok(5)]);
}

#[test]
fn oversized_board_gives_one_error() {
    let text = format!("{}\n", ".".repeat(1001)).repeat(3) + FIRST_BOARD;
    assert_eq!(read_lines(&text), [Err(1), Ok(4)]);
}

#[test]
fn overlong_line_does_not_end_the_input() {
    let text = format!(
        "{FIRST_BOARD}{}\n{SECOND_BOARD}",
        ".".repeat(MAX_LINE_BYTES + 1)
    );
    assert_eq!(read_lines(&text), [Ok(1), Err(5), Ok(6)]);
}

#[test]
fn endless_input_is_read_as_a_stream() {
    struct EndlessBoards;
    impl std::io::Read for EndlessBoards {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            FIRST_BOARD.as_bytes().read(buffer)
        }
    }
    assert!(QueensReader::new(EndlessBoards).nth(100).unwrap().is_ok());
}

#[test]
fn bundled_json_lines_are_read() {
    let text = include_str!("../../../../puzzles/queens.jsonl");
    assert_eq!(read_boards(text).len(), text.lines().count());
}

#[test]
fn indented_documents_may_follow_each_other() {
    let text = DOCUMENT.replace(',', ",\n  ") + "\n";
    assert_eq!(read_lines(&text.repeat(2)), [Ok(1), Ok(4)]);
}

#[test]
fn truncated_document_does_not_affect_the_next() {
    for length in 1..DOCUMENT.len() {
        let text = [DOCUMENT, &DOCUMENT[..length], DOCUMENT].join("\n");
        assert_eq!(read_lines(&text), [Ok(1), Err(2), Ok(3)], "{text}");
    }
}

#[test]
fn invalid_document_is_reported_with_its_line() {
    let text = [DOCUMENT, &DOCUMENT.replace('4', "0"), DOCUMENT].join("\r\n");
    assert_eq!(read_lines(&text), [Ok(1), Err(2), Ok(3)]);
}

#[test]
fn second_board_is_rejected_where_one_is_required() {
    assert_eq!(
        parse_error(&[FIRST_BOARD, SECOND_BOARD].join("\n")),
        ReadError::on_line(6, ReadErrorKind::MultiplePuzzles)
    );
}
