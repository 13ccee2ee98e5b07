//! Finished games for the tests of the record of times.

use std::time::{Duration, SystemTime};

use crate::game::PuzzleKind;
use crate::storage::{FinishedGame, GameCategory};
use crate::sudoku::logic::Level;

/// Returns a classic Sudoku of `level` that was finished without hints.
pub fn create_game(level: Level, elapsed_seconds: u64) -> FinishedGame {
    FinishedGame {
        category: GameCategory {
            kind: PuzzleKind::Sudoku,
            size: 9,
            has_variant_rules: false,
            level: Some(level),
        },
        elapsed_seconds,
        hint_count: 0,
        finish_time: SystemTime::UNIX_EPOCH + Duration::from_hours(500_000),
    }
}
