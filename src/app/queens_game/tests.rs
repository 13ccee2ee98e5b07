//! Tests of the shared commands, on a Region Queens board with deferred jobs and no window.

use std::assert_matches;

use super::{Feedback, GameCommand, Mistakes, QueensGame, Stroke};
use crate::app::{AppContext, BoardContent, EditorAction, Outcome, Tab};
use crate::game::RegionQueens;
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::jobs::JobRunner;
use crate::storage::Preferences;
use crate::sudoku::solver::Verdict;
use crate::test_support::queens::{AMBIGUOUS_REGIONS, SMALL_REGIONS, parse_regions};

struct Fixture {
    game: QueensGame<RegionQueens>,
    context: AppContext,
}

fn create_square(row: usize, column: usize) -> Coordinates {
    Coordinates { row, column }
}

impl Fixture {
    fn new(text: &str) -> Self {
        let mut context = AppContext::new(JobRunner::deferred(), Preferences::default());
        let game = QueensGame::new(parse_regions(text), Tab::Play, &mut context);
        let mut fixture = Self { game, context };
        fixture.run_jobs();
        fixture
    }

    fn run_jobs(&mut self) {
        while self.context.jobs.run_deferred_jobs() {
            self.game.poll_jobs(&mut self.context);
        }
    }

    fn run_action(&mut self, action: EditorAction) {
        self.game.handle_action(action, &mut self.context);
        self.run_jobs();
    }

    fn run_command(&mut self, command: GameCommand) {
        self.game.handle_command(command, &mut self.context);
        self.run_jobs();
    }

    fn toggle_piece(&mut self, row: usize, column: usize, piece: Piece) {
        let square = create_square(row, column);
        self.run_command(GameCommand::TogglePiece { square, piece });
    }

    fn cross_out(&mut self, column: usize, is_continued: bool) {
        let squares = vec![create_square(0, column)];
        self.run_command(GameCommand::ReplacePieces {
            stroke: Stroke {
                squares,
                is_continued,
            },
            old_piece: Piece::Free,
            new_piece: Piece::Cross,
        });
    }
}

#[test]
fn hint_is_revealed_and_then_applied_and_counts_once() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    for is_revealed in [false, true] {
        fixture.run_action(EditorAction::Hint);
        assert_eq!(
            fixture.game.shown_step().unwrap().is_revealed(),
            is_revealed
        );
        assert!(!fixture.game.session().has_entries());
    }
    fixture.run_action(EditorAction::Hint);
    assert!(fixture.game.session().has_entries());
    assert_eq!(fixture.game.session().stats.hint_count, 1);
}

#[test]
fn move_discards_a_pending_hint() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    fixture
        .game
        .handle_action(EditorAction::Hint, &mut fixture.context);
    fixture.toggle_piece(0, 0, Piece::Cross);
    assert_matches!(fixture.game.feedback(), None);
}

#[test]
fn hint_names_a_wrong_queen_only_on_request_and_never_a_cross() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    fixture.toggle_piece(0, 0, Piece::Queen);
    fixture.toggle_piece(3, 1, Piece::Cross);
    fixture.run_action(EditorAction::Hint);
    assert_matches!(fixture.game.feedback(), Some(Feedback::WrongQueenWarning));
    fixture.run_action(EditorAction::Hint);
    let expected = Mistakes {
        queens: vec![create_square(0, 0)],
        crosses: Vec::new(),
    };
    assert_matches!(fixture.game.feedback(), Some(Feedback::Checked(mistakes)) if *mistakes == expected);
}

#[test]
fn mistakes_are_removed_and_correct_entries_stay() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    fixture.toggle_piece(0, 0, Piece::Queen);
    fixture.toggle_piece(3, 1, Piece::Cross);
    fixture.toggle_piece(2, 3, Piece::Queen);
    fixture.run_action(EditorAction::Check);
    fixture.run_command(GameCommand::RemoveMistakes);
    let entries = fixture
        .game
        .session()
        .find_squares(|piece| piece != Piece::Free);
    assert_eq!(entries, [create_square(2, 3)]);
}

#[test]
fn solve_keeps_the_choice_of_the_player_among_several_solutions() {
    for column in [1, 2] {
        let mut fixture = Fixture::new(AMBIGUOUS_REGIONS);
        fixture.toggle_piece(0, column, Piece::Queen);
        fixture.run_action(EditorAction::Solve);
        assert_eq!(fixture.game.queens()[0], create_square(0, column));
        assert_eq!(fixture.game.outcome(), Outcome::FilledBySolver);
    }
}

#[test]
fn each_drag_is_one_move() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    fixture.cross_out(0, false);
    fixture.cross_out(1, true);
    // This drag starts on a cross, so its first part changes nothing.
    fixture.cross_out(1, false);
    fixture.cross_out(2, true);
    fixture.cross_out(3, true);
    assert_eq!(fixture.game.session().history.undo_stack().len(), 2);
}

#[test]
fn painting_restarts_the_analysis_and_undoing_it_opens_the_edit_tab() {
    let mut fixture = Fixture::new(AMBIGUOUS_REGIONS);
    let squares = [create_square(0, 1)];
    fixture.game.edit_session(&mut fixture.context, |session| {
        session.paint_squares(&squares, Some(1))
    });
    fixture.run_jobs();
    assert_eq!(fixture.game.analysis().verdict(), Some(Verdict::Unique));
    fixture.run_action(EditorAction::Undo);
    assert_eq!(fixture.game.analysis().verdict(), Some(Verdict::Multiple));
    assert_eq!(fixture.game.tab, Tab::Edit);
    fixture.run_action(EditorAction::SelectTab(Tab::Play));
    fixture.run_action(EditorAction::Redo);
    assert_eq!(fixture.game.tab, Tab::Edit);
}

#[test]
fn clues_only_has_no_entries() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    fixture.toggle_piece(0, 0, Piece::Queen);
    assert!(
        !fixture
            .game
            .to_shared_session(BoardContent::CluesOnly)
            .has_entries()
    );
}

#[test]
fn explained_position_takes_no_moves() {
    let mut fixture = Fixture::new(SMALL_REGIONS);
    fixture.run_action(EditorAction::SelectTab(Tab::Explain));
    fixture.run_command(GameCommand::Explain);
    fixture.run_command(GameCommand::SelectStep(1));
    fixture.toggle_piece(0, 0, Piece::Queen);
    assert!(!fixture.game.session().has_entries());
    assert!(fixture.game.shown_step().is_some());
}
