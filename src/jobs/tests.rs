use std::assert_matches;
use std::sync::mpsc::channel;

use super::runner::JobError;
use super::sudoku::{AnalysisUpdate, DiagnosisPolicy, analyze_puzzle};
use super::{JobHandle, JobOptions, JobRunner};
use crate::sudoku::{Puzzle, Rules};
use crate::test_support::sudoku::parse_grid;

fn spawn_sender(runner: &mut JobRunner, options: JobOptions, value: u8) -> JobHandle<u8> {
    runner.spawn(options, move |job| {
        job.send(value);
        Ok(())
    })
}

#[test]
fn job_runs_until_its_updates_are_received() {
    let mut runner = JobRunner::deferred();
    let mut handle = spawn_sender(&mut runner, JobOptions::hidden(), 7);
    runner.run_deferred_jobs();
    assert!(handle.is_running() && runner.is_busy());
    assert_eq!([handle.try_recv(), handle.try_recv()], [Some(7), None]);
    assert!(!handle.is_running() && !runner.is_busy());
}

#[test]
fn job_cancelled_from_the_status_line_delivers_nothing() {
    let mut runner = JobRunner::deferred();
    let mut handle = spawn_sender(&mut runner, JobOptions::visible("Working".to_owned()), 7);
    runner.run_deferred_jobs();
    runner.iter_visible_jobs().next().unwrap().token.cancel();
    assert_eq!(handle.try_recv(), None);
}

#[test]
fn hidden_job_is_not_listed() {
    let mut runner = JobRunner::deferred();
    let _handle = spawn_sender(&mut runner, JobOptions::hidden(), 7);
    assert_eq!(runner.iter_visible_jobs().count(), 0);
}

#[test]
fn service_does_not_make_the_runner_busy() {
    let mut runner = JobRunner::deferred();
    let handle = spawn_sender(&mut runner, JobOptions::service(), 7);
    assert!(handle.is_running() && !runner.is_busy());
}

#[test]
fn dropping_the_handle_stops_a_job_that_is_blocked_on_sending() {
    let (end_sender, end_receiver) = channel();
    let mut runner = JobRunner::new(|| {});
    let handle = runner.spawn(JobOptions::hidden(), move |job| {
        while job.token().check().is_ok() {
            job.send(());
        }
        end_sender.send(()).unwrap();
        Ok(())
    });
    drop(handle);
    assert_eq!(end_receiver.recv(), Ok(()));
}

#[test]
fn panic_becomes_an_error_and_wakes_the_window() {
    let (wake_sender, wake_receiver) = channel();
    let mut runner = JobRunner::new(move || _ = wake_sender.send(()));
    let _handle: JobHandle<()> = runner.spawn(JobOptions::hidden(), |_| panic!("index 3"));
    wake_receiver.recv().unwrap();
    assert_matches!(runner.try_recv_error(), Some(JobError::Panic(Some(cause))) if cause == "index 3");
}

#[test]
fn analysis_of_a_large_grid_sends_the_conflict_before_the_complete_diagnosis() {
    let clues = parse_grid(&format!("{:.<100}", "55"));
    let puzzle = Puzzle::new(Rules::from_side(10).unwrap().clone(), clues).unwrap();
    let mut runner = JobRunner::deferred();
    let mut handle = runner.spawn(JobOptions::hidden(), move |job| {
        analyze_puzzle(puzzle.as_ref(), DiagnosisPolicy::Always, job)
    });
    runner.run_deferred_jobs();
    let mut results = Vec::new();
    while let Some(update) = handle.try_recv() {
        if let AnalysisUpdate::Diagnosed(diagnosis) = update {
            results.push((diagnosis.conflict_clues().len(), diagnosis.is_complete));
        }
    }
    assert_eq!(results, [(2, false), (2, true)]);
}
