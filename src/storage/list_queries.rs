//! The search text, filters and order of the lists in which they were most recently changed.
//!
//! They hold no work, so a damaged file counts as empty and a failed write is not reported.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::collection::{CollectionQuery, PlayFilter, RecordFilter, SortKey, compute_fnv1a};
use crate::formats::output::write_atomically;

/// The name has the version of the layout, so that each release reads and replaces only a layout that it knows.
const FILE_NAME: &str = "list-queries-1.json";
pub(super) const MAX_LIST_COUNT: usize = 200;

/// One element of the file's array. The serialized names must not change.
#[derive(Clone, Serialize, Deserialize)]
struct StoredQuery {
    /// The hash of the list's path, which need not be valid UTF-8.
    list: String,
    search: String,
    filter: String,
    play_filter: String,
    sort: String,
    reversed: bool,
}

impl StoredQuery {
    fn new(list_path: &Path, query: &CollectionQuery) -> Self {
        Self {
            list: compute_list_key(list_path),
            search: query.search_text.clone(),
            filter: get_filter_name(query.filter).to_owned(),
            play_filter: get_play_filter_name(query.play_filter).to_owned(),
            sort: get_sort_name(query.sort_key).to_owned(),
            reversed: query.is_reversed,
        }
    }

    /// Returns the query, with the default in place of an unknown name.
    fn to_query(&self) -> CollectionQuery {
        let play_filters = PlayFilter::VARIANTS.iter().copied();
        let sort_keys = SortKey::VARIANTS.iter().copied();
        CollectionQuery {
            search_text: self.search.clone(),
            filter: find_by_name(RecordFilter::iter(), get_filter_name, &self.filter),
            play_filter: find_by_name(play_filters, get_play_filter_name, &self.play_filter),
            sort_key: find_by_name(sort_keys, get_sort_name, &self.sort),
            is_reversed: self.reversed,
        }
    }
}

fn compute_list_key(list_path: &Path) -> String {
    let hash = compute_fnv1a(list_path.as_os_str().as_encoded_bytes());
    format!("{hash:016x}")
}

fn find_by_name<T: Copy + Default>(
    mut values: impl Iterator<Item = T>,
    get_name: fn(T) -> &'static str,
    name: &str,
) -> T {
    values
        .find(|&value| get_name(value) == name)
        .unwrap_or_default()
}

fn get_filter_name(filter: RecordFilter) -> &'static str {
    match filter {
        RecordFilter::All => "all",
        RecordFilter::Verdict(verdict) => verdict.into(),
        RecordFilter::Level(level) => level.into(),
        RecordFilter::Unreadable => "unreadable",
        RecordFilter::Broken => "broken",
    }
}

fn get_play_filter_name(filter: PlayFilter) -> &'static str {
    match filter {
        PlayFilter::All => "all",
        PlayFilter::Unsolved => "unsolved",
        PlayFilter::Started => "started",
    }
}

fn get_sort_name(sort_key: SortKey) -> &'static str {
    match sort_key {
        SortKey::FileOrder => "file",
        SortKey::Label => "label",
        SortKey::ClueCount => "clues",
        SortKey::Verdict => "verdict",
        SortKey::Rating => "rating",
    }
}

/// Moves `query` to the front of `queries`, in place of any other of the same list.
fn insert_query(queries: &mut Vec<StoredQuery>, query: StoredQuery) {
    queries.retain(|other| other.list != query.list);
    queries.insert(0, query);
    queries.truncate(MAX_LIST_COUNT);
}

/// Reads and writes the file on behalf of one window. Every sequence of queries is newest first.
pub(super) struct QueryStore {
    state_directory: PathBuf,
    pending: Vec<StoredQuery>,
    /// What this window last wrote, from which a deleted file is recreated.
    written: Vec<StoredQuery>,
}

impl QueryStore {
    pub fn new(state_directory: &Path) -> Self {
        Self {
            state_directory: state_directory.to_owned(),
            pending: Vec::new(),
            written: Vec::new(),
        }
    }

    fn read_file(&self) -> Vec<StoredQuery> {
        match fs::read(self.state_directory.join(FILE_NAME)) {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or_default(),
            Err(_) => self.written.clone(),
        }
    }

    /// Returns the latest query of the list at `list_path`, or the default.
    pub fn read_query(&self, list_path: &Path) -> CollectionQuery {
        let key = compute_list_key(list_path);
        let stored_queries = self.read_file();
        let mut queries = self.pending.iter().chain(&stored_queries);
        queries
            .find(|query| query.list == key)
            .map_or_default(StoredQuery::to_query)
    }

    pub fn queue_query(&mut self, list_path: &Path, query: &CollectionQuery) {
        insert_query(&mut self.pending, StoredQuery::new(list_path, query));
    }

    /// Merges the queued queries into the file, which another window may have changed. They stay queued on failure.
    pub fn flush(&mut self) -> io::Result<()> {
        let path = self.state_directory.join(FILE_NAME);
        if self.pending.is_empty() && (self.written.is_empty() || path.exists()) {
            return Ok(());
        }
        let mut queries = self.read_file();
        for query in self.pending.iter().rev() {
            insert_query(&mut queries, query.clone());
        }
        let bytes = serde_json::to_vec_pretty(&queries)?;
        fs::create_dir_all(&self.state_directory)?;
        write_atomically(&path, |file| file.write_all(&bytes))?;
        self.pending.clear();
        self.written = queries;
        Ok(())
    }
}
