//! Titles, authors and ratings from the text above and beside a puzzle.

use super::markup::replace_arrays;
use super::normalize::normalize_characters;
use super::remnants::has_word;
use super::runs::{find_rare_blank, is_grid_run, split_runs};
use crate::formats::labels::{LabelField, append_unread_text, discard_empty};
use crate::game::Metadata;

/// The captions and comments since the last puzzle.
#[derive(Default)]
pub struct Captions {
    /// The named labels, and the text that is no label.
    metadata: Metadata,
    /// The first line of the last paragraph.
    heading: Option<String>,
    is_in_paragraph: bool,
    /// The label whose name was alone on the previous line.
    expected_field: Option<LabelField>,
}

impl Captions {
    pub fn is_empty(&self) -> bool {
        self.heading.is_none() && self.metadata == Metadata::default()
    }

    /// Adds a comment without its marker. In `.sdk` files, its first letter is a tag.
    pub fn add_comment(&mut self, text: &str) {
        let (tag, value) = text.split_at_checked(1).unwrap_or_default();
        let is_tagged = !value.starts_with(|character: char| character.is_ascii_lowercase());
        match tag {
            "D" if is_tagged => LabelField::Title.store(&mut self.metadata, value),
            "A" if is_tagged => LabelField::Author.store(&mut self.metadata, value),
            "L" if is_tagged => LabelField::Rating.store(&mut self.metadata, value),
            "B" | "C" | "S" | "U" | "N" | "H" if is_tagged => self.add_unread_text(value),
            "!" => {}
            _ if text.trim().is_empty() => self.end_paragraph(),
            _ => self.add_caption(text),
        }
    }

    pub fn add_caption(&mut self, text: &str) {
        let is_key = text.trim_end().ends_with(':');
        let is_code = text.starts_with("```") || text.starts_with("Code:");
        let text = text
            .trim_start_matches("'''")
            .trim_matches(|character: char| {
                character.is_whitespace() || ",;\"#=*-:`".contains(character)
            });
        let named = text
            .split_once([':', ',', ';', '\t'])
            .and_then(|(name, value)| Some((LabelField::from_name(name)?, value)));
        let expected_field = std::mem::replace(
            &mut self.expected_field,
            is_key.then(|| LabelField::from_name(text)).flatten(),
        );
        let continued = expected_field
            .filter(|_| !is_key && !text.contains(": "))
            .map(|field| (field, text));
        if let Some((field, value)) = named.or(continued) {
            return field.store(&mut self.metadata, value);
        }
        if self.expected_field.is_some() || is_code || !text.contains(char::is_alphabetic) {
            return;
        }
        if self.is_in_paragraph
            || text.starts_with(['[', '{', '<'])
            || text.ends_with(['[', '{', '>'])
        {
            return self.add_unread_text(text);
        }
        self.is_in_paragraph = true;
        self.discard_heading();
        self.heading = Some(text.to_owned());
    }

    pub fn add_unread_text(&mut self, text: &str) {
        append_unread_text(&mut self.metadata, text);
    }

    pub fn end_paragraph(&mut self) {
        self.is_in_paragraph = false;
    }

    /// Keeps the heading as unread text, so that it does not become a title.
    pub fn discard_heading(&mut self) {
        if let Some(heading) = self.heading.take() {
            self.add_unread_text(&heading);
        }
    }

    /// Returns the text that is not a named label.
    pub fn collect_text(&self) -> Option<String> {
        let mut metadata = self.metadata.clone();
        append_unread_text(&mut metadata, self.heading.as_deref().unwrap_or_default());
        metadata.unread_text
    }

    /// Fills the missing labels of a puzzle's `metadata`, adds the rest to its unread text, and clears the captions.
    pub fn move_into(&mut self, metadata: &mut Metadata) {
        if metadata.title.is_some() || self.metadata.title.is_some() {
            self.discard_heading();
        }
        if let Some(text) = metadata.unread_text.take() {
            self.add_unread_text(&text);
        }
        let captions = std::mem::take(self);
        *metadata = std::mem::take(metadata).or(captions.metadata);
        metadata.title = metadata.title.take().or(captions.heading);
    }

    /// Adds the captions that follow the last puzzle to the unread text of its `metadata`.
    pub fn move_into_unread_text(&mut self, metadata: &mut Metadata) {
        self.discard_heading();
        if let Some(text) = self.metadata.unread_text.take() {
            append_unread_text(metadata, &text);
        }
    }
}

/// Returns the text around the grids of a line as a title. A decimal number at its end is a rating.
///
/// Unless `needs_labels` is true, a label without words is skipped, since it cannot name a rule.
pub fn parse_inline_labels(text: &str, needs_labels: bool) -> Metadata {
    let rest = &text[find_rare_blank(text).map_or(0, |(run, _)| run.len())..];
    let text = replace_arrays(rest.trim());
    let is_link = text.starts_with("http") && !text.contains(' ');
    if is_link || (text.starts_with('<') && text.ends_with('>')) {
        return Metadata::default();
    }
    let mut start = 0;
    let mut label = String::new();
    for run in split_runs(&text)
        .filter(|run| !matches!(run.len(), 15 | 17) && is_grid_run(&normalize_characters(run)))
    {
        let range = text.substr_range(run).expect("a run is part of its line");
        label += &text[start..range.start];
        start = range.end;
    }
    label += &text[start..];
    // The name of a variable is not a title.
    let is_code = label
        .trim_end_matches([' ', '"', '\'', ')', ',', ';'])
        .ends_with(['=', '(']);
    if is_code || !(needs_labels || has_word(&label)) {
        let mut metadata = Metadata::default();
        append_unread_text(
            &mut metadata,
            label
                .split(['=', '('])
                .next()
                .filter(|_| is_code)
                .unwrap_or_default(),
        );
        return metadata;
    }
    let trim = |text| {
        str::trim_matches(text, |character: char| {
            character.is_whitespace() || ",;:|#\"'[]".contains(character)
        })
    };
    let label = trim(&label);
    let last_word = label
        .rsplit([' ', '\t', ',', ';'])
        .next()
        .unwrap_or_default();
    let rating = if last_word.contains('.') && last_word.parse::<f32>().is_ok() {
        last_word
    } else {
        ""
    };
    Metadata {
        title: discard_empty(trim(&label[..label.len() - rating.len()])).map(str::to_owned),
        rating: discard_empty(rating).map(str::to_owned),
        ..Metadata::default()
    }
}
