//! Shows a question with a thumbnail for each answer.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Event, FocusDirection, Key, Response, ScrollArea, Ui};

use super::buttons::{DialogOutcome, show_button_bar};
use super::thumbnail::{THUMBNAIL_EXTRA_HEIGHT, THUMBNAIL_WIDTH, show_thumbnail_button};
use crate::app::{ChoicePrompt, Command};
use crate::i18n::message;

const MAX_COLUMN_COUNT: usize = 4;
const MAX_THUMBNAIL_WIDTH: f32 = 330.0;
const MIN_THUMBNAIL_WIDTH: f32 = 90.0;
const MAX_GALLERY_HEIGHT: f32 = 460.0;
/// The height of the dialog's margins and buttons, and of a gap to the window's edges.
const RESERVED_HEIGHT: f32 = 110.0;
/// The width that the scroll bar may cover.
const SCROLL_BAR_WIDTH: f32 = 12.0;

pub struct ChoiceForm {
    prompt: ChoicePrompt,
    /// The choice that has the focus, or that had it last.
    focused_index: usize,
    has_had_focus: bool,
}

impl ChoiceForm {
    pub fn new(prompt: ChoicePrompt) -> Self {
        Self {
            prompt,
            focused_index: 0,
            has_had_focus: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> DialogOutcome {
        let top = ui.cursor().top();
        ui.heading(&self.prompt.question);
        for note in &self.prompt.notes {
            ui.label(note);
        }
        let text_height = ui.cursor().top() - top;
        let height = (ui.ctx().content_rect().height() - text_height - RESERVED_HEIGHT).clamp(
            MIN_THUMBNAIL_WIDTH + THUMBNAIL_EXTRA_HEIGHT,
            MAX_GALLERY_HEIGHT,
        );
        let clicked_index = ScrollArea::vertical()
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| self.show_gallery(height, ui))
            .inner;
        let outcome = show_button_bar(ui, |ui| {
            if ui.button(message!("ui-cancel")).clicked() {
                DialogOutcome::Cancelled
            } else {
                DialogOutcome::Open
            }
        });
        match clicked_index {
            Some(index) => DialogOutcome::Submitted(Command::from_choice(&self.prompt, index)),
            None => outcome,
        }
    }

    /// Shows the choices in rows that are at most `max_height` high. Returns the index of the clicked one.
    fn show_gallery(&mut self, max_height: f32, ui: &mut Ui) -> Option<usize> {
        let choices = &self.prompt.choices;
        let spacing = ui.spacing().item_spacing.x;
        let gallery_width = ui.available_width() - SCROLL_BAR_WIDTH + spacing;
        let max_width = MAX_THUMBNAIL_WIDTH.min(max_height - THUMBNAIL_EXTRA_HEIGHT);
        let column_count = ((gallery_width / THUMBNAIL_WIDTH.min(max_width)) as usize)
            .min(choices.len())
            .clamp(1, MAX_COLUMN_COUNT);
        let width = (gallery_width / column_count as f32 - spacing).min(max_width);
        let mut responses = Vec::with_capacity(choices.len());
        for row in choices.chunks(column_count) {
            ui.horizontal(|ui| {
                responses.extend(row.iter().map(|choice| {
                    show_thumbnail_button(&choice.session, &choice.caption, width, ui)
                }));
            });
        }
        self.update_focus(&responses, column_count, ui);
        responses.iter().position(Response::clicked)
    }

    /// Gives the first choice the focus, moves it with the navigation keys, and scrolls to it.
    fn update_focus(&mut self, responses: &[Response], column_count: usize, ui: &Ui) {
        let previous_index = self.focused_index;
        if let Some(index) = responses.iter().position(Response::has_focus) {
            self.has_had_focus = true;
            let last_index = responses.len() - 1;
            let find_target = |index: usize, key| match key {
                Key::ArrowLeft => Some(index.saturating_sub(1)),
                Key::ArrowRight => Some(last_index.min(index + 1)),
                Key::ArrowUp => Some(index.checked_sub(column_count).unwrap_or(index)),
                Key::ArrowDown => Some(last_index.min(index + column_count)),
                Key::Home => Some(0),
                Key::End => Some(last_index),
                _ => None,
            };
            let mut target = None;
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Key {
                    key, pressed: true, ..
                } = event
                {
                    target = find_target(target.unwrap_or(index), key).or(target);
                }
            }
            self.focused_index = target.unwrap_or(index);
            if target.is_some() {
                // Otherwise egui would move the focus a second time.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                responses[self.focused_index].request_focus();
            }
        } else if !self.has_had_focus || ui.memory(|memory| memory.focused().is_none()) {
            responses[self.focused_index].request_focus();
        }
        if self.focused_index != previous_index {
            responses[self.focused_index]
                .scroll_to_me_animation(Some(Align::Center), ScrollAnimation::none());
        }
    }
}
