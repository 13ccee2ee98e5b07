//! Copy and Export take what is on screen.

use std::fs;

use super::driver::TestWorkspace;
use crate::app::sudoku::SudokuCommand;
use crate::app::{
    BoardContent, Command, EditorAction, Effect, Event, ExportScope, FileDialogResult, Tab,
};
use crate::formats::export::{SudokuFormat, TextFormat};
use crate::jobs::explain::StepQuery;
use crate::jobs::export::ExportFormat;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION};

fn copy_text(
    driver: &mut TestWorkspace,
    format: Option<SudokuFormat>,
    content: BoardContent,
) -> String {
    let format = format.map(TextFormat::Sudoku);
    driver.send(Command::Copy { format, content });
    match driver.effects.pop() {
        Some(Effect::CopyToClipboard(text)) => text,
        other => panic!("expected copied text, found {other:?}"),
    }
}

fn open_solved_puzzle() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver
        .paste(EASY_PUZZLE)
        .enter_digit(2, 4)
        .send(EditorAction::Solve);
    driver
}

fn export_rows(content: BoardContent) -> String {
    let mut driver = open_solved_puzzle();
    let path = driver.resolve_path("rows.txt");
    driver
        .send(Command::Export {
            format: ExportFormat::Text(TextFormat::Sudoku(SudokuFormat::Rows)),
            scope: ExportScope::Board(content),
        })
        .send(Event::FileDialogClosed(FileDialogResult::Selected(
            path.clone(),
        )));
    fs::read_to_string(path).unwrap().replace([' ', '\n'], "")
}

#[test]
fn export_after_solve_has_the_solution() {
    assert_eq!(export_rows(BoardContent::Displayed), EASY_SOLUTION);
}

#[test]
fn export_of_the_clues_has_no_entries() {
    assert_eq!(
        export_rows(BoardContent::CluesOnly),
        EASY_PUZZLE.replace('.', "0")
    );
}

#[test]
fn format_with_a_layer_for_entries_keeps_the_clues_apart() {
    let text = copy_text(
        &mut open_solved_puzzle(),
        Some(SudokuFormat::Sdk),
        BoardContent::Displayed,
    );
    assert_eq!(
        text.replace('\n', ""),
        format!("[Puzzle]{EASY_PUZZLE}[State]{EASY_SOLUTION}")
    );
}

#[test]
fn copied_killer_has_its_digits_and_no_history() {
    let sudoku = r#"{"side":4,"rules":{"cages":[{"cells":[[1,1],[1,2]],"sum":3}]},"givens":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}"#;
    let mut driver = TestWorkspace::new();
    driver
        .paste(&format!(
            r#"{{"format":"queendoku","version":2,"sudoku":{sudoku}}}"#
        ))
        .enter_digit(0, 1)
        .enter_digit(1, 2)
        .send(EditorAction::Undo);
    for format in [None, Some(SudokuFormat::Json)] {
        let text = copy_text(&mut driver, format, BoardContent::Displayed);
        assert!(text.contains(r#""cells":[[1,1,{"digit":1}]]"#), "{text}");
        assert!(!text.contains("undo") && !text.contains("redo"), "{text}");
    }
}

#[test]
fn only_the_native_format_has_hidden_marks() {
    let mut driver = TestWorkspace::new();
    driver
        .paste(EASY_PUZZLE)
        .send(SudokuCommand::FillMarks)
        .enter_digit(2, 4);
    let text = copy_text(
        &mut driver,
        Some(SudokuFormat::Json),
        BoardContent::Displayed,
    );
    assert!(text.contains(r#"[2,3,{"notes":[2,4,7]}]"#), "{text}");
    let text = copy_text(
        &mut driver,
        Some(SudokuFormat::Sdk),
        BoardContent::Displayed,
    );
    assert!(text.contains("\n,27,27,"), "{text}");
}

#[test]
fn copy_in_explain_has_the_position_of_the_selected_step() {
    let mut driver = TestWorkspace::new();
    driver
        .paste(EASY_PUZZLE)
        .send(EditorAction::SelectTab(Tab::Explain))
        .send(SudokuCommand::Explain(StepQuery::Path))
        .send(SudokuCommand::SelectStep(3));
    let text = copy_text(&mut driver, None, BoardContent::Displayed);
    assert_eq!(
        text.matches('.').count(),
        EASY_PUZZLE.matches('.').count() - 3
    );
}
