//! The state of the Region Queens editor, and the effect of its own commands.

use super::command::RegionCommand;
use crate::app::library::LibrarySection;
use crate::app::queens_game::QueensGame;
use crate::app::{
    AppContext, BoardContent, Editable, EditorAction, NextPuzzle, Outcome, PuzzleEditor, Tab,
};
use crate::game::queens::Piece;
use crate::game::{AnyConfig, Metadata, PlayStats, PuzzleKind, RegionQueens, RegionSession};
use crate::grid::Coordinates;
use crate::i18n::Localize;
use crate::region_queens::{RegionBoard, RegionError, find_conflict_cause};
use crate::storage::{GameCategory, Settings};

/// The editor of a Region Queens board.
pub struct RegionEditor {
    game: QueensGame<RegionQueens>,
    /// True if the next editor continues this one at another size.
    is_resizing: bool,
}

impl Editable for RegionQueens {
    type Editor = RegionEditor;
}

impl PuzzleEditor for RegionEditor {
    type Puzzle = RegionQueens;
    type Command = RegionCommand;

    fn new(session: RegionSession, previous: Option<&Self>, context: &mut AppContext) -> Self {
        let is_resized = previous.is_some_and(|editor| editor.is_resizing);
        let tab = match previous.map_or_default(PuzzleEditor::tab) {
            _ if is_resized || RegionBoard::new(session.rules()).is_err() => Tab::Edit,
            Tab::Edit | Tab::Explain => Tab::Play,
            tab => tab,
        };
        Self {
            game: QueensGame::new(session, tab, context),
            is_resizing: false,
        }
    }

    fn create_initial_session() -> RegionSession {
        LibrarySection::RegionQueens.load_first_session()
    }

    fn create_blank_session(&self) -> RegionSession {
        RegionSession::unpainted(self.session().size())
    }

    fn session(&self) -> &RegionSession {
        self.game.session()
    }

    fn set_metadata(&mut self, metadata: Metadata) {
        self.game.set_metadata(metadata);
    }

    fn revision(&self) -> u64 {
        self.game.revision()
    }

    fn tab(&self) -> Tab {
        self.game.tab
    }

    fn stats_mut(&mut self) -> &mut PlayStats {
        self.game.stats_mut()
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn to_shared_session(&self, content: BoardContent, settings: Settings) -> RegionSession {
        match content {
            BoardContent::Displayed => self
                .session()
                .with_cells(self.list_displayed_pieces(settings)),
            BoardContent::CluesOnly => self.game.to_shared_session(content),
        }
    }

    fn category(&self) -> GameCategory {
        GameCategory {
            kind: PuzzleKind::RegionQueens,
            size: self.session().size(),
            has_variant_rules: false,
            level: self.game.analysis().level,
        }
    }

    fn create_next_puzzle(&self) -> NextPuzzle {
        NextPuzzle::Generated(AnyConfig::RegionQueens(self.game.create_similar_config()))
    }

    fn handle_action(&mut self, action: EditorAction, context: &mut AppContext) {
        let needs_valid_regions = matches!(
            action,
            EditorAction::Solve | EditorAction::Hint | EditorAction::Check
        );
        if needs_valid_regions && let Some(error) = self.find_region_error() {
            self.game.tab = Tab::Edit;
            context.set_status(error.localize_capitalized());
        } else {
            self.game.handle_action(action, context);
        }
    }

    fn handle_command(&mut self, command: RegionCommand, context: &mut AppContext) {
        match command {
            RegionCommand::Game(command) => self.game.handle_command(command, context),
            RegionCommand::Paint { stroke, region } => {
                self.game
                    .edit_with_stroke(&stroke, context, |session, squares| {
                        session.paint_squares(squares, region)
                    });
            }
            RegionCommand::PaintRemainder(region) => {
                self.game.edit_session(context, |session| {
                    let mut squares = session.find_squares(|_| true);
                    squares.retain(|&square| session.region_at(square).is_none());
                    session.paint_squares(&squares, Some(region))
                });
            }
            RegionCommand::Resize(size) => {
                if size != self.session().size() {
                    self.is_resizing = true;
                    context.request_session(self.session().to_resized(size));
                }
            }
        }
    }

    fn poll_jobs(&mut self, context: &mut AppContext) {
        self.game.poll_jobs(context);
    }
}

impl RegionEditor {
    pub fn game(&self) -> &QueensGame<RegionQueens> {
        &self.game
    }

    /// Returns the reason that the regions are not a puzzle yet.
    pub fn find_region_error(&self) -> Option<RegionError> {
        RegionBoard::new(self.session().rules()).err()
    }

    /// Returns the piece that each square displays. Automatic crosses are not stored, so they are removed with their queen.
    pub fn list_displayed_pieces(&self, settings: Settings) -> Vec<Piece> {
        if let Some(pieces) = self.game.explained_pieces() {
            return pieces.to_vec();
        }
        let session = self.session();
        let geometry = session.geometry();
        // A step refers to the squares that are left, so the others must be crossed out while it is shown.
        let has_crosses = self.game.shown_step().is_some()
            || (settings.has_automatic_crosses && self.outcome() == Outcome::Unfinished);
        let is_ruled_out = |square: Coordinates| {
            let mut queens = self.game.queens().iter();
            queens.any(|&queen| find_conflict_cause(session.rules(), [queen, square]).is_some())
        };
        let convert = |(cell, &piece)| match piece {
            _ if self.tab() == Tab::Edit => Piece::Free,
            Piece::Free if has_crosses && is_ruled_out(geometry.coordinates(cell)) => Piece::Cross,
            Piece::Cross if self.outcome() != Outcome::Unfinished => Piece::Free,
            _ => piece,
        };
        geometry.cells().zip(session.cells()).map(convert).collect()
    }
}
