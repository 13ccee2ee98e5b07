//! The record of times.

use std::assert_matches;

use super::driver::TestWorkspace;
use crate::app::{AppContext, Command, Dialog, Effect, Event, TimesRow};
use crate::game::PuzzleKind;
use crate::jobs::JobRunner;
use crate::storage::{AutosaveWriter, FinishedGame, Preferences, StorageRequest};
use crate::sudoku::logic::Level;
use crate::test_support::times::create_game;

fn record_games(games: &[FinishedGame]) -> AppContext {
    let mut context = AppContext::new(JobRunner::deferred(), Preferences::default());
    for &game in games {
        context.record_time(game);
    }
    context
}

fn create_hinted_game(elapsed_seconds: u64) -> FinishedGame {
    FinishedGame {
        hint_count: 2,
        ..create_game(Level::Easy, elapsed_seconds)
    }
}

#[test]
fn summary_covers_only_its_category() {
    let games = [
        create_game(Level::Easy, 300),
        create_hinted_game(100),
        create_game(Level::Easy, 202),
        create_game(Level::Hard, 50),
    ];
    let summary = record_games(&games)
        .times
        .get_summary(games[0].category)
        .unwrap();
    assert_eq!(summary.game_count, 3);
    assert_eq!(summary.best_seconds, 100);
    assert_eq!(summary.average_seconds(), 201);
    assert_eq!(summary.best_seconds_without_hints, Some(202));
}

#[test]
fn hinted_game_gives_no_best_time_without_hints() {
    let game = create_hinted_game(100);
    let summary = record_games(&[game])
        .times
        .get_summary(game.category)
        .unwrap();
    assert_eq!(summary.best_seconds_without_hints, None);
}

#[test]
fn recorded_game_is_sent_to_storage() {
    let game = create_game(Level::Easy, 300);
    assert_matches!(
        record_games(&[game]).take_effects()[..],
        [Effect::Storage(StorageRequest::RecordGame(actual))] if actual == game
    );
}

#[test]
fn rows_are_ordered_by_type_rules_size_and_level() {
    let mut games = [
        Level::Easy,
        Level::Hard,
        Level::Easy,
        Level::Easy,
        Level::Easy,
        Level::Easy,
    ]
    .map(|level| create_game(level, 60));
    games[2].category.level = None;
    games[3].category.size = 16;
    games[4].category.has_variant_rules = true;
    games[5].category.kind = PuzzleKind::Queens;
    let rows = record_games(&games).times.list_rows();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.category)),
        games.map(|game| game.category)
    );
}

#[test]
fn game_of_another_window_counts_once() {
    let mut driver = TestWorkspace::new();
    let (mut writer, _) = AutosaveWriter::open(&driver.resolve_path("state"));
    writer.handle_request(StorageRequest::RecordGame(create_game(Level::Easy, 300)));
    writer.flush();
    driver
        .send(Event::WindowFocused)
        .send(Event::WindowFocused)
        .send(Command::ShowTimesDialog);
    let Some(Effect::ShowDialog(Dialog::Times(rows))) = driver.effects.last() else {
        panic!("unexpected effects {:?}", driver.effects);
    };
    assert_matches!(rows[..], [TimesRow { summary, .. }] if summary.game_count == 1);
}
