//! Autosaves, locks, lists, preferences and the thread.

use std::assert_matches;
use std::sync::mpsc::channel;

use tempfile::tempdir;

use super::*;
use crate::storage::writer::try_write;

#[test]
fn newest_session_is_restored_and_the_others_are_listed() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let older = create_snapshot();
    let newer = create_snapshot();
    write_now(&mut writer, StorageRequest::Release(older.clone()));
    write_now(&mut writer, StorageRequest::Autosave(newer.clone()));
    drop(writer);
    let (mut writer, restored) = AutosaveWriter::open(directory.path());
    assert_eq!(restored.sessions, [*newer]);
    assert_matches!(&list_stored(&mut writer).sessions[..], [stored] if stored.header == older.header);
    assert_eq!(
        acquire_session(&mut writer, older.header.id).unwrap(),
        older
    );
}

#[test]
fn released_session_without_work_is_deleted() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let mut snapshot = create_snapshot();
    snapshot.header.has_unsaved_work = false;
    write_now(&mut writer, StorageRequest::Autosave(snapshot.clone()));
    assert_eq!(find_session_files(directory.path(), "jsonl").len(), 1);
    write_now(&mut writer, StorageRequest::Release(snapshot));
    assert_eq!(
        fs::read_dir(directory.path().join("boards"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn open_session_is_unavailable_to_another_window_until_released() {
    let directory = tempdir().unwrap();
    let (mut first, _) = AutosaveWriter::open(directory.path());
    let snapshot = create_snapshot();
    let id = snapshot.header.id;
    write_now(&mut first, StorageRequest::Autosave(snapshot.clone()));
    let (mut second, restored) = AutosaveWriter::open(directory.path());
    assert_eq!(restored.sessions, []);
    assert_eq!(list_stored(&mut second).sessions, []);
    assert_matches!(
        acquire_session(&mut second, id),
        Err(StorageError::SessionLocked)
    );
    write_now(&mut first, StorageRequest::Release(snapshot.clone()));
    assert_eq!(acquire_session(&mut second, id).unwrap(), snapshot);
}

#[test]
fn session_that_is_acquired_before_its_release_is_flushed_stays_locked() {
    let directory = tempdir().unwrap();
    let (mut first, _) = AutosaveWriter::open(directory.path());
    let (mut second, _) = AutosaveWriter::open(directory.path());
    let snapshot = create_snapshot();
    first.handle_request(StorageRequest::Release(snapshot.clone()));
    assert_eq!(
        acquire_session(&mut first, snapshot.header.id).unwrap(),
        snapshot
    );
    first.flush();
    assert_matches!(
        acquire_session(&mut second, snapshot.header.id),
        Err(StorageError::SessionLocked)
    );
}

#[test]
fn read_returns_written_and_queued_sessions_and_skips_missing_ones() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let [written, queued, missing] = std::array::from_fn(|_| create_snapshot());
    write_now(&mut writer, StorageRequest::Release(written.clone()));
    writer.handle_request(StorageRequest::Release(queued.clone()));
    let ids = vec![queued.header.id, missing.header.id, written.header.id];
    let responses = writer.handle_request(StorageRequest::Read(ids));
    let expected = [*queued, *written];
    assert_matches!(&responses[..], [StorageResponse::Read(snapshots)] if *snapshots == expected);
}

#[test]
fn failed_writes_are_reported_once_and_retried() {
    let directory = tempdir().unwrap();
    let state_directory = directory.path().join("state");
    fs::write(&state_directory, "not a directory").unwrap();
    let (mut writer, _) = AutosaveWriter::open(&state_directory);
    let snapshot = create_snapshot();
    writer.handle_request(StorageRequest::Release(snapshot.clone()));
    writer.handle_request(StorageRequest::StoreList(UnsavedList::new(
        "List",
        EASY_PUZZLE,
    )));
    assert_matches!(
        writer.flush()[..],
        [StorageResponse::AutosaveFailed(
            StorageError::WriteFailed { .. }
        )]
    );
    assert!(writer.flush().is_empty());
    fs::remove_file(&state_directory).unwrap();
    assert_matches!(
        writer.flush()[..],
        [
            StorageResponse::ListStored(_),
            StorageResponse::AutosaveRecovered
        ]
    );
    assert_eq!(
        AutosaveWriter::open(&state_directory).1.sessions,
        [*snapshot]
    );
}

#[test]
fn panic_in_a_write_becomes_an_error() {
    let result = try_write::<()>(Path::new("state"), || panic!("boom"));
    assert_matches!(result, Err(StorageError::Panic(Some(message))) if message == "boom");
}

#[cfg(unix)]
#[test]
fn session_is_written_even_if_its_file_name_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let mut snapshot = create_snapshot();
    snapshot.header.file = Some(SavedFile::from_path(
        std::ffi::OsStr::from_bytes(b"\xff.json").as_ref(),
    ));
    write_now(&mut writer, StorageRequest::Release(snapshot.clone()));
    assert_eq!(
        acquire_session(&mut writer, snapshot.header.id)
            .unwrap()
            .session,
        snapshot.session
    );
}

#[test]
fn identical_list_is_stored_once() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let list = UnsavedList::new("List", EASY_PUZZLE);
    for _ in 0..2 {
        writer.handle_request(StorageRequest::StoreList(list.clone()));
        writer.flush();
    }
    let path = list.path_in(directory.path());
    assert_matches!(&list_stored(&mut writer).lists[..], [stored] if stored.path == path);
    assert_eq!(fs::read_to_string(path).unwrap(), EASY_PUZZLE);
}

#[test]
fn preferences_retain_the_recent_files_of_another_window() {
    let directory = tempdir().unwrap();
    for name in ["first.txt", "second.txt"] {
        let mut preferences = Preferences::default();
        preferences.add_recent_file(Path::new(name));
        write_now(
            &mut AutosaveWriter::open(directory.path()).0,
            StorageRequest::SavePreferences(preferences),
        );
    }
    let (_, restored) = AutosaveWriter::open(directory.path());
    assert_eq!(
        restored.preferences.recent_files,
        ["second.txt", "first.txt"].map(PathBuf::from)
    );
}

#[test]
fn service_flushes_when_dropped() {
    let directory = tempdir().unwrap();
    let service = AutosaveService::start(AutosaveWriter::open(directory.path()).0, || {});
    let snapshot = create_snapshot();
    service.send(StorageRequest::Autosave(snapshot.clone()));
    drop(service);
    assert_eq!(
        AutosaveWriter::open(directory.path()).1.sessions,
        [*snapshot]
    );
}

#[test]
fn service_is_busy_until_the_response_is_received() {
    let directory = tempdir().unwrap();
    let (wake_sender, wake_receiver) = channel();
    let service = AutosaveService::start(AutosaveWriter::open(directory.path()).0, move || {
        _ = wake_sender.send(());
    });
    service.send(StorageRequest::ListStored);
    let mut responses = Vec::new();
    while service.is_busy() {
        wake_receiver.recv().unwrap();
        responses.extend(std::iter::from_fn(|| service.try_recv()));
    }
    assert_matches!(responses[..], [StorageResponse::Listed { .. }]);
}
