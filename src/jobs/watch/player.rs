//! Steps through textbook searches at the speed that the window requests.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::subject::AnySubject;
use crate::jobs::JobContext;
use crate::search::Interrupted;
use crate::search::backtrack::Algorithm;
use crate::search::trace::{Frame, StopCondition, TracedSearch};

/// The target interval between updates during a run.
const UPDATE_INTERVAL: Duration = Duration::from_millis(16);
/// The maximum number of steps between reads of the clock.
const STEPS_PER_CLOCK_CHECK: u64 = 4096;

/// The speed of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// A positive rate.
    StepsPerSecond(f64),
    Unlimited,
}

/// A command for [`run_player`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayerCommand {
    /// Runs each search until it meets `stop_condition` or is finished.
    Run {
        speed: Speed,
        stop_condition: StopCondition,
    },
    /// Changes the speed of the current run.
    SetSpeed(Speed),
    /// Ends the current run, as do the following commands.
    Pause,
    StepForward,
    StepBack,
    /// Rewinds to the initial state.
    Restart,
}

/// An update of [`run_player`].
#[derive(Debug, Default)]
pub struct PlayerUpdate {
    /// The current step of each search.
    pub frames: Vec<Frame>,
    /// True if a run is in progress.
    pub is_playing: bool,
}

/// Searches `subject` with each of `algorithms` in lockstep, and executes `commands` until their sender is dropped.
pub fn run_player(
    subject: &AnySubject,
    algorithms: &[Algorithm],
    commands: &Receiver<PlayerCommand>,
    job: &JobContext<PlayerUpdate>,
) -> Result<(), Interrupted> {
    let mut player = Player::new(subject, algorithms);
    loop {
        job.token().check()?;
        job.send(player.create_update());
        match commands.recv_timeout(player.compute_timeout()) {
            Ok(command) => player.handle_command(command),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        for command in commands.try_iter() {
            player.handle_command(command);
        }
        player.take_due_steps(Instant::now());
    }
}

/// The state of a [`PlayerCommand::Run`].
struct Run {
    speed: Speed,
    stop_condition: StopCondition,
    /// The indices of the searches that have not stopped.
    active_indices: Vec<usize>,
    last_step_time: Instant,
    /// The steps, at most 1, that were due at `last_step_time` and have not been taken.
    pending_steps: f64,
}

pub(super) struct Player {
    searches: Vec<Box<dyn TracedSearch>>,
    run: Option<Run>,
}

impl Player {
    pub(super) fn new(subject: &AnySubject, algorithms: &[Algorithm]) -> Self {
        let searches = algorithms
            .iter()
            .map(|&algorithm| subject.create_trace(algorithm));
        Self {
            searches: searches.collect(),
            run: None,
        }
    }

    pub(super) fn create_update(&self) -> PlayerUpdate {
        let frames = self.searches.iter().map(|search| search.capture_frame());
        PlayerUpdate {
            frames: frames.collect(),
            is_playing: self.run.is_some(),
        }
    }

    /// Returns how long to wait for a command before the next step is due.
    fn compute_timeout(&self) -> Duration {
        let Some(run) = &self.run else {
            return Duration::MAX;
        };
        match run.speed {
            Speed::StepsPerSecond(rate) => {
                UPDATE_INTERVAL.max(Duration::from_secs_f64((1.0 - run.pending_steps) / rate))
            }
            Speed::Unlimited => Duration::ZERO,
        }
    }

    pub(super) fn handle_command(&mut self, command: PlayerCommand) {
        match command {
            PlayerCommand::Run {
                speed,
                stop_condition,
            } => {
                self.run = Some(Run {
                    speed,
                    stop_condition,
                    active_indices: (0..self.searches.len()).collect(),
                    last_step_time: Instant::now(),
                    pending_steps: 1.0,
                });
            }
            PlayerCommand::SetSpeed(speed) => {
                if let Some(run) = &mut self.run {
                    run.speed = speed;
                    run.last_step_time = Instant::now();
                }
            }
            PlayerCommand::Pause => self.run = None,
            PlayerCommand::StepForward => {
                self.pause_and_seek(|search| _ = search.run_steps(1, StopCondition::Solution));
            }
            PlayerCommand::StepBack => self
                .pause_and_seek(|search| search.rewind_to(search.step_count().saturating_sub(1))),
            PlayerCommand::Restart => self.pause_and_seek(|search| search.rewind_to(0)),
        }
    }

    fn pause_and_seek(&mut self, seek: impl Fn(&mut dyn TracedSearch)) {
        self.run = None;
        for search in &mut self.searches {
            seek(search.as_mut());
        }
    }

    /// Takes the steps that are due at `now`, for at most [`UPDATE_INTERVAL`]. Ends the run once every search stops.
    pub(super) fn take_due_steps(&mut self, now: Instant) {
        let Some(run) = &mut self.run else {
            return;
        };
        let due_steps = match run.speed {
            Speed::StepsPerSecond(rate) => {
                run.pending_steps + rate * (now - run.last_step_time).as_secs_f64()
            }
            Speed::Unlimited => f64::MAX,
        };
        run.last_step_time = now;
        run.pending_steps = due_steps.fract();
        let mut remaining_steps = due_steps as u64;
        while remaining_steps > 0
            && !run.active_indices.is_empty()
            && now.elapsed() < UPDATE_INTERVAL
        {
            let step_count = remaining_steps.min(STEPS_PER_CLOCK_CHECK);
            for index in std::mem::take(&mut run.active_indices) {
                let flow = self.searches[index].run_steps(step_count, run.stop_condition);
                if flow.is_continue() {
                    run.active_indices.push(index);
                }
            }
            remaining_steps -= step_count;
        }
        if run.active_indices.is_empty() {
            self.run = None;
        }
    }
}
