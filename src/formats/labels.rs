//! Titles, authors and ratings, and the text beside a puzzle that no reader has used.

use crate::game::Metadata;

/// The names of the column or key that holds a puzzle, the likeliest first.
pub(super) const PUZZLE_NAMES: [&str; 11] = [
    "puzzle", "puzzles", "quiz", "quizzes", "unsolved", "givens", "sudoku", "grid", "board",
    "question", "problem",
];

const MAX_EXCERPT_BYTES: usize = 40;

/// The maximum length of text that is copied to many puzzles.
const MAX_SHARED_BYTES: usize = 200;

/// Separates the parts of the unread text.
const SEPARATOR: &str = "; ";

/// Returns `label` trimmed, and with a space in place of each control character.
pub fn sanitize_label(label: &str) -> impl Iterator<Item = char> {
    label.trim().chars().map(|character| {
        if character.is_control() {
            ' '
        } else {
            character
        }
    })
}

/// Returns `None` if `text` is empty, which is how every format represents a missing field.
pub(super) fn discard_empty<T: AsRef<str>>(text: T) -> Option<T> {
    (!text.as_ref().is_empty()).then_some(text)
}

/// One of the labels of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LabelField {
    Title,
    Author,
    Rating,
}

impl LabelField {
    /// Returns the label that a key or a column with `name` holds.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().trim_matches('"');
        let is_any = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        if is_any(&["title", "name", "label", "description"]) {
            Some(Self::Title)
        } else if is_any(&["author", "setter", "poster"]) {
            Some(Self::Author)
        } else {
            is_any(&["rating", "difficulty", "level"]).then_some(Self::Rating)
        }
    }

    pub fn store(self, metadata: &mut Metadata, value: &str) {
        let field = match self {
            Self::Title => &mut metadata.title,
            Self::Author => &mut metadata.author,
            Self::Rating => &mut metadata.rating,
        };
        *field = discard_empty(value.trim()).map(|value| sanitize_label(value).collect());
    }
}

/// Returns the start of `text`, for a message.
pub(super) fn create_excerpt(text: &str) -> String {
    let text = text.trim();
    let (excerpt, rest) = text.split_at(text.floor_char_boundary(MAX_EXCERPT_BYTES));
    sanitize_label(excerpt)
        .chain((!rest.is_empty()).then_some('…'))
        .collect()
}

/// Returns true if two labels have the same words and signs, whatever their numbers and codes.
pub(super) fn have_equal_outlines(first: &str, second: &str) -> bool {
    iterate_outline(first).eq(iterate_outline(second))
}

/// Iterates over the words and signs of `label`, with `0` in place of each word that has a digit.
fn iterate_outline(label: &str) -> impl Iterator<Item = &[u8]> {
    let share_word =
        |left: &u8, right: &u8| left.is_ascii_alphanumeric() && right.is_ascii_alphanumeric();
    let parts = label.as_bytes().chunk_by(share_word);
    parts
        .filter(|part| !part[0].is_ascii_whitespace())
        .map(|part| {
            if part.iter().any(u8::is_ascii_digit) {
                b"0"
            } else {
                part
            }
        })
}

/// Iterates over the captions and keys that were appended to an unread `text`.
pub(super) fn split_unread_text(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATOR)
}

/// Appends the start of `text` to the unread text. If that is full, the oldest parts are removed.
pub(super) fn append_unread_text(metadata: &mut Metadata, text: &str) {
    let text = text.trim();
    let text = &text[..text.floor_char_boundary(MAX_SHARED_BYTES)];
    if text.is_empty() {
        return;
    }
    let unread = metadata.unread_text.get_or_insert_default();
    while unread.len() + text.len() > 2 * MAX_SHARED_BYTES {
        unread.drain(
            ..unread
                .find(SEPARATOR)
                .map_or(unread.len(), |offset| offset + SEPARATOR.len()),
        );
    }
    if !unread.is_empty() {
        unread.push_str(SEPARATOR);
    }
    unread.push_str(text);
}

/// Returns `key: value`, unless `value` says that nothing is switched on.
pub(super) fn format_unread_key(key: &str, value: &str) -> Option<String> {
    let is_off = ["", "0", "false", "no", "none", "off", "null"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(value));
    (!is_off).then(|| {
        [
            key,
            ": ",
            &value[..value.floor_char_boundary(MAX_SHARED_BYTES)],
        ]
        .concat()
    })
}

pub(super) fn append_unread_key(metadata: &mut Metadata, key: &str, value: &str) {
    append_unread_text(metadata, &format_unread_key(key, value).unwrap_or_default());
}

/// Fills the missing labels of `metadata` from `shared`, which describes several puzzles, and adds its unread text.
///
/// Only the first puzzle gets a long label, so that memory does not grow with their product.
pub(super) fn inherit_labels(metadata: &mut Metadata, shared: &Metadata, is_first: bool) {
    let fields = [
        (&mut metadata.title, &shared.title),
        (&mut metadata.author, &shared.author),
        (&mut metadata.rating, &shared.rating),
    ];
    for (field, label) in fields.into_iter().filter(|(field, _)| field.is_none()) {
        *field = label
            .as_ref()
            .filter(|label| is_first || label.len() <= MAX_SHARED_BYTES)
            .cloned();
    }
    append_unread_text(metadata, shared.unread_text.as_deref().unwrap_or_default());
}
