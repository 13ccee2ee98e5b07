//! The metadata that every puzzle type has, as fields in the Edit tab and as text in the Play tab.

use eframe::egui::{TextEdit, Ui};

use crate::app::Command;
use crate::game::Metadata;
use crate::i18n::message;
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::{
    MAX_LINE_CHARACTERS, elide_text, show_section_label, show_text_field, show_weak_label,
};

/// Shows the author and the rules text of `metadata`. The panel's heading has the title.
pub fn show_metadata_fields(metadata: &Metadata, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let mut author = metadata.author.clone().unwrap_or_default();
    let mut rules_text = metadata.rules_text.clone().unwrap_or_default();
    show_section_label(ui, message!("ui-details-heading"));
    let author_field = TextEdit::singleline(&mut author).desired_width(f32::INFINITY);
    let mut is_changed = show_text_field(ui, author_field, message!("ui-author")).changed();
    let rules_field = TextEdit::multiline(&mut rules_text)
        .desired_rows(3)
        .desired_width(f32::INFINITY);
    is_changed |= show_text_field(ui, rules_field, message!("ui-rules-text")).changed();
    if is_changed {
        view.queue(Command::EditMetadata(Box::new(Metadata {
            author: (!author.is_empty()).then_some(author),
            rules_text: (!rules_text.is_empty()).then_some(rules_text),
            ..metadata.clone()
        })));
    }
}

/// Shows the author and the source's rating of `metadata`, where it has them.
pub fn show_credits(metadata: &Metadata, ui: &mut Ui) {
    let labels = metadata.labels();
    if let Some(author) = labels.author {
        let author = elide_text(author, MAX_LINE_CHARACTERS);
        show_weak_label(ui, message!("play-author", author = author));
    }
    if let Some(rating) = labels.rating {
        let rating = elide_text(rating, MAX_LINE_CHARACTERS);
        show_weak_label(ui, message!("play-source-rating", rating = rating));
    }
}
