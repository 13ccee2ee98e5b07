//! Save.

use std::assert_matches;
use std::time::UNIX_EPOCH;

use tempfile::tempdir;

use super::*;
use crate::formats::native;
use crate::formats::output::OutputError;

fn save_snapshot(
    snapshot: &SessionSnapshot,
    path: &Path,
    overwrite: OverwritePolicy,
) -> StorageResponse {
    let (mut writer, _) = AutosaveWriter::open(&path.with_file_name("state"));
    let snapshot = Box::new(snapshot.clone());
    writer
        .handle_request(StorageRequest::SaveDocument {
            snapshot,
            revision: 7,
            target: OutputTarget {
                path: path.to_owned(),
                overwrite,
                files_in_use: Vec::new(),
            },
        })
        .remove(0)
}

/// Returns a snapshot that has been saved to `path`.
fn create_saved_snapshot(path: &Path) -> Box<SessionSnapshot> {
    let mut snapshot = create_snapshot();
    let StorageResponse::DocumentSaved {
        file, revision: 7, ..
    } = save_snapshot(&snapshot, path, OverwritePolicy::Confirm)
    else {
        panic!("saving to {} failed", path.display());
    };
    snapshot.header.file = Some(file);
    snapshot
}

#[test]
fn session_replaces_its_own_file_without_confirmation() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("saved.json");
    let snapshot = create_saved_snapshot(&path);
    assert_matches!(
        save_snapshot(&snapshot, &path, OverwritePolicy::Confirm),
        StorageResponse::DocumentSaved { .. }
    );
    assert_eq!(
        native::read_document(&fs::read_to_string(path).unwrap()).unwrap(),
        snapshot.session
    );
}

#[test]
fn file_of_another_session_needs_confirmation() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("saved.json");
    create_saved_snapshot(&path);
    let other = create_snapshot();
    assert_matches!(
        save_snapshot(&other, &path, OverwritePolicy::Confirm),
        StorageResponse::DocumentExists(_)
    );
    assert_matches!(
        save_snapshot(&other, &path, OverwritePolicy::Replace),
        StorageResponse::DocumentSaved { .. }
    );
}

#[test]
fn externally_modified_file_needs_confirmation() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("saved.json");
    let snapshot = create_saved_snapshot(&path);
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(UNIX_EPOCH)
        .unwrap();
    assert_matches!(
        save_snapshot(&snapshot, &path, OverwritePolicy::Confirm),
        StorageResponse::DocumentExists(_)
    );
}

/// Returns the error of saving over a file with `content`, which must remain unchanged.
fn save_over(content: &str) -> StorageError {
    let directory = tempdir().unwrap();
    let path = directory.path().join("existing.json");
    fs::write(&path, content).unwrap();
    let response = save_snapshot(&create_snapshot(), &path, OverwritePolicy::Replace);
    assert_eq!(fs::read_to_string(path).unwrap(), content);
    match response {
        StorageResponse::SaveFailed { error, .. } => error,
        other => panic!("unexpected response {other:?}"),
    }
}

#[test]
fn file_in_another_format_is_never_replaced() {
    assert_matches!(
        save_over(EASY_PUZZLE),
        StorageError::Output(OutputError::WrongKind { .. })
    );
}

#[test]
fn document_of_a_newer_version_is_never_replaced() {
    assert_matches!(
        save_over(r#"{"format":"queendoku","version":7}"#),
        StorageError::Output(OutputError::NewerDocument)
    );
}
