use super::{SWAPPABLE_CELLS, TestEditor, create_ambiguous_line, create_session, to_indices};
use crate::app::sudoku::{SudokuCommand, UndecidedDisplay};
use crate::app::{EditorAction, Tab};
use crate::jobs::sudoku::RedundancyQuery;
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;
use crate::test_support::sudoku::EASY_PUZZLE;

const FIND_REDUNDANT_CLUES: SudokuCommand =
    SudokuCommand::SearchRedundantClues(RedundancyQuery::Redundant);
const REMOVE_REDUNDANT_CLUES: SudokuCommand =
    SudokuCommand::SearchRedundantClues(RedundancyQuery::Removable);

#[test]
fn unique_puzzle_is_rated() {
    let test = TestEditor::from_line(EASY_PUZZLE);
    let analysis = test.editor.analysis();
    assert_eq!(analysis.verdict, Some(Verdict::Unique));
    assert_eq!(analysis.rating.unwrap().level(), Level::Easy);
    assert!(!analysis.is_running());
}

#[test]
fn player_digit_retains_the_analysis() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(2).type_numerals("1");
    assert_eq!(test.editor.analysis().verdict, Some(Verdict::Unique));
    assert!(!test.context.jobs.is_busy());
}

#[test]
fn clue_edit_discards_the_pending_updates() {
    let mut test = TestEditor::new(create_session(EASY_PUZZLE));
    test.context.jobs.run_deferred_jobs();
    test.send_action(EditorAction::SelectTab(Tab::Edit));
    test.select_cell(2).type_numerals("5").finish_jobs();
    assert_eq!(test.editor.analysis().verdict, Some(Verdict::None));
    assert_eq!(test.editor.analysis().rating, None);
}

#[test]
fn typo_is_in_the_conflict_and_its_repair_restores_the_puzzle() {
    let mut test = TestEditor::from_line(&EASY_PUZZLE.replacen("195", "295", 1));
    assert!(to_indices(test.editor.visible_contradiction()).contains(&12));
    let repair = test.editor.visible_diagnosis().unwrap().repairs[0].clone();
    test.send_command(SudokuCommand::ApplyRepair(repair));
    assert_eq!(
        test.finish_jobs().editor.analysis().verdict,
        Some(Verdict::Unique)
    );
    assert_eq!(test.list_selected_indices(), [12]);
}

#[test]
fn contradiction_is_hidden_on_the_explain_tab() {
    let mut test = TestEditor::from_line(&EASY_PUZZLE.replacen("195", "295", 1));
    assert_ne!(test.editor.visible_contradiction(), []);
    test.send_action(EditorAction::SelectTab(Tab::Explain));
    assert_eq!(test.editor.visible_contradiction(), []);
}

#[test]
fn large_grid_is_diagnosed_only_on_request() {
    let mut test = TestEditor::blank(10);
    test.type_numerals("55").finish_jobs();
    assert_eq!(test.editor.analysis().verdict, Some(Verdict::None));
    assert!(test.editor.analysis().diagnosis.is_none());
    test.send_command(SudokuCommand::Diagnose).finish_jobs();
    assert_eq!(to_indices(test.editor.visible_contradiction()), [0, 1]);
}

#[test]
fn few_undecided_cells_are_displayed_by_default() {
    let test = TestEditor::from_line(&create_ambiguous_line());
    let possible_digits = test.editor.visible_possible_digits().unwrap();
    assert_eq!(possible_digits[SWAPPABLE_CELLS[0]].len(), 2);
}

#[test]
fn many_undecided_cells_are_displayed_only_on_request() {
    let mut test = TestEditor::blank(9);
    assert!(
        test.finish_jobs()
            .editor
            .visible_possible_digits()
            .is_none()
    );
    test.send_command(SudokuCommand::SetUndecidedDisplay(
        UndecidedDisplay::Visible,
    ));
    assert!(test.editor.visible_possible_digits().is_some());
}

#[test]
fn removing_redundant_clues_leaves_a_minimal_puzzle() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_command(REMOVE_REDUNDANT_CLUES).finish_jobs();
    test.send_command(FIND_REDUNDANT_CLUES).finish_jobs();
    assert_eq!(test.count_moves(), 1);
    assert_eq!(test.editor.analysis().verdict, Some(Verdict::Unique));
    assert_eq!(test.editor.analysis().redundant_clues, Some(Vec::new()));
}

#[test]
fn edit_cancels_the_removal_of_redundant_clues() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_command(REMOVE_REDUNDANT_CLUES);
    test.select_cell(2).type_numerals("4").finish_jobs();
    assert_eq!(test.editor.analysis().puzzle.as_ref().clue_count(), 30);
}

#[test]
fn dismissing_overlays_hides_the_redundant_clues() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_action(EditorAction::SelectTab(Tab::Edit));
    test.send_command(FIND_REDUNDANT_CLUES).finish_jobs();
    assert!(test.editor.analysis().redundant_clues.is_some());
    test.send_action(EditorAction::DismissOverlays);
    assert!(test.editor.analysis().redundant_clues.is_none());
}
