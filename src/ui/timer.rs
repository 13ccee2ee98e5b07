//! Measures the solving time, whether or not it is displayed.

use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::editor_view::ViewContext;
use crate::app::{Board, Command};
use crate::storage::SessionId;

/// Reports the time that passes to the workspace, in whole seconds.
#[derive(Default)]
pub struct Stopwatch {
    /// The timed session and the time up to which its seconds were reported, or `None` while stopped.
    reported_until: Option<(SessionId, Instant)>,
}

impl Stopwatch {
    /// Runs while `board` is in play and the window has the focus. Call it before any other command is queued.
    ///
    /// A hidden timer requests no frames: the next input causes one, which reports the whole interval.
    pub fn update(&mut self, board: &Board, context: &Context, view: &mut ViewContext<'_>) {
        let id = board.header.id;
        if !board.is_in_play() {
            self.reported_until = None;
            return;
        }
        let mut reported_until = match self.reported_until {
            Some((timed_id, time)) if timed_id == id => time,
            _ => Instant::now(),
        };
        let seconds = reported_until.elapsed().as_secs();
        if seconds > 0 {
            reported_until += Duration::from_secs(seconds);
            view.queue(Command::AdvanceTimer { seconds });
        }
        let is_focused = context.input(|input| input.focused);
        self.reported_until = is_focused.then_some((id, reported_until));
        if is_focused && view.settings().is_timer_visible {
            context.request_repaint_after(
                Duration::from_secs(1).saturating_sub(reported_until.elapsed()),
            );
        }
    }
}
