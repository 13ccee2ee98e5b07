//! Takes the grids out of any JSON document as they are met, so that the document is never held as a tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::cell_objects::{CellObject, MAX_CELL_COUNT, append_cells, is_whole_grid};
use super::json_grids::{Grids, parse_row_string};
use crate::formats::import::draft::Draft;
use crate::formats::import::output::RecordWriter;
use crate::formats::import::token::Token;
use crate::formats::labels::{
    LabelField, PUZZLE_NAMES, append_unread_key, append_unread_text, create_excerpt,
};
use crate::formats::{DiagnosticKind, ReadError};
use crate::game::Metadata;

/// Under a key with one of these words, a grid is a solution or a record of play.
const SOLUTION_WORDS: [&str; 3] = ["solution", "solved", "answer"];
const PLAY_WORDS: [&str; 9] = [
    "history", "moves", "undo", "redo", "steps", "fixed", "locked", "editable", "notes",
];

/// Under a key with one of these words, a grid is a puzzle only if the document has no other.
const CANDIDATE_WORDS: [&str; 2] = ["candidate", "pencil"];

/// A longer array is a whole grid. Up to this length it may be a row, if only of a grid that is too large.
const MAX_ROW_LENGTH: usize = 64;

/// What a JSON value could be part of.
pub enum Value<'de> {
    Number(u32),
    /// Any other scalar. `null` is empty.
    Text(Cow<'de, str>),
    Row(Vec<Token>),
    /// Cells that are not yet a whole grid.
    Cells(Vec<CellObject>),
    /// An array whose elements are not part of any grid.
    UnreadArray,
    /// An object without grids, as text.
    UnreadObject(String),
    /// A container that is empty or has yielded grids.
    Consumed,
}

impl Value<'_> {
    /// Returns the value as an XML attribute would have it.
    fn to_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Number(number @ 0..=9) => {
                Some(Cow::Borrowed(&"0123456789"[*number as usize..][..1]))
            }
            Self::Number(number) => Some(number.to_string().into()),
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Row(tokens) => Some(
                Vec::from_iter(tokens.iter().map(Token::to_string))
                    .join(" ")
                    .into(),
            ),
            _ => None,
        }
    }
}

pub struct Walker<'a> {
    grids: Grids<'a>,
}

/// What the entries of one object have yielded.
#[derive(Default)]
struct Object {
    metadata: Metadata,
    /// The object as one cell.
    cell: CellObject,
    /// The cells among its values.
    cells: Vec<CellObject>,
    /// The first key whose value is an array of cells.
    cells_key: Option<String>,
    /// The first unread key whose value is `true`.
    switch: Option<String>,
}

impl<'a> Walker<'a> {
    /// Returns the puzzles of the document `text`, which starts on `line`, and reports its diagnostics to `output`.
    pub fn find_puzzles(text: &str, line: u64, output: &'a mut RecordWriter) -> Vec<Draft> {
        let mut walker = Self {
            grids: Grids::new(line, output),
        };
        let result = (&mut walker).deserialize(&mut serde_json::Deserializer::from_str(text));
        if let Ok(value) = &result {
            walker.consume_remainder(value);
        }
        let mut drafts = walker.grids.finish();
        if let Err(error) = result {
            drafts.push(Draft::new(line, Err(ReadError::from_json(&error, line))));
        }
        drafts
    }

    fn consume_string<'de>(&mut self, text: Cow<'de, str>) -> Value<'de> {
        if self.grids.add_string(&text) {
            Value::Consumed
        } else {
            Value::Text(text)
        }
    }

    /// Takes `value` as a whole grid, since no container continues it. Returns false if it is not one.
    fn consume_remainder(&mut self, value: &Value<'_>) -> bool {
        match value {
            Value::Row(tokens) => self.grids.add_small_grid(tokens),
            Value::Text(text) if text.len() == 16 => {
                self.grids.add_small_grid(&Token::from_characters(text))
            }
            Value::Cells(cells) if is_whole_grid(cells, true) => {
                self.grids.add_cells(cells);
                true
            }
            _ => false,
        }
    }

    /// Takes `cells` if they are a whole grid, and else passes them to the enclosing container.
    fn consume_cells<'de>(&mut self, cells: Vec<CellObject>) -> Value<'de> {
        if !is_whole_grid(&cells, false) {
            return Value::Cells(cells);
        }
        self.grids.add_cells(&cells);
        Value::Consumed
    }

    /// Adds the entry with the lowercase `name` to `object`.
    fn add_entry(&mut self, object: &mut Object, key: &str, name: &str, value: Value<'_>) {
        let text = value.to_text();
        if text
            .as_ref()
            .is_some_and(|text| object.cell.set_property(name, text).is_some())
        {
            return;
        }
        match (&value, text) {
            (Value::Cells(_) | Value::Consumed, _) => {}
            (Value::UnreadObject(text), _) => append_unread_key(&mut object.metadata, key, text),
            (Value::Number(_) | Value::Text(_), Some(text)) => {
                if let Some(field) = LabelField::from_name(name) {
                    field.store(&mut object.metadata, &text);
                } else if !self.consume_remainder(&value) {
                    append_unread_key(&mut object.metadata, key, &text);
                    object.switch = object
                        .switch
                        .take()
                        .or_else(|| (text == "true").then(|| create_excerpt(key)));
                }
            }
            _ if self.consume_remainder(&value) => {}
            _ => self.grids.add_unread_key(key),
        }
        if let Value::Cells(cells) = value {
            if cells.len() > 1 && cells.iter().all(|cell| cell.value.is_none()) {
                return self.grids.add_unread_key(key);
            }
            object.cells_key.get_or_insert_with(|| key.to_owned());
            append_cells(&mut object.cells, cells);
        }
    }
}

/// Returns true if one of `words` is a part of `name`. It is faster on short names than [`str::contains`].
fn contains_any(name: &str, words: &[&str]) -> bool {
    let is_part = |word: &&str| {
        name.as_bytes()
            .windows(word.len())
            .any(|part| part == word.as_bytes())
    };
    words.iter().any(is_part)
}

impl<'de> DeserializeSeed<'de> for &mut Walker<'_> {
    type Value = Value<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value<'de>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walker<'_> {
    type Value = Value<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E: Error>(self) -> Result<Value<'de>, E> {
        Ok(Value::Text("".into()))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Value<'de>, E> {
        Ok(Value::Text(if value { "true" } else { "false" }.into()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value<'de>, E> {
        Ok(number
            .try_into()
            .map_or_else(|_| Value::Text(number.to_string().into()), Value::Number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value<'de>, E> {
        Ok(Value::Text(number.to_string().into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value<'de>, E> {
        Ok(Value::Text(number.to_string().into()))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Value<'de>, E> {
        Ok(self.consume_string(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value<'de>, E> {
        Ok(self.consume_string(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Value<'de>, A::Error> {
        let first_index = self.grids.len();
        let (mut tokens, mut rows, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        // Among objects, `null` and `{}` are empty cells.
        let mut empty_count = 0;
        let mut has_unread_element = false;
        while let Some(value) = elements.next_element_seed(&mut *self)? {
            empty_count += usize::from(
                matches!(&value, Value::Consumed)
                    || matches!(&value, Value::Text(text) if text.is_empty()),
            );
            match value {
                Value::Number(number) => tokens.push(Token::Number(number)),
                Value::Text(text) => match parse_row_string(&text) {
                    Some(row) => rows.push(row),
                    None => tokens.push(Token::parse(text.trim())),
                },
                Value::Row(row) => rows.push(row),
                Value::Cells(more) => {
                    let empty_cells = std::iter::repeat_n(
                        CellObject::default(),
                        std::mem::take(&mut empty_count),
                    );
                    append_cells(&mut cells, empty_cells.chain(more));
                }
                Value::UnreadArray | Value::UnreadObject(_) => has_unread_element = true,
                Value::Consumed => {}
            }
            tokens.truncate(MAX_CELL_COUNT + 1);
            if rows.len() > MAX_ROW_LENGTH {
                has_unread_element |= !self.grids.add_rows(&std::mem::take(&mut rows));
            }
        }
        has_unread_element |= !rows.is_empty() && !self.grids.add_rows(&rows);
        if !cells.is_empty() {
            append_cells(
                &mut cells,
                std::iter::repeat_n(CellObject::default(), empty_count),
            );
            return Ok(self.consume_cells(cells));
        }
        if (1..=MAX_ROW_LENGTH).contains(&tokens.len()) && self.grids.len() == first_index {
            return Ok(Value::Row(tokens));
        }
        has_unread_element |= tokens.len() > MAX_ROW_LENGTH && !self.grids.add_sequence(tokens);
        Ok(if has_unread_element {
            Value::UnreadArray
        } else {
            Value::Consumed
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value<'de>, A::Error> {
        let first_index = self.grids.len();
        let mut object = Object::default();
        let mut suspects = Vec::new();
        while let Some(key) = entries.next_key::<String>()? {
            let name = key.to_ascii_lowercase();
            let has_any = |words: &[&str]| contains_any(&name, words);
            // In a cell, "solved" is a flag.
            let may_be_flag = name == "solved";
            if has_any(&SOLUTION_WORDS) && !has_any(&["unsolved"]) && !may_be_flag {
                entries.next_value::<IgnoredAny>()?;
                continue;
            }
            let index = self.grids.len();
            let value = entries.next_value_seed(&mut *self)?;
            if (may_be_flag || has_any(&PLAY_WORDS))
                && (self.grids.len() > index || matches!(value, Value::Cells(_)))
            {
                self.grids.truncate(index);
                continue;
            }
            self.add_entry(&mut object, &key, &name, value);
            if self.grids.len() > index && key.contains(char::is_alphabetic) {
                let mut metadata = Metadata::default();
                if !has_any(&PUZZLE_NAMES) {
                    append_unread_text(&mut metadata, &key);
                }
                self.grids.name_entries(
                    index,
                    &create_excerpt(&key),
                    has_any(&CANDIDATE_WORDS),
                    &metadata,
                );
                suspects.extend((self.grids.len() == index + 1).then_some(index));
            }
        }
        let Object {
            metadata,
            mut cell,
            cells,
            cells_key,
            switch,
        } = object;
        let value = if cells.is_empty() {
            Value::Consumed
        } else {
            self.consume_cells(cells)
        };
        if self.grids.len() > first_index {
            if let Some(text) = switch {
                self.grids
                    .add_diagnostic(DiagnosticKind::UnreadKey { text });
            }
            if let (Value::Cells(_), Some(key)) = (&value, cells_key) {
                self.grids.add_unread_key(&key);
            }
            self.grids
                .complete_object(first_index, &suspects, &metadata);
            return Ok(Value::Consumed);
        }
        if matches!(value, Value::Consumed) && cell.is_cell() {
            cell.unread_text = metadata.unread_text;
            return Ok(Value::Cells(vec![cell]));
        }
        if let (Value::Consumed, Some(text)) = (&value, metadata.unread_text.or(metadata.title)) {
            return Ok(Value::UnreadObject(text));
        }
        Ok(value)
    }
}
