use super::{TestEditor, create_session};
use crate::app::sudoku::SudokuEditor;
use crate::app::{EditorAction, PuzzleEditor, Tab};
use crate::game::sudoku::InputMode;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION};

#[test]
fn blank_board_starts_in_clues_mode_on_the_first_cell() {
    let test = TestEditor::blank(9);
    assert_eq!(test.editor.input_mode(), InputMode::Clues);
    assert_eq!(test.list_selected_indices(), [0]);
}

#[test]
fn new_editor_starts_in_play_unless_it_is_blank_or_watched() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    let blank_session = test.editor.create_blank_session();
    for (session, previous_tab, expected_tab) in [
        (create_session(EASY_PUZZLE), Tab::Watch, Tab::Watch),
        (create_session(EASY_PUZZLE), Tab::Edit, Tab::Play),
        (blank_session, Tab::Explain, Tab::Edit),
    ] {
        test.send_action(EditorAction::SelectTab(previous_tab));
        let editor = SudokuEditor::new(session, Some(&test.editor), &mut test.context);
        assert_eq!(editor.tab(), expected_tab);
    }
}

#[test]
fn dropping_the_editor_cancels_its_jobs() {
    let mut test = TestEditor::new(create_session(EASY_PUZZLE));
    test.send_action(EditorAction::Solve)
        .send_action(EditorAction::Hint);
    assert_eq!(test.context.jobs.iter_visible_jobs().count(), 3);
    drop(test.editor);
    assert!(!test.context.jobs.is_busy());
}

#[test]
fn last_digit_from_the_player_completes_the_puzzle() {
    let mut test = TestEditor::from_line(&EASY_SOLUTION.replacen('4', ".", 1));
    test.select_cell(2).type_numerals("4");
    assert!(test.editor.completion_time().is_some());
    assert_eq!(test.editor.selection().cells(), []);
}

#[test]
fn redoing_the_solver_digits_is_not_a_completion() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(2).type_numerals("4");
    test.send_action(EditorAction::Solve).finish_jobs();
    test.send_action(EditorAction::Undo)
        .send_action(EditorAction::Redo);
    assert!(test.editor.session().is_solved());
    assert!(test.editor.completion_time().is_none());
}
