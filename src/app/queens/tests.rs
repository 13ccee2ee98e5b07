//! Tests of the queens editor, with deferred jobs and no window.

use std::assert_matches;

use super::{QueensCommand, QueensEditor, Verdict};
use crate::app::queens_game::{Feedback, GameCommand};
use crate::app::{AppContext, EditorAction, NextPuzzle, PuzzleEditor, Tab};
use crate::game::queens::Piece;
use crate::game::{AnyConfig, AnySession, QueensSession};
use crate::grid::{Coordinates, Geometry};
use crate::jobs::JobRunner;
use crate::jobs::queens::{PAGE_SIZE, SolutionFilter};
use crate::queens::{BoardConfig, InfeasibilityReason, is_canonical};
use crate::storage::Preferences;
use crate::sudoku::logic::Level;

fn create_toggle(row: usize, column: usize, piece: Piece) -> QueensCommand {
    let square = Coordinates { row, column };
    QueensCommand::Game(GameCommand::TogglePiece { square, piece })
}

struct Fixture {
    editor: QueensEditor,
    context: AppContext,
}

impl Fixture {
    /// Returns an empty board of `size` whose analysis has not run.
    fn with_pending_jobs(size: usize) -> Self {
        let mut context = AppContext::new(JobRunner::deferred(), Preferences::default());
        let editor = QueensEditor::new(
            QueensSession::blank(Geometry::new(size)),
            None,
            &mut context,
        );
        Self { editor, context }
    }

    fn new(size: usize) -> Self {
        let mut fixture = Self::with_pending_jobs(size);
        fixture.run_jobs();
        fixture
    }

    fn run_jobs(&mut self) {
        while self.context.jobs.run_deferred_jobs() {
            self.editor.poll_jobs(&mut self.context);
        }
    }

    fn send_command(&mut self, command: QueensCommand) {
        self.editor.handle_command(command, &mut self.context);
    }

    fn run_command(&mut self, command: QueensCommand) {
        self.send_command(command);
        self.run_jobs();
    }

    fn run_action(&mut self, action: EditorAction) {
        self.editor.handle_action(action, &mut self.context);
        self.run_jobs();
    }

    fn toggle_piece(&mut self, row: usize, column: usize, piece: Piece) {
        self.run_command(create_toggle(row, column, piece));
    }

    fn cancel_visible_jobs(&self) {
        for status in self.context.jobs.iter_visible_jobs() {
            status.token.cancel();
        }
    }

    fn solution_count(&self) -> Option<u128> {
        self.editor.analysis().count().map(|count| count.total)
    }

    fn displayed_columns(&self) -> Vec<usize> {
        self.editor
            .game()
            .queens()
            .iter()
            .map(|queen| queen.column)
            .collect()
    }
}

#[test]
fn analysis_counts_solutions_and_loads_the_first_page() {
    let fixture = Fixture::new(8);
    assert_matches!(fixture.editor.analysis().verdict(), Verdict::Solvable);
    assert_eq!(fixture.solution_count(), Some(92));
    assert_eq!(fixture.editor.listing().page().len() as u64, PAGE_SIZE);
    assert!(!fixture.context.jobs.is_busy());
}

#[test]
fn placing_a_queen_restarts_the_analysis() {
    let mut fixture = Fixture::new(8);
    fixture.toggle_piece(0, 0, Piece::Queen);
    assert_eq!(fixture.solution_count(), Some(4));
    assert_eq!(fixture.editor.listing().page().len(), 4);
    assert_eq!(fixture.editor.revision(), 1);
}

#[test]
fn cross_keeps_the_analysis() {
    let mut fixture = Fixture::new(8);
    fixture.send_command(create_toggle(0, 0, Piece::Cross));
    assert_eq!(fixture.editor.revision(), 1);
    assert!(!fixture.context.jobs.run_deferred_jobs());
}

#[test]
fn edit_cancels_every_job_of_the_previous_board() {
    let mut fixture = Fixture::new(8);
    fixture.send_command(QueensCommand::CountSolutions);
    fixture.send_command(QueensCommand::SetHeatmapVisible(true));
    fixture.send_command(QueensCommand::ShowSolution(50));
    assert_eq!(fixture.context.jobs.iter_visible_jobs().count(), 3);
    fixture.send_command(create_toggle(0, 0, Piece::Queen));
    assert_eq!(fixture.context.jobs.iter_visible_jobs().count(), 1);
    fixture.run_jobs();
    assert_eq!(fixture.solution_count(), Some(4));
    assert_eq!(fixture.editor.game().queens().len(), 1);
}

#[test]
fn cancelled_analysis_leaves_the_verdict_unknown() {
    let mut fixture = Fixture::with_pending_jobs(8);
    assert!(fixture.editor.analysis().is_checking());
    fixture.cancel_visible_jobs();
    fixture.run_jobs();
    assert!(!fixture.editor.analysis().is_checking());
    assert_matches!(fixture.editor.analysis().verdict(), Verdict::Unknown);
}

#[test]
fn attacking_queens_are_the_reason_for_no_solution() {
    let mut fixture = Fixture::new(8);
    fixture.toggle_piece(0, 0, Piece::Queen);
    fixture.toggle_piece(2, 2, Piece::Queen);
    assert_matches!(
        fixture.editor.analysis().verdict(),
        Verdict::Unsolvable {
            reason: Some(InfeasibilityReason::Attack(_))
        }
    );
}

#[test]
fn solve_on_an_unsolvable_board_only_selects_the_solutions_tab() {
    let mut fixture = Fixture::new(3);
    fixture.run_action(EditorAction::SelectTab(Tab::Watch));
    fixture.run_action(EditorAction::Solve);
    assert_eq!(fixture.editor.tab(), Tab::Play);
    assert_eq!(fixture.editor.revision(), 0);
    assert!(fixture.context.status().is_some());
}

#[test]
fn solve_before_the_verdict_displays_the_first_solution() {
    let mut fixture = Fixture::with_pending_jobs(8);
    fixture.run_action(EditorAction::Solve);
    assert_eq!(fixture.displayed_columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(fixture.editor.displayed_index(), Some(0));
}

#[test]
fn consecutive_solutions_are_one_move() {
    let mut fixture = Fixture::new(8);
    for index in 0..3 {
        fixture.run_command(QueensCommand::ShowSolution(index));
    }
    fixture.run_action(EditorAction::Undo);
    assert_eq!(fixture.editor.game().queens(), []);
    assert_eq!(fixture.editor.displayed_index(), None);
}

#[test]
fn solution_outside_the_page_loads_its_page() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(QueensCommand::ShowSolution(91));
    assert_eq!(fixture.editor.displayed_index(), Some(91));
    assert_eq!(fixture.editor.listing().first_index(), 84);
    assert_eq!(fixture.editor.listing().compute_length(None), Some(92));
}

#[test]
fn edit_discards_a_requested_solution() {
    let mut fixture = Fixture::new(8);
    fixture.send_command(QueensCommand::ShowRandomSolution);
    fixture.toggle_piece(0, 0, Piece::Cross);
    assert_eq!(fixture.editor.game().queens(), []);
}

#[test]
fn distinct_filter_lists_one_solution_per_class() {
    let mut fixture = Fixture::new(6);
    fixture.run_command(QueensCommand::SetFilter(SolutionFilter::Distinct));
    assert_eq!(fixture.editor.listing().page(), [vec![1, 3, 5, 0, 2, 4]]);
}

#[test]
fn distinct_filter_is_ignored_on_a_board_with_queens() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(QueensCommand::SetFilter(SolutionFilter::Distinct));
    fixture.toggle_piece(0, 0, Piece::Queen);
    assert_eq!(fixture.editor.listing().page().len(), 4);
}

#[test]
fn random_solution_is_canonical_under_the_distinct_filter() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(QueensCommand::SetFilter(SolutionFilter::Distinct));
    fixture.run_command(QueensCommand::ShowRandomSolution);
    let columns = fixture.displayed_columns();
    assert_eq!(columns.len(), 8);
    assert!(is_canonical(fixture.editor.board(), &columns));
}

#[test]
fn heatmap_follows_the_board() {
    let mut fixture = Fixture::new(5);
    fixture.run_command(QueensCommand::SetHeatmapVisible(true));
    assert_eq!(fixture.editor.heatmap().unwrap()[..5], [2, 2, 2, 2, 2]);
    fixture.toggle_piece(0, 1, Piece::Blocked);
    assert_eq!(fixture.editor.heatmap().unwrap()[..5], [2, 0, 2, 2, 2]);
}

#[test]
fn board_with_one_completion_hides_its_solutions() {
    let mut fixture = Fixture::new(4);
    fixture.run_command(QueensCommand::SetHeatmapVisible(true));
    fixture.toggle_piece(0, 1, Piece::Blocked);
    assert!(!fixture.editor.shows_solutions());
    assert_eq!(fixture.editor.heatmap(), None);
}

#[test]
fn solutions_are_hidden_until_the_verdict_is_known() {
    let mut fixture = Fixture::new(8);
    fixture.send_command(create_toggle(0, 0, Piece::Given));
    assert!(!fixture.editor.shows_solutions());
    fixture.run_jobs();
    assert!(fixture.editor.shows_solutions());
}

#[test]
fn clues_are_locked_in_play_and_preserved_by_restart() {
    let mut fixture = Fixture::new(8);
    fixture.toggle_piece(0, 0, Piece::Given);
    fixture.toggle_piece(1, 4, Piece::Blocked);
    let expected = fixture.editor.session().cells().to_vec();
    fixture.run_action(EditorAction::SelectTab(Tab::Play));
    for (row, column) in [(0, 0), (1, 4)] {
        fixture.toggle_piece(row, column, Piece::Queen);
        fixture.toggle_piece(row, column, Piece::Cross);
    }
    assert_eq!(fixture.editor.session().cells(), expected);
    fixture.toggle_piece(2, 7, Piece::Queen);
    fixture.run_action(EditorAction::Restart);
    assert_eq!(fixture.editor.session().cells(), expected);
}

#[test]
fn solve_replaces_the_wrong_queens_of_a_puzzle() {
    let mut fixture = Fixture::new(4);
    fixture.toggle_piece(0, 1, Piece::Given);
    fixture.toggle_piece(3, 0, Piece::Queen);
    fixture.run_action(EditorAction::Solve);
    assert_eq!(fixture.displayed_columns(), [1, 3, 0, 2]);
}

#[test]
fn next_puzzle_has_the_size_and_the_level_of_a_puzzle() {
    let mut fixture = Fixture::new(4);
    fixture.toggle_piece(0, 1, Piece::Given);
    let expected = AnyConfig::Queens(BoardConfig {
        size: 4,
        level: Level::Easy,
    });
    assert!(
        matches!(fixture.editor.create_next_puzzle(), NextPuzzle::Generated(config) if config == expected)
    );
}

#[test]
fn second_hint_places_the_suggested_queen() {
    let mut fixture = Fixture::new(8);
    fixture.run_action(EditorAction::Hint);
    let Some(&Feedback::Suggestion(square)) = fixture.editor.game().feedback() else {
        panic!("a free board has no forced step");
    };
    assert_eq!(
        fixture.editor.game().scroll_request().unwrap().square,
        square
    );
    fixture.run_action(EditorAction::Hint);
    assert_eq!(fixture.editor.board().queens(), [square]);
    assert_matches!(fixture.editor.game().feedback(), None);
}

#[test]
fn full_board_has_no_hint() {
    let mut fixture = Fixture::new(8);
    fixture.run_action(EditorAction::Solve);
    fixture.run_action(EditorAction::Hint);
    assert_matches!(fixture.editor.game().feedback(), None);
}

#[test]
fn cursor_starts_at_the_top_left_and_wraps() {
    let mut fixture = Fixture::new(4);
    let move_left = QueensCommand::Game(GameCommand::MoveCursor {
        row_offset: 0,
        column_offset: -1,
    });
    fixture.run_command(move_left.clone());
    assert_eq!(
        fixture.editor.game().cursor(),
        Some(Coordinates { row: 0, column: 0 })
    );
    fixture.run_command(move_left);
    assert_eq!(
        fixture.editor.game().cursor(),
        Some(Coordinates { row: 0, column: 3 })
    );
}

#[test]
fn resize_requests_an_empty_session() {
    let mut fixture = Fixture::new(4);
    fixture.run_command(QueensCommand::Resize(5));
    let expected = AnySession::from(QueensSession::blank(Geometry::new(5)));
    assert_eq!(fixture.context.requested_session, Some(expected));
}

#[test]
fn resize_to_the_current_size_keeps_the_session() {
    let mut fixture = Fixture::new(4);
    fixture.run_command(QueensCommand::Resize(4));
    assert_eq!(fixture.context.requested_session, None);
}

#[test]
fn new_editor_inherits_the_tab_the_filter_and_the_heatmap() {
    let mut fixture = Fixture::new(4);
    fixture.run_action(EditorAction::SelectTab(Tab::Watch));
    fixture.run_command(QueensCommand::SetFilter(SolutionFilter::Distinct));
    fixture.run_command(QueensCommand::SetHeatmapVisible(true));
    let session = fixture.editor.create_blank_session();
    let editor = QueensEditor::new(session, Some(&fixture.editor), &mut fixture.context);
    assert_eq!(editor.tab(), Tab::Watch);
    assert_eq!(editor.listing().filter(), SolutionFilter::Distinct);
    assert!(editor.is_heatmap_visible());
}
