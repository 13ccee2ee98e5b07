//! The file of finished games.

use std::assert_matches;

use tempfile::tempdir;

use super::*;
use crate::sudoku::logic::Level;
use crate::test_support::times::create_game;

const FILE_NAME: &str = "times.jsonl";
/// A line of version 1, which every later release must read.
const VERSION_1_LINE: &str = r#"{"version":1,"id":"00000000000000a1","type":"sudoku","size":9,"variant":false,"level":"easy","seconds":100,"hints":0,"finished":1800000000}"#;

fn create_request(elapsed_seconds: u64) -> StorageRequest {
    StorageRequest::RecordGame(create_game(Level::Easy, elapsed_seconds))
}

fn read_games(state_directory: &Path) -> Vec<FinishedGame> {
    list_stored(&mut AutosaveWriter::open(state_directory).0).games
}

/// Returns the times in `state_directory`, in ascending order.
fn read_seconds(state_directory: &Path) -> Vec<u64> {
    let games = read_games(state_directory);
    let mut seconds = Vec::from_iter(games.iter().map(|game| game.elapsed_seconds));
    seconds.sort_unstable();
    seconds
}

#[test]
fn repeated_line_of_version_1_is_read_once() {
    let directory = tempdir().unwrap();
    fs::write(
        directory.path().join(FILE_NAME),
        [VERSION_1_LINE; 2].join("\n"),
    )
    .unwrap();
    assert_eq!(
        read_games(directory.path()),
        [create_game(Level::Easy, 100)]
    );
}

#[test]
fn game_without_a_level_is_read_back() {
    let directory = tempdir().unwrap();
    let game = FinishedGame {
        category: GameCategory {
            kind: PuzzleKind::Queens,
            size: 12,
            has_variant_rules: true,
            level: None,
        },
        hint_count: 3,
        ..create_game(Level::Easy, 100)
    };
    write_now(
        &mut AutosaveWriter::open(directory.path()).0,
        StorageRequest::RecordGame(game),
    );
    assert_eq!(read_games(directory.path()), [game]);
}

#[test]
fn window_does_not_find_its_own_games() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    write_now(&mut writer, create_request(100));
    assert_eq!(list_stored(&mut writer).games, []);
}

#[test]
fn concurrent_windows_lose_no_games() {
    let directory = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            let (mut writer, _) = AutosaveWriter::open(directory.path());
            scope.spawn(move || {
                for _ in 0..10 {
                    write_now(&mut writer, create_request(100));
                }
            });
        }
    });
    assert_eq!(read_seconds(directory.path()), [100; 20]);
}

#[test]
fn unknown_and_incomplete_lines_are_skipped_and_retained() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(FILE_NAME);
    let lines = [
        VERSION_1_LINE
            .replace(r#""version":1"#, r#""version":2"#)
            .into_bytes(),
        VERSION_1_LINE.replace("sudoku", "future").into_bytes(),
        VERSION_1_LINE
            .replace("1800000000", &u64::MAX.to_string())
            .into_bytes(),
        vec![0xff, 0],
        VERSION_1_LINE.into(),
        VERSION_1_LINE[..50].into(),
    ];
    let content = lines.join(&b'\n');
    fs::write(&path, &content).unwrap();
    write_now(
        &mut AutosaveWriter::open(directory.path()).0,
        create_request(200),
    );
    assert_eq!(read_seconds(directory.path()), [100, 200]);
    assert!(fs::read(path).unwrap().starts_with(&content));
}

#[test]
fn failed_write_is_reported_and_retried() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(FILE_NAME);
    fs::create_dir(&path).unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    writer.handle_request(create_request(100));
    assert_matches!(writer.flush()[..], [StorageResponse::AutosaveFailed(_)]);
    fs::remove_dir(path).unwrap();
    assert_matches!(writer.flush()[..], [StorageResponse::AutosaveRecovered]);
    assert_eq!(read_seconds(directory.path()), [100]);
}

#[test]
fn games_of_earlier_runs_are_rewritten_in_a_deleted_directory() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join(FILE_NAME), VERSION_1_LINE).unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    list_stored(&mut writer);
    fs::remove_dir_all(directory.path()).unwrap();
    writer.flush();
    assert_eq!(read_seconds(directory.path()), [100]);
}

#[test]
fn game_is_rewritten_in_a_file_that_another_window_recreated() {
    let directory = tempdir().unwrap();
    let [mut first, mut second] = std::array::from_fn(|_| AutosaveWriter::open(directory.path()).0);
    write_now(&mut first, StorageRequest::Autosave(create_snapshot()));
    write_now(&mut first, create_request(100));
    fs::remove_dir_all(directory.path()).unwrap();
    write_now(&mut second, create_request(200));
    first.flush();
    assert_eq!(read_seconds(directory.path()), [100, 200]);
}
