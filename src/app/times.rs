//! The record of times: the finished games, summarized by category.

use std::collections::HashMap;

use crate::storage::{FinishedGame, GameCategory};

/// The times of the games in one category. It has at least one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeSummary {
    pub game_count: u64,
    pub best_seconds: u64,
    /// The best time among the games in which no hint was used.
    pub best_seconds_without_hints: Option<u64>,
    total_seconds: u64,
}

impl TimeSummary {
    /// Returns the mean time, rounded to the nearest second.
    pub fn average_seconds(&self) -> u64 {
        self.total_seconds.saturating_add(self.game_count / 2) / self.game_count
    }
}

/// One row of the table of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimesRow {
    pub category: GameCategory,
    pub summary: TimeSummary,
}

/// The summaries of every game that this window has finished or read from storage.
#[derive(Default)]
pub struct TimeRecord {
    summaries: HashMap<GameCategory, TimeSummary>,
}

impl TimeRecord {
    pub(super) fn add_games(&mut self, games: &[FinishedGame]) {
        for game in games {
            let seconds = game.elapsed_seconds;
            let summary = self.summaries.entry(game.category).or_insert(TimeSummary {
                game_count: 0,
                best_seconds: seconds,
                best_seconds_without_hints: None,
                total_seconds: 0,
            });
            summary.game_count += 1;
            summary.total_seconds = summary.total_seconds.saturating_add(seconds);
            summary.best_seconds = summary.best_seconds.min(seconds);
            if game.hint_count == 0 {
                let best_seconds = summary.best_seconds_without_hints.get_or_insert(seconds);
                *best_seconds = seconds.min(*best_seconds);
            }
        }
    }

    /// Returns `None` if no game of `category` has been finished.
    pub fn get_summary(&self, category: GameCategory) -> Option<TimeSummary> {
        self.summaries.get(&category).copied()
    }

    /// Returns the rows by puzzle type, then plain before variant rules, then by size, then by level with none last.
    pub fn list_rows(&self) -> Vec<TimesRow> {
        let to_row = |(&category, &summary)| TimesRow { category, summary };
        let mut rows = Vec::from_iter(self.summaries.iter().map(to_row));
        rows.sort_by_key(|TimesRow { category, .. }| {
            (
                category.kind as usize,
                category.has_variant_rules,
                category.size,
                category.level.is_none(),
                category.level,
            )
        });
        rows
    }
}
