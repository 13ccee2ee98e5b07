//! The query and the results of a list, across restarts and changes of its file.

use super::driver::TestWorkspace;
use crate::app::Command;
use crate::app::collection::{CollectionCommand, CollectionState};
use crate::collection::{AnalysisDepth, CollectionQuery, PlayFilter, RecordFilter, SortKey};
use crate::sudoku::solver::Verdict;
use crate::test_support::collection::{AMBIGUOUS, UNSOLVABLE};
use crate::test_support::sudoku::EASY_PUZZLE;

fn get_list(driver: &TestWorkspace) -> &CollectionState {
    driver.workspace.active_collection().unwrap()
}

fn create_query() -> CollectionQuery {
    CollectionQuery {
        search_text: "2".to_owned(),
        filter: RecordFilter::Broken,
        play_filter: PlayFilter::Unsolved,
        sort_key: SortKey::ClueCount,
        is_reversed: true,
    }
}

fn create_workspace_with_query() -> TestWorkspace {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("a.txt", &[EASY_PUZZLE, AMBIGUOUS])
        .send(CollectionCommand::SetQuery(create_query()));
    driver
}

#[test]
fn query_returns_after_a_restart() {
    let driver = create_workspace_with_query().restart();
    assert_eq!(*get_list(&driver).query(), create_query());
    assert_eq!(get_list(&driver).get_record_index(0), 1);
}

#[test]
fn each_list_has_its_own_query() {
    let mut driver = create_workspace_with_query();
    driver.open_lines("b.txt", &[EASY_PUZZLE, AMBIGUOUS]);
    assert_eq!(*get_list(&driver).query(), CollectionQuery::default());
    driver.send(Command::OpenFile(driver.resolve_path("a.txt")));
    assert_eq!(*get_list(&driver).query(), create_query());
}

#[test]
fn results_follow_their_puzzles_when_the_file_is_rewritten() {
    let mut driver = TestWorkspace::new();
    driver
        .open_lines("a.txt", &[UNSOLVABLE, EASY_PUZZLE, AMBIGUOUS])
        .send(CollectionCommand::AnalyzeAll(AnalysisDepth::Ratings));
    let rating = get_list(&driver).get_analysis(1).rating.unwrap();
    let mut driver = driver.restart();
    let changed_puzzle = EASY_PUZZLE.replacen("53..", "53.6", 1);
    driver.open_lines(
        "a.txt",
        &[UNSOLVABLE, AMBIGUOUS, &changed_puzzle, EASY_PUZZLE],
    );
    // No row is reported as visible, so only the first record is previewed.
    let [moved, changed, last] = [1, 2, 3].map(|index| get_list(&driver).get_analysis(index));
    assert_eq!(moved.verdict, Some(Verdict::Multiple));
    assert_eq!(changed.verdict, None);
    assert_eq!(last.rating, Some(rating));
}
