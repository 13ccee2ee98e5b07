//! The state of the N-Queens editor, and the effect of its own commands.

use std::sync::Arc;

use super::analysis::{Analysis, Verdict};
use super::command::QueensCommand;
use super::listing::{Listing, ListingEvent};
use crate::app::queens_game::QueensGame;
use crate::app::{
    AppContext, BoardContent, Editable, EditorAction, NextPuzzle, Outcome, PuzzleEditor, Tab,
};
use crate::game::{AnyConfig, Metadata, PlayStats, PuzzleKind, Queens, QueensSession};
use crate::grid::Geometry;
use crate::i18n::message;
use crate::queens::{Attacks, Board, MAX_SIZE};
use crate::storage::{GameCategory, Settings};

/// The largest board with a gallery. Thumbnails of larger boards would be illegible.
pub const MAX_GALLERY_SIZE: usize = 40;
const INITIAL_SIZE: usize = 8;
/// Boards of 2 and 3 have no solution.
const MIN_NONTRIVIAL_SIZE: usize = 4;

/// The editor of an N-Queens board.
pub struct QueensEditor {
    game: QueensGame<Queens>,
    /// The game's revision that the fields below reflect.
    synchronized_revision: u64,
    has_clues: bool,
    attacks: Attacks,
    /// Replaced, together with `listing`, when the clues or the player's queens change.
    analysis: Analysis,
    listing: Listing,
    is_heatmap_visible: bool,
    /// The index in the listing of the solution on the board.
    displayed_index: Option<u64>,
    /// True if the last move displayed a solution, so that displaying another replaces that move.
    is_last_move_solution: bool,
}

impl Editable for Queens {
    type Editor = QueensEditor;
}

impl PuzzleEditor for QueensEditor {
    type Puzzle = Queens;
    type Command = QueensCommand;

    fn new(session: QueensSession, previous: Option<&Self>, context: &mut AppContext) -> Self {
        let board = Arc::new(session.to_board());
        let has_clues = session.has_clues();
        let filter = previous.map_or_default(|editor| editor.listing.filter());
        let tab = match previous.map_or_default(PuzzleEditor::tab) {
            Tab::Edit | Tab::Explain if has_clues => Tab::Play,
            tab => tab,
        };
        let game = QueensGame::new(session, tab, context);
        Self {
            synchronized_revision: 0,
            has_clues,
            attacks: Attacks::new(board.size(), game.queens()),
            game,
            analysis: Analysis::start(board.clone(), &mut context.jobs),
            listing: Listing::new(board, filter),
            // On a puzzle, the heatmap is its solution.
            is_heatmap_visible: !has_clues
                && previous.is_some_and(|editor| editor.is_heatmap_visible),
            displayed_index: None,
            is_last_move_solution: false,
        }
    }

    fn create_initial_session() -> QueensSession {
        QueensSession::blank(Geometry::new(INITIAL_SIZE))
    }

    fn create_blank_session(&self) -> QueensSession {
        QueensSession::blank(self.session().geometry())
    }

    fn session(&self) -> &QueensSession {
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

    fn to_shared_session(&self, content: BoardContent, _: Settings) -> QueensSession {
        self.game.to_shared_session(content)
    }

    fn category(&self) -> GameCategory {
        let level = self.game.analysis().level;
        GameCategory {
            kind: PuzzleKind::Queens,
            size: self.session().size(),
            has_variant_rules: self.has_clues && level.is_none(),
            level,
        }
    }

    /// Returns a puzzle like this one or, after a free board, an empty board of the next size that has a solution.
    fn create_next_puzzle(&self) -> NextPuzzle {
        if self.has_clues {
            return NextPuzzle::Generated(AnyConfig::Queens(self.game.create_similar_config()));
        }
        let size = (self.session().size() + 1).clamp(MIN_NONTRIVIAL_SIZE, MAX_SIZE);
        NextPuzzle::Session(Box::new(QueensSession::blank(Geometry::new(size)).into()))
    }

    fn handle_action(&mut self, action: EditorAction, context: &mut AppContext) {
        if action != EditorAction::Solve || !self.shows_solutions() {
            self.game.handle_action(action, context);
        } else if matches!(self.analysis.verdict(), Verdict::Unsolvable { .. }) {
            self.game.tab = Tab::Play;
            context.set_status(message!("board-status-unsolvable"));
        } else {
            self.request_solution(0, context);
        }
        self.synchronize(context);
    }

    fn handle_command(&mut self, command: QueensCommand, context: &mut AppContext) {
        match command {
            QueensCommand::Game(command) => self.game.handle_command(command, context),
            QueensCommand::Resize(size) => {
                if size != self.session().size() {
                    context.request_session(QueensSession::blank(Geometry::new(size)));
                }
            }
            QueensCommand::ShowSolution(index) => self.request_solution(index, context),
            QueensCommand::ShowRandomSolution => {
                let solution_count = self.analysis.count().map(|count| count.total);
                self.listing
                    .request_random_solution(solution_count, &mut context.jobs);
            }
            QueensCommand::LoadPage { first_index } => {
                self.listing.load_page(first_index, &mut context.jobs);
            }
            QueensCommand::CountSolutions => self.analysis.start_count(&mut context.jobs),
            QueensCommand::SetFilter(filter) => {
                self.displayed_index = None;
                self.listing.set_filter(filter, &mut context.jobs);
            }
            QueensCommand::SetHeatmapVisible(is_visible) => {
                self.is_heatmap_visible = is_visible;
                self.update_heatmap_job(context);
            }
        }
        self.synchronize(context);
    }

    fn poll_jobs(&mut self, context: &mut AppContext) {
        self.game.poll_jobs(context);
        self.synchronize(context);
        let has_new_verdict = self.analysis.poll_jobs();
        if let Some(event) = self.listing.poll_jobs() {
            self.handle_listing_event(event, context);
        }
        if has_new_verdict {
            let is_solvable = matches!(self.analysis.verdict(), Verdict::Solvable);
            if is_solvable && self.session().size() <= MAX_GALLERY_SIZE && self.listing.is_unused()
            {
                self.listing.load_page(0, &mut context.jobs);
            }
            self.update_heatmap_job(context);
        }
    }
}

impl QueensEditor {
    pub fn game(&self) -> &QueensGame<Queens> {
        &self.game
    }

    /// Returns true if the board has given queens or blocked squares.
    pub fn has_clues(&self) -> bool {
        self.has_clues
    }

    /// Returns true if [`Self::analysis`] and [`Self::listing`] may be displayed unasked, since they spoil no puzzle.
    pub fn shows_solutions(&self) -> bool {
        let puzzle = self.game.analysis();
        !self.has_clues || (puzzle.verdict().is_some() && puzzle.unique_solution().is_none())
    }

    /// Returns the clues and the player's queens.
    pub fn board(&self) -> &Board {
        self.analysis.board()
    }

    /// Returns the results for [`Self::board`].
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Returns the loaded solutions.
    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// Returns the lines that the displayed queens attack.
    pub fn attacks(&self) -> &Attacks {
        &self.attacks
    }

    /// Returns the index in the listing of the solution on the board.
    pub fn displayed_index(&self) -> Option<u64> {
        self.displayed_index
    }

    /// Returns true if the player enabled the heatmap.
    pub fn is_heatmap_visible(&self) -> bool {
        self.is_heatmap_visible
    }

    /// Returns the number of solutions through each square in row-major order, if it is known and may be displayed.
    pub fn heatmap(&self) -> Option<&[u128]> {
        if self.is_heatmap_visible && self.shows_solutions() {
            self.analysis.heatmap()
        } else {
            None
        }
    }

    /// Updates everything that depends on the session if a move changed that, and restarts the analysis if necessary.
    fn synchronize(&mut self, context: &mut AppContext) {
        if self.synchronized_revision == self.game.revision() {
            return;
        }
        self.synchronized_revision = self.game.revision();
        let session = self.game.session();
        self.has_clues = session.has_clues();
        self.attacks = Attacks::new(session.size(), self.game.queens());
        self.displayed_index = None;
        self.is_last_move_solution = false;
        self.listing.cancel_request();
        let board = session.to_board();
        if board != *self.board() {
            let board = Arc::new(board);
            self.listing = Listing::new(board.clone(), self.listing.filter());
            self.analysis = Analysis::start(board, &mut context.jobs);
        }
    }

    fn update_heatmap_job(&mut self, context: &mut AppContext) {
        if self.is_heatmap_visible {
            self.analysis.start_heatmap(&mut context.jobs);
        } else {
            self.analysis.cancel_heatmap();
        }
    }

    fn request_solution(&mut self, index: u64, context: &mut AppContext) {
        self.game.tab = Tab::Play;

        if let Some(event) = self.listing.request_solution(index, &mut context.jobs) {
            self.handle_listing_event(event, context);
        }
    }

    fn handle_listing_event(&mut self, event: ListingEvent, context: &mut AppContext) {
        match event {
            ListingEvent::Listed { index, columns } => {
                self.display_solution(&columns, Some(index), context);
            }
            ListingEvent::Random(columns) => self.display_solution(&columns, None, context),
            ListingEvent::Empty => context.set_status(message!("board-status-unsolvable")),
        }
    }

    fn display_solution(
        &mut self,
        columns: &[usize],
        index: Option<u64>,
        context: &mut AppContext,
    ) {
        let replaces_last_move = self.is_last_move_solution;
        let mut is_new_move = false;
        self.game.edit_session(context, |session| {
            if replaces_last_move {
                session.history.undo();
            }
            is_new_move = session.show_solution(columns);
            true
        });
        self.synchronize(context);
        self.is_last_move_solution = is_new_move;
        self.displayed_index = index;
        context.set_status(message!("board-status-solved"));
    }
}
