//! The state of the Watch tab, and the effect of each command.

use std::sync::mpsc::{Sender, channel};

use super::settings::{Settings, WatchMode, compute_speed};
use crate::app::{AnyEditor, AppContext, PuzzleEditor};
use crate::game::dispatch;
use crate::i18n::message;
use crate::jobs::watch::{
    self as jobs, AnySubject, PlayerCommand, PlayerUpdate, Speed, Subject, TimingResult,
};
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::search::backtrack::Algorithm;
use crate::search::trace::{Frame, StopCondition};

/// A command of the Watch tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WatchCommand {
    /// Selects the searches, which start again if they differ from the current ones.
    SetMode(WatchMode),
    /// Sets the argument of [`compute_speed`].
    SetSpeedExponent(f32),
    /// Pauses, or plays to the next solution at the selected speed.
    TogglePlayback,
    Pause,
    StepForward,
    StepBack,
    Restart,
    /// Runs at unlimited speed until the condition is met.
    SkipTo(StopCondition),
}

/// The searches of one subject in one mode, with their jobs. Dropping it stops the jobs.
pub struct Playback {
    subject: AnySubject,
    mode: WatchMode,
    command_sender: Sender<PlayerCommand>,
    player_job: JobHandle<PlayerUpdate>,
    last_update: PlayerUpdate,
    /// True from the start or from a command until the player's next update.
    is_awaiting_update: bool,
    timing_job: JobHandle<TimingResult>,
    timings: Vec<TimingResult>,
    /// True until the timing job starts, and again if hiding the tab cancelled it.
    is_timing_due: bool,
}

impl Playback {
    fn start(subject: AnySubject, mode: WatchMode, runner: &mut JobRunner) -> Self {
        let (command_sender, command_receiver) = channel();
        let played_subject = subject.clone();
        let player_job = runner.spawn(JobOptions::service(), move |job| {
            jobs::run_player(&played_subject, mode.algorithms(), &command_receiver, job)
        });
        let mut playback = Self {
            subject,
            mode,
            command_sender,
            player_job,
            last_update: PlayerUpdate::default(),
            is_awaiting_update: true,
            timing_job: JobHandle::default(),
            timings: Vec::new(),
            is_timing_due: mode == WatchMode::Compare,
        };
        playback.start_due_timing(runner);
        playback
    }

    fn start_due_timing(&mut self, runner: &mut JobRunner) {
        if !self.is_timing_due {
            return;
        }
        self.is_timing_due = false;
        self.timings.clear();
        let subject = self.subject.clone();
        let options = JobOptions::visible(message!("watch-job-timing"));
        self.timing_job = runner.spawn(options, move |job| jobs::time_algorithms(&subject, job));
    }

    /// Pauses the searches and cancels an unfinished timing, which could run for hours.
    fn suspend(&mut self) {
        if self.is_playing() && !self.is_awaiting_update {
            self.send_command(PlayerCommand::Pause);
        }
        if self.timing_job.is_running() {
            self.timing_job.cancel();
            self.is_timing_due = true;
        }
    }

    /// Returns the puzzle that is searched.
    pub fn subject(&self) -> &AnySubject {
        &self.subject
    }

    /// Returns the mode that the searches were started in.
    pub fn mode(&self) -> WatchMode {
        self.mode
    }

    /// Returns the current step of each search. It is empty until the player's first update.
    pub fn frames(&self) -> &[Frame] {
        &self.last_update.frames
    }

    /// Iterates over [`Self::frames`] with the algorithm of each.
    pub fn iter_searches(&self) -> impl Iterator<Item = (Algorithm, &Frame)> {
        self.mode.algorithms().iter().copied().zip(self.frames())
    }

    /// Returns true while the searches advance without further commands.
    pub fn is_playing(&self) -> bool {
        self.last_update.is_playing
    }

    /// Returns the timings that have arrived, in the order of measurement.
    pub fn timings(&self) -> &[TimingResult] {
        &self.timings
    }

    fn send_command(&mut self, command: PlayerCommand) {
        self.is_awaiting_update = self.command_sender.send(command).is_ok();
    }

    fn poll_jobs(&mut self) {
        while let Some(update) = self.player_job.try_recv() {
            self.last_update = update;
            self.is_awaiting_update = false;
        }
        while let Some(timing) = self.timing_job.try_recv() {
            self.timings.push(timing);
        }
    }
}

/// The state of the Watch tab, which all puzzle types share.
#[derive(Default)]
pub struct WatchState {
    settings: Settings,
    playback: Option<Playback>,
}

impl WatchState {
    /// Returns the selected argument of [`compute_speed`].
    pub fn speed_exponent(&self) -> f32 {
        self.settings.speed_exponent
    }

    /// Returns the searches, or `None` if the tab has not been shown or the board is too large.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// Returns true while the player is playing or has yet to answer a command.
    pub fn is_busy(&self) -> bool {
        self.playback
            .as_ref()
            .is_some_and(|playback| playback.is_playing() || playback.is_awaiting_update)
    }

    /// Restarts the searches if the puzzle of `editor` has changed. `None` means that the tab is hidden, and pauses them.
    pub fn synchronize(&mut self, editor: Option<&AnyEditor>, context: &mut AppContext) {
        let Some(editor) = editor else {
            if let Some(playback) = &mut self.playback {
                playback.suspend();
            }
            return;
        };
        let subject = dispatch!(AnyEditor, editor, editor => Subject::from_session(editor.session()).map(AnySubject::from));
        if subject.as_ref() != self.playback().map(Playback::subject) {
            let mode = self.settings.mode;
            self.playback =
                subject.map(|subject| Playback::start(subject, mode, &mut context.jobs));
        }
        if let Some(playback) = &mut self.playback {
            playback.start_due_timing(&mut context.jobs);
        }
    }

    /// Applies the pending updates of the jobs.
    pub fn poll_jobs(&mut self, _: &mut AppContext) {
        if let Some(playback) = &mut self.playback {
            playback.poll_jobs();
        }
    }

    /// Executes `command`.
    pub fn handle_command(&mut self, command: WatchCommand, context: &mut AppContext) {
        let player_command = match command {
            WatchCommand::SetMode(mode) => {
                self.set_mode(mode, context);
                return;
            }
            WatchCommand::SetSpeedExponent(exponent) => {
                self.settings.speed_exponent = exponent;
                PlayerCommand::SetSpeed(compute_speed(exponent))
            }
            WatchCommand::TogglePlayback if !self.playback().is_some_and(Playback::is_playing) => {
                PlayerCommand::Run {
                    speed: compute_speed(self.settings.speed_exponent),
                    stop_condition: StopCondition::Solution,
                }
            }
            WatchCommand::TogglePlayback | WatchCommand::Pause => PlayerCommand::Pause,
            WatchCommand::StepForward => PlayerCommand::StepForward,
            WatchCommand::StepBack => PlayerCommand::StepBack,
            WatchCommand::Restart => PlayerCommand::Restart,
            WatchCommand::SkipTo(stop_condition) => PlayerCommand::Run {
                speed: Speed::Unlimited,
                stop_condition,
            },
        };
        if let Some(playback) = &mut self.playback {
            playback.send_command(player_command);
        }
    }

    fn set_mode(&mut self, mode: WatchMode, context: &mut AppContext) {
        self.settings.mode = mode;
        if let Some(playback) = &mut self.playback
            && playback.mode != mode
        {
            *playback = Playback::start(playback.subject.clone(), mode, &mut context.jobs);
        }
    }
}
