//! What a format writes reads back as the same puzzles.

use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use crate::formats::export::{
    Loss, SessionWriter, SudokuFormat, TextFormat, export_clipboard_text, export_session,
};
use crate::formats::native::{read_document, write_document};
use crate::formats::tests::{
    create_easy_session, create_session, read_records, read_single_session,
};
use crate::game::sudoku::{Cell, InputMode, MarkSource};
use crate::game::{AnySession, Metadata, SudokuSession};
use crate::grid::{CellIndex, Digit, DigitGrid};
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{Puzzle, Rules, Switch, Symbols};
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, create_cells, find_solution, generate_minimal_puzzles,
};

/// Labels that need escaping in some format, or that resemble a puzzle.
const LABELS: &[&str] = &[
    "=1+1",
    "<b>&\"é\", 'x'",
    "#1; a\tb",
    "007",
    "'tis",
    "-",
    EASY_PUZZLE,
];
const SIDES: &[usize] = &[9, 9, 9, 4, 4, 6, 8, 10, 12, 16, 20, 25];
const SYMBOLS: &[Symbols] = &[
    Symbols::DigitsThenLetters,
    Symbols::Numbers,
    Symbols::Hex,
    Symbols::Letters,
];

#[derive(Clone, Debug)]
struct Input {
    mode: InputMode,
    cell: Index,
    /// Selects a digit or the eraser.
    value: Index,
}

fn arbitrary_inputs(modes: &'static [InputMode]) -> impl Strategy<Value = Vec<Input>> {
    let input = (select(modes), any::<Index>(), any::<Index>())
        .prop_map(|(mode, cell, value)| Input { mode, cell, value });
    prop::collection::vec(input, 20)
}

fn apply_inputs(session: &mut SudokuSession, inputs: &[Input]) {
    for input in inputs {
        let cell = CellIndex::new(input.cell.index(session.cells().len()));
        let digit = Digit::new(input.value.index(session.rules().side() + 1) as u8);
        session.enter_digit(input.mode, &[cell], digit);
    }
}

/// Returns any clues from none to a full grid, with or without conflicts. The first rows may count upward.
fn create_random_puzzle(side: usize, rng: &mut Rng) -> Puzzle {
    let rules = Rules::from_side(side).unwrap();
    let shape = rules.geometry().default_box_shape();
    let clue_percentage = rng.choice([0, 3, 30, 40, 60, 100]).unwrap();
    let counting_row_count = rng.choice([0, 0, 0, 0, 1, 2]).unwrap();
    let is_consistent = rng.bool();
    let digit_count = rng.usize(1..=2 * side).min(side);
    let shift = rng.usize(..2);
    let mut clues = DigitGrid::blank(rules.cell_count());
    for cell in rules.geometry().cells() {
        let row = cell.get() / side;
        let digit_index = if row < counting_row_count {
            cell.get() % side
        } else if rng.u8(..100) >= clue_percentage {
            continue;
        } else if is_consistent {
            (row % shape.height * shape.width + row / shape.height + cell.get() + shift) % side
        } else {
            rng.usize(..digit_count)
        };
        clues.set(cell, Some(Digit::from_index(digit_index)));
    }
    Puzzle::new(rules.clone(), clues).unwrap()
}

fn arbitrary_metadata() -> impl Strategy<Value = Metadata> {
    let arbitrary_label = || prop::option::of(select(LABELS).prop_map(String::from));
    (arbitrary_label(), arbitrary_label(), arbitrary_label()).prop_map(|(title, author, rating)| {
        Metadata {
            title,
            author,
            rating,
            rules_text: None,
            unread_text: None,
        }
    })
}

fn arbitrary_session(sides: Vec<usize>) -> impl Strategy<Value = SudokuSession> {
    let inputs = prop::option::of(arbitrary_inputs(&[
        InputMode::Digits,
        InputMode::Centre,
        InputMode::Colour,
    ]));
    (
        select(sides),
        any::<u64>(),
        select(SYMBOLS),
        arbitrary_metadata(),
        inputs,
    )
        .prop_map(|(side, seed, symbols, metadata, inputs)| {
            let mut session =
                create_session(&create_random_puzzle(side, &mut Rng::with_seed(seed)));
            session.options = symbols;
            session.metadata = metadata;
            apply_inputs(&mut session, &inputs.unwrap_or_default());
            session
        })
}

/// Generates lists with at most three sides, so that equal sides are often adjacent.
fn arbitrary_list() -> impl Strategy<Value = Vec<SudokuSession>> {
    (
        prop::collection::vec(select(SIDES), 3),
        select(&[1, 2, 3, 4, 9, 16]),
    )
        .prop_flat_map(|(sides, length)| prop::collection::vec(arbitrary_session(sides), length))
}

proptest! {
    #![proptest_config(create_proptest_config(500))]

    #[test]
    fn list_reads_back_as_the_puzzles_that_were_accepted(
        format in select(SudokuFormat::VARIANTS),
        sessions in arbitrary_list(),
    ) {
        let mut writer = SessionWriter::new(TextFormat::Sudoku(format));
        let mut text = Vec::from(writer.header());
        let mut expected = Vec::new();
        for session in sessions {
            let puzzle = session.to_puzzle();
            if writer.write_session(session.into(), &mut text).is_ok() {
                expected.push(Ok(puzzle));
            }
        }
        text.extend(writer.footer().bytes());
        if !expected.is_empty() {
            let records = read_records(&text).into_iter();
            let actual = Vec::from_iter(records.map(|record| record.map(|session| session.to_puzzle())));
            prop_assert!(actual == expected, "{}", String::from_utf8_lossy(&text));
        }
    }
}

proptest! {
    #![proptest_config(create_proptest_config(12))]

    #[test]
    fn displayed_puzzle_parses_as_itself(seed in any::<u64>()) {
        for &side in SIDES {
            let puzzle = create_random_puzzle(side, &mut Rng::with_seed(seed));
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }

    #[test]
    fn native_document_holds_the_whole_session(
        variant_kind in select(&[VariantKind::Classic, VariantKind::Jigsaw, VariantKind::Killer]),
        seed in any::<u64>(),
        inputs in arbitrary_inputs(InputMode::VARIANTS),
    ) {
        let puzzle = generate_minimal_puzzles(6, variant_kind, seed, 1).remove(0);
        let mut session = create_session(&puzzle);
        session.stats.elapsed_seconds = 61;
        apply_inputs(&mut session, &inputs);
        let mut variant = puzzle.rules().variant().clone();
        variant.set_switch(Switch::AntiKing, true);
        variant.extra_regions.push(create_cells([3, 4]));
        session.set_rules(Rules::new(variant).unwrap());
        session.show_solution(find_solution(&puzzle).as_ref());
        session.history.undo();
        let session = AnySession::from(session);
        prop_assert_eq!(read_document(&write_document(&session)), Ok(session));
    }
}

#[test]
fn puzzle_that_resembles_a_queens_matrix_reads_back() {
    let mut clues = DigitGrid::blank(81);
    for cell in create_cells([0, 11, 23, 34, 37, 48, 62, 69, 76]) {
        clues.set(cell, Digit::new(1));
    }
    let puzzle = Puzzle::new(Rules::classic().clone(), clues).unwrap();
    let session = create_session(&puzzle).into();
    let mut texts = vec![puzzle.to_string(), export_clipboard_text(&session).text];
    for &format in SudokuFormat::VARIANTS {
        texts.push(
            export_session(&session, TextFormat::Sudoku(format))
                .unwrap()
                .text,
        );
    }
    for text in texts {
        assert_eq!(read_single_session(&text).to_puzzle(), puzzle, "{text}");
    }
}

fn create_played_session(title: &str) -> SudokuSession {
    let mut session = create_easy_session();
    session.metadata.title = Some(title.replace('\t', " "));
    session.metadata.author = Some("Jo".to_owned());
    session.metadata.rating = Some("2.5".to_owned());
    session.enter_digit(InputMode::Digits, &create_cells([2]), Digit::new(4));
    session.enter_digit(InputMode::Digits, &create_cells([78]), Digit::new(1));
    session.enter_digit(InputMode::Colour, &create_cells([0, 40]), Digit::new(3));
    session.fill_marks();
    session.resolve_marks(MarkSource::Manual)
}

#[test]
fn each_part_reads_back_unless_it_is_reported_as_lost() {
    for &format in SudokuFormat::VARIANTS {
        for title in LABELS {
            let session = create_played_session(title);
            let exported =
                export_session(&session.clone().into(), TextFormat::Sudoku(format)).unwrap();
            let restored = read_single_session(&exported.text);
            let is_preserved = |compare: fn(&Cell, &Cell) -> bool| {
                session
                    .cells()
                    .iter()
                    .zip(restored.cells())
                    .all(|(left, right)| compare(left, right))
            };
            for (loss, is_preserved) in [
                (Loss::Labels, restored.metadata == session.metadata),
                (
                    Loss::PlayerDigits,
                    is_preserved(|left, right| left.entered_digit() == right.entered_digit()),
                ),
                (
                    Loss::CentreMarks,
                    is_preserved(|left, right| {
                        left.centre_marks.is_empty() || left.centre_marks == right.centre_marks
                    }),
                ),
                (
                    Loss::Colours,
                    is_preserved(|left, right| left.colour == right.colour),
                ),
            ] {
                assert_ne!(
                    exported.losses.contains(loss),
                    is_preserved,
                    "{format:?}, {loss:?}, {title}"
                );
            }
        }
    }
}
