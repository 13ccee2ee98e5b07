//! `OpenSudoku` XML: the published collections, and the app's own export.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::xml_events::{Syntax, convert_syntax_error, iterate_events};
use crate::formats::import::draft::Draft;
use crate::formats::import::merge::Merger;
use crate::formats::import::saved_game::Section;
use crate::formats::import::text::decode_run;
use crate::formats::labels::{LabelField, append_unread_text, discard_empty, inherit_labels};
use crate::formats::{OpenSudokuError, ReadError, XmlError};
use crate::game::sudoku::Cell;
use crate::game::{Metadata, SudokuSession};
use crate::grid::{Digit, DigitSet};
use crate::sudoku::Rules;

const CELL_COUNT: usize = 81;

/// The root elements of the app and of its fork Open Sudoku 2.
pub const ROOT_NAMES: [&str; 2] = ["opensudoku", "opensudoku2"];

/// Reads a document whose root element has one of [`ROOT_NAMES`].
pub fn read_collection(text: &str, merger: &mut Merger) -> Result<(), ReadError> {
    // The labels for games that have none of their own.
    let mut shared = Metadata::default();
    let mut element_text = String::new();
    let mut is_first = true;
    for event in iterate_events(text, Syntax::Strict) {
        let (line, event) = event?;
        let locate_error = |error| ReadError::on_line(line, error);
        match event {
            Event::Start(element) if element.name().0 == "game" => {
                let mut draft = read_game_element(line, &element).map_err(locate_error)?;
                inherit_labels(&mut draft.metadata, &shared, is_first);
                is_first = false;
                merger.start_section(Section::Puzzle);
                merger.merge_record(draft);
                merger.finish();
            }
            Event::Start(element) if element.name().0 == "folder" => {
                shared.title = read_attribute(&element, "name").map_err(locate_error)?;
            }
            Event::Start(_) => element_text.clear(),
            Event::Text(_) | Event::CData(_) => element_text.push_str(&event),
            // These may name a rule.
            Event::End(element) if matches!(element.name().0, "description" | "comment") => {
                append_unread_text(&mut shared, &element_text);
            }
            Event::End(element) if let Some(field) = LabelField::from_name(element.name().0) => {
                field.store(&mut shared, &element_text);
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_game_element(line: u64, element: &BytesStart<'_>) -> Result<Draft, XmlError> {
    let data = read_attribute(element, "data")?.or(read_attribute(element, "cells_data")?);
    let mut draft = read_game(line, data.unwrap_or_default().trim());
    draft.metadata.title = read_attribute(element, "name")?;
    draft.metadata.author = read_attribute(element, "author")?;
    draft.metadata.rating = read_attribute(element, "level")?;
    Ok(draft)
}

/// Returns `None` if the attribute `name` is missing or empty.
fn read_attribute(element: &BytesStart<'_>, name: &str) -> Result<Option<String>, XmlError> {
    let attribute = element
        .try_get_attribute(name)
        .map_err(quick_xml::Error::from)
        .map_err(convert_syntax_error)?;
    let Some(attribute) = attribute else {
        return Ok(None);
    };
    let value = attribute
        .normalized_value(XmlVersion::Implicit1_0)
        .map_err(convert_syntax_error)?;
    Ok(discard_empty(value.into_owned()))
}

/// Reads a `data` attribute, which is either 81 clues or a saved game.
fn read_game(line: u64, data: &str) -> Draft {
    if let Some(saved_game) = data.strip_prefix("version:") {
        let cells = parse_saved_game(saved_game.trim_start())
            .ok_or(OpenSudokuError::InvalidSavedGame.into());
        return Draft::from_session(
            line,
            cells.map(|cells| SudokuSession::from_cells(Rules::classic().clone(), cells)),
        );
    }
    let draft = decode_run(line, data);
    if draft.content.is_ok() && draft.clues().is_none_or(|clues| clues.side() != 9) {
        return Draft::from_error(line, OpenSudokuError::NotClassic);
    }
    draft
}

/// Parses a version number, followed by `value|notes|editable|` for each cell. Version 4 has two fields of notes.
fn parse_saved_game(text: &str) -> Option<Vec<Cell>> {
    let (version, data) = text.split_once(char::is_whitespace)?;
    let field_count = if version == "4" { 4 } else { 3 };
    let fields = data
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty());
    let fields = Vec::from_iter(fields.take(field_count * CELL_COUNT + 1));
    if fields.len() != field_count * CELL_COUNT {
        return None;
    }
    let parse_cell = |fields: &[&str]| {
        let &[value, ref notes @ .., editable] = fields else {
            return None;
        };
        let mut cell = Cell::default();
        for field in notes {
            cell.centre_marks |= parse_notes(field, version)?;
        }
        let digit = Digit::new(parse_cell_value(value)?);
        if editable == "0" {
            cell.clue = digit;
        } else {
            cell.player_digit = digit;
        }
        Some(cell)
    };
    fields.chunks(field_count).map(parse_cell).collect()
}

/// Parses a digit from 1 to 9, or 0 for a blank.
fn parse_cell_value(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&value| value <= 9)
}

/// Parses notes, which are a comma-separated list in version 1 and a bit mask in later versions.
fn parse_notes(text: &str, version: &str) -> Option<DigitSet> {
    if text == "-" {
        return Some(DigitSet::EMPTY);
    }
    if version != "1" {
        return Some(DigitSet::from_bits(text.parse().ok()?) & DigitSet::full(9));
    }
    let mut notes = DigitSet::EMPTY;
    for value in text.split_terminator(',') {
        notes |= Digit::new(parse_cell_value(value)?).into();
    }
    Some(notes)
}
