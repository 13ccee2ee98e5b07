use super::{TestEditor, to_indices};
use crate::app::sudoku::{RuleEdit, SudokuCommand};
use crate::app::{EditorAction, PuzzleEditor, Tab};
use crate::sudoku::Variant;
use crate::test_support::sudoku::EASY_PUZZLE;

fn edit_rules(test: &mut TestEditor, edit: RuleEdit) -> &Variant {
    test.send_command(SudokuCommand::EditRules(edit));
    test.editor.session().rules().variant()
}

#[test]
fn new_cage_replaces_those_that_overlap_it() {
    let mut test = TestEditor::blank(9);
    edit_rules(test.extend_selection(1), RuleEdit::AddCage { sum: Some(3) });
    test.select_cell(2).extend_selection(1);
    let cages = &edit_rules(&mut test, RuleEdit::AddCage { sum: None }).cages;
    assert_eq!(cages.len(), 1);
    assert_eq!(to_indices(&cages[0].cells), [1, 2]);
}

#[test]
fn cage_requires_a_selection() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    assert_eq!(
        edit_rules(&mut test, RuleEdit::AddCage { sum: None }).cages,
        []
    );
    assert_eq!(test.context.alert, None);
}

#[test]
fn disabling_windoku_retains_other_extra_regions() {
    let mut test = TestEditor::blank(9);
    edit_rules(&mut test, RuleEdit::AddExtraRegion);
    let variant = edit_rules(&mut test, RuleEdit::SetWindoku { is_enabled: true });
    assert_eq!(variant.extra_regions.len(), 5);
    let variant = edit_rules(&mut test, RuleEdit::SetWindoku { is_enabled: false });
    assert_eq!(variant.extra_regions.len(), 1);
}

#[test]
fn reset_restores_the_boxes() {
    let mut test = TestEditor::blank(9);
    assert!(edit_rules(&mut test, RuleEdit::AssignRegion(1)).is_jigsaw());
    assert!(!edit_rules(&mut test, RuleEdit::ResetRegions).is_jigsaw());
}

#[test]
fn defective_rules_start_no_job_and_open_the_rules_tab() {
    let mut test = TestEditor::blank(9);
    edit_rules(&mut test, RuleEdit::AssignRegion(1));
    test.send_action(EditorAction::Solve);
    assert!(test.editor.analysis().defect.is_some());
    assert!(!test.context.jobs.is_busy());
    assert_eq!(test.editor.tab(), Tab::Edit);
}

#[test]
fn rejected_rules_raise_an_alert() {
    let mut test = TestEditor::blank(4);
    for index in 0..16 {
        edit_rules(test.select_cell(index), RuleEdit::AddCage { sum: None });
    }
    edit_rules(&mut test, RuleEdit::AddExtraRegion);
    assert_eq!(test.count_moves(), 16);
    assert!(test.context.alert.is_some());
}

#[test]
fn sum_for_one_cell_of_a_cage_corrects_that_cage() {
    let add_cage = |sum| SudokuCommand::EditRules(RuleEdit::AddCage { sum: Some(sum) });
    let mut test = TestEditor::blank(9);
    test.extend_selection(1).send_command(add_cage(3));
    test.select_cell(1).send_command(add_cage(5));
    let cages = &test.editor.session().rules().variant().cages;
    assert_eq!(
        (cages.len(), cages[0].cells.len(), cages[0].sum),
        (1, 2, Some(5))
    );
}
