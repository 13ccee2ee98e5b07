//! A session of either queens type with its cursor, its verdict and its hints, and the effect of each shared command.

use super::analysis::PuzzleAnalysis;
use super::assistance::{Assistance, AssistanceEvent};
use super::command::{GameCommand, Stroke};
use super::cursor::{Cursor, ScrollRequest};
use super::explanation::Explanation;
use super::feedback::{Feedback, ShownStep};
use crate::app::{AppContext, BoardContent, EditorAction, Outcome, Tab};
use crate::game::queens::{Piece, QueensType};
use crate::game::{BoardDifference, Metadata, PlayStats, Session};
use crate::grid::Coordinates;
use crate::i18n::message;
use crate::queens::{BoardConfig, Conflict};

pub struct QueensGame<P: QueensType> {
    session: Session<P>,
    revision: u64,
    pub tab: Tab,
    /// The given, the player's and the solver's queens, in row-major order.
    queens: Vec<Coordinates>,
    conflicts: Vec<Conflict>,
    outcome: Outcome,
    cursor: Cursor,
    analysis: PuzzleAnalysis<P>,
    assistance: Assistance,
    /// The revision after the last move of the current pointer drag, if it has made one.
    stroke_revision: Option<u64>,
}

impl<P: QueensType> QueensGame<P> {
    /// Returns the game of `session` in `tab`, and starts its analysis.
    pub fn new(session: Session<P>, tab: Tab, context: &mut AppContext) -> Self {
        let queens = session.find_all_queens();
        Self {
            revision: 0,
            tab,
            conflicts: P::find_conflicts(session.rules(), &queens),
            queens,
            outcome: session.compute_outcome(),
            cursor: Cursor::default(),
            analysis: PuzzleAnalysis::start(session.to_bare_puzzle(), &mut context.jobs),
            assistance: Assistance::default(),
            stroke_revision: None,
            session,
        }
    }

    pub fn session(&self) -> &Session<P> {
        &self.session
    }

    pub fn set_metadata(&mut self, metadata: Metadata) {
        self.session.metadata = metadata;
    }

    pub fn stats_mut(&mut self) -> &mut PlayStats {
        &mut self.session.stats
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Returns the given, the player's and the solver's queens, in row-major order.
    pub fn queens(&self) -> &[Coordinates] {
        &self.queens
    }

    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    pub fn analysis(&self) -> &PuzzleAnalysis<P> {
        &self.analysis
    }

    /// Returns the square that the keyboard acts on.
    pub fn cursor(&self) -> Option<Coordinates> {
        self.cursor.square
    }

    /// Returns the latest scroll request. The view acts on it once, when it differs from the previous one.
    pub fn scroll_request(&self) -> Option<ScrollRequest> {
        self.cursor.scroll_request
    }

    /// Returns the answer to Hint or Check, which only the Play tab displays.
    pub fn feedback(&self) -> Option<&Feedback> {
        match self.tab {
            Tab::Play => self.assistance.feedback.as_ref(),
            _ => None,
        }
    }

    /// Returns the list of steps, which only the Explain tab displays.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self.tab {
            Tab::Explain => self.assistance.explanation.as_ref(),
            _ => None,
        }
    }

    /// Returns the step to draw on the board.
    pub fn shown_step(&self) -> Option<&ShownStep> {
        match self.feedback() {
            Some(Feedback::Step(step)) => Some(step),
            _ => self.explanation()?.selected_step(),
        }
    }

    /// Returns the board before the step that Explain has selected, which is displayed instead of the session's.
    pub fn explained_pieces(&self) -> Option<&[Piece]> {
        self.explanation()?.selected_pieces()
    }

    /// Returns the generator's parameters that are closest to this puzzle's size and level.
    pub fn create_similar_config(&self) -> BoardConfig {
        let sizes = BoardConfig::SIZES;
        BoardConfig {
            size: self.session.size().clamp(*sizes.start(), *sizes.end()),
            level: self.analysis.level.unwrap_or(BoardConfig::default().level),
        }
    }

    /// Returns the `content` of the board as a session without history.
    pub fn to_shared_session(&self, content: BoardContent) -> Session<P> {
        match (content, self.explained_pieces()) {
            (BoardContent::CluesOnly, _) => self.session.map_cells(P::reset_cell),
            (BoardContent::Displayed, Some(pieces)) => self.session.with_cells(pieces.to_vec()),
            (BoardContent::Displayed, None) => self.session.map_cells(|piece| piece),
        }
    }

    /// Applies `make_move`, which returns true if it changed the session, and updates everything that depends on it.
    pub fn edit_session(
        &mut self,
        context: &mut AppContext,
        make_move: impl FnOnce(&mut Session<P>) -> bool,
    ) -> bool {
        if !make_move(&mut self.session) {
            return false;
        }
        context.clear_status();
        self.revision += 1;
        self.queens = self.session.find_all_queens();
        self.conflicts = P::find_conflicts(self.session.rules(), &self.queens);
        self.outcome = self.session.compute_outcome();
        self.assistance = Assistance::default();
        if self.session.compare_boards(&self.analysis.puzzle) == BoardDifference::Puzzle {
            self.analysis = PuzzleAnalysis::start(self.session.to_bare_puzzle(), &mut context.jobs);
        }
        true
    }

    /// Like [`Self::edit_session`], and merges the move with the earlier ones of the drag that `stroke` continues.
    pub fn edit_with_stroke(
        &mut self,
        stroke: &Stroke,
        context: &mut AppContext,
        make_move: impl FnOnce(&mut Session<P>, &[Coordinates]) -> bool,
    ) {
        if !stroke.is_continued {
            self.stroke_revision = None;
        }
        let continues_move = self.stroke_revision == Some(self.revision);
        self.cursor.square = stroke.squares.last().copied();
        if self.edit_session(context, |session| make_move(session, &stroke.squares)) {
            if continues_move {
                self.session.history.merge_last_moves();
            }
            self.stroke_revision = Some(self.revision);
        }
    }

    /// Executes `action`.
    pub fn handle_action(&mut self, action: EditorAction, context: &mut AppContext) {
        match action {
            EditorAction::Undo => self.replay_move(context, |session| session.history.undo()),
            EditorAction::Redo => self.replay_move(context, |session| session.history.redo()),
            EditorAction::Restart => _ = self.edit_session(context, Session::restart),
            EditorAction::Solve => {
                self.tab = Tab::Play;
                self.assistance
                    .start_solving(&self.session, &mut context.jobs);
            }
            EditorAction::Hint => self.advance_hint(context),
            EditorAction::Check => {
                self.tab = Tab::Play;
                self.assistance
                    .check_work(&self.session, &self.analysis, &mut context.jobs);
            }
            EditorAction::DismissOverlays => {
                let Assistance {
                    feedback,
                    explanation,
                    ..
                } = std::mem::take(&mut self.assistance);
                if feedback.is_none() && explanation.is_none() {
                    self.cursor.square = None;
                }
            }
            EditorAction::SelectTab(tab) => self.tab = tab,
        }
    }

    /// Undoes or redoes a move. One that changes the puzzle opens the Edit tab, so that Play never changes it unnoticed.
    fn replay_move(&mut self, context: &mut AppContext, replay: fn(&mut Session<P>) -> bool) {
        let previous_puzzle = self.analysis.puzzle.clone();
        self.edit_session(context, replay);
        if self.analysis.puzzle != previous_puzzle {
            self.tab = Tab::Edit;
        }
    }

    pub fn handle_command(&mut self, command: GameCommand, context: &mut AppContext) {
        match command {
            GameCommand::TogglePiece { .. }
            | GameCommand::ReplacePieces { .. }
            | GameCommand::MoveQueen { .. }
                if self.explained_pieces().is_some() =>
            {
                context.set_status(message!("board-status-explaining"));
            }
            GameCommand::TogglePiece { square, piece } => {
                self.cursor.square = Some(square);
                if piece.is_clue() {
                    self.tab = Tab::Edit;
                }
                let is_changed =
                    self.edit_session(context, |session| session.toggle_piece(square, piece));
                if !is_changed && self.session.piece_at(square).is_clue() {
                    context.set_status(message!("board-status-locked"));
                }
            }
            GameCommand::ReplacePieces {
                stroke,
                old_piece,
                new_piece,
            } => self.edit_with_stroke(&stroke, context, |session, squares| {
                session.replace_pieces(squares, old_piece, new_piece)
            }),
            GameCommand::MoveQueen { source, target } => {
                if self.edit_session(context, |session| session.move_queen(source, target)) {
                    self.cursor.square = Some(target);
                }
            }
            GameCommand::MoveCursor {
                row_offset,
                column_offset,
            } => self
                .cursor
                .move_by(self.session.geometry(), row_offset, column_offset),
            GameCommand::AdvanceHint => self.advance_hint(context),
            GameCommand::RemoveMistakes => self.remove_mistakes(context),
            GameCommand::Explain => {
                self.assistance
                    .start_explanation(&self.session, &mut context.jobs);
            }
            GameCommand::SelectStep(index) => {
                if let Some(explanation) = &mut self.assistance.explanation
                    && let Some(layout) = &self.analysis.layout
                {
                    explanation.select_step(index, &self.session, layout);
                }
            }
        }
    }

    fn advance_hint(&mut self, context: &mut AppContext) {
        let was_displayed = std::mem::replace(&mut self.tab, Tab::Play) == Tab::Play;
        if !was_displayed {
            self.assistance.feedback = None;
        }
        if self.outcome != Outcome::Unfinished {
            context.set_status(message!("board-status-complete"));
            return;
        }
        if self
            .assistance
            .reveal_hint(&self.session, &self.analysis, &mut context.jobs)
        {
            return;
        }
        let feedback = self.assistance.feedback.take();
        self.edit_session(context, |session| match feedback {
            Some(Feedback::Step(shown)) => session.apply_queens_step(&shown.step),
            Some(Feedback::Suggestion(square)) => {
                session.replace_pieces(&[square], session.piece_at(square), Piece::Queen)
            }
            _ => false,
        });
    }

    fn remove_mistakes(&mut self, context: &mut AppContext) {
        if let Some(Feedback::Checked(mistakes)) = self.assistance.feedback.clone() {
            let squares = [mistakes.queens, mistakes.crosses].concat();
            self.edit_session(context, |session| session.clear_squares(&squares));
        }
    }

    pub fn poll_jobs(&mut self, context: &mut AppContext) {
        self.analysis.poll_job();
        match self
            .assistance
            .poll_job(self.analysis.unique_solution().is_some())
        {
            Some(AssistanceEvent::HintDelivered) if self.outcome == Outcome::Unfinished => {
                let stats = &mut self.session.stats;
                stats.hint_count = stats.hint_count.saturating_add(1);
                if let Some(Feedback::Suggestion(square)) = self.assistance.feedback {
                    self.cursor.request_scroll(square);
                }
            }
            Some(AssistanceEvent::Solved(columns)) => {
                self.edit_session(context, |session| session.show_solution(&columns));
                context.set_status(message!("board-status-solved"));
            }
            Some(AssistanceEvent::HintDelivered) | None => {}
        }
    }
}
