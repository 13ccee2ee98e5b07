use proptest::prelude::*;
use strum::VariantArray;

use crate::game::SudokuSession;
use crate::game::sudoku::{Cell, InputMode, MarkSource};
use crate::grid::{CellIndex, Digit, DigitGrid, DigitSet};
use crate::sudoku::{Rules, Switch};
use crate::test_support::create_proptest_config;

const SIDE: usize = 4;
const CELL_COUNT: usize = SIDE * SIDE;
const SOLUTION: [u8; CELL_COUNT] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

#[derive(Clone, Debug)]
enum Operation {
    Enter {
        mode: InputMode,
        selection: Vec<CellIndex>,
        digit: Option<Digit>,
    },
    FillMarks,
    ShowSolution,
    Restart,
}

fn create_solution() -> DigitGrid {
    SOLUTION.into_iter().map(Digit::new).collect()
}

fn create_session() -> SudokuSession {
    SudokuSession::blank(Rules::from_side(SIDE).unwrap().clone())
}

fn apply_operation(session: &mut SudokuSession, operation: &Operation) -> bool {
    match operation {
        Operation::Enter {
            mode,
            selection,
            digit,
        } => session.enter_digit(*mode, selection, *digit),
        Operation::FillMarks => session.fill_marks(),
        Operation::ShowSolution => session.show_solution(create_solution().as_ref()),
        Operation::Restart => session.restart(),
    }
}

/// Returns true if two different cells share a row, a column or a 2×2 box.
fn are_peers(first: usize, second: usize) -> bool {
    let get_box = |index: usize| [index / SIDE / 2, index % SIDE / 2];
    first != second
        && (first / SIDE == second / SIDE
            || first % SIDE == second % SIDE
            || get_box(first) == get_box(second))
}

fn arbitrary_digit() -> impl Strategy<Value = Digit> {
    (0..SIDE).prop_map(Digit::from_index)
}

fn arbitrary_selection() -> impl Strategy<Value = Vec<CellIndex>> {
    prop::sample::subsequence(
        (0..CELL_COUNT).map(CellIndex::new).collect::<Vec<_>>(),
        0..4,
    )
}

fn arbitrary_operation() -> impl Strategy<Value = Operation> {
    let mode = prop::sample::select(InputMode::VARIANTS);
    let digit = prop::option::weighted(0.8, arbitrary_digit());
    prop_oneof![
        20 => (mode, arbitrary_selection(), digit).prop_map(|(mode, selection, digit)| Operation::Enter { mode, selection, digit }),
        2 => Just(Operation::FillMarks),
        1 => Just(Operation::ShowSolution),
        1 => Just(Operation::Restart),
    ]
}

fn arbitrary_session() -> impl Strategy<Value = SudokuSession> {
    prop::collection::vec(arbitrary_operation(), 0..20).prop_map(|operations| {
        let mut session = create_session();
        for operation in &operations {
            apply_operation(&mut session, operation);
        }
        session
    })
}

proptest! {
    #![proptest_config(create_proptest_config(256))]

    #[test]
    fn move_with_an_effect_is_one_undo_step(previous in arbitrary_session(), operation in arbitrary_operation()) {
        let mut session = previous.clone();
        let has_changed = apply_operation(&mut session, &operation);
        prop_assert_eq!(has_changed, session.cells() != previous.cells());
        if has_changed {
            session.history.undo();
        }
        prop_assert_eq!(session.cells(), previous.cells());
        prop_assert!(session.history.undo_stack().eq(previous.history.undo_stack()));
    }

    #[test]
    fn only_clue_mode_changes_the_clues(mut session in arbitrary_session(), operation in arbitrary_operation()) {
        prop_assume!(!matches!(operation, Operation::Enter { mode: InputMode::Clues, .. }));
        let expected = session.to_grid(|cell| cell.clue);
        apply_operation(&mut session, &operation);
        prop_assert_eq!(session.to_grid(|cell| cell.clue), expected);
    }

    #[test]
    fn clue_cell_has_no_player_entries(session in arbitrary_session()) {
        for cell in session.cells().iter().filter(|cell| cell.clue.is_some()) {
            prop_assert_eq!(cell.player_digit, None);
            prop_assert!(cell.centre_marks.is_empty());
        }
    }

    #[test]
    fn changing_a_clue_removes_the_solver_digits(
        mut session in arbitrary_session(),
        selection in arbitrary_selection(),
        digit in prop::option::of(arbitrary_digit()),
    ) {
        session.show_solution(create_solution().as_ref());
        if session.enter_digit(InputMode::Clues, &selection, digit) {
            prop_assert!(session.cells().iter().all(|cell| cell.solver_digit.is_none()));
        }
    }

    #[test]
    fn digit_hides_the_marks_of_its_peers_until_it_is_erased(index in 0..CELL_COUNT, digit in arbitrary_digit()) {
        let mut session = create_session();
        session.fill_marks();
        session.enter_digit(InputMode::Digits, &[CellIndex::new(index)], Some(digit));
        for (other_index, cell) in session.resolve_marks(MarkSource::Manual).cells().iter().enumerate() {
            let is_hidden = other_index == index || are_peers(index, other_index);
            prop_assert_eq!(cell.centre_marks.contains(digit), !is_hidden);
        }
        session.enter_digit(InputMode::Digits, &[CellIndex::new(index)], None);
        let displayed = session.resolve_marks(MarkSource::Manual);
        prop_assert!(displayed.cells().iter().all(|cell| cell.centre_marks.contains(digit)));
    }

    #[test]
    fn filled_marks_display_the_digits_that_no_peer_displays(mut session in arbitrary_session()) {
        session.fill_marks();
        let displayed = session.resolve_marks(MarkSource::Manual);
        let cells = displayed.cells();
        for index in (0..CELL_COUNT).filter(|&index| cells[index].displayed_digit().is_none()) {
            let peer_digits: DigitSet = (0..CELL_COUNT)
                .filter(|&other_index| are_peers(index, other_index))
                .filter_map(|other_index| cells[other_index].displayed_digit())
                .collect();
            prop_assert_eq!(cells[index].centre_marks, session.rules().digits() - peer_digits);
        }
    }

    #[test]
    fn entering_a_value_twice_removes_it(
        mode in prop::sample::select(&[InputMode::Digits, InputMode::Corner, InputMode::Centre, InputMode::Colour]),
        selection in arbitrary_selection(),
        digit in arbitrary_digit(),
    ) {
        let mut session = create_session();
        prop_assert_eq!(session.enter_digit(mode, &selection, Some(digit)), !selection.is_empty());
        session.enter_digit(mode, &selection, Some(digit));
        prop_assert_eq!(session.cells(), [Cell::default(); CELL_COUNT]);
    }

    #[test]
    fn solution_is_displayed_and_retains_the_player_digits(mut session in arbitrary_session()) {
        let player_digits = session.to_grid(|cell| cell.player_digit);
        session.show_solution(create_solution().as_ref());
        prop_assert_eq!(session.to_grid(|cell| cell.player_digit), player_digits);
        for (cell, digit) in session.cells().iter().zip(SOLUTION) {
            prop_assert_eq!(cell.displayed_digit(), cell.clue.or(Digit::new(digit)));
        }
    }

    #[test]
    fn restart_retains_only_the_puzzle(mut session in arbitrary_session()) {
        let expected = SudokuSession::from_puzzle(session.to_puzzle().as_ref());
        session.restart();
        prop_assert_eq!(session.cells(), expected.cells());
    }
}

#[test]
fn erasing_removes_the_digit_before_the_marks() {
    let mut session = create_session();
    let selection = [CellIndex::new(0)];
    session.enter_digit(InputMode::Centre, &selection, Digit::new(1));
    let cell_with_mark = session.cells()[0];
    session.enter_digit(InputMode::Digits, &selection, Digit::new(2));
    session.enter_digit(InputMode::Digits, &selection, None);
    assert_eq!(session.cells()[0], cell_with_mark);
    session.enter_digit(InputMode::Digits, &selection, None);
    assert_eq!(session.cells()[0], Cell::default());
}

#[test]
fn mistakes_are_wrong_digits_and_marks_without_the_solution() {
    let mut session = create_session();
    let [right_digit, wrong_digit, right_mark, wrong_mark] = [0, 1, 2, 3].map(CellIndex::new);
    session.enter_digit(
        InputMode::Digits,
        &[right_digit, wrong_digit],
        Digit::new(1),
    );
    session.enter_digit(InputMode::Centre, &[right_mark, wrong_mark], Digit::new(3));
    let solution = create_solution();
    assert_eq!(session.find_wrong_digits(solution.as_ref()), [wrong_digit]);
    assert_eq!(session.find_wrong_marks(solution.as_ref()), [wrong_mark]);
}

#[test]
fn corner_marks_are_wrong_if_they_omit_the_cell_of_their_digit() {
    let mut session = create_session();
    let solution = create_solution();
    let [true_cell, other_cell] = [0, 1].map(CellIndex::new);
    session.enter_digit(InputMode::Corner, &[other_cell], Digit::new(1));
    assert_eq!(session.find_wrong_marks(solution.as_ref()), [true_cell]);
    session.enter_digit(InputMode::Corner, &[true_cell], Digit::new(1));
    assert_eq!(session.find_wrong_marks(solution.as_ref()), []);
}

#[test]
fn changing_the_rules_removes_the_solver_digits_in_the_same_move() {
    let mut session = create_session();
    session.show_solution(create_solution().as_ref());
    let mut variant = session.rules().variant().clone();
    variant.set_switch(Switch::VARIANTS[0], true);
    assert!(session.set_rules(Rules::new(variant).unwrap()));
    assert_eq!(session.cells(), [Cell::default(); CELL_COUNT]);
    session.history.undo();
    assert!(session.rules().is_plain());
    assert!(session.is_solved());
}
