//! Connects the workspace to egui, the storage thread and the system's file dialog.

use std::path::{Path, PathBuf};

use eframe::egui::{self, Context, Ui, Vec2, ViewportCommand};

use super::dialogs::DialogForm;
use super::editor_view::ViewContext;
use super::file_dialog::FileDialog;
use super::input::{self, FocusTarget};
use super::layout::{self, ViewState};
use super::theme;
use super::timer::Stopwatch;
use super::widgets::elide_text;
use crate::app::{Dialog, Effect, Event, PathPrompt, Workspace};
use crate::formats::escape_control_characters;
use crate::i18n::message;
use crate::jobs::JobRunner;
use crate::storage::{AutosaveService, AutosaveWriter, RestoredState};

const MAX_WINDOW_TITLE_LENGTH: usize = 80;

/// The eframe application.
pub struct App {
    workspace: Workspace,
    storage: AutosaveService,
    file_dialog: FileDialog,
    dialog: Option<DialogForm>,
    view_state: ViewState,
    stopwatch: Stopwatch,
    /// The board's title as the window's title bar has it.
    displayed_title: Option<String>,
    context: Context,
}

/// The inputs of [`App::from_startup`].
pub(super) struct Startup {
    pub writer: AutosaveWriter,
    pub restored: RestoredState,
    pub initial_file: Option<PathBuf>,
    pub path_prompt: PathPrompt,
}

impl App {
    /// Returns an application that keeps its state in `state_directory` and never opens a system dialog.
    pub fn without_system_dialogs(
        context: &Context,
        state_directory: &Path,
        initial_file: Option<PathBuf>,
    ) -> Self {
        let (writer, restored) = AutosaveWriter::open(state_directory);
        Self::from_startup(
            context,
            Startup {
                writer,
                restored,
                initial_file,
                path_prompt: PathPrompt::TextInput,
            },
        )
    }

    pub(super) fn from_startup(context: &Context, startup: Startup) -> Self {
        theme::install_theme(context);
        let repaint_context = context.clone();
        let wake = move || repaint_context.request_repaint();
        let jobs = JobRunner::new(wake.clone());
        let mut app = Self {
            workspace: Workspace::new(
                startup.restored,
                startup.initial_file,
                startup.path_prompt,
                jobs,
            ),
            storage: AutosaveService::start(startup.writer, wake.clone()),
            file_dialog: FileDialog::new(JobRunner::new(wake)),
            dialog: None,
            view_state: ViewState::default(),
            stopwatch: Stopwatch::default(),
            displayed_title: None,
            context: context.clone(),
        };
        app.send_event(Event::PollJobs);
        app
    }

    /// Returns true while a job or a storage request that will finish by itself is pending.
    pub fn is_busy(&self) -> bool {
        self.workspace.is_busy() || self.storage.is_busy()
    }

    #[cfg(test)]
    pub(super) fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn send_event(&mut self, event: Event) {
        for effect in self.workspace.update(event) {
            self.perform_effect(effect);
        }
    }

    fn perform_effect(&mut self, effect: Effect) {
        match effect {
            Effect::Storage(request) => self.storage.send(request),
            Effect::CopyToClipboard(text) => self.context.copy_text(text),
            Effect::RequestPaste => self
                .context
                .send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::ShowDialog(dialog) => {
                if let Dialog::PathInput { .. } = dialog {
                    self.file_dialog.discard_result();
                }
                self.dialog = Some(DialogForm::new(
                    dialog,
                    self.workspace.active_board().kind(),
                ));
            }
            Effect::ShowFileDialog(request) => self.file_dialog.request(request),
            Effect::ApplyTheme => {
                let theme = self.workspace.context().preferences.settings.theme;
                theme::apply_theme(&self.context, theme);
            }
            Effect::ToggleFullscreen => {
                let command = ViewportCommand::Fullscreen(!self.is_fullscreen());
                self.context.send_viewport_cmd(command);
            }
            Effect::CloseWindow => self.context.send_viewport_cmd(ViewportCommand::Close),
            Effect::CancelClose => self.context.send_viewport_cmd(ViewportCommand::CancelClose),
        }
    }

    /// Tells the workspace when the window gains the focus or changes its size.
    fn report_window_changes(&mut self) {
        let context = self.context.clone();
        if context.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.send_event(Event::WindowFocused);
        }
        let size = self.measure_window().into();
        if !self.is_fullscreen() && self.workspace.context().preferences.window_size != Some(size) {
            self.send_event(Event::WindowResized(size));
        }
    }

    fn is_fullscreen(&self) -> bool {
        self.context.input(|input| input.viewport().fullscreen) == Some(true)
    }

    /// Returns the window's size in points before zoom.
    fn measure_window(&self) -> Vec2 {
        (self.context.content_rect().size() * self.context.zoom_factor()).round()
    }

    /// Brings the zoom and the window's title up to date.
    fn update_window(&mut self) {
        let zoom_steps = self.workspace.context().preferences.zoom_steps;
        theme::apply_zoom(&self.context, self.measure_window(), zoom_steps);
        let title = elide_text(
            &self.workspace.active_board().format_title(),
            MAX_WINDOW_TITLE_LENGTH,
        );
        if self.displayed_title.as_ref() != Some(&title) {
            let text = message!("ui-window-title", title = escape_control_characters(&title));
            self.context.send_viewport_cmd(ViewportCommand::Title(text));
            self.displayed_title = Some(title);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        while let Some(response) = self.storage.try_recv() {
            self.send_event(Event::Storage(response));
        }
        if let Some(result) = self.file_dialog.poll() {
            self.send_event(Event::FileDialogClosed(result));
        }
        self.send_event(Event::PollJobs);
        if context.input(|input| input.viewport().close_requested()) {
            self.send_event(Event::CloseRequested);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let workspace = &self.workspace;
        let mut commands = Vec::new();
        let initial_focus = FocusTarget::from_context(&self.context);
        let mut view = ViewContext {
            preferences: &workspace.context().preferences,
            is_input_blocked: self.dialog.is_some() || self.context.any_popup_open(),
            body_height: 0.0,
            commands: &mut commands,
        };
        self.stopwatch
            .update(workspace.active_board(), &self.context, &mut view);
        if initial_focus == FocusTarget::TextField && !view.is_input_blocked {
            input::take_shortcuts_from_text_field(
                workspace.active_board(),
                &self.context,
                &mut view,
            );
        }
        layout::show_window(workspace, &mut self.view_state, ui, &mut view);
        DialogForm::show(&mut self.dialog, &self.context, &mut view);
        input::handle_input(
            workspace,
            &mut self.view_state.boards,
            initial_focus,
            &self.context,
            &mut view,
        );
        for command in commands {
            self.send_event(Event::Command(command));
            self.context.request_repaint();
        }
        self.file_dialog.open_if_requested(frame);
        self.report_window_changes();
        self.update_window();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.send_event(Event::Exiting);
    }
}
