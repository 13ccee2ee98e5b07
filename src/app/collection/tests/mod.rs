mod play_filter;
mod stored_state;

use std::time::SystemTime;

use super::*;
use crate::app::AppContext;
use crate::collection::{
    AnalysisDepth, CollectionQuery, IncompleteReason, ProgressStatus, RecordFilter,
};
use crate::formats::native;
use crate::game::{PuzzleKind, SudokuSession};
use crate::jobs::open::OpenUpdate;
use crate::jobs::{JobOptions, JobRunner};
use crate::storage::{
    ListOrigin, Preferences, SessionHeader, SessionSnapshot, StoredListState, StoredSession,
};
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;
use crate::test_support::collection::*;
use crate::test_support::sudoku::EASY_PUZZLE;

struct TestList {
    state: CollectionState,
    context: AppContext,
}

impl TestList {
    /// Returns a loaded list of `lines`, with no stored sessions.
    fn new(lines: &[&str]) -> Self {
        let mut list = Self::without_stored_state(lines);
        list.state.apply_stored_state(StoredListState::default());
        list.run_jobs();
        list
    }

    /// Returns a loaded list of `lines` that is waiting for its stored query and results.
    fn without_stored_state(lines: &[&str]) -> Self {
        let mut state =
            CollectionState::new("list.txt".into(), parse_list(&lines.join("\n")), None);
        state.set_stored_sessions(&[]);
        Self {
            state,
            context: AppContext::new(JobRunner::deferred(), Preferences::default()),
        }
    }

    /// Returns a list of `lines` whose loader has yet to deliver `later_lines`.
    fn with_loader(lines: &[&str], later_lines: &[&str]) -> Self {
        let mut context = AppContext::new(JobRunner::deferred(), Preferences::default());
        let batch = parse_list(&later_lines.join("\n"));
        let loader = context
            .jobs
            .spawn(JobOptions::visible(String::new()), |job| {
                job.send(OpenUpdate::ListBatch(batch));
                job.send(OpenUpdate::ListComplete);
                Ok(())
            });
        let mut state = CollectionState::new(
            "list.txt".into(),
            parse_list(&lines.join("\n")),
            Some(loader),
        );
        state.set_stored_sessions(&[]);
        state.apply_stored_state(StoredListState::default());
        Self { state, context }
    }

    fn run_jobs(&mut self) {
        self.state.poll_jobs(&mut self.context);
        while self.context.jobs.run_deferred_jobs() {
            self.state.poll_jobs(&mut self.context);
        }
    }

    fn cancel_visible_jobs(&self) {
        for job in self.context.jobs.iter_visible_jobs() {
            job.token.cancel();
        }
    }

    fn send_command(&mut self, command: CollectionCommand) {
        self.state.handle_command(command, &mut self.context);
    }

    /// Sets `query`, and runs the jobs that apply it.
    fn set_query(&mut self, query: CollectionQuery) {
        self.send_command(CollectionCommand::SetQuery(query));
        self.run_jobs();
    }

    fn set_filter(&mut self, filter: RecordFilter) {
        self.send_command(CollectionCommand::SetQuery(CollectionQuery {
            filter,
            ..CollectionQuery::default()
        }));
    }

    /// Puts the record at `index` on the board, after `edit`.
    fn play_record(
        &mut self,
        index: usize,
        edit: impl FnOnce(SudokuSession) -> SudokuSession,
    ) -> ListOrigin {
        let (session, origin) = self.state.open_record(index).unwrap();
        self.state
            .set_active_session(Some((&origin, edit(to_sudoku(session)).into())));
        origin
    }

    /// Lists `snapshots` as stored, newest first, and returns those that the list asks for.
    fn list_stored(&mut self, snapshots: &[SessionSnapshot]) -> Vec<SessionSnapshot> {
        let to_stored = |snapshot: &SessionSnapshot| StoredSession {
            header: snapshot.header.clone(),
            modified: SystemTime::now(),
        };
        self.state
            .set_stored_sessions(&Vec::from_iter(snapshots.iter().map(to_stored)));
        self.run_jobs();
        let ids = self.state.take_read_request().unwrap_or_default();
        snapshots
            .iter()
            .filter(|snapshot| ids.contains(&snapshot.header.id))
            .cloned()
            .collect()
    }

    fn get_record_indices(&self) -> Vec<usize> {
        (0..self.state.count_rows(ListScope::All))
            .map(|row| self.state.get_record_index(row))
            .collect()
    }

    /// Returns the player's digit in each exported row.
    fn export_digits(&self) -> Vec<u8> {
        let selection = self.state.to_selection(ListScope::All);
        selection
            .iter_sessions()
            .map(|session| get_entered_digit(&to_sudoku(session.unwrap())))
            .collect()
    }

    fn get_incomplete_reason(&self) -> Option<IncompleteReason> {
        self.state.to_selection(ListScope::All).incomplete_reason()
    }
}

/// Returns a session of `puzzle` in which `digit` was entered, from the second record of another list.
fn create_stored_snapshot(puzzle: &str, digit: u8) -> SessionSnapshot {
    let other_list = CollectionState::new(
        "other.txt".into(),
        parse_list(&format!("{EASY_PUZZLE}\n{puzzle}")),
        None,
    );
    let (session, origin) = other_list.open_record(1).unwrap();
    SessionSnapshot {
        header: SessionHeader {
            list_origin: Some(origin),
            ..SessionHeader::new(PuzzleKind::Sudoku)
        },
        session: enter_digit(to_sudoku(session), digit).into(),
    }
}

#[test]
fn first_readable_record_follows_an_unreadable_one() {
    let list = TestList::new(&[UNREADABLE, EASY_PUZZLE, AMBIGUOUS]);
    assert_eq!(list.state.find_first_readable(), 1);
    assert!(list.state.open_record(0).is_err());
}

#[test]
fn only_visible_records_are_previewed() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    list.send_command(CollectionCommand::SetVisibleRecords(vec![0]));
    list.run_jobs();
    assert!(list.state.get_analysis(0).rating.is_some());
    assert_eq!(list.state.get_analysis(1).verdict, None);
    assert!(!list.context.jobs.is_busy());
}

#[test]
fn solve_all_finds_every_verdict_and_reports_a_summary() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    list.send_command(CollectionCommand::AnalyzeAll(AnalysisDepth::Verdicts));
    list.run_jobs();
    assert_eq!(list.state.get_analysis(1).verdict, Some(Verdict::Multiple));
    assert!(list.context.status().is_some());
}

#[test]
fn filter_starts_the_analysis_that_it_needs() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE, UNSOLVABLE]);
    list.set_filter(RecordFilter::Level(Level::Easy));
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [1]);
    assert_eq!(list.get_incomplete_reason(), None);
}

#[test]
fn cancelled_analysis_leaves_the_list_incomplete() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE]);
    list.set_filter(RecordFilter::Level(Level::Easy));
    assert_eq!(list.state.find_stalled_reason(), None);
    list.cancel_visible_jobs();
    list.run_jobs();
    assert_eq!(
        list.state.find_stalled_reason(),
        Some(IncompleteReason::NotRated { remaining_count: 2 })
    );
}

#[test]
fn cancelled_query_leaves_the_list_incomplete() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE]);
    list.set_filter(RecordFilter::Unreadable);
    list.cancel_visible_jobs();
    list.run_jobs();
    assert_eq!(
        list.get_incomplete_reason(),
        Some(IncompleteReason::QueryPending)
    );
}

#[test]
fn cancelled_load_leaves_the_list_incomplete() {
    let mut list = TestList::with_loader(&[EASY_PUZZLE], &[AMBIGUOUS]);
    list.cancel_visible_jobs();
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [0]);
    assert_eq!(
        list.state.find_stalled_reason(),
        Some(IncompleteReason::NotLoaded)
    );
}

#[test]
fn query_covers_the_records_that_are_loaded_later() {
    let mut list = TestList::with_loader(&[EASY_PUZZLE], &[AMBIGUOUS, UNSOLVABLE]);
    list.set_filter(RecordFilter::Broken);
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [1, 2]);
}

#[test]
fn filter_follows_an_edit_in_every_identical_record() {
    let mut list = TestList::new(&[UNSOLVABLE, AMBIGUOUS, UNSOLVABLE]);
    list.set_filter(RecordFilter::Broken);
    list.run_jobs();
    list.play_record(0, correct_typo);
    list.run_jobs();
    assert_eq!(list.get_record_indices(), [1]);
}

#[test]
fn results_for_a_puzzle_that_was_edited_meanwhile_are_discarded() {
    let mut list = TestList::new(&[UNSOLVABLE, AMBIGUOUS]);
    list.send_command(CollectionCommand::SetVisibleRecords(vec![0]));
    list.send_command(CollectionCommand::AnalyzeAll(AnalysisDepth::Verdicts));
    list.context.jobs.run_deferred_jobs();
    list.play_record(0, correct_typo);
    list.state.poll_jobs(&mut list.context);
    assert_eq!(list.state.get_analysis(0).verdict, None);
    list.run_jobs();
    assert_eq!(list.state.get_analysis(0).verdict, Some(Verdict::Unique));
}

#[test]
fn stepping_and_scope_follow_the_filtered_rows() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE, UNSOLVABLE]);
    list.set_filter(RecordFilter::Broken);
    list.run_jobs();
    assert_eq!(list.state.step_selection(1), Some(0));
    list.state.select_record(0);
    assert_eq!(list.state.step_selection(-1), None);
    assert_eq!(list.state.step_selection(1), Some(2));
    assert_eq!(list.state.scroll_request().row, 1);
    list.state.select_record(2);
    assert_eq!(list.state.step_selection(1), None);
    assert_eq!(list.state.to_selection(ListScope::FromCurrent).len(), 1);
}

#[test]
fn selection_resets_to_the_record_on_the_board() {
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE, EASY_PUZZLE]);
    list.play_record(2, |session| session);
    list.state.select_record(0);
    list.state.reset_selection();
    assert_eq!(list.state.selected_index(), Some(2));
}

#[test]
fn progress_remains_after_the_board_is_replaced() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    let origin = list.play_record(0, |session| enter_digit(session, 4));
    list.state.set_active_session(None);
    assert_eq!(list.state.selected_index(), None);
    assert_eq!(list.export_digits(), [4, 0]);
    assert!(list.state.contains(&origin));
}

#[test]
fn reverted_title_is_no_longer_an_edit() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    list.play_record(0, |mut session| {
        session.metadata.title = Some("Mine".to_owned());
        session
    });
    assert_eq!(
        list.state.collection().get_status(0),
        Some(ProgressStatus::Edited)
    );
    list.play_record(0, |session| session);
    assert_eq!(list.state.collection().get_status(0), None);
}

#[test]
fn viewing_a_record_leaves_the_entries_of_an_identical_puzzle_in_the_file() {
    let [first, second] = [1, 2].map(|digit| {
        native::write_document(&enter_digit(parse_session(EASY_PUZZLE), digit).into())
    });
    let mut list = TestList::new(&[&first, &second]);
    list.play_record(0, |session| session);
    assert_eq!(list.export_digits(), [1, 2]);
}

#[test]
fn session_of_a_record_with_entries_applies_once_the_record_is_loaded() {
    let blank = native::write_document(&parse_session(EASY_PUZZLE).into());
    let attempt = native::write_document(&enter_digit(parse_session(EASY_PUZZLE), 1).into());
    let (session, origin) = TestList::new(&[&blank, &attempt])
        .state
        .open_record(1)
        .unwrap();
    let mut list = TestList::with_loader(&[&blank], &[&attempt]);
    list.state
        .set_active_session(Some((&origin, enter_digit(to_sudoku(session), 4).into())));
    list.state.set_active_session(None);
    list.run_jobs();
    assert_eq!(list.export_digits(), [0, 4]);
}

#[test]
fn active_record_is_selected_once_it_is_loaded() {
    let (session, origin) = TestList::new(&[EASY_PUZZLE, AMBIGUOUS, EASY_PUZZLE])
        .state
        .open_record(2)
        .unwrap();
    let mut list = TestList::with_loader(&[EASY_PUZZLE], &[AMBIGUOUS, EASY_PUZZLE]);
    list.state.set_active_session(Some((&origin, session)));
    assert_eq!(list.state.selected_index(), None);
    list.run_jobs();
    assert_eq!(list.state.selected_index(), Some(2));
    assert_eq!(list.state.scroll_request().row, 2);
}

#[test]
fn active_session_of_another_list_is_found_by_its_hash() {
    let (session, origin) = TestList::new(&[EASY_PUZZLE, AMBIGUOUS])
        .state
        .open_record(0)
        .unwrap();
    let mut list = TestList::new(&[AMBIGUOUS, UNSOLVABLE, EASY_PUZZLE]);
    list.state
        .set_active_session(Some((&origin, enter_digit(to_sudoku(session), 4).into())));
    list.run_jobs();
    assert_eq!(list.state.selected_index(), Some(2));
    assert_eq!(list.export_digits(), [0, 0, 4]);
}

#[test]
fn progress_of_a_board_that_is_replaced_before_matching_is_kept() {
    let (session, origin) = TestList::new(&[EASY_PUZZLE, AMBIGUOUS])
        .state
        .open_record(0)
        .unwrap();
    let mut list = TestList::new(&[AMBIGUOUS, EASY_PUZZLE]);
    list.state
        .set_active_session(Some((&origin, enter_digit(to_sudoku(session), 4).into())));
    list.play_record(0, |session| session);
    list.run_jobs();
    assert_eq!(list.export_digits(), [0, 4]);
    assert!(list.state.contains(&origin));
}

#[test]
fn only_the_newest_stored_session_of_each_listed_puzzle_is_read() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS, EASY_PUZZLE]);
    let stored = [(UNSOLVABLE, 1), (EASY_PUZZLE, 2), (EASY_PUZZLE, 4)]
        .map(|(puzzle, digit)| create_stored_snapshot(puzzle, digit));
    let requested = list.list_stored(&stored);
    assert_eq!(requested, stored[1..2]);
    assert_eq!(
        list.get_incomplete_reason(),
        Some(IncompleteReason::ProgressPending)
    );
    list.state.apply_stored_progress(requested);
    assert_eq!(list.export_digits(), [2, 0, 2]);
    assert_eq!(list.get_incomplete_reason(), None);
}

#[test]
fn stored_progress_does_not_replace_newer_work_on_the_board() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    let requested = list.list_stored(&[create_stored_snapshot(EASY_PUZZLE, 2)]);
    list.play_record(0, |session| enter_digit(session, 4));
    list.play_record(1, |session| session);
    list.state.apply_stored_progress(requested);
    assert_eq!(list.export_digits(), [4, 0]);
}

#[test]
fn unmodified_board_does_not_hide_stored_progress() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    list.play_record(0, |session| session);
    let requested = list.list_stored(&[create_stored_snapshot(EASY_PUZZLE, 2)]);
    list.state.apply_stored_progress(requested);
    list.play_record(0, |session| session);
    assert_eq!(list.export_digits(), [2, 0]);
}

#[test]
fn later_listing_brings_the_work_of_another_window() {
    let mut list = TestList::new(&[EASY_PUZZLE, AMBIGUOUS]);
    list.play_record(0, |session| enter_digit(session, 4));
    list.play_record(1, |session| session);
    let requested = list.list_stored(&[create_stored_snapshot(EASY_PUZZLE, 2)]);
    list.state.apply_stored_progress(requested);
    assert_eq!(list.export_digits(), [2, 0]);
}
