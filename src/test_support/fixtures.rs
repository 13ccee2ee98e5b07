//! Installs the state directory of format version 1 from `tests/fixtures/v1/`.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// The directory in which the fixture was written.
const ORIGINAL_ROOT: &str = "/tmp/queendoku-v1";

/// The autosaves' file stems, oldest first.
pub const V1_SESSION_NAMES: [&str; 9] = [
    "sudoku-0fb6a154030775e0",
    "sudoku-261d1e7c82a82487",
    "sudoku-d88ae67c925440f0",
    "queens-3a8c8b74909beb66",
    "queens-763f85a5afe9dd14",
    "sudoku-c6ac798c2edee5d7",
    "sudoku-7c1c7546bf01d5ee",
    "sudoku-ef45d134a220e6fa",
    "sudoku-87c4e8d49a77a67d",
];

/// Creates `root/state` and `root/files` as the released program would have left them there.
pub fn install_v1_state(root: &Path) {
    let fixture_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let quoted_root = serde_json::to_string(root).unwrap();
    for name in ["state", "files"] {
        copy_directory(
            &fixture_directory.join(name),
            &root.join(name),
            quoted_root.trim_matches('"'),
        );
    }
    let mut modified = SystemTime::now() - Duration::from_hours(1);
    for name in V1_SESSION_NAMES {
        let path = root.join(format!("state/boards/{name}.jsonl"));
        File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(modified)
            .unwrap();
        modified += Duration::from_mins(1);
    }
}

fn copy_directory(source: &Path, destination: &Path, escaped_root: &str) {
    fs::create_dir_all(destination).unwrap();
    for entry in fs::read_dir(source).unwrap() {
        let entry = entry.unwrap();
        let target = destination.join(entry.file_name());
        if entry.path().is_dir() {
            copy_directory(&entry.path(), &target, escaped_root);
        } else {
            let text = fs::read_to_string(entry.path()).unwrap();
            fs::write(target, text.replace(ORIGINAL_ROOT, escaped_root)).unwrap();
        }
    }
}
