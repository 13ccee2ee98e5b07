//! A finished game, and its line in the record of times.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::game::PuzzleKind;
use crate::sudoku::logic::Level;

const LINE_VERSION: u32 = 1;

/// The games whose times are comparable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameCategory {
    /// The puzzle type.
    pub kind: PuzzleKind,
    /// The side of the board, in cells.
    pub size: usize,
    pub has_variant_rules: bool,
    /// `None` if the puzzle type has no levels, or the puzzle was not rated.
    pub level: Option<Level>,
}

/// A puzzle that the player solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub category: GameCategory,
    /// The time shown by the timer.
    pub elapsed_seconds: u64,
    pub hint_count: u32,
    /// It is stored in whole seconds.
    pub finish_time: SystemTime,
}

/// The serialized names must not change.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    version: u32,
    /// A random number, which makes the lines of any two games differ.
    id: String,
    #[serde(rename = "type")]
    kind: PuzzleKind,
    size: usize,
    variant: bool,
    level: Option<String>,
    seconds: u64,
    hints: u32,
    /// Seconds since the Unix epoch.
    finished: u64,
}

impl FinishedGame {
    /// Returns a line of JSON with a new ID, without a line break.
    pub(super) fn format_line(&self) -> String {
        let since_epoch = self.finish_time.duration_since(SystemTime::UNIX_EPOCH);
        let stored = StoredGame {
            version: LINE_VERSION,
            id: format!("{:016x}", fastrand::u64(..)),
            kind: self.category.kind,
            size: self.category.size,
            variant: self.category.has_variant_rules,
            level: self
                .category
                .level
                .map(|level| <&str>::from(level).to_owned()),
            seconds: self.elapsed_seconds,
            hints: self.hint_count,
            finished: since_epoch.unwrap_or_default().as_secs(),
        };
        serde_json::to_string(&stored).expect("every field is a number, a boolean or a string")
    }

    /// Returns `None` if `line` is damaged, or has a version, puzzle type or level that this release does not know.
    pub(super) fn parse_line(line: &str) -> Option<Self> {
        let stored: StoredGame = serde_json::from_str(line).ok()?;
        if stored.version != LINE_VERSION {
            return None;
        }
        let level = match stored.level {
            Some(name) => Some(name.parse().ok()?),
            None => None,
        };
        Some(Self {
            category: GameCategory {
                kind: stored.kind,
                size: stored.size,
                has_variant_rules: stored.variant,
                level,
            },
            elapsed_seconds: stored.seconds,
            hint_count: stored.hints,
            finish_time: SystemTime::UNIX_EPOCH
                .checked_add(Duration::from_secs(stored.finished))?,
        })
    }
}
