//! Stores pasted and generated lists, which have no file of their own.
//!
//! A list is stored as `lists/<hash of its text>/<its name>`, so storing it again creates no second copy.

use std::cmp::Reverse;
use std::fs::{self, DirEntry};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::collection::compute_fnv1a;
use crate::formats::output::write_atomically;

const LISTS_DIRECTORY: &str = "lists";

/// A list that is in no file yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedList {
    /// The path relative to the state directory.
    relative_path: PathBuf,
    text: Arc<str>,
}

/// A list in the state directory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredList {
    /// The list's file.
    pub path: PathBuf,
    /// The time at which it was last stored.
    pub modified: SystemTime,
}

impl UnsavedList {
    /// Returns a list that will be stored in a file called `name`. Importing `text` must yield its records.
    pub fn new(name: &str, text: &str) -> Self {
        let hash = format!("{:016x}", compute_fnv1a(text.as_bytes()));
        Self {
            relative_path: [LISTS_DIRECTORY, &hash, name].iter().collect(),
            text: text.into(),
        }
    }

    /// Returns the path at which the list is stored in `state_directory`.
    pub fn path_in(&self, state_directory: &Path) -> PathBuf {
        state_directory.join(&self.relative_path)
    }

    pub(super) fn write_file(&self, state_directory: &Path) -> io::Result<()> {
        let path = self.path_in(state_directory);
        fs::create_dir_all(path.parent().unwrap_or(state_directory))?;
        write_atomically(&path, |file| file.write_all(self.text.as_bytes()))
    }
}

/// Iterates over the readable entries of `directory`, which need not exist.
pub(super) fn iter_entries(directory: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(directory).into_iter().flatten().flatten()
}

/// Returns the lists in `state_directory`, newest first.
pub(super) fn find_stored_lists(state_directory: &Path) -> Vec<StoredList> {
    let mut lists: Vec<StoredList> = iter_entries(&state_directory.join(LISTS_DIRECTORY))
        .flat_map(|directory| iter_entries(&directory.path()))
        // A process that is killed during a write leaves a hidden temporary file.
        .filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."))
        .filter_map(|file| {
            Some(StoredList {
                path: file.path(),
                modified: file.metadata().ok()?.modified().ok()?,
            })
        })
        .collect();
    lists.sort_by_key(|list| Reverse(list.modified));
    lists
}
