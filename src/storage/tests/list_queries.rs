//! The stored search text, filters and order of lists.

use strum::VariantArray;
use tempfile::tempdir;

use super::*;
use crate::collection::{CollectionQuery, PlayFilter, RecordFilter, SortKey};
use crate::storage::list_queries::MAX_LIST_COUNT;

fn create_search(text: &str) -> CollectionQuery {
    CollectionQuery {
        search_text: text.to_owned(),
        ..CollectionQuery::default()
    }
}

fn create_request(list_path: &str, query: CollectionQuery) -> StorageRequest {
    let list_path = list_path.into();
    StorageRequest::SaveQuery { list_path, query }
}

fn read_query(writer: &mut AutosaveWriter, list_path: &str) -> CollectionQuery {
    match writer
        .handle_request(StorageRequest::ReadListState(list_path.into()))
        .pop()
    {
        Some(StorageResponse::ListState { state, .. }) => state.query,
        other => panic!("unexpected response {other:?}"),
    }
}

fn read_query_after_restart(state_directory: &Path, list_path: &str) -> CollectionQuery {
    read_query(&mut AutosaveWriter::open(state_directory).0, list_path)
}

#[test]
fn every_filter_and_order_is_read_back() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    for (index, filter) in RecordFilter::iter().enumerate() {
        let query = CollectionQuery {
            search_text: "\"Día\"".to_owned(),
            filter,
            play_filter: PlayFilter::VARIANTS[index % PlayFilter::VARIANTS.len()],
            sort_key: SortKey::VARIANTS[index % SortKey::VARIANTS.len()],
            is_reversed: index % 2 == 0,
        };
        write_now(&mut writer, create_request("a.txt", query.clone()));
        assert_eq!(read_query_after_restart(directory.path(), "a.txt"), query);
    }
}

#[test]
fn query_is_read_back_before_it_is_flushed() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    writer.handle_request(create_request("a.txt", create_search("a")));
    assert_eq!(read_query(&mut writer, "a.txt"), create_search("a"));
}

#[test]
fn window_retains_the_queries_of_another() {
    let directory = tempdir().unwrap();
    let [mut first, mut second] = std::array::from_fn(|_| AutosaveWriter::open(directory.path()).0);
    write_now(&mut first, create_request("a.txt", create_search("old")));
    write_now(&mut second, create_request("a.txt", create_search("new")));
    write_now(&mut first, create_request("b.txt", create_search("b")));
    assert_eq!(
        read_query_after_restart(directory.path(), "a.txt"),
        create_search("new")
    );
}

#[test]
fn oldest_query_is_dropped_at_the_limit() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    write_now(&mut writer, create_request("oldest", create_search("a")));
    for number in 0..MAX_LIST_COUNT {
        writer.handle_request(create_request(&number.to_string(), create_search("a")));
    }
    writer.flush();
    assert_eq!(
        read_query(&mut writer, "oldest"),
        CollectionQuery::default()
    );
    assert_eq!(read_query(&mut writer, "0"), create_search("a"));
}

#[test]
fn damaged_file_counts_as_empty_and_is_replaced() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("list-queries-1.json"), "[{\"list").unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    assert_eq!(read_query(&mut writer, "a.txt"), CollectionQuery::default());
    write_now(&mut writer, create_request("a.txt", create_search("a")));
    assert_eq!(
        read_query_after_restart(directory.path(), "a.txt"),
        create_search("a")
    );
}

#[test]
fn queries_are_rewritten_in_a_deleted_directory() {
    let directory = tempdir().unwrap();
    let (mut writer, _) = AutosaveWriter::open(directory.path());
    write_now(&mut writer, create_request("a.txt", create_search("a")));
    fs::remove_dir_all(directory.path()).unwrap();
    writer.flush();
    assert_eq!(
        read_query_after_restart(directory.path(), "a.txt"),
        create_search("a")
    );
}
