//! The Watch tab in the card: its controls, pseudocode and legend.

use eframe::egui::{Role, Sense, Slider, Ui, WidgetInfo, vec2};

use super::statistics::{show_statistics, show_timings};
use crate::app::watch::{
    DescribeSearch, MAX_SPEED_EXPONENT, Playback, PseudocodeLine, WatchCommand, WatchMode,
    WatchState, compute_speed, format_algorithm_name, list_pseudocode_lines,
};
use crate::game::dispatch;
use crate::i18n::message;
use crate::jobs::watch::{AnySubject, Speed, Subject};
use crate::search::backtrack::Algorithm;
use crate::search::trace::{MAX_TREE_NODES, MAX_VALUES, StopCondition};
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, ButtonItem};

const SPEED_LABEL_WIDTH: f32 = 128.0;
const PSEUDOCODE_INDENT: f32 = 14.0;

/// Shows the content of the Watch tab.
pub fn show_watch_panel(state: &WatchState, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let Some(playback) = state.playback() else {
        widgets::show_weak_label(ui, message!("watch-size-limit", size = MAX_VALUES));
        return;
    };
    show_mode_selector(playback.mode(), ui, view);
    show_playback_buttons(playback, ui, view);
    show_speed_slider(state.speed_exponent(), ui, view);
    dispatch!(AnySubject, playback.subject(), subject => show_details(playback, subject, ui));
}

fn show_mode_selector(selected_mode: WatchMode, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let create_choice = |algorithm| {
        (
            WatchMode::Single(algorithm),
            format_algorithm_name(algorithm),
        )
    };
    let choices = [
        create_choice(Algorithm::Backtracking),
        create_choice(Algorithm::FewestCandidates),
        (WatchMode::Compare, message!("watch-mode-compare")),
    ];
    if let Some(mode) = widgets::show_segments(ui, selected_mode, &choices) {
        view.queue(WatchCommand::SetMode(mode));
    }
}

fn show_playback_buttons(playback: &Playback, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let frames = playback.frames();
    let can_advance = frames.iter().any(|frame| !frame.statistics.is_finished);
    let can_rewind = frames.iter().any(|frame| frame.statistics.counts.steps > 0);
    let toggle_label = if playback.is_playing() {
        message!("watch-pause")
    } else {
        message!("watch-play")
    };
    let step_buttons = [
        ButtonItem::new(WatchCommand::Restart, message!("watch-restart")).enabled(can_rewind),
        ButtonItem::new(WatchCommand::StepBack, message!("watch-back")).enabled(can_rewind),
        ButtonItem::new(WatchCommand::StepForward, message!("watch-forward")).enabled(can_advance),
        ButtonItem::new(WatchCommand::TogglePlayback, toggle_label).enabled(can_advance),
    ];
    if let Some(command) = widgets::show_button_row(ui, step_buttons) {
        view.queue(command);
    }
    let skip_buttons = [
        ButtonItem::new(StopCondition::DeadEnd, message!("watch-next-dead-end"))
            .enabled(can_advance),
        ButtonItem::new(StopCondition::Solution, message!("watch-next-solution"))
            .enabled(can_advance),
    ];
    if let Some(stop_condition) = widgets::show_button_row(ui, skip_buttons) {
        view.queue(WatchCommand::SkipTo(stop_condition));
    }
}

fn show_speed_slider(mut exponent: f32, ui: &mut Ui, view: &mut ViewContext<'_>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = ui.available_width() - SPEED_LABEL_WIDTH;
        let slider = Slider::new(&mut exponent, 0.0..=MAX_SPEED_EXPONENT).show_value(false);
        if ui
            .add(slider)
            .accessible_name(message!("watch-speed"))
            .changed()
        {
            view.queue(WatchCommand::SetSpeedExponent(exponent));
        }
        let label = match compute_speed(exponent) {
            Speed::StepsPerSecond(rate) => message!("watch-speed-rate", rate = rate.round()),
            Speed::Unlimited => message!("watch-speed-unlimited"),
        };
        widgets::show_weak_label(ui, label);
    });
}

fn show_details<P: DescribeSearch>(playback: &Playback, subject: &Subject<P>, ui: &mut Ui) {
    if let WatchMode::Single(algorithm) = playback.mode()
        && let [frame] = playback.frames()
    {
        widgets::show_callout(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for line in list_pseudocode_lines(subject, algorithm, frame) {
                show_pseudocode_line(line, ui);
            }
        });
    }
    show_statistics(playback, ui);
    if playback.mode() == WatchMode::Compare {
        show_timings(playback.timings(), ui);
    }
    let candidate_legend = P::format_candidate_legend();
    let legend = if playback
        .frames()
        .iter()
        .all(|frame| frame.statistics.tree.is_some())
    {
        message!("watch-legend", candidates = candidate_legend)
    } else {
        message!(
            "watch-legend-without-tree",
            candidates = candidate_legend,
            limit = MAX_TREE_NODES
        )
    };
    widgets::show_weak_label(ui, legend);
}

fn show_pseudocode_line(line: PseudocodeLine, ui: &mut Ui) {
    let palette = Palette::from_ui(ui);
    let (mut rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    response.widget_info(|| {
        let name = if line.is_current {
            message!("watch-code-current", line = &line.text)
        } else {
            line.text.clone()
        };
        WidgetInfo::labeled(Role::Label, true, name)
    });
    if line.is_current {
        ui.painter()
            .rect_filled(rect.expand2(vec2(6.0, 0.0)), 5, palette.accent);
    }
    if line.is_indented {
        rect.min.x += PSEUDOCODE_INDENT;
    }
    let colour = if line.is_current {
        palette.card
    } else {
        palette.text
    };
    widgets::paint_truncated_text(ui, rect, line.text, 12.5, colour);
}
