//! A file with one typo is read correctly or gives an error. It never gives another puzzle, or silently one fewer.

use super::support::{read_with_messages, solve_to_bytes};
use crate::formats::export::SudokuFormat;
use crate::formats::tests::{create_session, format_session};
use crate::game::SudokuSession;
use crate::sudoku::generator::VariantKind;
use crate::test_support::sudoku::generate_minimal_puzzles;

/// What a file starts with, and then the text of each puzzle.
type Sample = (&'static str, Vec<String>);

fn format_solution(session: &SudokuSession) -> String {
    solve_to_bytes(&session.to_puzzle())
        .iter()
        .map(u8::to_string)
        .collect()
}

fn create_samples(sessions: &[SudokuSession]) -> Vec<Sample> {
    let each = |format: SudokuFormat, edit: &dyn Fn(usize, String) -> String| {
        Vec::from_iter(
            sessions
                .iter()
                .enumerate()
                .map(|(index, session)| edit(index, format_session(format, session))),
        )
    };
    let solved = |index: usize| format_solution(&sessions[index]);
    let mut all = vec![
        ("", each(SudokuFormat::Line, &|_, text| text)),
        ("", each(SudokuFormat::Line, &|_, text| text + "\n")),
        (
            "",
            each(SudokuFormat::Line, &|index, text| {
                format!("{} puzzle {index}\n", text.trim())
            }),
        ),
        ("", each(SudokuFormat::Rows, &|_, text| text + "\n")),
        ("", each(SudokuFormat::Rows, &|_, text| text)),
        (
            "",
            each(SudokuFormat::Rows, &|_, text| {
                text.trim().replace('\n', " ") + "\n"
            }),
        ),
        ("", each(SudokuFormat::Forum, &|_, text| text + "\n")),
    ];
    if sessions[0].rules().side() == 9 {
        all.extend([
            (
                "",
                each(SudokuFormat::Line, &|index, text| {
                    format!("No. {index}: {text}")
                }),
            ),
            ("", each(SudokuFormat::Triples, &|_, text| text)),
            ("", each(SudokuFormat::Sdm, &|_, text| text)),
            (
                "",
                each(SudokuFormat::Sdm, &|index, text| {
                    format!("{},{}\n", text.trim(), solved(index))
                }),
            ),
            (
                "quizzes,solutions\n",
                each(SudokuFormat::Sdm, &|index, text| {
                    format!("{},{}\n", text.trim(), solved(index))
                }),
            ),
            (
                "id,puzzle,rating\n",
                each(SudokuFormat::Line, &|index, text| {
                    format!("{index},{},2.5\n", text.trim())
                }),
            ),
            (
                "",
                each(SudokuFormat::Sdm, &|index, text| {
                    format!("00af{index}2c90b1e {}  7.2\n", text.trim())
                }),
            ),
            (
                "",
                each(SudokuFormat::Rows, &|index, text| {
                    format!("Grid 0{index}\n{}", text.replace(' ', ""))
                }),
            ),
            ("", each(SudokuFormat::Sdk, &|_, text| text + "\n")),
            ("", each(SudokuFormat::Sdk, &|_, text| text)),
            ("", each(SudokuFormat::SimpleSudoku, &|_, text| text + "\n")),
            ("", each(SudokuFormat::SimpleSudoku, &|_, text| text)),
            (
                "",
                each(SudokuFormat::Line, &|_, text| {
                    format!(":0000:x:{}:::\n", text.trim())
                }),
            ),
        ]);
    }
    all
}

/// Returns every text that differs from `text` by one typo.
fn list_typos(text: &str, is_last: bool) -> Vec<String> {
    let mut all = Vec::new();
    for index in 0..text.len() {
        let (before, after) = text.split_at(index);
        let (line_start, line_end) = (
            before.rfind('\n').map_or(0, |item| item + 1),
            index + after.find('\n').unwrap(),
        );
        all.extend([1, 0].map(|lost| format!("{before}{}{}", &after[..1 - lost], &after[lost..])));
        all.extend([
            format!("{before}\n{after}"),
            [before, &text[line_end..]].concat(),
            [&text[..line_start], after].concat(),
        ]);
        all.extend(is_last.then(|| before.to_owned()));
        if index == line_start {
            all.extend([
                [before, &text[line_end + 1..]].concat(),
                [&text[..=line_end], after].concat(),
            ]);
        }
    }
    all
}

/// Returns true if all that is left of the puzzle is its label, its solution, two cells, or a whole number.
fn is_erased(damaged: &str, whole: &str, session: &SudokuSession) -> bool {
    let cells = |text: &str| {
        text.replace(&format_solution(session), "")
            .matches(|item: char| item.is_ascii_digit() || item == '.')
            .count()
    };
    let is_number = damaged
        .replace(&format_solution(session), "")
        .trim_end_matches([',', '\n'])
        .parse::<u32>()
        .is_ok();
    is_number || cells(damaged) <= 2 + cells(whole).saturating_sub(session.cells().len())
}

fn assert_typos_are_detected(side: usize) {
    let sessions = Vec::from_iter(
        generate_minimal_puzzles(side, VariantKind::Classic, 5, 3)
            .iter()
            .map(create_session),
    );
    let puzzles = Vec::from_iter(sessions.iter().map(SudokuSession::to_puzzle));
    let mut dropped_texts = Vec::new();
    for ((header, texts), puzzle_index) in create_samples(&sessions)
        .iter()
        .flat_map(|sample| [0, 1, 2].map(|index| (sample, index)))
    {
        for damaged in list_typos(&texts[puzzle_index], puzzle_index == 2) {
            let text = [
                *header,
                &texts[..puzzle_index].concat(),
                &damaged,
                &texts[puzzle_index + 1..].concat(),
            ]
            .concat();
            let found = read_with_messages(&text);
            let mut good = Vec::from_iter(found.iter().flatten().map(SudokuSession::to_puzzle));
            good.dedup();
            let is_reported = found.iter().any(Result::is_err);
            let has_other_puzzle = good
                .iter()
                .any(|item| !puzzles.contains(item) && item.clues().as_bytes().contains(&0));
            assert!(!has_other_puzzle, "another puzzle came from\n{text}");
            let is_dropped = good != puzzles
                && !is_reported
                && !is_erased(&damaged, &texts[puzzle_index], &sessions[puzzle_index]);
            if is_dropped {
                dropped_texts.push(damaged);
            }
        }
    }
    assert_eq!(
        dropped_texts, [""; 0],
        "these were dropped without an error"
    );
}

#[test]
fn one_typo_never_silently_changes_or_drops_a_puzzle_of_side_4() {
    assert_typos_are_detected(4);
}

#[test]
fn one_typo_never_silently_changes_or_drops_a_puzzle_of_side_6() {
    assert_typos_are_detected(6);
}

#[test]
fn one_typo_never_silently_changes_or_drops_a_puzzle_of_side_9() {
    assert_typos_are_detected(9);
}
