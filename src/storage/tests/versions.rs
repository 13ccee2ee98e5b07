//! Autosaves of other versions, and damaged ones.

use std::assert_matches;
use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use tempfile::{TempDir, tempdir};

use super::*;
use crate::collection::{LabelsHash, PuzzleHash};
use crate::formats::native;
use crate::game::{AnySession, Labels, Metadata};
use crate::storage::stored_header::{format_snapshot, parse_snapshot};
use crate::test_support::collection::parse_batch;
use crate::test_support::fixtures::{V1_SESSION_NAMES, install_v1_state};

const SESSION_ID: SessionId = SessionId {
    kind: PuzzleKind::Sudoku,
    number: 1,
};
const AUTOSAVE_PATH: &str = "boards/sudoku-0000000000000001.jsonl";

/// Returns the content of each file under `directory` by its relative path, without the lock files.
fn read_tree(directory: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(
                read_tree(&entry.path())
                    .into_iter()
                    .map(|(path, content)| (name.join(path), content)),
            );
        } else if name.extension().is_none_or(|extension| extension != "lock") {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

fn write_file(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// Returns a temporary directory with the fixture, and the path of the state directory in it.
fn create_version_1_state() -> (TempDir, PathBuf) {
    let root = tempdir().unwrap();
    install_v1_state(root.path());
    let state_directory = root.path().join("state");
    (root, state_directory)
}

/// Restores, lists and acquires every session in `state_directory`, and expects no error.
fn open_all_sessions(state_directory: &Path) -> Vec<SessionSnapshot> {
    let (mut writer, mut restored) = AutosaveWriter::open(state_directory);
    let listing = list_stored(&mut writer);
    assert!(restored.errors.is_empty(), "{:?}", restored.errors);
    assert!(listing.errors.is_empty(), "{:?}", listing.errors);
    for stored in listing.sessions {
        restored
            .sessions
            .push(*acquire_session(&mut writer, stored.header.id).unwrap());
    }
    restored
        .sessions
        .sort_by_key(|snapshot| snapshot.header.id.number);
    restored.sessions
}

#[test]
fn version_1_state_opens_completely_and_is_not_modified() {
    let (_root, state_directory) = create_version_1_state();
    let original_files = read_tree(&state_directory);
    assert_eq!(
        open_all_sessions(&state_directory).len(),
        V1_SESSION_NAMES.len()
    );
    assert_eq!(read_tree(&state_directory), original_files);
}

#[test]
fn version_1_sessions_are_unchanged_by_being_written_again() {
    let (_root, state_directory) = create_version_1_state();
    let snapshots = open_all_sessions(&state_directory);
    let (mut writer, _) = AutosaveWriter::open(&state_directory);
    for snapshot in &snapshots {
        write_now(
            &mut writer,
            StorageRequest::Release(Box::new(snapshot.clone())),
        );
    }
    assert_eq!(open_all_sessions(&state_directory), snapshots);
}

#[test]
fn version_1_progress_has_the_hashes_of_its_records() {
    let (_root, state_directory) = create_version_1_state();
    let mut origin_count = 0;
    for snapshot in open_all_sessions(&state_directory) {
        let Some(origin) = snapshot.header.list_origin else {
            continue;
        };
        let batch = parse_batch(&fs::read_to_string(&origin.list_path).unwrap());
        let record = batch.get(origin.record_index);
        assert_eq!(
            origin.puzzle_hash,
            PuzzleHash::from_puzzle(record.puzzle().unwrap())
        );
        assert_eq!(snapshot.session.metadata().labels(), record.labels());
        assert!(!origin.has_edited_labels(snapshot.session.metadata()));
        origin_count += 1;
    }
    assert_eq!(origin_count, 5);
}

#[test]
fn version_1_list_is_found_at_the_path_of_its_text() {
    let (_root, state_directory) = create_version_1_state();
    let lists = list_stored(&mut AutosaveWriter::open(&state_directory).0).lists;
    assert_eq!(lists.len(), 1);
    let path = &lists[0].path;
    let list = UnsavedList::new(&format_file_name(path), &fs::read_to_string(path).unwrap());
    assert_eq!(list.path_in(&state_directory), *path);
}

#[test]
fn version_1_preferences_round_trip() {
    let (_root, state_directory) = create_version_1_state();
    let read_json = || -> serde_json::Map<_, _> {
        serde_json::from_slice(&fs::read(state_directory.join("preferences.json")).unwrap())
            .unwrap()
    };
    let original_json = read_json();
    let (mut writer, RestoredState { preferences, .. }) = AutosaveWriter::open(&state_directory);
    assert_eq!(preferences.settings.theme, ThemePreference::Dark);
    assert!(preferences.settings.is_timer_visible);
    assert_eq!(preferences.zoom_steps, 1);
    write_now(&mut writer, StorageRequest::SavePreferences(preferences));
    let mut written_json = read_json();
    written_json.retain(|key, _| original_json.contains_key(key));
    assert_eq!(written_json, original_json);
}

/// Release 0.1.0 deletes or sets aside an autosave unless it finds these keys with these types.
#[test]
fn header_keeps_the_keys_of_version_1() {
    let mut snapshot = create_snapshot();
    snapshot.header.file = Some(SavedFile {
        path: "a.json".into(),
        modified: Some(UNIX_EPOCH + Duration::new(5, 6)),
    });
    snapshot.header.list_origin = Some(ListOrigin {
        puzzle_hash: PuzzleHash(1),
        labels_hash: LabelsHash(2),
        list_path: "list.txt".into(),
        record_index: 3,
    });
    let expected = concat!(
        r#"{"version":2,"title":"","unsaved":true,"#,
        r#""file":{"path":"a.json","modified":{"secs_since_epoch":5,"nanos_since_epoch":6}},"#,
        r#""place":{"list":"list.txt","index":3,"puzzle":1,"labels":2}}"#,
    );
    let text = format_snapshot(&snapshot).unwrap().text;
    assert_eq!(text.lines().next(), Some(expected));
    assert_eq!(
        parse_snapshot(snapshot.header.id, &text).unwrap(),
        *snapshot
    );
}

fn format_document(labels: Labels<'_>) -> String {
    let mut session = AnySession::from(parse_session(EASY_PUZZLE));
    *session.metadata_mut() = Metadata::from(labels);
    native::write_document(&session)
}

/// Returns the title that is read from a session with `session_labels`, opened from record 1,234 with `record_labels`.
fn migrate_title(
    version_field: &str,
    record_labels: Labels<'_>,
    session_labels: Labels<'_>,
) -> Option<String> {
    let title = session_labels.title.unwrap();
    let labels_hash = LabelsHash::from_labels(record_labels).0;
    let origin = format!(r#"{{"list":"list.txt","index":1233,"puzzle":1,"labels":{labels_hash}}}"#);
    let header = format!(
        r#"{{{version_field}"title":"{title}","unsaved":true,"file":null,"place":{origin}}}"#
    );
    let snapshot = parse_snapshot(
        SESSION_ID,
        &format!("{header}\n{}", format_document(session_labels)),
    )
    .unwrap();
    assert_eq!(snapshot.header.title, snapshot.session.metadata().title);
    snapshot.header.title
}

const UNTITLED: Labels<'_> = Labels {
    title: None,
    author: Some("Ann"),
    rating: None,
};
const NUMBERED: Labels<'_> = Labels {
    title: Some("Puzzle 1,234"),
    ..UNTITLED
};

#[test]
fn generated_title_of_version_1_is_removed() {
    assert_eq!(migrate_title("", UNTITLED, NUMBERED), None);
}

#[test]
fn generated_title_is_removed_even_if_the_player_added_an_author() {
    assert_eq!(migrate_title("", Labels::default(), NUMBERED), None);
}

#[test]
fn numbered_title_from_the_file_is_kept() {
    assert_eq!(
        migrate_title("", NUMBERED, NUMBERED).as_deref(),
        NUMBERED.title
    );
}

#[test]
fn title_with_another_number_is_kept() {
    let labels = Labels {
        title: Some("Puzzle 7"),
        ..UNTITLED
    };
    assert_eq!(migrate_title("", UNTITLED, labels).as_deref(), labels.title);
}

#[test]
fn numbered_title_of_version_2_is_kept() {
    assert_eq!(
        migrate_title(r#""version":2,"#, UNTITLED, NUMBERED).as_deref(),
        NUMBERED.title
    );
}

/// Returns a state directory whose only autosave is `text`, and the errors of a start and two listings.
fn start_with_autosave(text: &str) -> (TempDir, Vec<StorageError>) {
    let directory = tempdir().unwrap();
    write_file(&directory.path().join(AUTOSAVE_PATH), text);
    let (mut writer, mut restored) = AutosaveWriter::open(directory.path());
    for _ in 0..2 {
        restored.errors.extend(list_stored(&mut writer).errors);
    }
    (directory, restored.errors)
}

#[test]
fn damaged_autosave_is_renamed_and_reported() {
    let document = format_document(Labels::default());
    for text in [
        r#"{"title": "half"#.to_owned(),
        format!(
            "{}\n{document}",
            r#"{"title":"","has_work":true,"file":null,"place":null}"#
        ),
        format!(
            "{}\n{document}",
            r#"{"version":2,"title":"","unsaved":false,"file":null}"#
        ),
        format!(
            "{}\n{document}",
            r#"{"version":2,"title":"","unsaved":false,"place":null}"#
        ),
        format!(
            "{}\n{}",
            r#"{"title":"","unsaved":true,"file":null,"place":null}"#,
            &document[..50]
        ),
    ] {
        let (_directory, errors) = start_with_autosave(&text);
        let [StorageError::DamagedAutosave { path }] = &errors[..] else {
            panic!("{text}: {errors:?}");
        };
        assert_eq!(path.extension().unwrap(), "damaged");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn listing_renames_a_header_without_the_unsaved_key_and_keeps_earlier_copies() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let text = format!(
        "{}\n{}",
        r#"{"title":"","file":null,"place":null}"#,
        format_document(Labels::default())
    );
    for _ in 0..2 {
        write_file(&directory.path().join(AUTOSAVE_PATH), &text);
        assert_matches!(
            list_stored(&mut writer).errors[..],
            [StorageError::DamagedAutosave { .. }]
        );
    }
    assert_eq!(find_session_files(directory.path(), "damaged").len(), 2);
}

#[test]
fn newer_autosave_is_unchanged_and_reported_once() {
    let document = format_document(Labels::default());
    for text in [
        format!(
            "{}\n{document}",
            r#"{"version":3,"title":"","unsaved":false,"file":null,"place":null}"#
        ),
        r#"{"version":3}"#.to_owned(),
        format!(
            "{}\n{}",
            r#"{"title":"","unsaved":false,"file":null,"place":null}"#,
            r#"{"format":"queendoku","version":7}"#
        ),
    ] {
        let (directory, errors) = start_with_autosave(&text);
        assert_matches!(errors[..], [StorageError::NewerAutosave { .. }], "{text}");
        assert_eq!(
            fs::read_to_string(directory.path().join(AUTOSAVE_PATH)).unwrap(),
            text
        );
    }
}

#[test]
fn listing_leaves_a_newer_header_unchanged() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    let path = directory.path().join(AUTOSAVE_PATH);
    write_file(
        &path,
        r#"{"version":3,"title":"","unsaved":false,"file":null,"place":null}"#,
    );
    assert_matches!(
        list_stored(&mut writer).errors[..],
        [StorageError::NewerAutosave { .. }]
    );
    assert!(path.exists());
}
