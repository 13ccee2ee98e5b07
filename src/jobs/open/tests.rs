use std::assert_matches;
use std::fs;

use super::*;
use crate::formats::native;
use crate::jobs::{JobOptions, JobRunner};
use crate::test_support::collection::{UNREADABLE, parse_session};
use crate::test_support::sudoku::EASY_PUZZLE;

fn run_job(
    job: impl FnOnce(&JobContext<OpenUpdate>) -> Result<(), Interrupted> + Send + 'static,
) -> Vec<OpenUpdate> {
    let mut runner = JobRunner::deferred();
    let mut handle = runner.spawn(JobOptions::hidden(), job);
    runner.run_deferred_jobs();
    std::iter::from_fn(|| handle.try_recv()).collect()
}

/// Opens a file called `tuesday.txt` that holds `content`.
fn open_content(content: &str) -> Vec<OpenUpdate> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("tuesday.txt");
    fs::write(&path, content).unwrap();
    run_job(move |context| open_file(&path, PuzzleKind::Sudoku, context))
}

#[test]
fn untitled_puzzle_gets_the_file_stem() {
    assert_matches!(
        &open_content(EASY_PUZZLE)[..],
        [OpenUpdate::Session { source: OpenSource::Imported(_), session }]
            if session.metadata().title.as_deref() == Some("tuesday")
    );
}

#[test]
fn queens_board_stays_untitled() {
    assert_matches!(
        &open_content(".Q..\n....\n....\n....\n")[..],
        [OpenUpdate::Session { session, .. }] if session.metadata().title.is_none()
    );
}

#[test]
fn native_document_can_be_saved_again() {
    assert_matches!(
        &open_content(&native::write_document(&parse_session(EASY_PUZZLE).into()))[..],
        [OpenUpdate::Session { source: OpenSource::Document(_), session }] if session.metadata().title.is_none()
    );
}

#[test]
fn file_without_a_readable_record_fails() {
    for content in [String::new(), format!("{UNREADABLE}\n{UNREADABLE}\n")] {
        assert_matches!(
            open_content(&content)[..],
            [OpenUpdate::Failed(OpenError::File { .. })]
        );
    }
}

#[test]
fn long_list_arrives_in_batches() {
    let updates = open_content(&format!("{EASY_PUZZLE}\n").repeat(20_000));
    assert_matches!(
        updates[..],
        [
            OpenUpdate::ListStarted {
                is_complete: false,
                ..
            },
            ..,
            OpenUpdate::ListComplete
        ]
    );
    let count_records = |update: &OpenUpdate| match update {
        OpenUpdate::ListStarted { batch, .. } | OpenUpdate::ListBatch(batch) => batch.len(),
        _ => 0,
    };
    assert_eq!(updates.iter().map(count_records).sum::<usize>(), 20_000);
}

#[test]
fn pasted_list_is_unsaved() {
    let text = format!("{EASY_PUZZLE}\n").repeat(2);
    assert_matches!(
        run_job(move |context| open_pasted_text(&text, PuzzleKind::Sudoku, context))[..],
        [OpenUpdate::ListStarted {
            source: OpenSource::Unsaved(_),
            is_complete: true,
            ..
        }]
    );
}

#[test]
fn missing_list_of_the_previous_run_is_unavailable() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("missing.txt");
    assert_matches!(
        run_job(move |context| reopen_list(&path, PuzzleKind::Sudoku, context))[..],
        [OpenUpdate::ListUnavailable(_)]
    );
}
