//! The record of times: a file with one line per finished game.
//!
//! The file is only ever appended to, so neither a second window nor a kill can lose an earlier line, and a line that
//! this release cannot parse stays in it. A repeated line counts once, so a write can be retried.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::finished_game::FinishedGame;

const FILE_NAME: &str = "times.jsonl";

/// Reads and appends to the file on behalf of one window.
pub(super) struct GameLog {
    state_directory: PathBuf,
    /// The line of every game that this window has recorded or read, from which a deleted file is recreated.
    known_lines: BTreeSet<String>,
    /// True if the file may lack some of `known_lines`.
    is_write_due: bool,
}

impl GameLog {
    pub fn new(state_directory: &Path) -> Self {
        Self {
            state_directory: state_directory.to_owned(),
            known_lines: BTreeSet::new(),
            is_write_due: false,
        }
    }

    fn read_file(&self) -> io::Result<String> {
        match fs::read(self.state_directory.join(FILE_NAME)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            result => result.map(String::from_utf8_lossy_owned),
        }
    }

    /// Returns the games in the file that this window has neither recorded nor read before.
    pub fn read_new_games(&mut self) -> Vec<FinishedGame> {
        // A file that cannot be read is reported when a game has to be added to it.
        let Ok(text) = self.read_file() else {
            return Vec::new();
        };
        let mut games = Vec::new();
        for line in text.lines() {
            if !self.known_lines.contains(line)
                && let Some(game) = FinishedGame::parse_line(line)
            {
                self.known_lines.insert(line.to_owned());
                games.push(game);
            }
        }
        self.is_write_due |= !self.find_missing_lines(&text).is_empty();
        games
    }

    pub fn queue_game(&mut self, game: &FinishedGame) {
        self.known_lines.insert(game.format_line());
        self.is_write_due = true;
    }

    /// Makes the next flush check the file, which another window may have recreated without this window's games.
    pub fn request_check(&mut self) {
        self.is_write_due |= !self.known_lines.is_empty();
    }

    fn find_missing_lines(&self, file_text: &str) -> Vec<&str> {
        let stored_lines: HashSet<&str> = file_text.lines().collect();
        let known_lines = self.known_lines.iter().map(String::as_str);
        known_lines
            .filter(|line| !stored_lines.contains(line))
            .collect()
    }

    /// Appends the games that the file lacks. They stay queued on failure.
    pub fn flush(&mut self) -> io::Result<()> {
        let path = self.state_directory.join(FILE_NAME);
        if !self.is_write_due && (self.known_lines.is_empty() || path.exists()) {
            return Ok(());
        }
        let missing_lines = self.find_missing_lines(&self.read_file()?);
        if !missing_lines.is_empty() {
            // The first line break ends any line that a killed process left incomplete.
            let text = format!("\n{}\n", missing_lines.join("\n"));
            fs::create_dir_all(&self.state_directory)?;
            let mut file = File::options().create(true).append(true).open(path)?;
            file.write_all(text.as_bytes())?;
            file.sync_data()?;
        }
        self.is_write_due = false;
        Ok(())
    }
}
