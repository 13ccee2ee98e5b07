use super::{TestEditor, to_indices};
use crate::app::EditorAction;
use crate::app::sudoku::{EntryLayer, SelectionMode, SudokuCommand};
use crate::game::sudoku::InputMode;
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::storage::Settings;
use crate::sudoku::Symbols;
use crate::test_support::sudoku::EASY_PUZZLE;

fn create_large_editor(symbols: Symbols) -> TestEditor {
    let mut test = TestEditor::blank(16);
    test.send_command(SudokuCommand::SetSymbols(symbols));
    test
}

#[test]
fn toggle_removes_a_selected_cell() {
    let mut test = TestEditor::blank(9);
    test.extend_selection(5).send_command(SudokuCommand::Select(
        CellIndex::new(0),
        SelectionMode::Toggle,
    ));
    assert_eq!(test.list_selected_indices(), [5]);
}

#[test]
fn extending_to_a_selected_cell_makes_it_the_cursor() {
    let mut test = TestEditor::blank(9);
    test.extend_selection(5).extend_selection(0);
    assert_eq!(test.list_selected_indices(), [5, 0]);
}

#[test]
fn cursor_starts_on_the_first_cell_and_wraps() {
    let move_up = SudokuCommand::MoveCursor {
        row_offset: -1,
        column_offset: 0,
        mode: SelectionMode::Replace,
    };
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    assert_eq!(
        test.send_command(move_up.clone()).list_selected_indices(),
        [0]
    );
    assert_eq!(test.send_command(move_up).list_selected_indices(), [72]);
}

#[test]
fn clues_mode_ends_after_the_last_cell() {
    let mut test = TestEditor::blank(4);
    test.type_numerals("1000000000000002").type_numerals("3");
    assert_eq!(test.editor.input_mode(), InputMode::Digits);
    assert_eq!(test.get_cell(0).displayed_digit(), Digit::new(1));
    assert_eq!(test.get_cell(15).displayed_digit(), Digit::new(2));
}

#[test]
fn digit_greater_than_the_side_is_ignored() {
    let mut test = TestEditor::blank(4);
    test.type_numerals("5");
    assert_eq!(test.count_moves(), 0);
    assert_eq!(test.list_selected_indices(), [0]);
}

#[test]
fn backspace_erases_the_previous_clue() {
    let mut test = TestEditor::blank(9);
    test.type_numerals("12")
        .send_command(SudokuCommand::Backspace);
    assert_eq!(test.get_grid().as_bytes()[..2], [1, 0]);
    assert_eq!(test.list_selected_indices(), [1]);
}

#[test]
fn mark_keystroke_does_not_advance_the_cursor() {
    let mut test = TestEditor::blank(9);
    test.send_command(SudokuCommand::TypeNumeral(3, EntryLayer::Centre));
    assert_eq!(test.get_cell(0).centre_marks, DigitSet::from(Digit::new(3)));
    assert_eq!(test.list_selected_indices(), [0]);
}

#[test]
fn two_numerals_make_one_number_in_one_move() {
    let mut test = create_large_editor(Symbols::Numbers);
    test.type_numerals("12");
    assert_eq!(test.get_grid().as_bytes()[..2], [12, 0]);
    assert_eq!(test.count_moves(), 1);
}

#[test]
fn numerals_that_exceed_the_side_are_separate_digits() {
    let mut test = create_large_editor(Symbols::Numbers);
    test.type_numerals("18");
    assert_eq!(test.get_grid().as_bytes()[..2], [1, 8]);
}

#[test]
fn selecting_a_cell_ends_the_number() {
    let mut test = create_large_editor(Symbols::Numbers);
    test.type_numerals("1").select_cell(1).type_numerals("2");
    assert_eq!(test.get_grid().as_bytes()[..2], [1, 2]);
}

#[test]
fn undo_ends_the_number() {
    let mut test = create_large_editor(Symbols::Numbers);
    test.type_numerals("51")
        .send_action(EditorAction::Undo)
        .type_numerals("2");
    assert_eq!(test.get_grid().as_bytes()[..2], [5, 2]);
}

#[test]
fn solve_ends_the_number() {
    let mut test = create_large_editor(Symbols::Numbers);
    test.type_numerals("1")
        .send_action(EditorAction::Solve)
        .finish_jobs();
    test.select_cell(1).type_numerals("2");
    assert_eq!(test.get_grid().as_bytes()[..2], [1, 2]);
}

#[test]
fn hex_numeral_zero_is_the_first_digit() {
    let mut test = create_large_editor(Symbols::Hex);
    assert_eq!(test.type_numerals("0").get_cell(0).clue, Digit::new(1));
}

#[test]
fn clue_is_read_only_in_digits_mode() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(0).type_numerals("9");
    assert_eq!(test.count_moves(), 0);
    assert!(test.context.status().is_some());
}

#[test]
fn conflicts_follow_the_displayed_digits() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(2).type_numerals("5");
    assert_eq!(
        to_indices(test.editor.visible_conflicts(Settings::default())),
        [0, 2]
    );
    test.send_action(EditorAction::Undo);
    assert_eq!(test.editor.visible_conflicts(Settings::default()), []);
}

#[test]
fn undoing_a_clue_while_playing_is_reported() {
    let mut test = TestEditor::blank(4);
    test.type_numerals("1000000000000002")
        .send_action(EditorAction::Undo);
    assert!(test.context.status().unwrap().contains("the puzzle itself"));
}
