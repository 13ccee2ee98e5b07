//! The filters by progress, and the next unsolved record.

use super::*;
use crate::collection::PlayFilter;
use crate::test_support::sudoku::HARDEST_PUZZLE;

impl TestList {
    fn set_play_filter(&mut self, play_filter: PlayFilter) {
        self.set_query(CollectionQuery {
            play_filter,
            ..CollectionQuery::default()
        });
    }
}

/// Returns a list whose records are solved, filled by Solve, unreadable, started and untouched, in that order.
fn create_played_list() -> TestList {
    let mut list = TestList::new(&[
        EASY_PUZZLE,
        HARDEST_PUZZLE,
        UNREADABLE,
        AMBIGUOUS,
        UNSOLVABLE,
    ]);
    list.play_record(0, enter_solution);
    list.play_record(1, show_solution);
    list.play_record(3, |session| enter_digit(session, 4));
    list
}

#[test]
fn unsolved_filter_includes_what_solve_filled() {
    let mut list = create_played_list();
    list.set_play_filter(PlayFilter::Unsolved);
    assert_eq!(list.get_record_indices(), [1, 3, 4]);
}

#[test]
fn started_filter_lists_only_unfinished_work() {
    let mut list = create_played_list();
    list.set_play_filter(PlayFilter::Started);
    assert_eq!(list.get_record_indices(), [3]);
}

#[test]
fn play_filter_combines_with_the_other_filter() {
    let mut list = create_played_list();
    list.set_query(CollectionQuery {
        filter: RecordFilter::Verdict(Verdict::Unique),
        play_filter: PlayFilter::Unsolved,
        ..CollectionQuery::default()
    });
    assert_eq!(list.get_record_indices(), [1]);
}

#[test]
fn finished_puzzle_keeps_its_row_until_the_query_changes() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE, HARDEST_PUZZLE]);
    list.set_play_filter(PlayFilter::Unsolved);
    list.play_record(1, enter_solution);
    // This runs the query again, as the work of another window does.
    list.state.apply_stored_progress(Vec::new());
    list.run_jobs();
    assert_eq!(list.state.step_selection(1), Some(2));
    list.play_record(2, |session| session);
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [0, 1, 2]);
    list.set_play_filter(PlayFilter::Unsolved);
    assert_eq!(list.get_record_indices(), [0, 2]);
}

#[test]
fn first_move_adds_a_row_under_the_started_filter() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE]);
    list.set_play_filter(PlayFilter::Started);
    list.play_record(1, |session| enter_digit(session, 4));
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [1]);
}

#[test]
fn play_filter_follows_stored_progress() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE]);
    list.set_play_filter(PlayFilter::Started);
    let requested = list.list_stored(&[create_stored_snapshot(EASY_PUZZLE, 2)]);
    list.state.apply_stored_progress(requested);
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [1]);
}

#[test]
fn next_unsolved_record_skips_unreadable_and_solved_ones_and_wraps() {
    let mut list = create_played_list();
    for (selected_index, expected) in [(0, 1), (1, 3), (3, 4), (4, 1)] {
        list.state.select_record(selected_index);
        assert_eq!(list.state.find_next_unsolved(), Some(expected));
    }
}

#[test]
fn next_unsolved_record_follows_the_filter_and_the_order() {
    let mut list = TestList::new(&[UNSOLVABLE, EASY_PUZZLE, AMBIGUOUS]);
    list.set_query(CollectionQuery {
        filter: RecordFilter::Broken,
        is_reversed: true,
        ..CollectionQuery::default()
    });
    assert_eq!(list.state.find_next_unsolved(), Some(2));
    list.state.select_record(2);
    assert_eq!(list.state.find_next_unsolved(), Some(0));
}

#[test]
fn selected_record_is_not_its_own_next() {
    let mut list = TestList::new(&[EASY_PUZZLE, HARDEST_PUZZLE]);
    list.play_record(0, enter_solution);
    list.play_record(1, |session| session);
    assert_eq!(list.state.find_next_unsolved(), None);
}
