//! The timer, the end of a game and the next puzzle.

use super::driver::TestWorkspace;
use super::driver::toggle_first_queen;
use crate::app::queens::QueensCommand;
use crate::app::sudoku::SudokuCommand;
use crate::app::{Command, EditorAction, Outcome, Tab, format_elapsed_time};
use crate::game::PuzzleKind;
use crate::test_support::sudoku::{EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE};

/// Returns a puzzle that lacks only the 4 in cell 2.
fn create_last_move_line() -> String {
    EASY_SOLUTION.replacen('4', ".", 1)
}

fn open_before_last_move() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver
        .paste(&create_last_move_line())
        .send(Command::AdvanceTimer { seconds: 65 });
    driver
}

fn count_recorded_games(driver: &TestWorkspace) -> u64 {
    let rows = driver.workspace.context().times.list_rows();
    rows.iter().map(|row| row.summary.game_count).sum()
}

#[test]
fn elapsed_time_has_two_figures_for_the_seconds() {
    assert_eq!(format_elapsed_time(65), "1:05");
}

#[test]
fn timer_starts_with_the_first_input_and_stops_in_edit() {
    let mut driver = TestWorkspace::new();
    assert!(!driver.workspace.active_board().is_in_play());
    driver.send(SudokuCommand::SelectAll);
    assert!(driver.workspace.active_board().is_in_play());
    driver.send(EditorAction::SelectTab(Tab::Edit));
    assert!(!driver.workspace.active_board().is_in_play());
}

#[test]
fn timer_does_not_change_the_revision() {
    let driver = open_before_last_move();
    assert_eq!(driver.sudoku_session().stats.elapsed_seconds, 65);
    assert_eq!(driver.workspace.active_board().revision(), 0);
}

#[test]
fn paused_board_accepts_no_digits() {
    let mut driver = open_before_last_move();
    driver.send(Command::TogglePause).enter_digit(2, 4);
    assert_eq!(driver.get_digit(2), 0);
}

#[test]
fn restart_resets_the_timer() {
    let mut driver = open_before_last_move();
    driver.enter_digit(2, 9).send(EditorAction::Restart);
    assert_eq!(driver.sudoku_session().stats.elapsed_seconds, 0);
}

#[test]
fn finish_has_the_time_and_counts_each_hint_once() {
    let mut driver = open_before_last_move();
    driver
        .send(EditorAction::Hint)
        .send(EditorAction::Hint)
        .enter_digit(2, 4);
    let finish = driver.workspace.active_board().finish().unwrap();
    assert_eq!(
        (finish.stats.elapsed_seconds, finish.stats.hint_count),
        (65, 1)
    );
    assert_eq!(finish.summary.unwrap().best_seconds, 65);
}

#[test]
fn game_is_recorded_once_also_after_a_restart_of_the_program() {
    let mut driver = open_before_last_move();
    driver.enter_digit(2, 4).send(EditorAction::Undo);
    let mut driver = driver.restart();
    driver.send(EditorAction::Redo);
    assert_eq!(
        driver.workspace.active_board().outcome(),
        Outcome::SolvedByPlayer
    );
    assert_eq!(count_recorded_games(&driver), 1);
}

#[test]
fn game_whose_solution_was_shown_is_not_recorded() {
    let mut driver = open_before_last_move();
    driver.send(EditorAction::Solve);
    assert!(driver.workspace.active_board().finish().is_none());
    driver.send(EditorAction::Undo).enter_digit(2, 4);
    assert!(driver.workspace.active_board().finish().is_some());
    assert_eq!(count_recorded_games(&driver), 0);
}

#[test]
fn imported_game_without_a_time_is_not_recorded() {
    let givens = "[0,0,3,4,3,4,1,2,2,1,4,3,4,3,2,1]";
    let sudoku = format!(r#"{{"side":4,"givens":{givens},"cells":[[1,1,{{"digit":1}}]]}}"#);
    let mut driver = TestWorkspace::new();
    driver
        .paste(&format!(
            r#"{{"format":"queendoku","version":1,"sudoku":{sudoku}}}"#
        ))
        .enter_digit(1, 2);
    assert!(driver.workspace.active_board().finish().is_some());
    assert_eq!(count_recorded_games(&driver), 0);
}

#[test]
fn next_puzzle_is_generated_at_the_same_level() {
    let mut driver = TestWorkspace::new();
    driver.paste(EASY_PUZZLE).send(Command::NextPuzzle);
    assert_ne!(driver.format_clues(), EASY_PUZZLE);
    assert!(driver.format_title().starts_with("Easy"));
}

#[test]
fn next_puzzle_comes_from_the_open_list() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("list.txt", &[&create_last_move_line(), HARDEST_PUZZLE])
        .enter_digit(2, 4)
        .send(Command::NextPuzzle);
    assert_eq!(driver.format_clues(), HARDEST_PUZZLE);
}

#[test]
fn finished_queens_board_is_followed_by_a_larger_one() {
    let mut driver = TestWorkspace::new();
    driver
        .send(Command::SelectBoard(PuzzleKind::Queens))
        .send(QueensCommand::Resize(1))
        .send(toggle_first_queen());
    assert_eq!(count_recorded_games(&driver), 1);
    assert_eq!(driver.send(Command::NextPuzzle).format_title(), "4 queens");
}
