//! The open dialog and the values in its fields.

use std::path::PathBuf;

use eframe::egui::{Context, Frame, Id, Modal, ScrollArea, Ui, Vec2};

use super::buttons::DialogOutcome;
use super::choice::ChoiceForm;
use super::library::LibraryForm;
use super::new_puzzle::NewPuzzleForm;
use super::path::PathForm;
use super::print::PrintForm;
use super::settings::show_settings;
use super::{confirm, help, times};
use crate::app::{Dialog, TimesRow};
use crate::game::PuzzleKind;
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::show_scrolling;

const NARROW_WIDTH: f32 = 430.0;
const WIDE_WIDTH: f32 = 680.0;
/// The space that a dialog's content leaves to the edges of the window, on both sides together.
const WINDOW_MARGIN: f32 = 52.0;

/// An open [`Dialog`].
pub enum DialogForm {
    Path(PathForm),
    ConfirmOverwrite(PathBuf),
    ConfirmQuit { failure: String },
    Print(PrintForm),
    Choice(ChoiceForm),
    NewPuzzle(NewPuzzleForm),
    Library(LibraryForm),
    Times(Vec<TimesRow>),
    Settings,
    Shortcuts(PuzzleKind),
    About,
}

impl DialogForm {
    pub fn new(dialog: Dialog, active_kind: PuzzleKind) -> Self {
        match dialog {
            Dialog::PathInput {
                request,
                is_fallback,
            } => Self::Path(PathForm::new(request, is_fallback)),
            Dialog::ConfirmOverwrite(path) => Self::ConfirmOverwrite(path),
            Dialog::ConfirmQuit { failure } => Self::ConfirmQuit { failure },
            Dialog::Print {
                row_count,
                remaining_row_count,
            } => Self::Print(PrintForm::new(row_count, remaining_row_count)),
            Dialog::Choice(prompt) => Self::Choice(ChoiceForm::new(prompt)),
            Dialog::NewPuzzle(config) => Self::NewPuzzle(NewPuzzleForm::new(config)),
            Dialog::Library => Self::Library(LibraryForm::new(active_kind)),
            Dialog::Times(rows) => Self::Times(rows),
            Dialog::Settings => Self::Settings,
            Dialog::Shortcuts => Self::Shortcuts(active_kind),
            Dialog::About => Self::About,
        }
    }

    /// Shows `open_dialog`, and clears it when it is submitted or cancelled.
    pub fn show(open_dialog: &mut Option<Self>, context: &Context, view: &mut ViewContext<'_>) {
        let Some(form) = open_dialog else { return };
        let frame = Frame::popup(&context.global_style())
            .corner_radius(12)
            .inner_margin(20);
        let modal = Modal::new(Id::unique(std::mem::discriminant(form))).frame(frame);
        let response = modal.show(context, |ui| {
            let max_size = context.content_rect().size() - Vec2::splat(WINDOW_MARGIN);
            ui.set_width(form.select_width().min(max_size.x));
            let scroll_area = ScrollArea::vertical()
                .max_height(max_size.y)
                .min_scrolled_height(max_size.y);
            show_scrolling(ui, scroll_area, |ui| form.show_content(ui, view))
        });
        let is_dismissed = response.should_close();
        match response.inner {
            DialogOutcome::Open if !is_dismissed => return,
            DialogOutcome::Open | DialogOutcome::Cancelled => context.request_repaint(),
            DialogOutcome::Submitted(command) => view.queue(command),
        }
        *open_dialog = None;
    }

    fn select_width(&self) -> f32 {
        match self {
            Self::Library(_) | Self::Shortcuts(_) | Self::Choice(_) => WIDE_WIDTH,
            _ => NARROW_WIDTH,
        }
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut ViewContext<'_>) -> DialogOutcome {
        match self {
            Self::Path(form) => form.show(ui),
            Self::ConfirmOverwrite(path) => confirm::show_overwrite_prompt(path, ui),
            Self::ConfirmQuit { failure } => confirm::show_quit_prompt(failure, ui),
            Self::Print(form) => form.show(ui),
            Self::Choice(form) => form.show(ui),
            Self::NewPuzzle(form) => form.show(ui),
            Self::Library(form) => form.show(ui),
            Self::Times(rows) => times::show_times(rows, ui),
            Self::Settings => show_settings(ui, view),
            Self::Shortcuts(kind) => help::show_shortcuts(*kind, ui),
            Self::About => help::show_about(ui),
        }
    }
}
