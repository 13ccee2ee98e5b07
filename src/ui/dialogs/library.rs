//! Shows the bundled puzzles as thumbnails.

use eframe::egui::{ScrollArea, Ui};
use strum::VariantArray;

use super::buttons::{DialogOutcome, show_close_bar};
use super::thumbnail::{THUMBNAIL_WIDTH, show_thumbnail_button};
use crate::app::Command;
use crate::app::library::LibrarySection;
use crate::game::{AnySession, PuzzleKind};
use crate::i18n::{Localize, message};
use crate::ui::widgets;

const MAX_GALLERY_HEIGHT: f32 = 390.0;
/// The height, in points, of the rest of the dialog and its margins.
const RESERVED_HEIGHT: f32 = 170.0;

pub struct LibraryForm {
    section: LibrarySection,
    sessions: Vec<AnySession>,
}

impl LibraryForm {
    /// Starts at the first section with puzzles of `kind`.
    pub fn new(kind: PuzzleKind) -> Self {
        let section = LibrarySection::VARIANTS
            .iter()
            .find(|section| section.kind() == kind);
        Self::from_section(section.copied().unwrap_or(LibrarySection::Classic))
    }

    fn from_section(section: LibrarySection) -> Self {
        Self {
            section,
            sessions: section.load_sessions(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> DialogOutcome {
        ui.heading(message!("ui-library-heading"));
        let sections: Vec<_> = LibrarySection::VARIANTS
            .iter()
            .map(|&section| (section, section.localize()))
            .collect();
        if let Some(section) = widgets::show_segments(ui, self.section, &sections) {
            *self = Self::from_section(section);
        }
        let mut clicked_session = None;
        let height = (ui.ctx().content_rect().height() - RESERVED_HEIGHT)
            .clamp(THUMBNAIL_WIDTH, MAX_GALLERY_HEIGHT);
        let scroll_area = ScrollArea::vertical()
            .id_salt(self.section)
            .min_scrolled_height(height)
            .max_height(height);
        widgets::show_scrolling(ui, scroll_area.auto_shrink(false), |ui| {
            ui.horizontal_wrapped(|ui| {
                for session in &self.sessions {
                    if show_thumbnail_button(session, &session.localize(), THUMBNAIL_WIDTH, ui)
                        .clicked()
                    {
                        clicked_session = Some(session.clone());
                    }
                }
            });
        });
        let outcome = show_close_bar(ui);
        match clicked_session {
            Some(session) => DialogOutcome::Submitted(Command::StartSession(Box::new(session))),
            None => outcome,
        }
    }
}
