use strum::VariantArray;

use crate::formats::export::{
    Loss, QueensFormat, SudokuFormat, TextFormat, UnsupportedFeature, export_clipboard_text,
    export_session,
};
use crate::formats::native::read_document;
use crate::formats::tests::{
    create_digit_set, create_easy_session, create_puzzle_with_exclusion, create_session,
    format_session, read_single_session,
};
use crate::game::queens::Piece;
use crate::game::sudoku::InputMode;
use crate::game::{AnySession, Metadata, PuzzleKind, QueensSession, SudokuSession};
use crate::grid::{Digit, Geometry};
use crate::i18n::Localize;
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{ExtraRule, Rules};
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, create_cells, find_solution, generate_minimal_puzzles, parse_grid,
};

fn create_titled_session(title: &str) -> SudokuSession {
    create_easy_session().with_fallback_metadata(Metadata::from_title(title))
}

fn create_queens_session(pieces: [Piece; 4]) -> AnySession {
    QueensSession::from_cells(Geometry::new(2), pieces.into()).into()
}

fn find_unsupported_feature(session: SudokuSession, format: SudokuFormat) -> UnsupportedFeature {
    export_session(&session.into(), TextFormat::Sudoku(format))
        .unwrap_err()
        .feature
}

#[test]
fn text_and_losses_of_each_sudoku_format() {
    let mut session = create_titled_session("Tuesday");
    session.enter_digit(InputMode::Digits, &create_cells([2]), Digit::new(4));
    session.enter_digit(InputMode::Centre, &create_cells([3]), Digit::new(6));
    session.enter_digit(InputMode::Colour, &create_cells([3]), Digit::new(2));
    let session = session.into();
    let mut sections = Vec::new();
    for &format in SudokuFormat::VARIANTS {
        let text_format = TextFormat::Sudoku(format);
        let exported = export_session(&session, text_format).unwrap();
        let name = <&str>::from(format);
        sections.push(format!(
            "== {name}, {}, .{}\n",
            format.localize(),
            text_format.extension()
        ));
        sections.push(exported.text);
        if !exported.losses.is_empty() {
            sections.push(exported.losses.localize() + "\n");
        }
    }
    insta::assert_snapshot!(sections.concat());
}

#[test]
fn csv_escapes_a_title_that_is_a_formula() {
    assert!(format_session(SudokuFormat::Csv, &create_titled_session("=1+1")).contains(",'=1+1,"));
}

#[test]
fn opensudoku_escapes_markup_in_a_title() {
    assert!(
        format_session(SudokuFormat::OpenSudoku, &create_titled_session("<a>&"))
            .contains("&lt;a&gt;&amp;")
    );
}

#[test]
fn line_refuses_exclusions() {
    let session = create_session(&create_puzzle_with_exclusion());
    assert_eq!(
        find_unsupported_feature(session, SudokuFormat::Line),
        UnsupportedFeature::Exclusions
    );
}

#[test]
fn line_refuses_cages() {
    let session = create_session(&generate_minimal_puzzles(6, VariantKind::Killer, 1, 1)[0]);
    assert_eq!(
        find_unsupported_feature(session, SudokuFormat::Line),
        UnsupportedFeature::Rules(vec![ExtraRule::KillerCages])
    );
}

#[test]
fn triples_refuse_a_side_that_is_not_a_square() {
    let session = SudokuSession::blank(Rules::from_side(6).unwrap().clone());
    assert_eq!(
        find_unsupported_feature(session, SudokuFormat::Triples),
        UnsupportedFeature::Side(6)
    );
}

#[test]
fn format_refuses_another_puzzle_type() {
    let error = export_session(
        &create_easy_session().into(),
        TextFormat::list(PuzzleKind::Queens)[0],
    )
    .unwrap_err();
    assert_eq!(
        error.feature,
        UnsupportedFeature::PuzzleType(PuzzleKind::Sudoku)
    );
}

#[test]
fn pencil_marks_preserve_exclusions() {
    let text = format_session(
        SudokuFormat::PencilMarks,
        &create_session(&create_puzzle_with_exclusion()),
    );
    let session = read_single_session(text);
    assert_eq!(session.cells()[2].excluded, create_digit_set([1]));
    assert_eq!(
        find_solution(&session.to_puzzle()),
        parse_grid(EASY_SOLUTION)
    );
}

#[test]
fn only_json_preserves_the_solvers_digits() {
    let mut session = create_easy_session();
    session.show_solution(parse_grid(EASY_SOLUTION).as_ref());
    let session = session.into();
    for &format in SudokuFormat::VARIANTS {
        let losses = export_session(&session, TextFormat::Sudoku(format))
            .unwrap()
            .losses;
        assert_eq!(
            losses.contains(Loss::SolverDigits),
            format != SudokuFormat::Json,
            "{format:?}"
        );
    }
}

#[test]
fn matrix_includes_the_solvers_queens() {
    let session =
        create_queens_session([Piece::Queen, Piece::Free, Piece::Free, Piece::SolverQueen]);
    assert_eq!(
        export_session(&session, TextFormat::Queens(QueensFormat::Matrix))
            .unwrap()
            .text,
        "1 0\n0 1\n"
    );
}

#[test]
fn matrix_refuses_blocked_squares() {
    let error = export_session(
        &create_queens_session([Piece::Blocked; 4]),
        TextFormat::Queens(QueensFormat::Matrix),
    );
    assert_eq!(
        error.unwrap_err().feature,
        UnsupportedFeature::BlockedSquares
    );
}

#[test]
fn clipboard_has_the_displayed_digits_of_a_plain_sudoku() {
    let mut session = create_easy_session();
    session.enter_digit(InputMode::Digits, &create_cells([2]), Digit::new(4));
    assert_eq!(
        export_clipboard_text(&session.into()).text,
        EASY_PUZZLE.replacen('.', "4", 1)
    );
}

#[test]
fn clipboard_has_the_native_document_of_any_other_sudoku() {
    let session = create_session(&create_puzzle_with_exclusion()).into();
    assert_eq!(
        read_document(&export_clipboard_text(&session).text),
        Ok(session)
    );
}

#[test]
fn clipboard_has_the_letters_of_a_queens_board_without_its_crosses() {
    let exported = export_clipboard_text(&create_queens_session([
        Piece::Queen,
        Piece::Cross,
        Piece::Blocked,
        Piece::Free,
    ]));
    assert_eq!(exported.text, "Q.\nx.\n");
    assert_eq!(
        Vec::from_iter(exported.losses.iter()),
        [Loss::PencilCrosses]
    );
}

#[test]
fn long_title_reads_back_whole() {
    let session = create_titled_session(&"Long".repeat(1000));
    for format in [
        SudokuFormat::Csv,
        SudokuFormat::Sdk,
        SudokuFormat::OpenSudoku,
    ] {
        let exported = export_session(&session.clone().into(), TextFormat::Sudoku(format)).unwrap();
        assert_eq!(
            read_single_session(&exported.text).metadata,
            session.metadata
        );
    }
}

#[test]
fn title_that_would_exceed_the_line_limit_is_reported_as_a_loss() {
    let session = create_titled_session(&"W".repeat(crate::formats::MAX_LINE_BYTES));
    let exported = export_session(&session.into(), TextFormat::Sudoku(SudokuFormat::Csv)).unwrap();
    assert!(exported.losses.contains(Loss::Labels));
    assert_eq!(read_single_session(&exported.text), create_easy_session());
}

#[test]
fn characters_that_xml_forbids_are_replaced() {
    let session = create_titled_session("a\u{ffff}\u{fffe}\0<b");
    let format = TextFormat::Sudoku(SudokuFormat::OpenSudoku);
    let text = export_session(&session.into(), format).unwrap().text;
    assert!(text.contains("name=\"a\u{fffd}\u{fffd} &lt;b\""), "{text}");
}
