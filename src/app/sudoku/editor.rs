//! Dispatches commands to the parts of the Sudoku editor.

use super::board::BoardState;
use super::entry::DigitEntry;
use super::results::PositionResults;
use super::selection::{Selection, list_similar_cells};
use super::{
    CandidateFilter, ClueAnalysis, PadKey, SelectionMode, SudokuCommand, UndecidedDisplay,
};
use crate::app::library::LibrarySection;
use crate::app::{
    AppContext, BoardContent, Editable, EditorAction, NextPuzzle, Outcome, PuzzleEditor, Tab,
};
use crate::game::sudoku::InputMode;
use crate::game::{AnyConfig, Metadata, PlayStats, PuzzleKind, PuzzleType, Sudoku, SudokuSession};
use crate::grid::CellIndex;
use crate::i18n::message;
use crate::jobs::explain::StepQuery;
use crate::jobs::sudoku::DiagnosisPolicy;
use crate::storage::{GameCategory, Settings};
use crate::sudoku::Rules;
use crate::sudoku::generator::GeneratorConfig;
use crate::sudoku::logic::Rating;

/// The number of solutions at which Solve stops counting on a classic grid. It takes a fraction of a second.
const CLASSIC_SOLUTION_LIMIT: u64 = 1_000_000;
/// The equivalent limit for other grids, whose solver is slower.
const GENERAL_SOLUTION_LIMIT: u64 = 1_000;

/// The state and behaviour of a Sudoku board.
pub struct SudokuEditor {
    pub(super) board: BoardState,
    pub(super) entry: DigitEntry,
    pub(super) tab: Tab,
    pub(super) undecided_display: UndecidedDisplay,
    pub(super) filter: Option<CandidateFilter>,
}

impl Editable for Sudoku {
    type Editor = SudokuEditor;
}

impl PuzzleEditor for SudokuEditor {
    type Puzzle = Sudoku;
    type Command = SudokuCommand;

    fn new(session: SudokuSession, previous: Option<&Self>, context: &mut AppContext) -> Self {
        let mut editor = Self {
            board: BoardState::new(session, context),
            entry: DigitEntry::new(InputMode::Digits),
            tab: Tab::Play,
            undecided_display: UndecidedDisplay::default(),
            filter: previous.and_then(|editor| editor.filter),
        };
        if editor.analysis().is_blank() {
            editor.select_tab(Tab::Edit);
            editor.board.selection.replace([CellIndex::new(0)]);
        } else if let Some(tab @ (Tab::Watch | Tab::List)) = previous.map(Self::tab) {
            editor.select_tab(tab);
        }
        editor
    }

    fn create_initial_session() -> SudokuSession {
        LibrarySection::Classic.load_first_session()
    }

    fn create_blank_session(&self) -> SudokuSession {
        SudokuSession::blank(Rules::classic().clone())
    }

    fn session(&self) -> &SudokuSession {
        &self.board.session
    }

    fn set_metadata(&mut self, metadata: Metadata) {
        self.board.session.metadata = metadata;
    }

    fn revision(&self) -> u64 {
        self.board.revision
    }

    fn tab(&self) -> Tab {
        self.tab
    }

    fn stats_mut(&mut self) -> &mut PlayStats {
        &mut self.board.session.stats
    }

    fn outcome(&self) -> Outcome {
        self.board.outcome
    }

    fn category(&self) -> GameCategory {
        let rules = self.session().rules();
        GameCategory {
            kind: PuzzleKind::Sudoku,
            size: rules.side(),
            has_variant_rules: !rules.is_plain(),
            level: self.analysis().rating.map(Rating::level),
        }
    }

    fn create_next_puzzle(&self) -> NextPuzzle {
        let variant = self.session().rules().variant();
        let config = GeneratorConfig::from_example(variant, self.category().level);
        NextPuzzle::Generated(AnyConfig::Sudoku(config))
    }

    fn to_shared_session(&self, content: BoardContent, settings: Settings) -> SudokuSession {
        match content {
            BoardContent::Displayed => self.to_displayed_session(settings),
            BoardContent::CluesOnly => self.session().map_cells(Sudoku::reset_cell),
        }
    }

    fn handle_action(&mut self, action: EditorAction, context: &mut AppContext) {
        let board = &mut self.board;
        match action {
            EditorAction::Undo => self.undo_move(context),
            EditorAction::Redo => _ = board.edit(context, |session| session.history.redo()),
            EditorAction::Restart => _ = board.edit(context, SudokuSession::restart),
            EditorAction::Solve | EditorAction::Hint | EditorAction::Check
                if board.analysis.defect.is_some() =>
            {
                self.select_tab(Tab::Edit);
                context.set_status(message!("play-status-defective-rules"));
            }
            EditorAction::Solve if board.session.rules().is_classic() => {
                self.start_solving(CLASSIC_SOLUTION_LIMIT, context);
            }
            EditorAction::Solve => self.start_solving(GENERAL_SOLUTION_LIMIT, context),
            EditorAction::Hint => {
                board.show_hint(context);
                self.select_tab(Tab::Play);
            }
            EditorAction::Check => {
                board.check_work(context);
                self.select_tab(Tab::Play);
            }
            EditorAction::DismissOverlays => self.dismiss_overlays(),
            EditorAction::SelectTab(tab) => {
                // On a full board, the path reveals nothing new and is the only possible query.
                let is_full = board.outcome != Outcome::Unfinished;
                if tab == Tab::Explain && is_full && board.results.explanation.is_none() {
                    board.start_explanation(StepQuery::Path, context);
                }
                self.select_tab(tab);
            }
        }
    }

    fn handle_command(&mut self, command: SudokuCommand, context: &mut AppContext) {
        let Self { board, entry, .. } = self;
        match command {
            SudokuCommand::ClickCell(cell) => match entry.active_key {
                Some(key) => entry.enter_key_in_cell(key, cell, board, context),
                None => self.select_cell(cell, SelectionMode::Replace),
            },
            SudokuCommand::Select(cell, mode) => self.select_cell(cell, mode),
            SudokuCommand::SelectSimilar(cell) => {
                let displayed = board.resolve_marks(context);
                self.replace_selection(list_similar_cells(&displayed, cell));
            }
            SudokuCommand::SelectAll => {
                self.replace_selection(self.session().geometry().cells().collect());
            }
            SudokuCommand::ClearSelection => self.replace_selection(Vec::new()),
            SudokuCommand::MoveCursor {
                row_offset,
                column_offset,
                mode,
            } => self.move_cursor(row_offset, column_offset, mode),
            SudokuCommand::PressPadKey(key) => entry.press_pad_key(key, board, context),
            SudokuCommand::EnterDigit(digit, layer) => {
                entry.enter_digit(digit, layer, board, context);
            }
            SudokuCommand::TypeNumeral(numeral, layer) => {
                entry.type_numeral(numeral, layer, board, context);
            }
            SudokuCommand::Backspace => entry.erase_backward(board, context),
            SudokuCommand::SetInputMode(mode) if self.tab != Tab::Edit => entry.set_mode(mode),
            SudokuCommand::SetInputMode(_) => {}
            SudokuCommand::CycleInputMode => entry.cycle_mode(),
            SudokuCommand::FillMarks => _ = board.edit(context, SudokuSession::fill_marks),
            SudokuCommand::ToggleFilter(filter) => {
                self.filter = (self.filter != Some(filter)).then_some(filter);
            }
            SudokuCommand::AdvanceHint => board.advance_hint(context),
            SudokuCommand::ListEarlierSteps => {
                board.list_earlier_steps();
                self.select_tab(Tab::Explain);
            }
            SudokuCommand::UndoToFirstMistake => board.undo_to_first_mistake(context),
            SudokuCommand::BrowseSolutions(offset) => board.browse_solutions(offset),
            SudokuCommand::CountAllSolutions => self.start_solving(u64::MAX, context),
            SudokuCommand::Diagnose => board
                .analysis
                .spawn_job(DiagnosisPolicy::Always, &mut context.jobs),
            SudokuCommand::ApplyRepair(repair) => board.apply_repair(&repair, context),
            SudokuCommand::SetUndecidedDisplay(display) => self.undecided_display = display,
            SudokuCommand::SearchRedundantClues(query) => {
                board.start_redundancy_search(query, context);
            }
            SudokuCommand::Explain(query) => {
                board.start_explanation(query, context);
                self.select_tab(Tab::Explain);
            }
            SudokuCommand::SelectStep(index) => board.results.select_step(index),
            SudokuCommand::ApplyStep => board.apply_selected_step(context),
            SudokuCommand::EditRules(edit) => board.edit_rules(edit, context),
            SudokuCommand::ReportInvalidCageSum => {
                context.set_status(message!("play-status-invalid-cage-sum"));
            }
            SudokuCommand::SetSymbols(symbols) => board.set_symbols(symbols),
        }
        if self.entry.has_completed_grid(&self.board) {
            self.select_tab(Tab::Play);
        }
        // A repair may have selected a cell, and a finished board takes no further input.
        if self.selection().cursor().is_some() || self.outcome() == Outcome::SolvedByPlayer {
            self.entry.active_key = None;
        }
    }

    fn poll_jobs(&mut self, context: &mut AppContext) {
        self.board.poll_jobs(context);
    }
}

impl SudokuEditor {
    pub fn selection(&self) -> &Selection {
        &self.board.selection
    }

    /// Returns the layer that a digit changes, which is the clues if and only if the tab is Edit.
    pub fn input_mode(&self) -> InputMode {
        self.entry.mode
    }

    /// Returns the pad key that a click on a cell enters.
    pub fn active_key(&self) -> Option<PadKey> {
        self.entry.active_key
    }

    /// Returns true if the key 0 would be part of a digit, rather than erase.
    pub fn is_zero_a_digit(&self) -> bool {
        self.entry.is_zero_a_digit(&self.board)
    }

    pub fn analysis(&self) -> &ClueAnalysis {
        &self.board.analysis
    }

    pub fn results(&self) -> &PositionResults {
        &self.board.results
    }

    fn select_tab(&mut self, tab: Tab) {
        if tab == self.tab {
            return;
        }
        if tab == Tab::Edit {
            self.entry.set_mode(InputMode::Clues);
        } else if self.tab == Tab::Edit {
            self.entry.set_mode(InputMode::Digits);
            self.board.analysis.redundant_clues = None;
        }
        self.entry.handle_selection_change();
        self.tab = tab;
    }

    fn select_cell(&mut self, cell: CellIndex, mode: SelectionMode) {
        self.board.selection.select(cell, mode);
        self.entry.handle_selection_change();
    }

    fn replace_selection(&mut self, cells: Vec<CellIndex>) {
        self.board.selection.replace(cells);
        self.entry.handle_selection_change();
    }

    fn move_cursor(&mut self, row_offset: isize, column_offset: isize, mode: SelectionMode) {
        let geometry = self.session().geometry();
        let cursor = self.selection().cursor();
        let cell = cursor
            .map_or_default(|cursor| geometry.offset_wrapping(cursor, row_offset, column_offset));
        self.select_cell(cell, mode);
    }

    /// Undoes a move. Outside the Edit tab, it says so if that changes the puzzle.
    fn undo_move(&mut self, context: &mut AppContext) {
        let previous_puzzle = self.analysis().puzzle.clone();
        self.board.edit(context, |session| session.history.undo());
        if self.tab != Tab::Edit && self.analysis().puzzle != previous_puzzle {
            context.set_status(message!("play-status-puzzle-undone"));
        }
    }

    fn start_solving(&mut self, limit: u64, context: &mut AppContext) {
        self.select_tab(Tab::Play);
        self.board.results =
            PositionResults::start_solving(self.session().clone(), limit, &mut context.jobs);
    }

    /// Removes the overlay of the current tab or, if it has none, ends digit-first input and clears the selection.
    fn dismiss_overlays(&mut self) {
        let board = &mut self.board;
        let had_overlay = match self.tab {
            Tab::Explain => board.results.explanation.take().is_some(),
            Tab::Edit => board.analysis.redundant_clues.take().is_some(),
            Tab::Play | Tab::Watch | Tab::List => board.results.close_card(),
        };
        if !had_overlay {
            self.replace_selection(Vec::new());
        }
    }
}
