//! Digit-first input, marks and highlights.

use super::TestEditor;
use crate::app::sudoku::{CandidateFilter, EntryLayer, PadKey, SudokuCommand};
use crate::app::{EditorAction, PuzzleEditor, Tab};
use crate::game::sudoku::InputMode;
use crate::grid::{CellIndex, Digit};
use crate::test_support::sudoku::{EASY_PUZZLE, create_digit};

impl TestEditor {
    fn press_pad_digit(&mut self, digit: u8) -> &mut Self {
        self.send_command(SudokuCommand::PressPadKey(PadKey::Digit(create_digit(
            digit,
        ))))
    }

    fn click_cell(&mut self, index: usize) -> &mut Self {
        self.send_command(SudokuCommand::ClickCell(CellIndex::new(index)))
    }

    fn list_centre_marks(&self, index: usize) -> Vec<u8> {
        let marks = self
            .editor
            .compute_marks(CellIndex::new(index), self.context.preferences.settings);
        marks.centre.iter().map(Digit::get).collect()
    }

    fn is_filtered(&self, index: usize) -> bool {
        self.editor
            .is_filtered_cell(CellIndex::new(index), self.context.preferences.settings)
    }
}

#[test]
fn pad_digit_without_a_selection_is_entered_by_each_click() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.press_pad_digit(2).click_cell(3).click_cell(11);
    assert_eq!(
        [3, 11].map(|index| test.get_cell(index).player_digit),
        [Digit::new(2); 2]
    );
    assert_eq!(test.editor.highlighted_digit(), Digit::new(2));
}

#[test]
fn second_press_ends_digit_first_input() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.press_pad_digit(2).press_pad_digit(2).click_cell(3);
    assert_eq!(
        (test.count_moves(), test.list_selected_indices()),
        (0, vec![3])
    );
}

#[test]
fn click_on_a_clue_makes_its_digit_the_active_one() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.press_pad_digit(2).click_cell(0);
    assert_eq!(
        test.editor.active_key(),
        Some(PadKey::Digit(create_digit(5)))
    );
}

#[test]
fn active_digit_is_retained_across_the_kinds_of_marks() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.press_pad_digit(2)
        .send_command(SudokuCommand::SetInputMode(InputMode::Centre))
        .click_cell(3);
    assert_eq!(test.list_centre_marks(3), [2]);
}

#[test]
fn cycling_the_mode_never_reaches_the_clues() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    for expected in [
        InputMode::Corner,
        InputMode::Centre,
        InputMode::Colour,
        InputMode::Digits,
    ] {
        assert_eq!(
            test.send_command(SudokuCommand::CycleInputMode)
                .editor
                .input_mode(),
            expected
        );
    }
}

#[test]
fn clues_from_the_pad_stay_in_edit_after_the_last_cell() {
    let mut test = TestEditor::blank(4);
    for _ in 0..16 {
        test.press_pad_digit(1);
    }
    assert_eq!(test.editor.tab(), Tab::Edit);
}

#[test]
fn typing_only_the_last_clue_stays_in_edit() {
    let mut test = TestEditor::blank(4);
    assert_eq!(
        test.select_cell(15).type_numerals("1").editor.tab(),
        Tab::Edit
    );
}

#[test]
fn erasing_a_wrong_digit_brings_back_the_marks_that_it_hid() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(2)
        .type_numerals("2")
        .send_command(SudokuCommand::FillMarks);
    assert_eq!(test.list_centre_marks(11), [4, 7]);
    test.type_numerals("0");
    assert_eq!(test.list_centre_marks(11), [2, 4, 7]);
}

#[test]
fn mark_that_a_digit_rules_out_is_refused_with_the_reason() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.select_cell(2)
        .send_command(SudokuCommand::TypeNumeral(5, EntryLayer::Corner));
    assert_eq!(test.count_moves(), 0);
    assert!(test.context.status().unwrap().contains("rules out 5"));
}

#[test]
fn automatic_candidate_can_be_removed() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.context.preferences.settings.has_automatic_candidates = true;
    assert_eq!(test.list_centre_marks(2), [1, 2, 4]);
    test.select_cell(2)
        .send_command(SudokuCommand::TypeNumeral(2, EntryLayer::Centre));
    assert_eq!(test.list_centre_marks(2), [1, 4]);
}

#[test]
fn digit_filter_follows_the_candidates_and_then_the_marks() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_command(SudokuCommand::ToggleFilter(CandidateFilter::Digit))
        .press_pad_digit(4);
    assert_eq!(
        [0, 2, 3].map(|index| test.is_filtered(index)),
        [false, true, false]
    );
    test.select_cell(2)
        .send_command(SudokuCommand::TypeNumeral(1, EntryLayer::Centre));
    test.send_action(EditorAction::DismissOverlays)
        .press_pad_digit(4);
    assert!(!test.is_filtered(2));
}

#[test]
fn pair_filter_highlights_cells_with_two_candidates() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_command(SudokuCommand::ToggleFilter(CandidateFilter::Pairs));
    assert_eq!([2, 3].map(|index| test.is_filtered(index)), [false, true]);
}

#[test]
fn similar_cells_have_the_same_digit() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.send_command(SudokuCommand::SelectSimilar(CellIndex::new(0)));
    assert_eq!(test.list_selected_indices(), [14, 71, 0]);
}

#[test]
fn applying_a_hint_retains_the_active_digit() {
    let mut test = TestEditor::from_line(EASY_PUZZLE);
    test.press_pad_digit(2)
        .send_action(EditorAction::Hint)
        .finish_jobs();
    for _ in 0..3 {
        test.send_command(SudokuCommand::AdvanceHint);
    }
    assert_eq!(test.count_moves(), 1);
    assert_eq!(
        test.editor.active_key(),
        Some(PadKey::Digit(create_digit(2)))
    );
}
