use std::assert_matches;

use super::{SWAPPABLE_CELLS, TestEditor, create_ambiguous_line, to_indices};
use crate::app::sudoku::{DetailLevel, Explanation, Feedback, SudokuCommand};
use crate::app::{EditorAction, PuzzleEditor, Tab};
use crate::jobs::explain::{StepQuery, StopReason};
use crate::sudoku::solver::Verdict;
use crate::test_support::sudoku::EASY_PUZZLE;

fn get_explanation(test: &TestEditor) -> &Explanation {
    test.editor.results().explanation.as_ref().unwrap()
}

fn find_hint_stop_reason(test: &mut TestEditor) -> StopReason {
    test.send_action(EditorAction::Hint).finish_jobs();
    let Some(Feedback::Stopped(reason)) = test.editor.results().feedback else {
        panic!("expected no hint");
    };
    reason
}

fn run_query(test: &mut TestEditor, query: StepQuery) -> &Explanation {
    get_explanation(
        test.send_command(SudokuCommand::Explain(query))
            .finish_jobs(),
    )
}

#[test]
fn each_hint_reveals_more_of_the_step() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    for expected in [
        DetailLevel::Location,
        DetailLevel::Technique,
        DetailLevel::Full,
        DetailLevel::Full,
    ] {
        test.send_action(EditorAction::Hint).finish_jobs();
        assert_eq!(test.editor.results().hint().unwrap().detail_level, expected);
    }
    assert_eq!(test.editor.tab(), Tab::Play);
}

#[test]
fn hint_warns_of_a_wrong_digit_before_it_shows_where() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(3).type_numerals("2");
    test.send_action(EditorAction::Hint).finish_jobs();
    let settings = test.context.preferences.settings;
    assert!(matches!(
        test.editor.results().feedback,
        Some(Feedback::WrongDigitWarning(_))
    ));
    assert_eq!(test.editor.list_visible_mistakes(settings), []);
    test.send_action(EditorAction::Hint);
    assert_eq!(
        to_indices(&test.editor.list_visible_mistakes(settings)),
        [3]
    );
}

#[test]
fn hint_outlasts_a_mark_but_not_a_digit() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_action(EditorAction::Hint).finish_jobs();
    test.send_command(SudokuCommand::FillMarks);
    assert!(test.editor.results().hint().is_some());
    test.select_cell(2).type_numerals("4");
    assert!(test.editor.results().hint().is_none());
}

#[test]
fn edit_discards_a_pending_hint() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_action(EditorAction::Hint);
    test.context.jobs.run_deferred_jobs();
    test.select_cell(2).type_numerals("4").finish_jobs();
    assert!(test.editor.results().feedback.is_none());
}

#[test]
fn applying_every_step_of_the_path_solves_the_puzzle() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    let step_count = run_query(&mut test, StepQuery::Path).steps().len();
    test.send_command(SudokuCommand::SelectStep(0));
    for _ in 0..step_count {
        test.send_command(SudokuCommand::ApplyStep);
    }
    assert!(test.editor.session().is_solved());
}

#[test]
fn later_step_of_a_path_is_not_applied() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    run_query(&mut test, StepQuery::Path);
    test.send_command(SudokuCommand::SelectStep(1))
        .send_command(SudokuCommand::ApplyStep);
    assert_eq!(test.count_moves(), 0);
    assert_eq!(get_explanation(&test).selected_index(), Some(1));
}

#[test]
fn any_available_step_is_applied() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    run_query(&mut test, StepQuery::AllAvailable);
    test.send_command(SudokuCommand::SelectStep(1))
        .send_command(SudokuCommand::ApplyStep);
    assert_eq!(test.count_moves(), 1);
    assert!(test.editor.results().explanation.is_none());
}

#[test]
fn unsolvable_puzzle_has_no_step() {
    let mut test = TestEditor::from_line(&EASY_PUZZLE.replacen("195", "295", 1));
    assert_eq!(find_hint_stop_reason(&mut test), StopReason::NoSolution);
}

#[test]
fn path_stops_where_the_solutions_diverge() {
    let mut test = TestEditor::from_line(&create_ambiguous_line());
    assert_matches!(
        run_query(&mut test, StepQuery::Path).stop_reason().unwrap(),
        StopReason::EndOfPath {
            is_solved: false,
            verdict: Verdict::Multiple
        }
    );
}

#[test]
fn digit_that_excludes_every_solution_stops_the_hint() {
    let mut test = TestEditor::from_line(&create_ambiguous_line());
    test.select_cell(SWAPPABLE_CELLS[0]).type_numerals("9");
    assert_eq!(
        find_hint_stop_reason(&mut test),
        StopReason::ContradictoryDigits
    );
}

#[test]
fn check_requires_a_unique_solution() {
    let mut test = TestEditor::from_line(&create_ambiguous_line());
    test.send_action(EditorAction::Check);
    assert_eq!(test.editor.results().mistakes(), None);
    assert!(test.context.status().is_some());
}

#[test]
fn undo_to_first_mistake_retains_the_earlier_moves() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(2).type_numerals("4");
    test.select_cell(3).type_numerals("2");
    test.select_cell(5).type_numerals("8");
    test.send_command(SudokuCommand::UndoToFirstMistake);
    assert_eq!(test.get_grid().as_bytes()[..6], [5, 3, 4, 0, 7, 0]);
    assert_eq!(test.list_selected_indices(), [3]);
}

#[test]
fn hint_after_solve_fills_the_erased_cell() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_action(EditorAction::Solve).finish_jobs();
    test.select_cell(2).type_numerals("0");
    test.send_action(EditorAction::Hint).finish_jobs();
    let placement = test.editor.results().hint().unwrap().step().placements[0];
    assert_eq!(placement.cell.get(), 2);
}
