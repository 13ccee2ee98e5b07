//! Confirmation before data is discarded.

use std::path::Path;

use eframe::egui::Ui;

use super::buttons::{DialogOutcome, show_submit_bar};
use crate::app::Command;
use crate::i18n::message;
use crate::storage::{OverwritePolicy, format_file_name};

pub fn show_overwrite_prompt(path: &Path, ui: &mut Ui) -> DialogOutcome {
    ui.heading(message!(
        "ui-overwrite-heading",
        name = format_file_name(path)
    ));
    ui.label(message!("ui-overwrite-text"));
    show_submit_bar(ui, message!("ui-overwrite-button"), || {
        Command::SubmitPath {
            path: path.to_owned(),
            overwrite: OverwritePolicy::Replace,
        }
    })
}

pub fn show_quit_prompt(failure: &str, ui: &mut Ui) -> DialogOutcome {
    ui.heading(message!("ui-quit-heading"));
    ui.label(message!("ui-quit-text", failure = failure));
    show_submit_bar(ui, message!("ui-quit-button"), || Command::ForceQuit)
}
