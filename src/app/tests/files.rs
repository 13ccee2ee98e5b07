use std::assert_matches;
use std::fs;

use super::driver::TestWorkspace;
use crate::app::collection::ListScope;
use crate::app::{BoardContent, Command, Dialog, Effect, Event, ExportScope, FileDialogResult};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::formats::export::{Loss, SudokuFormat, TextFormat, export_session};
use crate::formats::native::{read_document, write_document};
use crate::game::{AnySession, PuzzleKind};
use crate::jobs::export::ExportFormat;
use crate::test_support::collection::{enter_digit, parse_session};
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

fn select_file(driver: &mut TestWorkspace, name: &str) {
    let path = driver.resolve_path(name);
    driver.send(Event::FileDialogClosed(FileDialogResult::Selected(path)));
}

pub fn create_saved_workspace() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver
        .paste(EASY_PUZZLE)
        .enter_digit(2, 4)
        .send(Command::Save);
    select_file(&mut driver, "game.json");
    driver
}

#[test]
fn saved_session_is_not_kept_under_recent() {
    let mut driver = create_saved_workspace();
    assert_eq!(driver.send(Command::NewBoard).list_recent_titles(), [""; 0]);
}

#[test]
fn second_save_writes_the_same_file() {
    let mut driver = create_saved_workspace();
    driver.enter_digit(3, 6).send(Command::Save);
    let text = fs::read_to_string(driver.resolve_path("game.json")).unwrap();
    assert_eq!(
        read_document(&text).unwrap(),
        driver.sudoku_session().clone().into()
    );
}

#[test]
fn edit_during_a_save_stays_unsaved() {
    let mut driver = create_saved_workspace();
    driver.send_without_waiting(Command::Save);
    driver.send(crate::app::EditorAction::Undo);
    assert!(driver.workspace.sessions().has_unsaved_work());
}

#[test]
fn added_extension_requires_consent_to_overwrite() {
    let mut driver = create_saved_workspace();
    driver.paste(HARDEST_PUZZLE).send(Command::SaveAs);
    select_file(&mut driver, "game");
    assert_matches!(&driver.effects[..], [.., Effect::ShowDialog(Dialog::ConfirmOverwrite(path))] if path.ends_with("game.json"));
}

#[test]
fn unavailable_system_dialog_falls_back_to_text_input() {
    let mut driver = TestWorkspace::new();
    driver
        .send(Command::Open)
        .send(Event::FileDialogClosed(FileDialogResult::Unavailable));
    assert_matches!(
        driver.effects[..],
        [
            ..,
            Effect::ShowDialog(Dialog::PathInput {
                is_fallback: true,
                ..
            })
        ]
    );
}

#[test]
fn open_system_dialog_keeps_its_purpose() {
    let mut driver = TestWorkspace::new();
    driver
        .send(Command::Export {
            format: ExportFormat::Svg,
            scope: ExportScope::Board(BoardContent::Displayed),
        })
        .send(Command::Save);
    select_file(&mut driver, "picture");
    assert!(
        fs::read_to_string(driver.resolve_path("picture.svg"))
            .unwrap()
            .contains("<svg")
    );
}

#[test]
fn suggested_file_name_comes_from_the_title() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("Tuesday, page 4.txt", &[EASY_PUZZLE])
        .send(Command::SaveAs);
    let Some(Effect::ShowFileDialog(request)) = driver.effects.last() else {
        panic!("no file dialog was shown")
    };
    assert_eq!(request.file_name.as_deref(), Some("tuesday-page-4.json"));
}

#[test]
fn untitled_record_is_saved_with_its_number() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("list.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .send(Command::SelectRecord(1))
        .send(Command::Save);
    select_file(&mut driver, "game.json");
    let text = fs::read_to_string(driver.resolve_path("game.json")).unwrap();
    assert_eq!(
        read_document(&text).unwrap().metadata().title.as_deref(),
        Some("Puzzle 2")
    );
}

#[test]
fn copy_emits_the_displayed_digits() {
    let mut driver = TestWorkspace::new();
    driver
        .paste(EASY_PUZZLE)
        .enter_digit(2, 4)
        .send(Command::COPY);
    let expected = EASY_PUZZLE.replacen('.', "4", 1);
    assert_matches!(&driver.effects[..], [.., Effect::CopyToClipboard(text)] if *text == expected);
}

fn create_export_command(format: SudokuFormat, scope: ExportScope) -> Command {
    Command::Export {
        format: ExportFormat::Text(TextFormat::Sudoku(format)),
        scope,
    }
}

/// Sends `command`, selects the existing file `name`, and checks that it is unchanged and that the alert names it.
#[track_caller]
fn assert_refused(driver: &mut TestWorkspace, command: Command, name: &str, expected_cause: &str) {
    let original_content = fs::read(driver.resolve_path(name)).unwrap();
    select_file(driver.send(command), name);
    assert_eq!(
        fs::read(driver.resolve_path(name)).unwrap(),
        original_content
    );
    let alert = driver.workspace.format_alerts().concat();
    assert!(
        alert.contains(name) && alert.contains(expected_cause),
        "{alert}"
    );
}

#[test]
fn export_refuses_the_open_list() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("list.txt", &[EASY_PUZZLE, HARDEST_PUZZLE])
        .send(Command::SelectRecord(1));
    let command = create_export_command(
        SudokuFormat::Line,
        ExportScope::List(ListScope::FromCurrent),
    );
    assert_refused(&mut driver, command, "list.txt", "open as the list");
}

#[test]
fn export_refuses_the_document_of_the_board() {
    let mut driver = create_saved_workspace();
    driver.enter_digit(3, 6);
    let command = create_export_command(
        SudokuFormat::Json,
        ExportScope::Board(BoardContent::Displayed),
    );
    assert_refused(&mut driver, command, "game.json", "open on a board");
}

#[test]
fn export_refuses_the_file_that_the_board_was_imported_from() {
    let mut driver = TestWorkspace::new();
    driver.open_lines("puzzle.txt", &[EASY_PUZZLE]);
    let command = create_export_command(
        SudokuFormat::Rows,
        ExportScope::Board(BoardContent::Displayed),
    );
    assert_refused(&mut driver, command, "puzzle.txt", "open on a board");
}

#[test]
fn text_export_refuses_a_saved_game_that_is_not_open() {
    let mut driver = create_saved_workspace();
    driver.paste(HARDEST_PUZZLE);
    let command = create_export_command(
        SudokuFormat::Line,
        ExportScope::Board(BoardContent::Displayed),
    );
    assert_refused(&mut driver, command, "game.json", "saved games");
}

#[test]
fn list_export_refuses_a_saved_game() {
    let mut driver = create_saved_workspace();
    driver.open_lines("list.txt", &[HARDEST_PUZZLE, EASY_PUZZLE]);
    let command = create_export_command(SudokuFormat::Json, ExportScope::List(ListScope::All));
    assert_refused(&mut driver, command, "game.json", "not a list");
}

#[test]
fn save_refuses_the_document_of_the_other_board() {
    let mut driver = create_saved_workspace();
    driver.send(Command::SelectBoard(PuzzleKind::Queens));
    assert_refused(&mut driver, Command::SaveAs, "game.json", "open on a board");
}

/// Returns a workspace whose board has a 2 in cell 2, and a document that is one byte over the size limit.
fn create_oversized_workspace() -> TestWorkspace {
    let mut session = AnySession::from((1..=2).fold(parse_session(EASY_PUZZLE), enter_digit));
    session.metadata_mut().rules_text = Some("a".to_owned());
    let free_length = MAX_DOCUMENT_BYTES - write_document(&session).len();
    session.metadata_mut().rules_text = Some("a".repeat(free_length + 2));
    let mut driver = TestWorkspace::new();
    driver.send(Command::StartSession(Box::new(session)));
    driver
}

#[test]
fn oversized_save_omits_the_oldest_move_and_reopens() {
    let mut driver = create_oversized_workspace();
    select_file(
        driver.send(Command::DismissAlerts).send(Command::Save),
        "game.json",
    );
    assert!(driver.workspace.format_alerts()[0].contains("not the oldest move"));
    let path = driver.resolve_path("game.json");
    driver.send(Command::NewBoard).send(Command::OpenFile(path));
    assert_eq!(driver.get_digit(2), 2);
    assert_eq!(driver.sudoku_session().history.undo_stack().len(), 1);
}

#[test]
fn oversized_autosave_omits_the_oldest_move_and_reopens() {
    let driver = create_oversized_workspace();
    assert!(driver.workspace.format_alerts()[0].contains("leaves out the oldest moves"));
    let driver = driver.restart();
    assert_eq!(driver.get_digit(2), 2);
    assert_eq!(driver.sudoku_session().history.undo_stack().len(), 1);
}

#[test]
fn oversized_conversion_reports_the_omitted_moves() {
    let session = create_oversized_workspace()
        .workspace
        .active_board()
        .to_session();
    let exported = export_session(&session, TextFormat::Sudoku(SudokuFormat::Json)).unwrap();
    assert!(exported.losses.contains(Loss::OldestMoves));
    assert!(exported.text.len() <= MAX_DOCUMENT_BYTES);
}
