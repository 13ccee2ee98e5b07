mod analysis_cache;
mod documents;
mod kill;
mod list_queries;
mod recovery;
mod sessions;
mod times;
mod versions;

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::game::PuzzleKind;
use crate::test_support::collection::{enter_digit, parse_session};
use crate::test_support::sudoku::EASY_PUZZLE;

/// Returns a new session with unsaved work.
fn create_snapshot() -> Box<SessionSnapshot> {
    Box::new(SessionSnapshot {
        header: SessionHeader {
            has_unsaved_work: true,
            ..SessionHeader::new(PuzzleKind::Sudoku)
        },
        session: enter_digit(parse_session(EASY_PUZZLE), 4).into(),
    })
}

/// Executes `request`, which must have no response, and flushes.
fn write_now(writer: &mut AutosaveWriter, request: StorageRequest) {
    assert!(writer.handle_request(request).is_empty());
    assert!(writer.flush().is_empty());
}

/// The responses to `ListStored`.
#[derive(Default)]
struct Listing {
    sessions: Vec<StoredSession>,
    lists: Vec<StoredList>,
    games: Vec<FinishedGame>,
    errors: Vec<StorageError>,
}

fn list_stored(writer: &mut AutosaveWriter) -> Listing {
    let mut listing = Listing::default();
    for response in writer.handle_request(StorageRequest::ListStored) {
        match response {
            StorageResponse::Listed { sessions, lists } => {
                listing.sessions = sessions;
                listing.lists = lists;
            }
            StorageResponse::GamesFound(games) => listing.games = games,
            StorageResponse::UnusableAutosave(error) => listing.errors.push(error),
            other => panic!("unexpected response {other:?}"),
        }
    }
    listing
}

fn acquire_session(
    writer: &mut AutosaveWriter,
    id: SessionId,
) -> Result<Box<SessionSnapshot>, StorageError> {
    match writer.handle_request(StorageRequest::Acquire(id)).pop() {
        Some(StorageResponse::Acquired(result)) => result,
        other => panic!("unexpected response {other:?}"),
    }
}

/// Returns the paths of the files with `extension` among the autosaves in `state_directory`.
fn find_session_files(state_directory: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(state_directory.join("boards"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|actual| actual == extension))
        .collect()
}
