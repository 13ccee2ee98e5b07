//! Marks never block a hint or make it false.

use proptest::prelude::*;

use crate::game::SudokuSession;
use crate::game::sudoku::{HintPath, InputMode, MarkSource};
use crate::grid::{CellIndex, Digit};
use crate::search::CancellationToken;
use crate::sudoku::logic::Technique;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, create_classic_puzzle, create_digit, find_solution,
};

/// It needs eliminations as well as singles.
const HARD_PUZZLE: &str =
    "...2...6...9.8.5.1....6.8..8....5..6..6...2..3..1....7..7.1....4.2.5.9...9...3...";

fn create_session(line: &str) -> SudokuSession {
    SudokuSession::from_puzzle(create_classic_puzzle(line).as_ref())
}

fn find_hint(session: &SudokuSession) -> HintPath {
    let displayed = session.resolve_marks(MarkSource::Manual);
    let hint = displayed.find_hint(&CancellationToken::default());
    hint.unwrap().expect("logic solves the puzzle")
}

fn apply_hint(
    session: &mut SudokuSession,
    HintPath {
        mut start,
        mut steps,
    }: HintPath,
) -> bool {
    let step = steps.pop().unwrap();
    for earlier_step in &steps {
        start.apply(earlier_step);
    }
    session.apply_step(&step, &start)
}

/// Returns the hard puzzle at its first step that only eliminates candidates.
fn create_session_before_elimination() -> SudokuSession {
    let mut session = create_session(HARD_PUZZLE);
    loop {
        let hint = find_hint(&session);
        if hint.steps[0].placements.is_empty() {
            return session;
        }
        apply_hint(&mut session, hint);
    }
}

fn toggle_centre_mark(session: &mut SudokuSession, index: usize, digit: u8) {
    assert!(session.enter_digit(
        InputMode::Centre,
        &[CellIndex::new(index)],
        Digit::new(digit)
    ));
}

proptest! {
    #![proptest_config(create_proptest_config(24))]

    #[test]
    fn hints_are_true_and_finish_the_puzzle_whatever_the_marks(
        is_filled in any::<bool>(),
        marks in prop::collection::vec((any::<bool>(), 0..81usize, 1..=9u8), 0..200),
    ) {
        let mut session = create_session(HARD_PUZZLE);
        let solution = find_solution(&session.to_puzzle());
        if is_filled {
            session.fill_marks();
        }
        for (is_corner, index, digit) in marks {
            let mode = if is_corner { InputMode::Corner } else { InputMode::Centre };
            session.enter_digit(mode, &[CellIndex::new(index)], Digit::new(digit));
        }
        let mut hint_count = 0;
        while !session.is_solved() {
            let hint = find_hint(&session);
            for step in &hint.steps {
                prop_assert!(step.placements.iter().all(|placed| solution.get(placed.cell) == Some(placed.digit)));
                prop_assert!(step.eliminations.iter().all(|removed| solution.get(removed.cell) != Some(removed.digit)));
            }
            prop_assert!(apply_hint(&mut session, hint));
            hint_count += 1;
            prop_assert!(hint_count < 200);
        }
    }
}

#[test]
fn partial_marks_leave_the_hint_unchanged() {
    let mut session = create_session(EASY_PUZZLE);
    let expected = find_hint(&session).steps;
    // The cell's candidates are 1, 2 and 4, and its digit is 4.
    for digit in [1, 2] {
        toggle_centre_mark(&mut session, 2, digit);
        assert_eq!(find_hint(&session).steps, expected);
    }
}

#[test]
fn lone_mark_that_is_only_a_guess_is_not_a_single() {
    let mut session = create_session(EASY_PUZZLE);
    let expected = find_hint(&session).steps;
    toggle_centre_mark(&mut session, 2, 4);
    assert_eq!(find_hint(&session).steps, expected);
}

#[test]
fn naked_single_that_a_mark_shows_comes_first() {
    let mut session = create_session(EASY_PUZZLE);
    assert_eq!(
        find_hint(&session).steps[0].technique,
        Technique::HiddenSingle
    );
    toggle_centre_mark(&mut session, 40, 5);
    let step = &find_hint(&session).steps[0];
    assert_eq!(
        (step.technique, step.placements[0].cell.get()),
        (Technique::NakedSingle, 40)
    );
}

#[test]
fn own_eliminations_from_complete_marks_give_a_single() {
    let mut session = create_session(EASY_PUZZLE);
    session.fill_marks();
    toggle_centre_mark(&mut session, 2, 1);
    toggle_centre_mark(&mut session, 2, 2);
    let placement = find_hint(&session).steps[0].placements[0];
    assert_eq!(
        (placement.cell.get(), placement.digit),
        (2, create_digit(4))
    );
}

#[test]
fn elimination_that_the_marks_show_becomes_an_earlier_step() {
    let mut session = create_session_before_elimination();
    let hint = find_hint(&session);
    let elimination = hint.steps[0].clone();
    apply_hint(&mut session, hint);
    let steps = find_hint(&session).steps;
    assert_eq!((steps.len(), &steps[0]), (2, &elimination));
}

#[test]
fn logic_position_ignores_partial_marks() {
    let token = CancellationToken::default();
    let mut session = create_session(EASY_PUZZLE);
    toggle_centre_mark(&mut session, 2, 1);
    assert_eq!(
        session.to_logic_puzzle(&token).unwrap(),
        session.to_puzzle()
    );
    assert_eq!(
        session.to_logic_position(&token).unwrap().candidates()[2].len(),
        3
    );
}
