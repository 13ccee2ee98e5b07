//! Asks for a path as text.

use std::path::PathBuf;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Response, TextEdit, Ui, vec2};

use super::buttons::{DialogOutcome, show_submit_bar};
use crate::app::{Command, FileOperation, PathRequest};
use crate::i18n::{Localize, message};
use crate::storage::OverwritePolicy;
use crate::ui::widgets;

pub struct PathForm {
    operation: FileOperation,
    /// True if the system's file dialog was unavailable.
    is_fallback: bool,
    text: String,
}

impl PathForm {
    pub fn new(request: PathRequest, is_fallback: bool) -> Self {
        let suggestion = request
            .directory
            .unwrap_or_default()
            .join(request.file_name.unwrap_or_default());
        Self {
            operation: request.operation,
            is_fallback,
            text: suggestion.to_string_lossy().into_owned(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> DialogOutcome {
        ui.heading(match self.operation {
            FileOperation::Open => message!("ui-path-heading-open"),
            FileOperation::Save => message!("ui-path-heading-save"),
            FileOperation::Export => message!("ui-path-heading-export"),
        });
        let prompt = if self.is_fallback {
            message!("ui-path-prompt-fallback")
        } else {
            message!("ui-path-prompt")
        };
        widgets::show_weak_label(ui, prompt);
        let text_edit = TextEdit::singleline(&mut self.text)
            .margin(vec2(8.0, 6.0))
            .desired_width(f32::INFINITY);
        let field = ui.add(text_edit).accessible_name(message!("ui-path-field"));
        let outcome = show_submit_bar(ui, self.operation.localize(), || Command::SubmitPath {
            path: parse_typed_path(&self.text),
            overwrite: OverwritePolicy::Confirm,
        });
        if ui.memory(|memory| memory.focused().is_none()) {
            focus_and_select_all(ui, &field, &self.text);
        }
        outcome
    }
}

/// Focuses `field` with its `text` selected, so that typing replaces the suggestion.
fn focus_and_select_all(ui: &Ui, field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(ui.ctx(), field.id);
}

/// Removes the quotes that file managers put around a copied path, and expands `~/`.
fn parse_typed_path(text: &str) -> PathBuf {
    let path = text.trim().trim_matches(['"', '\'']);
    if let Some(relative_path) = path.strip_prefix("~/")
        && let Some(home_directory) = std::env::home_dir()
    {
        return home_directory.join(relative_path);
    }
    path.into()
}
