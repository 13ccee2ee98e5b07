//! Sends random input to the window while jobs are running.

use std::collections::HashSet;

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use super::TestWindow;
use crate::app::queens::{self, QueensEditor};
use crate::app::sudoku::{DetailLevel, Feedback, SudokuEditor};
use crate::app::watch::WatchState;
use crate::app::{AnyEditor, PuzzleEditor, Tab, Workspace};
use crate::game::Session;
use crate::game::queens::{Piece, QueensType};
use crate::game::{QueensSession, SudokuSession};
use crate::grid::Coordinates;
use crate::search::CancellationToken;
use crate::sudoku::solver::Verdict;
use crate::test_support::sudoku::{EASY_PUZZLE, count_reference_solutions, create_classic_puzzle};

const ACTION_COUNT: usize = 1500;
const VERDICT_CHECK_INTERVAL: usize = 100;

/// The keys that are pressed alone. A repeated key is more probable.
const PLAIN_KEYS: [Key; 21] = [
    Key::Num0,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::ArrowDown,
    Key::Space,
    Key::Enter,
    Key::B,
    Key::X,
    Key::F2,
    Key::F3,
    Key::F4,
    Key::Escape,
];
const CTRL_KEYS: [Key; 7] = [
    Key::Z,
    Key::Z,
    Key::Z,
    Key::Y,
    Key::Enter,
    Key::H,
    Key::Num3,
];

/// Returns the labels of the controls that the window must show for the state of `workspace`.
fn list_required_controls(workspace: &Workspace) -> Vec<&'static str> {
    let board = workspace.active_board();
    let mut labels = match &board.editor {
        AnyEditor::Sudoku(editor) => list_sudoku_controls(editor),
        AnyEditor::Queens(editor) => list_queens_controls(editor),
        AnyEditor::RegionQueens(editor) => match editor.tab() {
            Tab::Play => vec!["Cross out squares that a queen rules out"],
            Tab::Edit => vec!["Region A", "Start playing"],
            _ => Vec::new(),
        },
    };
    labels.extend(["Play", "Edit", "Explain", "Watch", "Check"]);
    if board.tab() == Tab::Watch {
        labels.extend(list_watch_controls(workspace.watch()));
    }
    labels
}

fn list_sudoku_controls(editor: &SudokuEditor) -> Vec<&'static str> {
    match editor.tab() {
        Tab::Play => list_play_tab_controls(editor),
        Tab::Explain => {
            let mut labels = vec!["The whole path", "All open steps"];
            let explanation = editor.results().explanation.as_ref();
            if explanation.is_some_and(|explanation| !explanation.steps().is_empty()) {
                labels.extend(["Back", "Next"]);
            }
            labels
        }
        Tab::Edit => vec!["Clues", "Rules", "Start playing"],
        Tab::Watch | Tab::List => Vec::new(),
    }
}

fn list_play_tab_controls(editor: &SudokuEditor) -> Vec<&'static str> {
    let mut labels = vec!["Digit", "Centre", "Erase", "Fill marks"];
    match &editor.results().feedback {
        Some(Feedback::Hint(hint)) => labels.push(match hint.detail_level {
            DetailLevel::Location => "Which technique?",
            DetailLevel::Technique => "Show the step",
            DetailLevel::Full => "Apply",
        }),
        Some(Feedback::WrongDigitWarning(_)) => labels.push("Show where"),
        Some(Feedback::Checked(mistakes)) if !mistakes.digits.is_empty() => {
            labels.push("Go back to my first mistake");
        }
        None if editor.results().browser.is_some()
            && editor.analysis().verdict == Some(Verdict::Multiple) =>
        {
            labels.extend(["Previous", "Next"]);
        }
        _ => {}
    }
    labels
}

fn list_queens_controls(editor: &QueensEditor) -> Vec<&'static str> {
    let is_solvable = matches!(editor.analysis().verdict(), queens::Verdict::Solvable);
    match editor.tab() {
        _ if !editor.shows_solutions() || editor.game().explanation().is_some() => Vec::new(),
        Tab::Play if is_solvable => vec!["Previous", "Next", "Random", "Later page"],
        Tab::Explain => vec!["Shade squares by their solutions"],
        _ => Vec::new(),
    }
}

fn list_watch_controls(watch: &WatchState) -> [&'static str; 4] {
    let playback = watch
        .playback()
        .expect("every board is small enough to watch");
    let toggle_label = if playback.is_playing() {
        "Pause"
    } else {
        "Play"
    };
    ["Step", "Back", "Next solution", toggle_label]
}

/// Asserts that every required control is present, and clicks one of them.
fn click_random_control(window: &mut TestWindow, rng: &mut Rng) {
    // Commands are executed after a frame is drawn, so the tree matches the state only after a frame without input.
    window.harness.step();
    let required_labels = list_required_controls(window.workspace());
    let present_labels: HashSet<String> = window
        .harness
        .root()
        .children_recursive()
        .filter_map(|node| node.accesskit_node().label())
        .collect();
    for &label in &required_labels {
        assert!(
            present_labels.contains(label),
            "no control is labelled {label:?}"
        );
    }
    window.queue_click(rng.choice(required_labels).unwrap());
}

fn perform_random_action(window: &mut TestWindow, rng: &mut Rng) {
    match rng.u8(..10) {
        0..5 => window.harness.key_press(rng.choice(PLAIN_KEYS).unwrap()),
        5..7 => window
            .harness
            .key_press_modifiers(Modifiers::COMMAND, rng.choice(CTRL_KEYS).unwrap()),
        _ => click_random_control(window, rng),
    }
    window.harness.step();
}

fn assert_solver_digits_are_current(session: &SudokuSession) {
    if session
        .cells()
        .iter()
        .any(|cell| cell.solver_digit.is_some())
    {
        let grid = session.to_grid(|cell| cell.clue.or(cell.solver_digit));
        assert_eq!(session.rules().find_conflicts(grid.as_ref()), []);
    }
}

fn is_attacking(first: Coordinates, second: Coordinates) -> bool {
    let row_distance = first.row.abs_diff(second.row);
    let column_distance = first.column.abs_diff(second.column);
    first != second
        && (row_distance == 0 || column_distance == 0 || row_distance == column_distance)
}

fn assert_solver_queens_are_current(session: &QueensSession) {
    if session.cells().contains(&Piece::SolverQueen) {
        let queens = session.find_all_queens();
        for &queen in &queens {
            assert!(
                queens.iter().all(|&other| !is_attacking(queen, other)),
                "{queens:?}"
            );
        }
    }
}

/// Returns true if `queens`, which fill the first rows, extend to a solution with the player's queens.
fn can_complete(session: &QueensSession, queens: &mut Vec<Coordinates>) -> bool {
    let row = queens.len();
    if row == session.size() {
        let board = session.to_board();
        return board.queens().iter().all(|queen| queens.contains(queen));
    }
    for column in 0..session.size() {
        let square = Coordinates { row, column };
        if session.piece_at(square) == Piece::Blocked
            || queens.iter().any(|&queen| is_attacking(queen, square))
        {
            continue;
        }
        queens.push(square);
        if can_complete(session, queens) {
            return true;
        }
        queens.pop();
    }
    false
}

fn count_queens_solutions<P: QueensType>(session: &Session<P>) -> u64 {
    let assessment = session.assess_puzzle(&CancellationToken::default());
    assessment.unwrap().solutions.len() as u64
}

fn assert_no_stale_verdict(window: &mut TestWindow) {
    // A pending job can still remove clues, so the expected verdict is computed for the frame that was drawn.
    window.harness.run_steps(2);
    let solution_count = match &window.workspace().active_board().editor {
        AnyEditor::Sudoku(editor) => count_reference_solutions(&editor.session().to_puzzle(), 2),
        AnyEditor::Queens(editor) => count_queens_solutions(editor.session()),
        AnyEditor::RegionQueens(editor) => count_queens_solutions(editor.session()),
    };
    for (count, label) in (0..).zip(["No solution ·", "One solution ·", "Several solutions ·"]) {
        if count != solution_count {
            window.assert_label_absent(label);
        }
    }
    if can_complete(window.queens_session(), &mut Vec::new()) {
        window.assert_label_absent("Cannot be completed");
    } else {
        window.assert_label_absent("Can be completed");
    }
}

fn undo_all_moves(window: &mut TestWindow) {
    for board_key in [Key::F2, Key::F3, Key::F4] {
        window.harness.key_press(board_key);
        window.harness.step();
        while window.workspace().active_board().can_undo() {
            let revision = window.workspace().active_board().revision();
            window
                .harness
                .key_press_modifiers(Modifiers::COMMAND, Key::Z);
            window.harness.step();
            assert_ne!(window.workspace().active_board().revision(), revision);
        }
    }
}

#[test]
fn random_input_leaves_no_stale_result_and_is_fully_undoable() {
    let mut window = TestWindow::from_pasted_text(EASY_PUZZLE);
    let mut rng = Rng::with_seed(1);
    for action_number in 1..=ACTION_COUNT {
        perform_random_action(&mut window, &mut rng);
        assert_solver_digits_are_current(window.sudoku_session());
        assert_solver_queens_are_current(window.queens_session());
        if action_number.is_multiple_of(VERDICT_CHECK_INTERVAL) {
            assert_no_stale_verdict(&mut window);
        }
    }
    undo_all_moves(&mut window);
    assert_eq!(
        window.sudoku_session().to_puzzle(),
        create_classic_puzzle(EASY_PUZZLE)
    );
    assert_eq!(window.format_grid(), EASY_PUZZLE);
    assert!(
        window
            .queens_session()
            .cells()
            .iter()
            .all(|&piece| piece == Piece::Free)
    );
}
