//! Finds the rows of boards in the JSON of other programs, and in the output of `regions solve --json`.

use serde_json::{Map, Value};

use super::assembler::Assembler;
use super::label::{Label, LabelText};
use super::lines::{Line, classify_line, is_whole_board};
use super::record::RegionRecord;
use crate::formats::labels::LabelField;

/// A key whose name contains one of these may hold a board.
const BOARD_KEY_PARTS: [&str; 6] = ["region", "board", "grid", "colo", "map", "puzzle"];

/// Returns a record for each board in `value`, which starts on `line`.
pub fn read_boards(value: &Value, line: u64) -> Vec<RegionRecord> {
    read_value(value, true, line)
}

fn read_value(value: &Value, may_be_board: bool, line: u64) -> Vec<RegionRecord> {
    let mut assembler = Assembler::default();
    match value {
        Value::Object(fields) => return read_object(fields, line),
        Value::String(text) if may_be_board => {
            for text_line in text.lines() {
                assembler.push_line(line, text_line);
            }
            assembler.finish_block();
        }
        Value::Array(items) if may_be_board && let Some(rows) = parse_rows(items) => {
            assembler.push_board(line, rows);
        }
        Value::Array(items) => {
            let read_item = |item| read_value(item, may_be_board, line);
            return items.iter().flat_map(read_item).collect();
        }
        _ => {}
    }
    assembler.records.into()
}

/// Returns the boards under the keys of an object. A key without a valid board counts only if no other key has one.
fn read_object(fields: &Map<String, Value>, line: u64) -> Vec<RegionRecord> {
    let read_field = |(key, field): (&String, &Value)| {
        let key = key.to_lowercase();
        read_value(
            field,
            BOARD_KEY_PARTS.iter().any(|part| key.contains(part)),
            line,
        )
    };
    let has_board =
        |records: &Vec<RegionRecord>| records.iter().any(|record| record.session.is_ok());
    let mut groups = Vec::from_iter(fields.iter().map(read_field));
    if groups.iter().any(has_board) {
        groups.retain(has_board);
    }
    let mut records = Vec::from_iter(groups.into_iter().flatten());
    if let [
        RegionRecord {
            session: Ok(session),
            ..
        },
    ] = records.as_mut_slice()
    {
        for (key, field) in fields {
            if let (Some(label), Some(text)) = (LabelField::from_name(key), field.as_str()) {
                label.store(&mut session.metadata, text);
            }
        }
    }
    records
}

/// Returns the rows of one board: an array of rows, or a flat array of labels as one row.
fn parse_rows(items: &[Value]) -> Option<Vec<Vec<Label>>> {
    let is_label = |item: &Value| {
        item.is_number() || item.as_str().is_some_and(|text| text.chars().count() == 1)
    };
    let rows = if items.iter().all(is_label) {
        vec![items.iter().map(parse_label).collect::<Option<_>>()?]
    } else {
        items.iter().map(parse_row).collect::<Option<_>>()?
    };
    rows.iter()
        .all(|labels: &Vec<Label>| !labels.is_empty())
        .then_some(rows)
}

/// Returns the labels of a string of one character per square, or of an array of numbers or short strings.
fn parse_row(value: &Value) -> Option<Vec<Label>> {
    match value {
        Value::String(text) => match classify_line(text) {
            Line::Row(labels) => Some(labels),
            _ => None,
        },
        Value::Array(items) => {
            let texts = Vec::from_iter(items.iter().filter_map(Value::as_str));
            if is_whole_board(&texts) {
                return None;
            }
            items.iter().map(parse_label).collect()
        }
        _ => None,
    }
}

fn parse_label(value: &Value) -> Option<Label> {
    match value {
        Value::String(text) => Some(LabelText::new(text).into()),
        Value::Number(number) => Some(LabelText::new(&number.to_string()).into()),
        _ => None,
    }
}
