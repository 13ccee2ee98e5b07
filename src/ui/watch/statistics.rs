//! The tables of the Watch tab: the counters of each search, and the timings.

use std::time::Duration;

use eframe::egui::{Grid, Role, Ui, WidgetInfo};
use strum::VariantArray;

use crate::app::watch::{Playback, WatchMode, format_algorithm_name};
use crate::i18n::message;
use crate::jobs::watch::{TimedSolver, TimingResult};
use crate::search::backtrack::Algorithm;
use crate::search::trace::Frame;
use crate::ui::widgets;

#[derive(Clone, Copy, VariantArray)]
enum Counter {
    Placements,
    Depth,
    Backtracks,
    Solutions,
}

impl Counter {
    fn format_name(self) -> String {
        match self {
            Self::Placements => message!("watch-counter-placements"),
            Self::Depth => message!("watch-counter-depth"),
            Self::Backtracks => message!("watch-counter-backtracks"),
            Self::Solutions => message!("watch-counter-solutions"),
        }
    }

    fn get_value(self, frame: &Frame) -> u64 {
        let counts = frame.statistics.counts;
        match self {
            Self::Placements => counts.placements,
            Self::Depth => frame.path.len() as u64,
            Self::Backtracks => counts.backtracks,
            Self::Solutions => counts.solutions,
        }
    }
}

/// Shows the counters of each search of `playback`.
pub fn show_statistics(playback: &Playback, ui: &mut Ui) {
    let is_comparing = playback.mode() == WatchMode::Compare;
    let counters_per_row = if is_comparing { 1 } else { 2 };
    create_table("statistics").show(ui, |ui| {
        if is_comparing {
            widgets::show_weak_label(ui, message!("watch-counter-heading"));
            widgets::show_weak_label(ui, format_algorithm_name(Algorithm::Backtracking));
            widgets::show_weak_label(ui, message!("watch-algorithm-fewest-candidates-short"));
            ui.end_row();
        }
        for row in Counter::VARIANTS.chunks(counters_per_row) {
            for &counter in row {
                show_counter(counter, playback, ui);
            }
            ui.end_row();
        }
    });
}

fn show_counter(counter: Counter, playback: &Playback, ui: &mut Ui) {
    widgets::show_weak_label(ui, counter.format_name());
    for (algorithm, frame) in playback.iter_searches() {
        let value = counter.get_value(frame);
        let response = ui.label(message!("common-number", number = value));
        response.widget_info(|| {
            let name = message!(
                "watch-counter-name",
                algorithm = format_algorithm_name(algorithm),
                counter = counter.format_name(),
                value = value
            );
            WidgetInfo::labeled(Role::Label, true, name)
        });
    }
}

/// Shows `timings` in reverse order, so that the slowest solver is normally first.
pub fn show_timings(timings: &[TimingResult], ui: &mut Ui) {
    widgets::show_section_label(ui, message!("watch-timing-heading"));
    create_table("timings").show(ui, |ui| {
        for heading in [
            String::new(),
            Counter::Placements.format_name(),
            message!("watch-timing-time"),
        ] {
            widgets::show_weak_label(ui, heading);
        }
        ui.end_row();
        for timing in timings.iter().rev() {
            match timing.solver {
                TimedSolver::Fast => {
                    widgets::show_weak_label(ui, message!("watch-timing-fast-solver"));
                    ui.label("");
                }
                TimedSolver::Textbook {
                    algorithm,
                    placement_count,
                } => {
                    widgets::show_weak_label(ui, format_algorithm_name(algorithm));
                    ui.label(message!("common-number", number = placement_count));
                }
            }
            ui.label(format_duration(timing.elapsed));
            ui.end_row();
        }
    });
}

fn create_table(id_salt: &str) -> Grid {
    Grid::new(id_salt)
        .spacing([12.0, 2.0])
        .min_row_height(18.0)
        .min_col_width(36.0)
}

fn format_duration(duration: Duration) -> String {
    let seconds = duration.as_secs_f64();
    if seconds >= 1.0 {
        message!("watch-duration-seconds", value = format!("{seconds:.2}"))
    } else if seconds >= 1e-3 {
        message!(
            "watch-duration-milliseconds",
            value = format!("{:.1}", seconds * 1e3)
        )
    } else {
        message!(
            "watch-duration-microseconds",
            value = format!("{:.1}", seconds * 1e6)
        )
    }
}
