//! File > Recent.

use std::time::SystemTime;

use eframe::egui::{Button, ScrollArea, Ui};

use super::items::add_item;
use crate::app::{Command, RecentItems, format_stored_title};
use crate::i18n::message;
use crate::storage::{SessionHeader, format_file_name};
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets;

/// The maximum length of a title or file name, in characters.
const MAX_NAME_LENGTH: usize = 32;

pub fn show_recent_menu(recent: &RecentItems, ui: &mut Ui, view: &mut ViewContext<'_>) {
    show_section(
        ui,
        message!("ui-recent-boards", count = recent.sessions().len()),
        |ui| {
            for stored in recent.sessions() {
                if show_dated_item(ui, format_session_label(&stored.header), stored.modified) {
                    view.queue(Command::RestoreSession(stored.header.id));
                }
            }
        },
    );
    if !recent.lists().is_empty() {
        show_section(ui, message!("ui-recent-lists"), |ui| {
            for list in recent.lists() {
                if show_dated_item(
                    ui,
                    truncate_name(&format_file_name(&list.path)),
                    list.modified,
                ) {
                    view.queue(Command::OpenFile(list.path.clone()));
                }
            }
        });
    }
    let recent_files = &view.preferences.recent_files;
    show_section(
        ui,
        message!("ui-recent-files", count = recent_files.len()),
        |ui| {
            for path in recent_files {
                if ui
                    .button(format_file_name(path))
                    .on_hover_text(path.display().to_string())
                    .clicked()
                {
                    ui.close();
                    view.queue(Command::OpenFile(path.clone()));
                }
            }
        },
    );
}

/// Shows a section that scrolls separately, so that a long one cannot hide the others.
fn show_section(ui: &mut Ui, heading: String, add_items: impl FnOnce(&mut Ui)) {
    let height = ((ui.ctx().content_rect().height() - 200.0) / 3.0).max(75.0);
    let scroll_area = ScrollArea::vertical()
        .id_salt(&heading)
        .max_height(height)
        .min_scrolled_height(height);
    widgets::show_section_label(ui, heading);
    widgets::show_scrolling(ui, scroll_area, add_items);
}

/// Returns true if the item was clicked.
fn show_dated_item(ui: &mut Ui, label: String, modified: SystemTime) -> bool {
    add_item(ui, Button::new(label).shortcut_text(format_age(modified)))
}

fn format_session_label(header: &SessionHeader) -> String {
    let title = truncate_name(&format_stored_title(header));
    let Some(origin) = &header.list_origin else {
        return title;
    };
    let list_name = truncate_name(&format_file_name(&origin.list_path));
    message!("ui-recent-record", title = title, list = list_name)
}

fn truncate_name(name: &str) -> String {
    widgets::elide_text(name, MAX_NAME_LENGTH)
}

fn format_age(time: SystemTime) -> String {
    match time.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => message!("ui-age-now"),
        minutes @ 1..60 => message!("ui-age-minutes", count = minutes),
        minutes @ 60..1440 => message!("ui-age-hours", count = minutes / 60),
        minutes => message!("ui-age-days", count = minutes / 1440),
    }
}
