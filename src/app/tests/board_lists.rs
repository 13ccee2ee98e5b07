//! Lists of the puzzle types other than Sudoku.

use super::driver::TestWorkspace;
use crate::app::collection::{CollectionCommand, CollectionState, ListScope};
use crate::app::queens_game::GameCommand;
use crate::app::region_queens::RegionCommand;
use crate::app::{Command, EditorAction};
use crate::collection::{AnalysisDepth, CollectionQuery, PlayState, RecordFilter};
use crate::game::queens::Piece;
use crate::game::{AnyConfig, PuzzleKind};
use crate::grid::Coordinates;
use crate::queens::BoardConfig;
use crate::search::CancellationToken;
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;
use crate::test_support::queens::{AMBIGUOUS_REGIONS, HARD_REGIONS, SMALL_REGIONS};

const SMALL_BOARD: &str = ".Q..\n....\n....\n....\n";
const LARGE_BOARD: &str = "Q....\n.....\n.....\n.....\n.....\n";

fn get_list(driver: &TestWorkspace) -> &CollectionState {
    driver.workspace.active_collection().unwrap()
}

fn open_region_list() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver.open_lines(
        "boards.txt",
        &[SMALL_REGIONS, AMBIGUOUS_REGIONS, HARD_REGIONS],
    );
    driver
}

fn place_queen(driver: &mut TestWorkspace) {
    driver.send(RegionCommand::Game(GameCommand::TogglePiece {
        square: Coordinates::default(),
        piece: Piece::Queen,
    }));
}

#[test]
fn several_queens_boards_open_as_a_list() {
    let mut driver = TestWorkspace::new();
    driver.paste(&[SMALL_BOARD, LARGE_BOARD].concat());
    assert_eq!(driver.workspace.active_board().kind(), PuzzleKind::Queens);
    assert_eq!(get_list(&driver).collection().len(), 2);
}

#[test]
fn corrupt_board_keeps_its_row() {
    let mut driver = TestWorkspace::new();
    driver.paste(&["Q...\n....\n", SMALL_BOARD, LARGE_BOARD].join("\n"));
    assert_eq!(get_list(&driver).collection().unreadable_count(), 1);
    assert_eq!(get_list(&driver).selected_index(), Some(1));
}

#[test]
fn only_corrupt_boards_give_an_alert() {
    let mut driver = TestWorkspace::new();
    driver.paste("Q...\n....\n\nQ....\n");
    assert_eq!(driver.workspace.format_alerts().len(), 1);
}

#[test]
fn board_from_json_lines_does_not_save_over_its_file() {
    let mut driver = TestWorkspace::new();
    driver.open_lines(
        "boards.jsonl",
        &[include_str!("../../../puzzles/queens.jsonl")],
    );
    assert_eq!(driver.workspace.active_board().header.file, None);
}

#[test]
fn list_continues_across_batches() {
    let mut driver = TestWorkspace::new();
    driver.paste(&SMALL_BOARD.repeat(201));
    assert_eq!(get_list(&driver).collection().len(), 201);
}

#[test]
fn list_belongs_to_its_puzzle_type() {
    let mut driver = open_region_list();
    driver.send(Command::SelectBoard(PuzzleKind::Sudoku));
    assert!(driver.workspace.active_collection().is_none());
    assert!(driver.workspace.has_open_list());
}

#[test]
fn progress_on_a_region_list_survives_a_restart() {
    let mut driver = open_region_list();
    place_queen(&mut driver);
    driver.send(Command::SelectRecord(2));
    let mut driver = driver.restart();
    let collection = get_list(&driver).collection();
    assert_eq!(collection.get_play_state(0), PlayState::Started);
    assert_eq!(collection.get_play_state(2), PlayState::Untouched);
    driver.send(Command::SelectRecord(0));
    assert!(driver.workspace.active_board().to_session().has_entries());
}

#[test]
fn solve_marks_its_row_as_filled() {
    let mut driver = open_region_list();
    driver.send(EditorAction::Solve);
    let state = get_list(&driver).collection().get_play_state(0);
    assert_eq!(state, PlayState::FilledBySolver);
}

#[test]
fn region_list_is_rated_and_filtered() {
    let mut driver = open_region_list();
    driver.send(CollectionCommand::SetQuery(CollectionQuery {
        filter: RecordFilter::Level(Level::Hard),
        ..CollectionQuery::default()
    }));
    let list = get_list(&driver);
    assert_eq!(list.count_rows(ListScope::All), 1);
    assert_eq!(list.get_record_index(0), 2);
    assert_eq!(list.get_analysis(1).verdict, Some(Verdict::Multiple));
}

#[test]
fn results_of_a_region_list_have_the_board_and_its_solution() {
    let mut driver = open_region_list();
    driver.send(CollectionCommand::AnalyzeAll(AnalysisDepth::Ratings));
    let selection = get_list(&driver).to_selection(ListScope::All);
    let token = CancellationToken::default();
    let row = selection.iter_result_rows(&token).next().unwrap().unwrap();
    assert_eq!(row, "ABBB/ABBC/DDBC/DDDC,,,,0,unique,'3 1 4 2,,medium\n");
}

#[test]
fn several_generated_boards_open_as_a_list() {
    let config = BoardConfig {
        size: 5,
        level: Level::Easy,
    };
    for config in [AnyConfig::Queens(config), AnyConfig::RegionQueens(config)] {
        let mut driver = TestWorkspace::new();
        driver.send(Command::Generate { config, count: 3 });
        let driver = driver.restart();
        assert_eq!(get_list(&driver).kind(), config.kind());
        assert_eq!(get_list(&driver).collection().len(), 3);
    }
}
