//! Performs a workspace's effects synchronously.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use crate::app::queens::QueensCommand;
use crate::app::queens_game::GameCommand;
use crate::app::sudoku::{EntryLayer, SelectionMode, SudokuCommand};
use crate::app::{
    AnyEditor, Command, Effect, Event, PathPrompt, PuzzleEditor, Workspace, format_stored_title,
};
use crate::game::queens::Piece;
use crate::game::sudoku::Cell;
use crate::game::{Metadata, PuzzleKind, SudokuSession};
use crate::grid::Coordinates;
use crate::grid::{CellIndex, Digit};
use crate::jobs::JobRunner;
use crate::storage::{AutosaveWriter, StorageRequest};

pub struct TestWorkspace {
    pub workspace: Workspace,
    pub directory: Arc<TempDir>,
    writer: AutosaveWriter,
    pending_requests: VecDeque<StorageRequest>,
    /// The effects other than storage requests, oldest first.
    pub effects: Vec<Effect>,
}

impl TestWorkspace {
    pub fn new() -> Self {
        Self::in_directory(Arc::new(tempfile::tempdir().unwrap()))
    }

    pub fn in_directory(directory: Arc<TempDir>) -> Self {
        let mut driver = Self::start_without_waiting(directory);
        driver.send(Event::PollJobs);
        driver
    }

    /// Starts a workspace, leaving its first jobs and storage requests pending.
    pub fn start_without_waiting(directory: Arc<TempDir>) -> Self {
        let (writer, restored) = AutosaveWriter::open(&directory.path().join("state"));
        let workspace = Workspace::new(
            restored,
            None,
            PathPrompt::SystemDialog,
            JobRunner::deferred(),
        );
        Self {
            workspace,
            directory,
            writer,
            pending_requests: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    /// Closes the window and returns its directory.
    pub fn exit(mut self) -> Arc<TempDir> {
        self.send(Event::Exiting);
        self.directory
    }

    pub fn restart(self) -> Self {
        Self::in_directory(self.exit())
    }

    /// Applies `event`, leaving the jobs and storage requests that it starts pending.
    pub fn send_without_waiting(&mut self, event: impl Into<Event>) {
        for effect in self.workspace.update(event.into()) {
            match effect {
                Effect::Storage(request) => self.pending_requests.push_back(request),
                other => self.effects.push(other),
            }
        }
    }

    /// Applies `event`, then runs jobs and storage requests until none is left.
    pub fn send(&mut self, event: impl Into<Event>) -> &mut Self {
        self.send_without_waiting(event);
        loop {
            while let Some(request) = self.pending_requests.pop_front() {
                let mut responses = self.writer.handle_request(request);
                responses.extend(self.writer.flush());
                for response in responses {
                    self.send_without_waiting(Event::Storage(response));
                }
            }
            let has_run_jobs = self.workspace.run_deferred_jobs();
            self.send_without_waiting(Event::PollJobs);
            if !has_run_jobs
                && self.pending_requests.is_empty()
                && !self.workspace.context().jobs.is_busy()
            {
                return self;
            }
        }
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Command::Paste(text.to_owned()))
    }

    pub fn resolve_path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// Writes `lines` to the file `name` and opens it.
    pub fn open_lines(&mut self, name: &str, lines: &[&str]) -> &mut Self {
        let path = self.resolve_path(name);
        fs::write(&path, lines.join("\n")).unwrap();
        self.send(Command::OpenFile(path))
    }

    pub fn enter_digit(&mut self, cell: usize, digit: u8) -> &mut Self {
        self.send(SudokuCommand::Select(
            CellIndex::new(cell),
            SelectionMode::Replace,
        ));
        self.send(SudokuCommand::EnterDigit(
            Digit::new(digit),
            EntryLayer::Current,
        ))
    }

    pub fn set_title(&mut self, title: &str) -> &mut Self {
        let metadata = Metadata {
            title: Some(title.to_owned()),
            ..self.workspace.active_board().metadata().clone()
        };
        self.send(Command::EditMetadata(Box::new(metadata)))
    }

    pub fn sudoku_session(&self) -> &SudokuSession {
        let AnyEditor::Sudoku(editor) = &self.workspace.sessions().board(PuzzleKind::Sudoku).editor
        else {
            unreachable!()
        };
        editor.session()
    }

    /// Returns the digit displayed in `cell`, or 0.
    pub fn get_digit(&self, cell: usize) -> u8 {
        Digit::encode(self.sudoku_session().cells()[cell].displayed_digit())
    }

    pub fn format_clues(&self) -> String {
        self.sudoku_session()
            .to_grid(|cell: Cell| cell.clue)
            .to_string()
    }

    pub fn format_title(&self) -> String {
        self.workspace.active_board().format_title()
    }

    pub fn list_recent_titles(&self) -> Vec<String> {
        let sessions = self.workspace.sessions().recent.sessions();
        sessions
            .iter()
            .map(|stored| format_stored_title(&stored.header))
            .collect()
    }

    /// Returns the command that restores the session at `index` under Recent.
    pub fn create_restore_command(&self, index: usize) -> Command {
        Command::RestoreSession(self.workspace.sessions().recent.sessions()[index].header.id)
    }
}

/// Returns the command that toggles a queen on the top left square of the N-Queens board.
pub fn toggle_first_queen() -> QueensCommand {
    QueensCommand::Game(GameCommand::TogglePiece {
        square: Coordinates::default(),
        piece: Piece::Queen,
    })
}
