//! Tests of the Watch tab's state and wording, without a window.

use std::fmt::Write;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use strum::VariantArray;

use super::{
    DescribeSearch, Playback, WatchCommand, WatchMode, WatchState, describe_step,
    list_pseudocode_lines,
};
use crate::app::{AnyEditor, AppContext};
use crate::game::{QueensSession, Session, SudokuSession};
use crate::grid::Geometry;
use crate::jobs::JobRunner;
use crate::jobs::watch::Subject;
use crate::search::backtrack::Algorithm;
use crate::search::trace::{MAX_VALUES, StopCondition};
use crate::storage::Preferences;
use crate::sudoku::Rules;

/// Only a failing test waits this long.
const UPDATE_TIMEOUT: Duration = Duration::from_mins(1);

/// The player blocks while it waits for commands, so it needs a thread and cannot be a deferred job.
struct Fixture {
    state: WatchState,
    context: AppContext,
    wake_receiver: Receiver<()>,
}

impl Fixture {
    fn new(size: usize) -> Self {
        let (wake_sender, wake_receiver) = channel();
        let runner = JobRunner::new(move || _ = wake_sender.send(()));
        let context = AppContext::new(runner, Preferences::default());
        let mut fixture = Self {
            state: WatchState::default(),
            context,
            wake_receiver,
        };
        fixture.show_queens_board(size);
        fixture
    }

    fn show_queens_board(&mut self, size: usize) {
        self.synchronize_with_queens_board(size);
        self.wait_until_idle();
    }

    fn synchronize_with_queens_board(&mut self, size: usize) {
        let mut editor_context = AppContext::new(JobRunner::deferred(), Preferences::default());
        let session = QueensSession::blank(Geometry::new(size));
        let editor = AnyEditor::new(session.into(), None, &mut editor_context);
        self.state.synchronize(Some(&editor), &mut self.context);
    }

    fn wait_until(&mut self, predicate: impl Fn(&Self) -> bool) {
        while !predicate(self) {
            self.wake_receiver.recv_timeout(UPDATE_TIMEOUT).unwrap();
            self.state.poll_jobs(&mut self.context);
        }
    }

    fn wait_until_idle(&mut self) {
        self.wait_until(|fixture| !fixture.state.is_busy() && !fixture.context.jobs.is_busy());
    }

    fn run_command(&mut self, command: WatchCommand) {
        self.state.handle_command(command, &mut self.context);
        self.wait_until_idle();
    }

    fn playback(&self) -> &Playback {
        self.state.playback().unwrap()
    }

    fn step_count(&self) -> u64 {
        self.playback().frames()[0].statistics.counts.steps
    }
}

#[test]
fn unchanged_board_keeps_the_search() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(WatchCommand::StepForward);
    fixture.show_queens_board(8);
    assert_eq!(fixture.step_count(), 1);
}

#[test]
fn changed_board_restarts_the_search_in_the_same_mode() {
    let mut fixture = Fixture::new(8);
    let mode = WatchMode::Single(Algorithm::FewestCandidates);
    fixture.run_command(WatchCommand::SetMode(mode));
    fixture.run_command(WatchCommand::StepForward);
    fixture.show_queens_board(6);
    assert_eq!(fixture.step_count(), 0);
    assert_eq!(fixture.playback().mode(), mode);
}

#[test]
fn selecting_the_current_mode_keeps_the_search() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(WatchCommand::StepForward);
    fixture.run_command(WatchCommand::SetMode(fixture.playback().mode()));
    assert_eq!(fixture.step_count(), 1);
}

#[test]
fn compare_has_two_searches_and_three_timings() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(WatchCommand::SetMode(WatchMode::Compare));
    assert_eq!(fixture.playback().frames().len(), 2);
    assert_eq!(fixture.playback().timings().len(), 3);
}

#[test]
fn hiding_the_tab_pauses_the_search() {
    // Backtracking takes far longer than the timeout to solve this size, so only a pause ends the run.
    let mut fixture = Fixture::new(MAX_VALUES);
    fixture
        .state
        .handle_command(WatchCommand::TogglePlayback, &mut fixture.context);
    fixture.wait_until(|fixture| fixture.playback().is_playing());
    fixture.state.synchronize(None, &mut fixture.context);
    fixture.wait_until_idle();
    assert_eq!(
        fixture.playback().frames()[0].statistics.counts.solutions,
        0
    );
}

#[test]
fn unfinished_timing_runs_only_while_the_tab_is_shown() {
    // Backtracking takes far longer than the timeout to solve this size.
    let mut fixture = Fixture::new(MAX_VALUES);
    let command = WatchCommand::SetMode(WatchMode::Compare);
    fixture.state.handle_command(command, &mut fixture.context);
    fixture.state.synchronize(None, &mut fixture.context);
    fixture.wait_until_idle();
    assert!(fixture.playback().timings().is_empty());

    fixture.synchronize_with_queens_board(MAX_VALUES);
    fixture.wait_until(|fixture| !fixture.playback().timings().is_empty());
    assert!(fixture.context.jobs.is_busy());
}

#[test]
fn hiding_the_tab_keeps_finished_timings() {
    let mut fixture = Fixture::new(8);
    fixture.run_command(WatchCommand::SetMode(WatchMode::Compare));
    fixture.state.synchronize(None, &mut fixture.context);
    fixture.synchronize_with_queens_board(8);
    assert_eq!(fixture.playback().timings().len(), 3);
}

#[test]
fn board_above_the_size_limit_has_no_search() {
    let mut fixture = Fixture::new(8);
    fixture.show_queens_board(MAX_VALUES + 1);
    assert!(fixture.state.playback().is_none());
}

/// Returns each algorithm's pseudocode, then each kind of sentence in its first `step_count` steps, with its line.
fn format_transcript<P: DescribeSearch>(session: &Session<P>, step_count: usize) -> String {
    let subject = Subject::from_session(session).unwrap();
    let mut transcript = String::new();
    for &algorithm in Algorithm::VARIANTS {
        let mut search = P::create_trace(&subject.puzzle, algorithm);
        writeln!(transcript, "# {algorithm:?}").unwrap();
        for line in list_pseudocode_lines(&subject, algorithm, &search.capture_frame()) {
            let indent = if line.is_indented { "    " } else { "" };
            writeln!(transcript, "{indent}{}", line.text).unwrap();
        }
        let mut seen_patterns = Vec::new();
        for _ in 0..step_count {
            let frame = search.capture_frame();
            let sentence = describe_step(&subject, &session.options, &frame);
            let pattern = sentence.replace(|character: char| character.is_ascii_digit(), "");
            if !seen_patterns.contains(&pattern) {
                seen_patterns.push(pattern);
                let lines = list_pseudocode_lines(&subject, algorithm, &frame);
                let current_line = lines.iter().position(|line| line.is_current);
                writeln!(transcript, "{current_line:?} {sentence}").unwrap();
            }
            _ = search.run_steps(1, StopCondition::Solution);
        }
    }
    transcript
}

#[test]
fn queens_search_is_described() {
    insta::assert_snapshot!(format_transcript(
        &QueensSession::blank(Geometry::new(4)),
        150
    ));
}

#[test]
fn sudoku_search_is_described() {
    let session = SudokuSession::blank(Rules::from_side(4).unwrap().clone());
    insta::assert_snapshot!(format_transcript(&session, 100));
}
