//! The status line.

use std::time::Duration;

use eframe::egui::{Align, Button, Label, Layout, ProgressBar, RichText, Ui};

use super::editor_view::{EditorView, ViewContext};
use super::theme::Palette;
use super::widgets;
use crate::app::{AnyEditor, Command, Workspace, format_stored_title};
use crate::game::dispatch;
use crate::i18n::message;
use crate::jobs::JobStatus;
use crate::storage::SessionHeader;

/// The time before a job appears, so that quick jobs do not make the line flicker.
const JOB_DISPLAY_DELAY: Duration = Duration::from_millis(150);
/// The maximum length of the title in the restore offer, in characters.
const MAX_OFFER_TITLE_LENGTH: usize = 28;

pub fn show_status_line(workspace: &Workspace, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let palette = Palette::from_ui(ui);
    let jobs = &workspace.context().jobs;
    if jobs
        .iter_visible_jobs()
        .any(|job| job.elapsed() < JOB_DISPLAY_DELAY)
    {
        ui.ctx().request_repaint_after(JOB_DISPLAY_DELAY);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding.y = 2.0;
        ui.spacing_mut().interact_size.y = 20.0;
        if let Some(job) = jobs
            .iter_visible_jobs()
            .filter(|job| job.elapsed() >= JOB_DISPLAY_DELAY)
            .last()
        {
            show_job(job, ui, view);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if let Some(failure) = workspace.autosave_failure() {
                let text =
                    create_small_text(message!("ui-autosave-failing")).color(palette.warning);
                ui.label(text).on_hover_text(failure);
            }
            if let Some(offer) = &workspace.sessions().restore_offer
                && offer.id.kind == view.preferences.active_kind
            {
                show_restore_offer(offer, ui, view);
            }
            show_status_text(workspace, ui, view);
        });
    });
}

/// Shows the last status, or else the editor's guidance. While the panel is hidden, an alert takes their place.
fn show_status_text(workspace: &Workspace, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let palette = Palette::from_ui(ui);
    let alerts = workspace.format_alerts();
    if view.preferences.is_panel_hidden && !alerts.is_empty() {
        if ui.button(message!("ui-dismiss")).clicked() {
            view.queue(Command::DismissAlerts);
        }
        ui.add(Label::new(create_small_text(alerts.join(" ")).color(palette.warning)).truncate());
        return;
    }
    let status = workspace.context().status().map(str::to_owned);
    let editor = &workspace.active_board().editor;
    if let Some(text) =
        status.or_else(|| dispatch!(AnyEditor, editor, editor => editor.format_guidance()))
    {
        ui.add(Label::new(create_small_text(text).color(palette.weak_text)).truncate());
    }
}

fn create_small_text(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5)
}

fn show_job(job: &JobStatus, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let Some(progress) = job.progress() else {
        return;
    };
    let palette = Palette::from_ui(ui);
    if ui.button(message!("ui-cancel")).clicked() {
        view.queue(Command::CancelJobs);
    }
    if job.is_pausable {
        let is_paused = job.token.is_paused();
        let label = if is_paused {
            message!("ui-resume")
        } else {
            message!("ui-pause")
        };
        if ui.button(label).clicked() {
            job.token.set_paused(!is_paused);
        }
    }
    if let Some(fraction) = progress.fraction {
        // ProgressBar paints its track in this colour.
        ui.visuals_mut().extreme_bg_color = palette.border;
        let bar = ProgressBar::new(fraction)
            .desired_width((0.25 * ui.available_width()).min(130.0))
            .desired_height(6.0)
            .fill(palette.accent);
        ui.add(bar).accessible_name(message!("ui-progress"));
    }
    ui.add(Label::new(create_small_text(progress.text).color(palette.weak_text)).truncate());
}

fn show_restore_offer(offer: &SessionHeader, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let title = widgets::elide_text(&format_stored_title(offer), MAX_OFFER_TITLE_LENGTH);
    let text = create_small_text(message!("ui-restore-offer", title = title))
        .color(Palette::from_ui(ui).accent);
    if ui
        .add(Button::new(text).truncate())
        .on_hover_text(message!("ui-restore-offer-tooltip"))
        .clicked()
    {
        view.queue(Command::RestoreSession(offer.id));
    }
}
