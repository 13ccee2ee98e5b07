use super::driver::TestWorkspace;
use crate::app::{ChoicePrompt, Command, Dialog, Effect};
use crate::game::PuzzleKind;
use crate::test_support::sudoku::EASY_PUZZLE;

/// A row that numbers the columns, above eight rows of a puzzle.
const AMBIGUOUS_GRID: &str = "123456789\n530070000\n600195000\n098000060\n800060003\n400803001\n700020006\n060000280\n000419005\n";

#[track_caller]
fn take_prompt(driver: &mut TestWorkspace) -> ChoicePrompt {
    match driver.effects.pop() {
        Some(Effect::ShowDialog(Dialog::Choice(prompt))) => prompt,
        effect => panic!("expected a choice, found {effect:?}"),
    }
}

fn list_captions(prompt: &ChoicePrompt) -> Vec<&str> {
    prompt
        .choices
        .iter()
        .map(|choice| choice.caption.as_str())
        .collect()
}

#[test]
fn ambiguous_puzzle_offers_each_interpretation() {
    let prompt = take_prompt(TestWorkspace::new().paste(AMBIGUOUS_GRID));
    assert_eq!(
        list_captions(&prompt),
        ["As written", "First row is a header"]
    );
}

#[test]
fn chosen_interpretation_gets_the_file_stem() {
    let mut driver = TestWorkspace::new();
    let prompt = take_prompt(driver.open_lines("monday.txt", &[AMBIGUOUS_GRID]));
    driver.send(Command::from_choice(&prompt, 1));
    assert_eq!(driver.format_title(), "monday");
    assert!(!driver.format_clues().starts_with("123456789"));
}

#[test]
fn chosen_interpretation_of_a_record_keeps_the_list_and_its_selection() {
    let mut driver = TestWorkspace::new();
    driver.open_lines("list.txt", &[EASY_PUZZLE, "", AMBIGUOUS_GRID]);
    let prompt = take_prompt(driver.send(Command::SelectRecord(1)));
    driver.send(Command::from_choice(&prompt, 0));
    assert!(driver.format_clues().starts_with("123456789"));
    assert_eq!(
        driver
            .workspace
            .active_collection()
            .unwrap()
            .selected_index(),
        Some(1)
    );
}

#[test]
fn list_of_only_ambiguous_records_opens() {
    let mut driver = TestWorkspace::new();
    take_prompt(driver.open_lines("list.txt", &[AMBIGUOUS_GRID, AMBIGUOUS_GRID]));
    assert_eq!(
        driver
            .workspace
            .active_collection()
            .unwrap()
            .collection()
            .len(),
        2
    );
}

#[test]
fn matrix_in_a_list_can_be_opened_as_a_queens_board() {
    let mut driver = TestWorkspace::new();
    driver.open_lines("list.txt", &[EASY_PUZZLE, "", "0100\n0001\n1000\n0010"]);
    let prompt = take_prompt(driver.send(Command::SelectRecord(1)));
    driver.send(Command::from_choice(&prompt, 1));
    assert_eq!(driver.workspace.active_board().kind(), PuzzleKind::Queens);
}
