//! Splits a line of text into rows of region labels.

use std::collections::BTreeSet;

use super::label::{Label, LabelText};
use crate::formats::import::text::normalize_characters;
use crate::region_queens::{MAX_REGION_SIZE, MIN_REGION_SIZE};

const DELIMITERS: [char; 3] = [',', ';', '\t'];
const ENCLOSING_CHARACTERS: [char; 8] = ['[', ']', '{', '}', '(', ')', '"', '\''];
const FRAME_CHARACTERS: &str = "-=+_*~:|`[]{},; \t";
/// These select the presentation of the emoji before them.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// The content of one line.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Blank,
    /// A rule, a frame or a lone bracket.
    Decoration,
    Comment(String),
    /// A row, or a caption. Only the lines around it tell which.
    Row(Vec<Label>),
    /// All the rows of a board.
    Board(Vec<Vec<Label>>),
}

pub fn classify_line(line: &str) -> Line {
    let line = normalize_characters(line).replace(VARIATION_SELECTORS, "");
    let line = strip_assignment(line.trim());
    if line.is_empty() {
        return Line::Blank;
    }
    if (line.starts_with('#') && !is_colour_row(line)) || line.starts_with("//") {
        return Line::Comment(line.trim_start_matches(['#', '/']).trim().to_owned());
    }
    let line = line
        .split_once(" # ")
        .or(line.split_once(" // "))
        .map_or(line, |(code, _)| code);
    let fields = split_fields(line);
    let is_frame = line.chars().all(|other| FRAME_CHARACTERS.contains(other));
    if fields.is_empty() || is_frame || line.starts_with("```") {
        return Line::Decoration;
    }
    let texts = Vec::from_iter(
        fields
            .iter()
            .map(|field| field.trim_matches(ENCLOSING_CHARACTERS)),
    );
    if is_whole_board(&texts) {
        return Line::Board(texts.into_iter().map(split_characters).collect());
    }
    if let [text] = texts.as_slice() {
        return Line::Row(split_characters(text));
    }
    let create_label = |(field, text): (&str, &str)| Label {
        text: LabelText::new(text),
        has_queen: field.len() == text.len() + 2 && field.starts_with('[') && field.ends_with(']'),
    };
    Line::Row(fields.into_iter().zip(texts).map(create_label).collect())
}

/// Splits a line that has a whole board in one of several columns into its caption and that column.
pub fn split_caption(line: &str) -> Option<(String, &str)> {
    let columns = line.split(|character| DELIMITERS.contains(&character) || character == ' ');
    let columns = Vec::from_iter(columns.map(|column| column.trim_matches(ENCLOSING_CHARACTERS)));
    let index = columns.iter().position(|column| {
        let is_longer_than_row = column.contains('/') || column.chars().count() > MAX_REGION_SIZE;
        is_longer_than_row && has_several_areas(column)
    })?;
    let caption_columns = match index {
        0 => &columns[1..],
        _ => &columns[..index],
    };
    (columns.len() > 1).then(|| (caption_columns.join(" "), columns[index]))
}

/// Returns true if a quarter of the characters of `text` repeat their neighbour, and at least three different ones do.
fn has_several_areas(text: &str) -> bool {
    let pairs = text.chars().zip(text.chars().skip(1));
    let repeats = Vec::from_iter(pairs.filter(|(first, second)| first == second));
    4 * repeats.len() >= text.chars().count() && BTreeSet::from_iter(repeats).len() >= 3
}

/// Returns true if `line` is a row of colour codes such as `#ff0000`.
fn is_colour_row(line: &str) -> bool {
    let fields = split_fields(line);
    fields.len() >= MIN_REGION_SIZE
        && fields
            .iter()
            .all(|field| field.len() > 1 && field.starts_with('#'))
}

/// Returns the value of a line of source code such as `board = [[0, 0, 1], …`, and any other line unchanged.
fn strip_assignment(line: &str) -> &str {
    match line.split_once(['=', ':']) {
        Some((_, value)) if value.trim_start().starts_with(ENCLOSING_CHARACTERS) => value,
        _ => line,
    }
}

/// Splits `line` at spaces and delimiters. A field of only brackets and quotes is dropped.
fn split_fields(line: &str) -> Vec<&str> {
    let is_separator =
        |character| DELIMITERS.contains(&character) || matches!(character, ' ' | '|' | '/');
    let fields = line.split(is_separator);
    fields
        .filter(|field| !field.trim_matches(ENCLOSING_CHARACTERS).is_empty())
        .collect()
}

fn split_characters(text: &str) -> Vec<Label> {
    let mut labels = Vec::with_capacity(text.len());
    labels.extend(text.chars().map(LabelText::Character).map(Label::from));
    labels
}

/// Returns true if `texts` are the rows of a board, and not words. A few of them may have a wrong length.
pub fn is_whole_board(texts: &[&str]) -> bool {
    let size = texts.len();
    let rows = texts.iter().filter(|text| text.chars().count() == size);
    if size < MIN_REGION_SIZE || 4 * rows.count() < 3 * size {
        return false;
    }
    // Six times `purple`, or seven times `#ff0000`, is one row.
    let is_repeated_word =
        BTreeSet::from_iter(texts).len() <= 2 && !has_several_areas(&texts.concat());
    let is_colour_code = |text: &&str| text.starts_with('#');
    let characters = BTreeSet::from_iter(texts.iter().flat_map(|text| text.chars()));
    characters.len() <= size + 2 && !is_repeated_word && !texts.iter().all(is_colour_code)
}
