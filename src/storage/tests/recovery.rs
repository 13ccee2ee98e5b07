//! A state directory that is deleted, and one without file locks.

use std::assert_matches;
use std::fs::TryLockError;
use std::io::ErrorKind;

use tempfile::tempdir;

use super::*;

/// Returns a writer with an open session, whose `state_directory` has since been deleted.
fn create_writer_without_directory(
    state_directory: &Path,
) -> (AutosaveWriter, Box<SessionSnapshot>) {
    let (mut writer, _) = AutosaveWriter::open(state_directory);
    let snapshot = create_snapshot();
    write_now(&mut writer, StorageRequest::Autosave(snapshot.clone()));
    fs::remove_dir_all(state_directory).unwrap();
    (writer, snapshot)
}

fn open_without_locks(state_directory: &Path) -> (AutosaveWriter, RestoredState) {
    AutosaveWriter::open_with_lock_function(state_directory, |_| {
        Err(TryLockError::Error(ErrorKind::Unsupported.into()))
    })
}

#[test]
fn edit_recreates_a_deleted_directory() {
    let directory = tempdir().unwrap();
    let (mut writer, mut snapshot) = create_writer_without_directory(directory.path());
    snapshot.session = enter_digit(parse_session(EASY_PUZZLE), 2).into();
    write_now(&mut writer, StorageRequest::Autosave(snapshot.clone()));
    drop(writer);
    assert_eq!(
        AutosaveWriter::open(directory.path()).1.sessions,
        [*snapshot]
    );
}

#[test]
fn rewritten_session_is_locked_again() {
    let directory = tempdir().unwrap();
    let (mut first, snapshot) = create_writer_without_directory(directory.path());
    first.flush();
    let (mut second, _) = AutosaveWriter::open(directory.path());
    assert_matches!(
        acquire_session(&mut second, snapshot.header.id),
        Err(StorageError::SessionLocked)
    );
}

#[test]
fn everything_that_the_window_wrote_is_rewritten() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let [open, released] = std::array::from_fn(|_| create_snapshot());
    let preferences = Preferences {
        zoom_steps: 2,
        ..Preferences::default()
    };
    for request in [
        StorageRequest::Autosave(open.clone()),
        StorageRequest::Release(released.clone()),
        StorageRequest::StoreList(UnsavedList::new("List", EASY_PUZZLE)),
        StorageRequest::SavePreferences(preferences.clone()),
    ] {
        writer.handle_request(request);
    }
    writer.flush();
    fs::remove_dir_all(directory.path()).unwrap();
    writer.flush();
    drop(writer);
    let (mut writer, restored) = AutosaveWriter::open(directory.path());
    assert_eq!(
        (restored.sessions, restored.preferences),
        (vec![*open], preferences)
    );
    assert_eq!(list_stored(&mut writer).lists.len(), 1);
    assert_eq!(
        acquire_session(&mut writer, released.header.id).unwrap(),
        released
    );
}

#[test]
fn restored_session_is_rewritten_without_an_edit() {
    let directory = tempdir().unwrap();
    let request = StorageRequest::Autosave(create_snapshot());
    write_now(&mut AutosaveWriter::open(directory.path()).0, request);
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    fs::remove_dir_all(directory.path()).unwrap();
    writer.flush();
    assert_eq!(find_session_files(directory.path(), "jsonl").len(), 1);
}

#[test]
fn session_is_restored_without_locks() {
    let directory = tempdir().unwrap();
    let snapshot = create_snapshot();
    let request = StorageRequest::Autosave(snapshot.clone());
    write_now(&mut open_without_locks(directory.path()).0, request);
    let (_, restored) = open_without_locks(directory.path());
    assert_matches!(&restored.sessions[..], [actual] if actual.session == snapshot.session);
    assert_eq!(find_session_files(directory.path(), "jsonl").len(), 1);
}

#[test]
fn two_windows_without_locks_write_separate_autosaves() {
    let directory = tempdir().unwrap();
    let (mut first, _) = open_without_locks(directory.path());
    write_now(&mut first, StorageRequest::Autosave(create_snapshot()));
    let (mut second, mut restored) = open_without_locks(directory.path());
    let snapshot = Box::new(restored.sessions.remove(0));
    write_now(&mut second, StorageRequest::Autosave(snapshot));
    first.flush();
    assert_eq!(find_session_files(directory.path(), "jsonl").len(), 2);
}
