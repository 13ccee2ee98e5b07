use super::{SWAPPABLE_CELLS, TestEditor, create_ambiguous_line, to_indices};
use crate::app::sudoku::SudokuCommand;
use crate::app::{EditorAction, PuzzleEditor};
use crate::jobs::sudoku::{SolutionScope, SolutionSummary};
use crate::test_support::sudoku::EASY_PUZZLE;

fn run_solve(test: &mut TestEditor) -> SolutionSummary {
    test.send_action(EditorAction::Solve).finish_jobs();
    test.editor.results().browser.as_ref().unwrap().summary
}

#[test]
fn edit_discards_a_pending_solution() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_action(EditorAction::Solve);
    test.context.jobs.run_deferred_jobs();
    test.select_cell(2).type_numerals("4").finish_jobs();
    assert!(!test.editor.session().is_solved());
}

#[test]
fn browsing_solutions_is_one_move() {
    let mut test = TestEditor::from_line(&create_ambiguous_line());
    assert_eq!(run_solve(&mut test).count, 2);
    let first_solution = test.get_grid();
    test.send_command(SudokuCommand::BrowseSolutions(1));
    assert_ne!(test.get_grid(), first_solution);
    assert_eq!(
        to_indices(test.editor.results().differing_cells()),
        SWAPPABLE_CELLS
    );
    assert_eq!(test.count_moves(), 1);
}

#[test]
fn browsing_beyond_either_end_changes_nothing() {
    let mut test = TestEditor::from_line(&create_ambiguous_line());
    run_solve(&mut test);
    let revision = test.editor.revision();
    test.send_command(SudokuCommand::BrowseSolutions(-1))
        .send_command(SudokuCommand::BrowseSolutions(2));
    assert_eq!(test.editor.revision(), revision);
}

#[test]
fn consistent_player_digits_restrict_the_solutions() {
    let mut test = TestEditor::from_line(&create_ambiguous_line());
    test.select_cell(SWAPPABLE_CELLS[0]).type_numerals("3");
    let expected = SolutionSummary {
        count: 1,
        is_exact: true,
        scope: SolutionScope::PlayerDigits,
    };
    assert_eq!(run_solve(&mut test), expected);
}

#[test]
fn wrong_player_digit_is_corrected() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(3).type_numerals("2");
    assert_eq!(run_solve(&mut test).scope, SolutionScope::Clues);
    assert!(test.get_cell(3).is_corrected());
}

#[test]
fn count_at_the_limit_is_not_exact() {
    let summary = run_solve(&mut TestEditor::blank(6));
    assert_eq!(summary.count, 1_000);
    assert!(!summary.is_exact);
}

#[test]
fn unsolvable_puzzle_is_left_unchanged() {
    let mut test = TestEditor::from_line(&EASY_PUZZLE.replacen("195", "295", 1));
    test.send_action(EditorAction::Solve).finish_jobs();
    assert!(test.editor.results().browser.is_none());
    assert!(test.context.status().is_some());
    assert_eq!(test.editor.revision(), 0);
}
